#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tilesolve/analysis.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

struct PictureOptions {
  /// Plays the solution, over and over.
  bool animate = false;
};

/// Throws InputError past maximum::picture_cells.
void check_picture_size(const Board& board);
/// The same for all the boards of a contact sheet together.
void check_sheet_size(std::span<const NamedLevel> entries);

/// A self-contained SVG of the level with a legend. It shows `analysis.cells` if there are any, and
/// otherwise the solution.
std::string render_svg(std::string_view title, const Level& level, const Analysis& analysis,
                       const PictureOptions& options = {});

/// The same picture of the level alone, with no solution.
std::string render_svg(std::string_view title, const Level& level);

/// One level of a contact sheet. Its analysis has a difficulty if it has its `challenge`.
struct SheetEntry {
  std::string name;
  Level level;
  Analysis analysis;
};

/// The levels side by side and unsolved, each with its name, par and difficulty. Throws InputError
/// if together they are past maximum::picture_cells.
std::string render_sheet_svg(std::string_view title, std::span<const SheetEntry> entries);

/// One tile as a square SVG, drawn as in those pictures.
std::string render_tile_svg(const Tile& tile);

}  // namespace tilesolve
