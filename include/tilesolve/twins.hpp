#pragma once

#include <string>
#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// Marks each cell that a piece might enter, if only walls, fences and pits held it back. A cell
/// that is not marked is never entered, by a piece or by a crate.
std::vector<bool> reachable_cells(const Level& level);

/// A text that is equal for two levels exactly if they are the same but for rotation, mirroring and
/// the cells that cannot be reached. Tiles count by what they do, and not by their characters.
std::string canonical_key(const Level& level);

}  // namespace tilesolve
