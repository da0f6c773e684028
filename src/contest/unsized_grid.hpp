// Reads a grid whose size the input does not state: rows of text up to a blank line, or JSON.
#pragma once

#include <optional>
#include <vector>

#include "contest/scanner.hpp"
#include "contest/simd_row_parser.hpp"
#include "tilesolve/board.hpp"

namespace tilesolve::contest {

/// Where a row of a grid begins in the input, and the distance from one cell to the next.
struct RowPlace {
  std::size_t line;
  std::size_t column;
  std::size_t stride;
};

struct UnsizedGrid {
  Board board;
  std::vector<RowPlace> rows;
};

/// Reads `height` lines or, with none given, up to a blank line or the end. Throws InputError.
UnsizedGrid read_text_grid(Scanner& scanner, const Notation& notation,
                           std::optional<std::int64_t> height);

/// Reads a list of rows. Each is a string, or a list of digits or of one-character strings.
UnsizedGrid read_json_grid(Scanner& scanner, const Notation& notation);

}  // namespace tilesolve::contest
