#pragma once

#include <span>
#include <vector>

#include "search/budget.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// The mechanics that these tiles of the board have. What `place` put on top is one mechanic on any
/// ground, and leaves that ground the mechanic that it was.
std::vector<TileId> mechanics_among(const Level& level, std::span<const TileId> tiles);

inline std::vector<TileId> mechanics_on_board(const Level& level) {
  return mechanics_among(level, level.tiles_used());
}

/// Those of them that change the cost of a best solution, or leave none, if all their cells become
/// plain ground. `best` is that cost.
std::vector<TileId> find_needed_mechanics(const Level& level, const Cost& best, Budget& budget);

/// Whether the level is unsolvable with the mechanic's cells as walls.
bool is_unsolvable_with_walls_for(const Level& level, TileId mechanic, Budget& budget);
/// Whether it is with them as plain ground.
bool is_unsolvable_without(const Level& level, TileId mechanic, Budget& budget);
/// The first, or it is a gem or target that a win asks for.
bool is_used_by_every_win(const Level& level, TileId mechanic, Budget& budget);
MechanicUse find_used_mechanics(const Level& level, const Cost& best, Budget& budget);

}  // namespace tilesolve
