// Chooses among the searches for a puzzle: breadth-first while nothing but moves count, and
// otherwise A*, in turns with a weighted search if the puzzle has anything to guide one.
#include "search/puzzle/puzzle_search.hpp"

#include "search/breadth_first_states.hpp"

namespace tilesolve {
namespace {

/// Unknown if the best win is wanted, and a move turns out to have a cost of its own.
template <StateSpace Space>
Status search_by_layers(Space& space, BreadthFirstStates<Space>& states, Want want) {
  if (space.starts_won()) {
    space.report_win({});
    return Status::Solved;
  }
  std::optional<std::int64_t> last_layer;
  while (states.advance() && states.depth() <= last_layer.value_or(states.depth())) {
    if (want == Want::Best) space.budget().prove_at_least(states.depth());
    const auto moves = states.moves();
    if (want == Want::Best && space.has_costs()) return Status::Unknown;
    // The rest of a win's layer is still asked, since a free move from there might beat it.
    if (last_layer) continue;
    StateId added = states.size();
    states.add(moves);
    while (added < states.size() && !states.has_won(added)) ++added;
    if (added == states.size()) continue;
    space.report_win(states.route_to(added));
    last_layer = want == Want::Best ? states.depth() : -1;
  }
  return last_layer ? Status::Solved : Status::Unsolvable;
}

bool search_best_first(GraphSpace& space, Want want) {
  AnytimeSearch search(space, want, std::nullopt);
  // A guess may lead on for ever, so even the search for some win gives A* a share.
  const bool wants_best = want == Want::Best;
  take_turns(
      space.budget(), 1,
      [&](std::int64_t work) {
        return space.is_guided() ? search.advance_weighted(wants_best ? work / 4 : work)
                                 : Turn::DropsOut;
      },
      [&](std::int64_t work) { return search.advance_exact(wants_best ? work : work / 4); });
  return search.best().has_value();
}

/// `can_win()` must audit the code before it answers.
template <typename Answer>
PuzzleOutcome outcome_of(PuzzleSpace& code, Answer can_win) {
  PuzzleOutcome outcome;
  const auto stop =
      until_limit([&] { outcome.status = can_win() ? Status::Solved : Status::Unsolvable; });
  outcome.nodes = code.budget().nodes();
  if (stop) {
    outcome.stop = *stop;
    outcome.lower_bound = code.budget().lower_bound();
    outcome.best_found = code.best_win();
  } else if (const auto& best = code.best_win()) {
    outcome.solution = best->moves;
    outcome.cost = best->cost;
  }
  return outcome;
}

bool search_and_audit(PuzzleGraph& graph, Want want) {
  GraphSpace space(graph);
  const bool has_won = search(space, want);
  graph.code().audit();
  return has_won;
}

/// One breadth-first search asks about each state once, so it needs no graph.
Status search_the_code(PuzzleSpace& code, Want want) {
  BreadthFirstStates states(code);
  const PuzzleSpace::LocatorScope scope(
      code, [&](const Word* state) { return states.route_to(states.find(state).value()); });
  const Status status = search_by_layers(code, states, want);
  code.audit();
  return status;
}

PuzzleOutcome answer(const Puzzle& puzzle, const Limits& limits, Want want) {
  Budget budget(limits);
  PuzzleSpace code(puzzle, budget);
  return outcome_of(code, [&] {
    const Status status = code.is_guided() ? Status::Unknown : search_the_code(code, want);
    if (status != Status::Unknown) return status == Status::Solved;
    PuzzleGraph graph(code);
    return search_and_audit(graph, want);
  });
}

}  // namespace

bool search(GraphSpace& space, Want want) {
  if (!space.is_guided() || space.starts_won()) {
    BreadthFirstStates states(space);
    const Status status = search_by_layers(space, states, want);
    if (status != Status::Unknown) return status == Status::Solved;
  }
  return search_best_first(space, want);
}

PuzzleOutcome solve(PuzzleGraph& graph) {
  return outcome_of(graph.code(), [&] { return search_and_audit(graph, Want::Best); });
}

bool can_win(PuzzleGraph& graph, StateId from) {
  const Budget::SubSearchScope scope(graph.code().budget());
  GraphSpace space(graph, GraphSpace::Aim::LearnFate, from);
  if (search(space, Want::AnyWin)) return true;
  space.mark_all_stuck();
  return false;
}

Puzzle Puzzle::after(const MoveNames& moves) const {
  Puzzle later = *this;
  later.played_.insert(later.played_.end(), moves.begin(), moves.end());
  return later;
}

PuzzleOutcome solve(const Puzzle& puzzle, const Limits& limits) {
  return answer(puzzle, limits, Want::Best);
}

PuzzleOutcome decide(const Puzzle& puzzle, const Limits& limits) {
  return answer(puzzle, limits, Want::AnyWin);
}

PuzzleReplay replay(const Puzzle& puzzle, const MoveNames& moves) {
  const Limits none;
  Budget budget(none);
  return PuzzleSpace(puzzle, budget).replay(moves);
}

}  // namespace tilesolve
