#pragma once

#include <vector>

#include "search/level/level_context.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// Whether the level keeps its start and something to win by, if the cell gets this tile.
bool can_replace(const Level& level, Cell cell, const Tile& tile);

/// The level with plain ground on this cell, and on its far end if it is a portal. Empty for the
/// start, the only goal, and the ground itself.
std::optional<Level> without_tile(const Level& level, Cell cell, TileId ground);

/// Whether the moves win the level, and tie with this cost.
bool wins_at_cost(const Level& level, const Moves& moves, const Cost& best);

/// Whether the level's best solutions are exactly these, at this cost.
bool has_best_solutions(LevelContext& context, const Cost& best, const BestSolutions& solutions);

/// Tries each cell in turn. After a limit, it can go on from the cell where it stopped.
class RemovableTiles {
 public:
  /// `analysis` is the level's, with its solutions and dead ends.
  std::vector<Cell> resume(const Level& level, const Analysis& analysis, Budget& budget);

 private:
  Cell next_ = 0;
  std::vector<Cell> found_;
};

}  // namespace tilesolve
