#include "game/fire.hpp"

#include <algorithm>
#include <array>

#include "game/terrain.hpp"

namespace tilesolve {
namespace {

constexpr std::uint32_t not_yet = ~std::uint32_t{0};
constexpr std::uint32_t never = not_yet - 1;

}  // namespace

Fire::Fire(const Level& level) : stride_(static_cast<std::uint32_t>(level.board().width()) + 1) {
  const Board& board = level.board();
  std::vector<std::uint32_t> front;
  level.for_each_cell([](const Tile& tile) { return tile.fire; },
                      [&](Cell cell) { front.push_back(index_of(board.point_of(cell))); });
  if (front.empty()) return;

  std::array<std::uint32_t, maximum::tiles> by_tile{};
  for (const TileId id : level.tiles_used()) {
    const Tile& tile = level.rules().tiles[id];
    if (!tile.fire) by_tile[id] = tile.solid || tile.fireproof ? never : not_yet;
  }
  starts_.assign(index_of({0, board.height() + 1}), never);
  for (int y = 0; y < board.height(); ++y) {
    std::ranges::transform(board.cells().subspan(board.cell_at({0, y}), stride_ - 1),
                           &starts_[index_of({0, y})], [&](TileId id) { return by_tile[id]; });
  }
  const bool has_fences = level.has([](const Tile& tile) { return !tile.fence.empty(); });
  has_fences ? spread<true>(level, std::move(front)) : spread<false>(level, std::move(front));
}

/// Breadth-first search. Whether a neighbour catches fire is hard to predict, so it takes no
/// branch.
template <bool has_fences>
void Fire::spread(const Level& level, std::vector<std::uint32_t> front) {
  const std::array steps{0 - stride_, stride_, ~std::uint32_t{0}, std::uint32_t{1}};
  std::uint32_t* const starts = starts_.data();
  std::vector<std::uint32_t> next;
  for (std::size_t size = front.size();; ++last_spread_, front.swap(next)) {
    if (next.size() < 4 * size) next.resize(8 * size);
    std::uint32_t* end = next.data();
    const std::uint32_t tick = last_spread_ + 1;
    for (const std::uint32_t from : std::span(front).first(size)) {
      for (const Direction direction : all_directions) {
        const std::uint32_t to = from + steps[tilesolve::index_of(direction)];
        std::uint32_t catches = starts[to] == not_yet ? 1 : 0;
        if constexpr (has_fences) {
          const Point point{static_cast<int>(from % stride_), static_cast<int>(from / stride_) - 1};
          if (is_fence(barrier_ahead(level, point, direction))) catches = 0;
        }
        starts[to] &= (catches - 1) | tick;
        *end = to;
        end += catches;
      }
    }
    size = static_cast<std::size_t>(end - next.data());
    if (size == 0) return;
  }
}

}  // namespace tilesolve
