// The facade: picks an engine from the tiles that are on the board.
#include "tilesolve/solve.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include "search/engines.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/replay.hpp"

namespace tilesolve {
namespace {

/// Every engine looks over the board before its first node.
std::int64_t setup_work(const Level& level) { return 32 + level.board().size() / 16; }

std::optional<Moves> run_engine(const Level& level, const Query& query, Budget& budget) {
  budget.spend(setup_work(level));
  if (throws_fits(level, query)) {
    // Deepening nearly always answers in its first turn. But it remembers no states, so it can be
    // lost in a small level that has no solution, and its bound grows with the number of throws.
    std::optional<Moves> moves;
    budget.take_turns((1 << 19) + std::int64_t{level.board().size()},
                      [&] { moves = search_throws(level, query, budget); },
                      [&] { moves = search_general(level, query, budget); });
    return moves;
  }
  if (walk_fits(level, query)) return search_walk(level, query, budget);
  if (ice_fits(level, query)) return search_ice(level, query, budget);
  return search_general(level, query, budget);
}

/// No engine is taken at its word: the totals come from playing its moves.
Cost cost_of(const Level& level, State state, const Moves& solution) {
  Cost cost;
  bool playable = true;
  for (const Direction direction : solution) {
    const MoveResult result = play(level, state, direction);
    playable = playable && is_playable(result.ending);
    cost += result.cost;
  }
  if (!playable || !has_won(level, state)) throw std::logic_error("a solution does not replay");
  return cost;
}

/// `answer(budget, outcome)` says whether there is a solution.
template <typename Answer>
Outcome within(const Limits& limits, Answer answer) {
  Budget budget(limits);
  Outcome outcome;
  const auto stop = until_limit(
      [&] { outcome.status = answer(budget, outcome) ? Status::Solved : Status::Unsolvable; });
  if (stop) {
    outcome.stop = *stop;
    outcome.lower_bound = budget.lower_bound();
  }
  outcome.nodes = budget.nodes();
  return outcome;
}

}  // namespace

std::optional<Solution> search(const Level& level, const Query& query, Budget& budget) {
  if (has_won(level, query.from)) return Solution{};
  auto moves = run_engine(level, query, budget);
  if (!moves) return std::nullopt;
  const Cost cost = cost_of(level, query.from, *moves);
  return Solution{std::move(*moves), cost};
}

bool can_win(const Level& level, const Query& query, Budget& budget) {
  if (flood_fits(level, query)) {
    budget.spend(setup_work(level));
    return flood_reaches_goal(level, query, budget);
  }
  // Whether a solution exists does not depend on what is minimized, and moves are the cheapest.
  return search(level, {query.from, query.max_moves, Objective::Moves}, budget).has_value();
}

std::string_view name_of(Status status) {
  return status_names.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Stop stop) {
  constexpr std::array names{"time limit", "memory limit", "node limit", "interrupted"};
  return names.at(static_cast<std::size_t>(stop));
}

Query query_of(const Level& level) {
  return {initial_state(level), level.rules().max_moves, level.rules().minimize};
}

Query query_after(const Level& level, const Moves& played) {
  Replay record = replay(level, played);
  if (const auto move = record.failed_move()) {
    std::string why = "loses the game";
    if (record.verdict == Verdict::NoMove) why = "is blocked, so it is no move";
    if (record.verdict == Verdict::MovesAfterWin) why = "comes after the win";
    if (record.verdict == Verdict::TooLong) why = "is past the move limit";
    throw InputError("move " + std::to_string(*move) + " " + why);
  }
  Query query = query_of(level);
  query.from = std::move(record.state);
  if (query.max_moves) *query.max_moves -= record.cost.moves;
  return query;
}

Outcome solve(const Level& level, const Limits& limits) {
  return solve(level, query_of(level), limits);
}

Outcome solve(const Level& level, const Query& query, const Limits& limits) {
  return within(limits, [&](Budget& budget, Outcome& outcome) {
    auto solution = search(level, query, budget);
    if (!solution) return false;
    outcome.cost = solution->cost;
    outcome.solution = std::move(solution->moves);
    return true;
  });
}

Outcome decide(const Level& level, const Limits& limits) {
  return decide(level, query_of(level), limits);
}

Outcome decide(const Level& level, const Query& query, const Limits& limits) {
  return within(limits, [&](Budget& budget, Outcome&) { return can_win(level, query, budget); });
}

}  // namespace tilesolve
