// The public face of the search: a query and its limits in, an outcome out.
#include "tilesolve/solve.hpp"

#include <array>
#include <string>
#include <utility>

#include "search/engines/engine.hpp"
#include "search/level/level_context.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/replay.hpp"

namespace tilesolve {
namespace {

/// `answer(outcome)` says whether there is a solution.
template <typename Answer>
Outcome outcome_of(Budget& budget, Answer answer) {
  Outcome outcome;
  const auto stop =
      until_limit([&] { outcome.status = answer(outcome) ? Status::Solved : Status::Unsolvable; });
  if (stop) {
    outcome.stop = *stop;
    outcome.lower_bound = budget.lower_bound();
  }
  outcome.nodes = budget.nodes();
  return outcome;
}

bool keep(std::optional<Solution> solution, Outcome& outcome) {
  if (!solution) return false;
  outcome.cost = solution->cost;
  outcome.solution = std::move(solution->moves);
  return true;
}

}  // namespace

Outcome solve(LevelContext& context, const Query& query) {
  Budget& budget = context.budget();
  Outcome outcome =
      outcome_of(budget, [&](Outcome& found) { return keep(search(context, query), found); });
  if (outcome.status == Status::Unknown && budget.best_win()) {
    outcome.best_found = replayed(context.level(), query, *budget.best_win());
  }
  return outcome;
}

std::string_view name_of(Status status) {
  constexpr std::array names{"solved", "unsolvable", "unknown"};
  return names.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Stop stop) {
  constexpr std::array names{"time limit", "memory limit", "node limit", "interrupted"};
  return names.at(static_cast<std::size_t>(stop));
}

Query query_of(const Level& level) {
  return {initial_state(level), level.rules().max_moves, level.rules().minimize};
}

Query query_after(const Level& level, const Moves& played) {
  Replay record = replay(level, played, Keep::LastMove);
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

Query query_of(const Game& game) {
  const Rules& rules = game.level().rules();
  Query query{game.record().state, rules.max_moves, rules.minimize};
  if (query.max_moves) *query.max_moves -= game.record().cost.moves;
  return query;
}

Outcome solve(const Game& game, const Limits& limits) {
  if (game.standing() == Standing::Lost) return {Status::Unsolvable};
  return solve(game.level(), query_of(game), limits);
}

Outcome solve(const Level& level, const Limits& limits) {
  return solve(level, query_of(level), limits);
}

Outcome solve(const Level& level, const Query& query, const Limits& limits) {
  Budget budget(limits);
  LevelContext context(level, query.from, budget);
  return solve(context, query);
}

Outcome decide(const Level& level, const Limits& limits) {
  return decide(level, query_of(level), limits);
}

Outcome decide(const Level& level, const Query& query, const Limits& limits) {
  Budget budget(limits);
  LevelContext context(level, query.from, budget);
  return outcome_of(budget,
                    [&](Outcome& found) { return keep(find_any_win(context, query), found); });
}

Outcome decide(const Game& game, const Limits& limits) {
  if (game.standing() == Standing::Lost) return {Status::Unsolvable};
  return decide(game.level(), query_of(game), limits);
}

Outcome solvability(const Level& level, const Limits& limits) {
  Budget budget(limits);
  LevelContext context(level, budget);
  return outcome_of(budget, [&](Outcome&) { return can_win(context, query_of(level)); });
}

}  // namespace tilesolve
