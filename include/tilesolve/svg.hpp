#pragma once

#include <string>
#include <string_view>

#include "tilesolve/analysis.hpp"

namespace tilesolve {

struct PictureOptions {
  /// Plays the solution, over and over.
  bool animate = false;
};

/// Throws InputError past maximum::picture_cells.
void check_picture_size(const Board& board);

/// A self-contained SVG of the level with a legend. It shows `analysis.cells` if there are any, and
/// otherwise the solution.
std::string render_svg(std::string_view title, const Level& level, const Analysis& analysis,
                       const PictureOptions& options = {});

/// One tile as a square SVG, drawn as in those pictures.
std::string render_tile_svg(const Tile& tile);

}  // namespace tilesolve
