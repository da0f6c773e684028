// The engine for one player who walks, and pushes crates onto targets, as in Sokoban.
#include <memory>

#include "search/engines/crates/push_search.hpp"
#include "search/engines/engine.hpp"
#include "search/engines/exact_and_greedy.hpp"

namespace tilesolve {
namespace crates {
namespace {

/// Each arrangement's first matching takes time in the cube of this.
constexpr std::size_t most_crates = 1024;

Answer search(const Task& task) {
  const std::optional<Floor> floor = Floor::around_player(task.level, task.query.from, task.budget);
  if (!floor) return {};
  if (floor->has_empty_target_beyond || floor->spare_crates() < 0) return Answer::unsolvable();
  // A spare crate might be pushed over a drop, and the bounds lead only to targets.
  const bool may_lose_crate = floor->has_drop && floor->spare_crates() > 0;
  if (may_lose_crate || floor->targets.empty() || floor->crates.size() > most_crates) return {};

  // Every move is one step, so the least distance is the fewest moves.
  using Fewest = PushSearch::Fewest;
  const Fewest fewest = task.query.minimize == Objective::Pushes ? Fewest::Pushes : Fewest::Moves;
  const auto make_exact = [&] { return std::make_unique<PushSearch>(task, *floor, fewest); };
  const auto make_greedy = [&](std::size_t round) {
    return round == 0 ? std::make_unique<PushSearch>(task, *floor, Fewest::Nothing) : nullptr;
  };
  return search_exactly_and_greedily(task, make_exact, make_greedy);
}

bool accepts(const Task& task) {
  const Tile& ground = task.level.tile_at(task.query.from.cell);
  const bool can_step_back = !ground.solid && !ground.deadly;
  return task.mechanics.has_any(mechanic::target) && can_step_back;
}

}  // namespace
}  // namespace crates

const Engine crates_engine{technique::crates, crates::accepts, crates::search};

}  // namespace tilesolve
