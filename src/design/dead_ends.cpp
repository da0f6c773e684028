#include "design/dead_ends.hpp"

#include <limits>
#include <utility>

#include "design/state_walk.hpp"
#include "search/engines.hpp"

namespace tilesolve {
namespace {

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// The moves between states, kept by where they lead: 8 bytes each.
class ReverseGraph {
 public:
  explicit ReverseGraph(Budget& budget)
      : budget_(budget), edges_(&budget), last_into_(1, none, &budget) {}

  void add(StateId from, StateId to) {
    if (to == last_into_.size()) last_into_.push_back(none);
    edges_.push_back(
        {from, std::exchange(last_into_[to], static_cast<std::uint32_t>(edges_.size()))});
  }

  /// By state, the fewest moves to one of the targets, or `none`.
  [[nodiscard]] std::pmr::vector<std::uint32_t> moves_to(Paged<StateId> queue) const {
    std::pmr::vector<std::uint32_t> moves(last_into_.size(), none, &budget_);
    for (const StateId target : queue) moves[target] = 0;
    for (; !queue.empty(); queue.pop_front()) {
      budget_.spend(4);
      for (auto edge = last_into_[queue.front()]; edge != none; edge = edges_[edge].earlier) {
        const StateId from = edges_[edge].from;
        if (moves[from] != none) continue;
        moves[from] = moves[queue.front()] + 1;
        queue.push_back(from);
      }
    }
    return moves;
  }

 private:
  struct Link {
    StateId from;
    std::uint32_t earlier;
  };

  Budget& budget_;
  Paged<Link> edges_;
  Paged<std::uint32_t> last_into_;
};

void note_rest(CellFacts& cell, std::optional<std::int64_t> moves_to_win) {
  if (!moves_to_win) cell.can_be_stuck = true;
  if (!cell.moves_to_win) cell.moves_to_win = moves_to_win;
}

/// Asks an engine about each state in turn. Quick when a dead end is near the start.
DeadEnds probe_for_dead_end(const Level& level, Budget& budget) {
  for (StateWalk walk(level, initial_state(level), budget); walk.advance(); walk.expand()) {
    if (!can_win(level, {walk.state()}, budget)) return {true, walk.moves_to(walk.id())};
  }
  return {};
}

}  // namespace

Survey survey_all_states(const Level& level, Budget& budget, bool with_cells) {
  StateWalk walk(level, initial_state(level), budget);
  ReverseGraph graph(budget);
  Paged<StateId> won(&budget);
  Paged<Cell> cell_of_state(&budget);
  std::vector<bool> touched(level.board().size());
  for (std::vector<Event> events; walk.advance(); events.clear()) {
    if (has_won(level, walk.state())) won.push_back(walk.id());
    cell_of_state.push_back(walk.state().cell);
    walk.expand([&](Direction, StateId next) { graph.add(walk.id(), next); }, &events);
    for (const Event& event : events) touched[event.cell] = true;
  }

  const auto moves_to_win = graph.moves_to(std::move(won));
  Survey survey{.census = {.reachable = moves_to_win.size()},
                .cells = std::vector<CellFacts>(with_cells ? level.board().size() : 0)};
  for (StateId state = 0; state < moves_to_win.size(); ++state) {
    const bool is_stuck = moves_to_win[state] == none;
    if (is_stuck && ++survey.census.stuck == 1) survey.dead_ends = {true, walk.moves_to(state)};
    if (!with_cells) continue;
    note_rest(survey.cells[cell_of_state[state]],
              is_stuck ? std::nullopt : std::optional<std::int64_t>(moves_to_win[state]));
  }
  for (Cell cell = 0; cell < touched.size(); ++cell) {
    if (!touched[cell] && cell != level.start()) survey.census.untouched.push_back(cell);
  }
  return survey;
}

DeadEnds find_dead_ends(const Level& level, Budget& budget, std::optional<StateCensus>* census) {
  // Both methods go through the states in one order, and so find the same dead end.
  DeadEnds found;
  const auto list_all = [&] {
    Survey all = survey_all_states(level, budget, false);
    found = std::move(all.dead_ends);
    if (census != nullptr) *census = std::move(all.census);
  };
  budget.take_turns(1 << 16, list_all, [&] { found = probe_for_dead_end(level, budget); });
  return found;
}

bool is_stuck_after(const Level& level, const Moves& moves, Budget& budget) {
  State state = initial_state(level);
  for (const Direction direction : moves) {
    if (has_won(level, state) || !is_playable(play(level, state, direction).ending)) return false;
  }
  return !can_win(level, {state}, budget);
}

bool can_get_stuck(const Level& level, const std::optional<DeadEnds>& like, Budget& budget) {
  return (like && like->can_get_stuck && is_stuck_after(level, like->stuck_after, budget)) ||
         find_dead_ends(level, budget).can_get_stuck;
}

void probe_cells(const Level& level, Budget& budget, std::vector<CellFacts>& cells) {
  cells.resize(level.board().size());
  for (StateWalk walk(level, initial_state(level), budget); walk.advance(); walk.expand()) {
    CellFacts& cell = cells[walk.state().cell];
    if (cell.moves_to_win && cell.can_be_stuck) continue;
    const auto solution = search(level, {walk.state()}, budget);
    note_rest(cell, solution ? std::optional(solution->cost.moves) : std::nullopt);
  }
}

}  // namespace tilesolve
