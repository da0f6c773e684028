#include "search/engines/engine.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "game/level_world.hpp"
#include "search/engines/general.hpp"

namespace tilesolve {
namespace {

constexpr std::array engines{&flood_engine,  &walk_engine,   &slides_engine, &throws_engine,
                             &robots_engine, &crates_engine, &steps_engine};

Answer run_engines(LevelContext& context, const Query& query, Want want) {
  const Level& level = context.level();
  Budget& budget = context.budget();
  const Mechanics mechanics = active_mechanics(level, query, budget.tuning());
  // A total that is always 0 leaves only the tie, which goes to fewer moves. A cost that is 1 for
  // each move is the moves.
  const bool is_idle =
      query.minimize != Objective::Moves && !mechanics.has_any(mechanic::other_totals);
  budget.set_total_is_zero(is_idle && query.minimize != Objective::Cost);
  std::optional<Query> by_moves;
  if (is_idle) by_moves = Query{query.from, query.max_moves};

  const Task task{level, by_moves ? *by_moves : query, want, mechanics, context, budget};
  // Each engine looks over the board before its first node.
  const std::int64_t set_up = 32 + level.board().size() / 16;
  for (const Engine* engine : engines) {
    if (!engine->fits(task)) continue;
    budget.spend(set_up);
    Answer answer = engine->search(task);
    if (answer.status != Status::Unknown) return answer;
  }
  budget.spend(set_up);
  return search_generally(task);
}

/// Whether a solution exists does not depend on what is minimized, and moves are the cheapest.
Answer look_for_any_win(LevelContext& context, const Query& query) {
  return query.minimize == Objective::Moves
             ? run_engines(context, query, Want::AnyWin)
             : run_engines(context, {query.from, query.max_moves}, Want::AnyWin);
}

}  // namespace

std::span<const Engine* const> tuned_engines() { return engines; }

Mechanics active_mechanics(const Level& level, const Query& query, const Tuning& tuning) {
  using namespace mechanic;
  const Rules& rules = level.rules();
  const Mechanics present =
      tile_mechanics_of(level) | mechanics_of(rules, query.max_moves.has_value(), query.minimize);
  if (!tuning.allows(technique::idle_mechanics, present)) return present;
  const bool can_die = rules.lives && present.has_any(damage);
  return present.without(
      damage.when(!rules.lives && !present.has_any(least_damage)) | heal.when(!can_die) |
      least_damage.when(!present.has_any(damage)) | gives.when(!present.has_any(door)) |
      gem.when(!rules.win.gems) | goal.when(!rules.win.goal) | target.when(!rules.win.targets) |
      (flips | plate).when(!present.has_any(gate)) |
      (fills | fewest_pushes | other_pushing | stops_crates).when(!present.has_any(crate)) |
      costs.when(!present.has_any(least_cost)) | least_cost.when(!present.has_any(costs)) |
      waits.when(!present.has_any(on_tick)));
}

Solution replayed(const Level& level, const Query& query, Moves moves) {
  const std::optional<Cost> cost = cost_of_win(level, query.from, moves);
  if (!cost || cost->moves > query.max_moves.value_or(cost->moves)) {
    throw std::logic_error("a solution does not replay");
  }
  return {std::move(moves), *cost};
}

std::optional<Solution> search(LevelContext& context, const Query& query) {
  if (has_won(context.level(), query.from)) return Solution{};
  Answer answer = run_engines(context, query, Want::Best);
  if (answer.status == Status::Unsolvable) return std::nullopt;
  return replayed(context.level(), query, std::move(answer.moves.value()));
}

std::optional<Solution> find_any_win(LevelContext& context, const Query& query) {
  if (has_won(context.level(), query.from)) return Solution{};
  Answer answer = look_for_any_win(context, query);
  if (answer.status == Status::Unsolvable) return std::nullopt;
  if (!answer.moves) return search(context, {query.from, query.max_moves});
  return replayed(context.level(), query, std::move(*answer.moves));
}

bool can_win(LevelContext& context, const Query& query) {
  if (has_won(context.level(), query.from)) return true;
  const Answer answer = look_for_any_win(context, query);
  if (answer.moves) replayed(context.level(), query, *answer.moves);
  return answer.status == Status::Solved;
}

}  // namespace tilesolve
