#include "design/regions.hpp"

#include <algorithm>

#include "game/move_table.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {

std::vector<bool> flood_from_pieces(const Level& level) {
  const Board& board = level.board();
  std::vector<bool> is_reached(board.size());
  const MoveTable table(level.rules());
  std::vector<Cell> open = level.helpers();
  open.push_back(level.start());
  level.for_each_cell([](const Tile& tile) { return tile.has(Feature::Portal); },
                      [&](Cell portal) { open.push_back(portal); });
  for (const Cell cell : open) is_reached[cell] = true;
  while (!open.empty()) {
    const Point point = board.point_of(open.back());
    open.pop_back();
    const auto reach = [&](Offset step) {
      if (!board.contains(point + step)) return;
      const Cell next = board.cell_at(point + step);
      if (is_reached[next] || is_obstacle(level.tile_at(next))) return;
      is_reached[next] = true;
      open.push_back(next);
    };
    std::ranges::for_each(all_directions, reach);
    std::ranges::for_each(table.jumps(), reach);
  }
  return is_reached;
}

std::vector<Cell> cells_touched_by(const Level& level, const Moves& moves) {
  std::vector<Cell> cells;
  std::vector<Event> events;
  cells.reserve(8 * moves.size());
  events.reserve(32);
  State state = initial_state(level);
  for (const Move move : moves) {
    cells.push_back(state.cell_of(move.piece));
    events.clear();
    play(level, state, move, &events);
    for (const Event& event : events) {
      if (!event.is_gate_change()) cells.push_back(event.cell);
    }
  }
  return cells;
}

std::vector<bool> cells_in_sliding_reach(const Level& level) {
  const State first = initial_state(level);
  std::vector<bool> is_entered(level.board().size());
  std::vector<bool> is_rest(level.board().size());
  std::vector<Cell> rests{first.cell};
  is_entered[first.cell] = is_rest[first.cell] = true;
  std::vector<Event> events;
  State state;
  const MoveTable table(level.rules());
  for (std::size_t next = 0; next < rests.size(); ++next) {
    for (MoveIndex row = 0; row < table.size(); ++row) {
      state = first;
      state.cell = rests[next];
      events.clear();
      if (!is_playable(play(level, state, table.move(row), &events).ending)) continue;
      for (const Event& event : events) {
        if (event.kind == Event::Kind::Entered) is_entered[event.cell] = true;
      }
      if (!is_rest[state.cell]) rests.push_back(state.cell);
      is_entered[state.cell] = is_rest[state.cell] = true;
    }
  }
  return is_entered;
}

}  // namespace tilesolve
