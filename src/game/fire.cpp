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

  std::array<Fuel, maximum::tiles> by_tile{};
  for (const TileId id : level.tiles_used()) {
    const Tile& tile = level.rules().tiles[id];
    by_tile[id] = tile.fire || tile.solid || tile.fireproof ? Fuel::None : Fuel::Some;
  }
  std::vector<Fuel> fuel(index_of({0, board.height() + 1}));
  for (int y = 0; y < board.height(); ++y) {
    std::ranges::transform(board.cells().subspan(board.cell_at({0, y}), stride_ - 1),
                           &fuel[index_of({0, y})], [&](TileId id) { return by_tile[id]; });
  }
  starts_.assign(fuel.size(), ~std::uint32_t{0});
  const bool has_fences = level.has([](const Tile& tile) { return !tile.fence.empty(); });
  has_fences ? spread<true>(level, std::move(front), fuel.data())
             : spread<false>(level, std::move(front), fuel.data());
}

/// Breadth-first search. Whether a neighbour catches fire is hard to predict, so it takes no
/// branch.
template <bool has_fences>
void Fire::spread(const Level& level, std::vector<std::uint32_t> front, Fuel* fuel) {
  const std::uint32_t stride = stride_;
  const std::array steps{0 - stride, stride, ~std::uint32_t{0}, std::uint32_t{1}};
  std::uint32_t* const starts = starts_.data();
  std::vector<std::uint32_t> next;
  std::uint32_t tick = 0;
  for (std::size_t size = front.size(); size > 0; ++tick, front.swap(next)) {
    if (next.size() < 4 * size) next.resize(8 * size);
    std::uint32_t* end = next.data();
    for (const std::uint32_t from : std::span(front).first(size)) {
      starts[from] = tick;
#pragma GCC unroll 4
      for (const Direction direction : all_directions) {
        if constexpr (has_fences) {
          const Point point{static_cast<int>(from % stride), static_cast<int>(from / stride) - 1};
          if (is_fence(barrier_ahead(level, point, direction))) continue;
        }
        const std::uint32_t to = from + steps[tilesolve::index_of(direction)];
        *end = to;
        end += static_cast<int>(std::exchange(fuel[to], Fuel::None));
      }
    }
    size = static_cast<std::size_t>(end - next.data());
  }
  last_spread_ = tick - 1;
}

}  // namespace tilesolve
