#pragma once

#include "tiled/painting.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve::tiled {

/// A map that draws only walls and things leaves its floor empty. One that draws its ground means
/// something else by an empty cell, so this throws InputError if a piece could enter one there.
void refuse_empty_cells(const Painting& painting, const Level& level);

}  // namespace tilesolve::tiled
