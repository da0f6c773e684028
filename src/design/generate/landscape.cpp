#include "design/generate/landscape.hpp"

#include <algorithm>

namespace tilesolve {

std::vector<Cell> grow_area(const Board& board, const std::vector<Cell>& cells, std::size_t count,
                            int brush, Random& random) {
  std::vector<bool> is_free(board.size());
  for (const Cell cell : cells) is_free[cell] = true;
  std::vector<Cell> area;
  const auto take = [&](Point point) {
    if (area.size() == count || !board.contains(point) || !is_free[board.cell_at(point)])
      return false;
    is_free[board.cell_at(point)] = false;
    area.push_back(board.cell_at(point));
    return true;
  };
  for (std::size_t failures = 0; area.size() < count;) {
    // A template may cut the free cells into parts, so after many failures it starts anew.
    const bool starts_anew = area.empty() || failures > 32 + area.size();
    const Offset step = starts_anew ? Offset{} : Offset(random.pick(all_directions));
    const Point corner = board.point_of(random.pick(starts_anew ? cells : area)) + step;
    failures = take(corner) ? 0 : failures + 1;
    if (failures > 0) continue;
    const int width = random.between(brush / 2, brush);
    const int height = random.between(brush / 2, brush);
    const int right = random.percent(50) ? 1 : -1;
    const int down = random.percent(50) ? 1 : -1;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) take({corner.x + right * x, corner.y + down * y});
    }
  }
  return area;
}

std::int64_t count_specks(const Board& board, TileId tile) {
  const auto has_tile = [&](Point point) {
    return board.contains(point) && board[board.cell_at(point)] == tile;
  };
  std::int64_t all = 0;
  std::int64_t thin = 0;
  std::int64_t alone = 0;
  for (auto cell = board.find(tile); cell; cell = board.find(tile, *cell + 1)) {
    const Point point = board.point_of(*cell);
    bool is_in_block = false;
    for (const Direction across : {Direction::Left, Direction::Right}) {
      for (const Direction along : {Direction::Up, Direction::Down})
        is_in_block |=
            has_tile(point + across) && has_tile(point + along) && has_tile(point + across + along);
    }
    ++all;
    thin += is_in_block ? 0 : 1;
    alone +=
        std::ranges::none_of(all_directions, [&](Direction way) { return has_tile(point + way); })
            ? 1
            : 0;
  }
  return alone + std::max<std::int64_t>(thin - 1 - all / 4, 0);
}

}  // namespace tilesolve
