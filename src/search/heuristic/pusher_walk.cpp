#include "search/heuristic/pusher_walk.hpp"

#include <algorithm>
#include <limits>

#include "search/distance.hpp"

namespace tilesolve {

PusherWalk::PusherWalk(const CompiledLevel& game) : game_(game) {
  using namespace mechanic;
  constexpr std::size_t most_gems = 4;
  const Board& board = game.level().board();
  for (const Cell cell : game.slot_cells()) points_.push_back(board.point_of(cell));
  // Only a pusher that follows a crate for one cell ends beside its target.
  if (game.mechanics().has_any(pusher_stays | crates_slide)) return;

  const std::vector<Cell> targets = game.cells_with(target);
  const std::vector<Cell> goals = game.cells_with(goal.when(game.rules().win.goal));
  const auto to_nearest = [&](Cell from, const std::vector<Cell>& cells) {
    int least = cells.empty() ? 0 : std::numeric_limits<int>::max();
    for (const Cell cell : cells)
      least = std::min(least, manhattan_distance(board.point_of(from), board.point_of(cell)));
    return least;
  };
  const auto to_target = [&](Cell from) { return std::max(to_nearest(from, targets) - 1, 0); };
  if (goals.size() == 1) after_last_push_ = to_target(goals.front());
  for (const Cell cell : game.cells_with(gem)) {
    if (!game.has_needed_gem(cell) || gems_.size() == most_gems) continue;
    gems_.push_back(
        {game[cell].fact, board.point_of(cell), to_target(cell), to_nearest(cell, goals)});
  }
}

Estimate PusherWalk::estimate(const Word* state, std::span<const std::uint32_t> crates,
                              Estimate pushes) const {
  const Point hero = game_.level().board().point_of(game_.packer().hero(state));
  const auto least_over_crates = [&](auto steps) {
    int least = std::numeric_limits<int>::max();
    for (const std::uint32_t crate : crates) least = std::min(least, steps(points_[crate]));
    return std::int64_t{least};
  };
  const auto to_push_all_from = [&](Point from) {
    return least_over_crates([&](Point crate) { return manhattan_distance(from, crate); }) - 1 +
           pushes;
  };
  const std::int64_t pushing = to_push_all_from(hero);
  std::int64_t moves = pushing + after_last_push_;
  for (const Gem& gem : gems_) {
    if (game_.packer().has(state, gem.fact)) continue;
    // The gem is taken before the first push, after the last, or between them.
    const std::int64_t before = manhattan_distance(hero, gem.point) + to_push_all_from(gem.point);
    const std::int64_t after = pushing + gem.to_target + gem.to_finish;
    const std::int64_t between =
        gem.to_target + least_over_crates([&](Point crate) {
          return manhattan_distance(hero, crate) + manhattan_distance(crate, gem.point);
        });
    moves = std::max(moves, std::min(std::min(before, between) + after_last_push_, after));
  }
  return add_estimates(0, static_cast<std::uint64_t>(moves));
}

}  // namespace tilesolve
