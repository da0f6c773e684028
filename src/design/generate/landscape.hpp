// The shapes of a level that looks drawn: a room that hangs together, and ice in patches.
#pragma once

#include <cstddef>
#include <vector>

#include "support/random.hpp"
#include "tilesolve/board.hpp"

namespace tilesolve {

/// So many of the cells, as overlapping rectangles. Each touches one before it, as far as the cells
/// allow. `brush` is the longest side of a rectangle.
std::vector<Cell> grow_area(const Board& board, const std::vector<Cell>& cells, std::size_t count,
                            int brush, Random& random);

/// How many cells of the tile lie in no 2 x 2 block of it, beyond the few that a patch may have at
/// its rim. One with no neighbour of its kind always counts.
std::int64_t count_specks(const Board& board, TileId tile);

}  // namespace tilesolve
