#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "search/state_space.hpp"
#include "tilesolve/level.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {

/// Where the bits of a one-bit-a-cell plane are. The board is cut into strips of 64 columns, with a
/// word for each row of a strip, so the rows that a vector takes together lie together.
///
///     strip 0: [empty][row 0][row 1]...[empty]...   bit i is column i
///     strip 1: [empty][row 0][row 1]...[empty]...   bit i is column 64 + i
struct BitGrid {
  /// Rows are padded to a multiple of this, the widest vector that is used.
  static constexpr std::size_t rows_per_vector = 8;

  explicit BitGrid(const Board& board) : BitGrid(board.width(), board.height(), rows_per_vector) {}
  /// The board's rows end to end, as a bare string of bits.
  static BitGrid flat(const Board& board) {
    BitGrid grid(board.width() * board.height(), 1, 1);
    grid.top = 0;
    grid.stride = 1;
    grid.words = grid.strips;
    return grid;
  }

  [[nodiscard]] std::size_t word_of(Point point) const {
    return static_cast<std::size_t>(point.x) / 64 * stride + static_cast<std::size_t>(point.y) +
           top;
  }
  static Word bit_of(Point point) { return Word{1} << (point.x & 63); }

  std::size_t width;
  std::size_t height;
  /// The word of row 0.
  std::size_t top = 1;
  std::size_t strips;
  /// Words from one strip to the next.
  std::size_t stride;
  /// Words in a plane.
  std::size_t words;

 private:
  BitGrid(int columns, int rows, std::size_t multiple)
      : width(static_cast<std::size_t>(columns)),
        height(static_cast<std::size_t>(rows)),
        strips((width + 63) / 64),
        stride((height + multiple - 1) / multiple * multiple + 2),
        words(strips * stride) {}
};

/// By tile, which of up to three planes get a bit for its cells: bit p stands for plane p.
struct PlaneTable {
  /// `planes_of(tile)` is an array of a flag for each plane.
  template <typename PlanesOf>
  PlaneTable(const Rules& rules, PlanesOf planes_of)
      : tiles(rules.tiles.size()), planes(std::tuple_size_v<decltype(planes_of(Tile{}))>) {
    std::ranges::transform(rules.tiles, bits.begin(), [&](const Tile& tile) {
      unsigned entry = 0;
      unsigned plane = 0;
      for (const bool is_in : planes_of(tile)) entry |= (is_in ? 1U : 0U) << plane++;
      return static_cast<std::uint8_t>(entry);
    });
  }

  alignas(16) std::array<std::uint8_t, maximum::tiles> bits{};
  std::size_t tiles;
  std::size_t planes;
};

/// Writes the bits of the grid's cells in planes that lie one after another. There must be room
/// for three, unless the table has only one. Reads into Board::padding.
void mark_cells(const Board& board, const PlaneTable& table, const BitGrid& grid, Word* planes);

}  // namespace tilesolve
