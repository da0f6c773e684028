#include "search/engines/engine.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "game/level_world.hpp"
#include "search/state_space.hpp"

namespace tilesolve {
namespace {

constexpr std::array engines{&flood_engine,  &walk_engine,   &slides_engine,  &throws_engine,
                             &robots_engine, &crates_engine, &trimmed_engine, &general_engine};

Answer run_engines(StateSpace& space, const Query& query, Want want) {
  const Level& level = space.level();
  Budget& budget = space.budget();
  const Mechanics mechanics = active_mechanics(level, query);
  // A total that is always 0 leaves only the tie, which goes to fewer moves.
  const bool is_free =
      (query.minimize == Objective::Pushes && !mechanics.has_any(mechanic::crate)) ||
      (query.minimize == Objective::Damage && !mechanics.has_any(mechanic::damage));
  budget.set_total_is_zero(is_free);
  std::optional<Query> by_moves;
  if (is_free) by_moves = Query{query.from, query.max_moves};

  const Task task{level, by_moves ? *by_moves : query, want, mechanics, space, budget};
  for (const Engine* engine : engines) {
    if (!engine->fits(task)) continue;
    budget.spend(32 +
                 level.board().size() / 16);  // Each looks over the board before its first node.
    Answer answer = engine->search(task);
    if (answer.status != Status::Unknown) return answer;
  }
  throw std::logic_error("the general engine gave no answer");
}

}  // namespace

std::span<const Engine* const> all_engines() { return engines; }

Mechanics active_mechanics(const Level& level, const Query& query) {
  using namespace mechanic;
  const Rules& rules = level.rules();
  const Mechanics present = mechanics_of(level);
  const bool can_die = rules.lives && present.has_any(damage);
  const Mechanics idle =
      damage.when(!rules.lives && query.minimize != Objective::Damage) | heal.when(!can_die) |
      gives.when(!present.has_any(door)) | gem.when(!rules.win.gems) | goal.when(!rules.win.goal) |
      target.when(!rules.win.targets) | (flips | plate).when(!present.has_any(gate)) |
      fills.when(!present.has_any(crate));
  return present.without(idle);
}

Solution replayed(const Level& level, const Query& query, Moves moves) {
  const std::optional<Cost> cost = cost_of_win(level, query.from, moves);
  if (!cost || cost->moves > query.max_moves.value_or(cost->moves)) {
    throw std::logic_error("a solution does not replay");
  }
  return {std::move(moves), *cost};
}

std::optional<Solution> search(StateSpace& space, const Query& query) {
  if (has_won(space.level(), query.from)) return Solution{};
  Answer answer = run_engines(space, query, Want::Best);
  if (answer.status == Status::Unsolvable) return std::nullopt;
  return replayed(space.level(), query, std::move(answer.moves.value()));
}

bool can_win(StateSpace& space, const Query& query) {
  if (has_won(space.level(), query.from)) return true;
  // Whether a solution exists does not depend on what is minimized, and moves are the cheapest.
  const Answer answer = query.minimize == Objective::Moves
                            ? run_engines(space, query, Want::AnyWin)
                            : run_engines(space, {query.from, query.max_moves}, Want::AnyWin);
  if (answer.moves) replayed(space.level(), query, *answer.moves);
  return answer.status == Status::Solved;
}

}  // namespace tilesolve
