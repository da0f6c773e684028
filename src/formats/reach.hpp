#pragma once

#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// Marks each cell that a piece might enter, if only walls, fences and pits held it back. A cell
/// that is not marked is never entered, by a piece or by a crate.
std::vector<bool> reachable_cells(const Level& level);

}  // namespace tilesolve
