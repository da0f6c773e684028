// The rows of a Sokoban board, as the game's files spell them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/symbol_table.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve::sokoban {

using Lines = std::span<const std::string_view>;

/// Returns the tile that a character other than a tile stands for. Web pages have no-break spaces.
std::optional<char32_t> alias_of(char32_t symbol);

/// Removes what may follow a row's last wall: a comment, tabs, or the end-of-file mark of DOS.
std::string_view without_remark(std::string_view line, const SymbolTable& symbols);

/// A board, spelt out as a plain map.
struct ExpandedBoard {
  std::string map;
  /// For each row: the index of its line among the board's.
  std::vector<std::size_t> line_of_row;
  /// The length of the longest row, in bytes.
  std::size_t width = 0;
};

/// Expands run lengths, brackets and "|", and turns the letters p, P, b and B into tiles. Throws
/// InputError, with a line counted within `lines`, for a tab or for more than `most_cells`.
ExpandedBoard expand_board(Lines lines, const SymbolTable& symbols, std::size_t most_cells);

}  // namespace tilesolve::sokoban
