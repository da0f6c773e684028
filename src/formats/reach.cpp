#include "formats/reach.hpp"

#include <queue>

namespace tilesolve {

std::vector<bool> reachable_cells(const Level& level) {
  const Board& board = level.board();
  std::vector<bool> is_reached(board.size());
  std::queue<Cell> open;
  const auto reach = [&](Cell cell) {
    if (!is_reached[cell]) open.push(cell);
    is_reached[cell] = true;
  };
  reach(level.start());
  for (const Cell helper : level.helpers()) reach(helper);
  for (; !open.empty(); open.pop()) {
    const Cell cell = open.front();
    const Tile& tile = level.tile_at(cell);
    if (tile.deadly && !tile.fills && cell != level.start()) continue;
    if (tile.has(Feature::Portal)) reach(level.far_end(cell));
    for (const Direction way : all_directions) {
      const Point next = board.point_of(cell) + way;
      if (!board.contains(next) || tile.fence.contains(way)) continue;
      const Tile& ahead = level.tile_at(board.cell_at(next));
      if (!ahead.solid && !ahead.fence.contains(opposite(way))) reach(board.cell_at(next));
    }
  }
  return is_reached;
}

}  // namespace tilesolve
