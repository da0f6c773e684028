#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "search/engines/bit_grid.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve {

/// A board of ice and blocks as bit planes, for the search on throws and its bound.
class ThrowBoard {
 public:
  /// What ends a throw.
  enum class Obstacle : std::uint8_t { Block, Goal, Rock, Floor, Fall };

  explicit ThrowBoard(const Task& task);

  [[nodiscard]] const BitGrid& grid() const { return grid_; }
  /// As `ThrowBound` takes them.
  [[nodiscard]] const Word* planes() const { return planes_.data(); }
  [[nodiscard]] const Word* stop_cells() const {
    return has_stop_cells_ ? plane(first_stop_plane) : nullptr;
  }

  /// The first cell from this one on that is not plain ice, or else the place just off the board.
  template <Direction direction>
  [[nodiscard]] Point find_stop(Point from) const {
    constexpr Point step = Point{} + direction;
    if constexpr (step.y != 0) {
      const Word* column = non_ice_ + grid_.word_of({from.x, 0});
      while ((column[from.y] & BitGrid::bit_of(from)) == 0) from.y += step.y;
    } else {
      for (; board_.contains(from); from.x = step.x > 0 ? (from.x | 63) + 1 : (from.x & ~63) - 1) {
        const Word row = non_ice_[grid_.word_of(from)];
        const Word ahead = step.x > 0 ? row >> (from.x & 63) : row << (~from.x & 63);
        if (ahead != 0) {
          return {from.x + (step.x > 0 ? std::countr_zero(ahead) : -std::countl_zero(ahead)),
                  from.y};
        }
      }
      from.x = std::min(from.x, board_.width());
    }
    return from;
  }
  [[nodiscard]] Obstacle obstacle_at(Point stop) const {
    return board_.contains(stop) ? obstacles_[board_[board_.cell_at(stop)]] : border_;
  }
  /// Breaks the block, or puts it back, as `find_stop` sees it.
  void toggle(Point block) { flip(non_ice_, block); }

 private:
  enum Plane : std::uint8_t { Blocks, Open, Goals, NonIce, Rocks, Floor };
  static constexpr std::size_t first_stop_plane = Floor + 1;

  [[nodiscard]] const Word* plane(std::size_t index) const { return &planes_[index * grid_.words]; }
  Word* plane(std::size_t index) { return &planes_[index * grid_.words]; }
  void flip(Word* cells, Point point) const {
    cells[grid_.word_of(point)] ^= BitGrid::bit_of(point);
  }
  void mark_stop_cells();

  const Board& board_;
  BitGrid grid_;
  Obstacle border_;
  bool has_stop_cells_;
  std::pmr::vector<Word> planes_;
  Word* non_ice_;
  /// By tile.
  std::array<Obstacle, maximum::tiles> obstacles_;
};

}  // namespace tilesolve
