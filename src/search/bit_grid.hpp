#pragma once

#include <cstddef>
#include <cstdint>

#include "tilesolve/level.hpp"

namespace tilesolve {

using Word = std::uint64_t;

/// Where the bits of a one-bit-a-cell plane are. The board is cut into strips of 64 columns, with a
/// word for each row of a strip, so the rows that a vector takes together lie together.
///
///     strip 0: [empty][row 0][row 1]...[empty]...   bit i is column i
///     strip 1: [empty][row 0][row 1]...[empty]...   bit i is column 64 + i
struct BitGrid {
  /// Rows are padded to a multiple of this, the widest vector that is used.
  static constexpr std::size_t rows_per_vector = 8;

  explicit BitGrid(const Board& board)
      : height(static_cast<std::size_t>(board.height())),
        strips((static_cast<std::size_t>(board.width()) + 63) / 64),
        stride((height + rows_per_vector - 1) / rows_per_vector * rows_per_vector + 2),
        words(strips * stride) {}

  [[nodiscard]] std::size_t word_of(Point point) const {
    return static_cast<std::size_t>(point.x) / 64 * stride + static_cast<std::size_t>(point.y) + 1;
  }
  static Word bit_of(Point point) { return Word{1} << (point.x & 63); }

  std::size_t height;
  std::size_t strips;
  /// Words from one strip to the next.
  std::size_t stride;
  /// Words in a plane.
  std::size_t words;
};

/// For `rows` rows of `width` cells, sets the bit of each cell that holds the tile. The bit for
/// column x of row y is bit x % 64 of `words[x / 64 * stride + y]`. Reads into Board::padding.
void mark_tile(const TileId* cells, std::size_t width, std::size_t rows, TileId tile, Word* words,
               std::size_t stride);

/// Sets the bit of each cell whose tile passes the test.
template <typename Test>
void mark_cells(const Level& level, Test test, const BitGrid& grid, Word* plane) {
  const Board& board = level.board();
  TileId id = 0;
  for (const Tile& tile : level.rules().tiles) {
    if (test(tile)) {
      mark_tile(board.cells().data(), static_cast<std::size_t>(board.width()), grid.height, id,
                plane + 1, grid.stride);
    }
    ++id;
  }
}

}  // namespace tilesolve
