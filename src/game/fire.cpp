#include "game/fire.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/terrain.hpp"

namespace tilesolve {

Fire::Fire(const Level& level) : stride_(static_cast<std::uint32_t>(level.board().width()) + 1) {
  const Board& board = level.board();
  std::vector<std::uint32_t> front;
  level.for_each_cell([](const Tile& tile) { return tile.fire; },
                      [&](Cell cell) { front.push_back(index_of(board.point_of(cell))); });
  if (front.empty()) return;

  std::array<Mark, maximum::tiles> by_tile{};
  for (const TileId id : level.tiles_used()) {
    const Tile& tile = level.rules().tiles[id];
    by_tile[id] = tile.solid || tile.fireproof ? never : not_yet;
    if (tile.fire) by_tile[id] = 1;
  }
  marks_.resize(index_of({0, board.height() + 1}));
  for (int y = 0; y < board.height(); ++y) {
    std::ranges::transform(board.cells().subspan(board.cell_at({0, y}), stride_ - 1),
                           &marks_[index_of({0, y})], [&](TileId id) { return by_tile[id]; });
  }
  tile_mechanics_of(level).has_any(mechanic::fence) ? spread<true>(level, std::move(front))
                                                    : spread<false>(level, std::move(front));
}

/// Breadth-first search. Whether a neighbour catches fire is hard to predict, so it takes no
/// branch.
template <bool has_fences>
void Fire::spread(const Level& level, std::vector<std::uint32_t> front) {
  const std::uint32_t stride = stride_;
  const std::array steps{0 - stride, stride, ~std::uint32_t{0}, std::uint32_t{1}};
  Mark* const marks = marks_.data();
  std::vector<std::uint32_t> next;
  for (std::size_t size = front.size();; ++last_spread_, front.swap(next)) {
    if (next.size() < 4 * size) next.resize(8 * size);
    const auto mark = static_cast<Mark>(std::min<std::uint32_t>(last_spread_ + 2, late));
    std::uint32_t* end = next.data();
    for (const std::uint32_t from : std::span(front).first(size)) {
#pragma GCC unroll 4
      for (const Direction direction : all_directions) {
        if constexpr (has_fences) {
          const Point point{static_cast<int>(from % stride), static_cast<int>(from / stride) - 1};
          if (is_fence(barrier_ahead(level, point, direction))) continue;
        }
        const std::uint32_t to = from + steps[tilesolve::index_of(direction)];
        const Mark before = marks[to];
        marks[to] = std::min(before, mark);
        *end = to;
        end += (before + 1) >> 16;
      }
    }
    size = static_cast<std::size_t>(end - next.data());
    if (size == 0) return;
    if (mark != late) continue;
    late_ticks_.resize(marks_.size());
    for (const std::uint32_t cell : std::span(next).first(size))
      late_ticks_[cell] = last_spread_ + 1;
  }
}

}  // namespace tilesolve
