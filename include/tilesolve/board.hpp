#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tilesolve/direction.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve {

/// A cell by number: row * width + column.
using Cell = std::uint32_t;

/// Throws InputError unless a board may have this size. Call it before allocating for one.
void check_board_size(std::int64_t width, std::int64_t height);

/// A rectangle of tiles, one byte a cell.
class Board {
 public:
  /// Readable bytes after the last cell, so that vector code needs no special case for the end.
  static constexpr std::size_t padding = 64;

  Board(int width, int height, TileId fill);
  /// `cells` are in reading order.
  Board(int width, int height, std::vector<TileId> cells);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Cell size() const { return static_cast<Cell>(width_ * height_); }
  [[nodiscard]] std::span<const TileId> cells() const { return {cells_.data(), size()}; }

  [[nodiscard]] bool contains(Point point) const {
    return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
  }
  [[nodiscard]] Cell cell_at(Point point) const {
    return static_cast<Cell>(point.y * width_ + point.x);
  }
  [[nodiscard]] Point point_of(Cell cell) const {
    return {static_cast<int>(cell) % width_, static_cast<int>(cell) / width_};
  }

  TileId operator[](Cell cell) const { return cells_[cell]; }
  TileId& operator[](Cell cell) { return cells_[cell]; }

  /// The first cell from `from` on that holds the tile.
  [[nodiscard]] std::optional<Cell> find(TileId tile, Cell from = 0) const;

  bool operator==(const Board&) const = default;

 private:
  int width_;
  int height_;
  std::vector<TileId> cells_;
};

}  // namespace tilesolve
