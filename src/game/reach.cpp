#include <algorithm>
#include <iterator>
#include <queue>

#include "tilesolve/twins.hpp"

namespace tilesolve {

std::vector<bool> reachable_cells(const Level& level) {
  const Board& board = level.board();
  std::vector<bool> is_reached(board.size());
  std::queue<Cell> open;
  const auto reach = [&](Cell cell) {
    if (!is_reached[cell]) open.push(cell);
    is_reached[cell] = true;
  };
  std::vector<Offset> steps(all_directions.begin(), all_directions.end());
  for (const MoveKind& kind : level.rules().movement)
    std::ranges::copy_if(kind.steps, std::back_inserter(steps), &Offset::is_jump);
  reach(level.start());
  for (const Cell helper : level.helpers()) reach(helper);
  for (; !open.empty(); open.pop()) {
    const Cell cell = open.front();
    const Tile& tile = level.tile_at(cell);
    if (tile.deadly && !tile.fills && !tile.becomes_another() && cell != level.start()) continue;
    if (tile.has(Feature::Portal)) reach(level.far_end(cell));
    for (const Offset step : steps) {
      const Point next = board.point_of(cell) + step;
      if (!board.contains(next)) continue;
      const Tile& ahead = level.tile_at(board.cell_at(next));
      const bool is_fenced =
          step.is_straight() && (tile.fence.contains(step) || ahead.fence.contains(opposite(step)));
      if (!is_fenced && (!ahead.solid || ahead.on_tick)) reach(board.cell_at(next));
    }
  }
  return is_reached;
}

}  // namespace tilesolve
