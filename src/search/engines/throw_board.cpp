#include "search/engines/throw_board.hpp"

namespace tilesolve {
namespace {

ThrowBoard::Obstacle obstacle_of(const Tile& tile) {
  using enum ThrowBoard::Obstacle;
  if (tile.solid) return Rock;
  if (tile.has(Feature::Breakable)) return Block;
  if (tile.deadly) return Fall;
  return tile.goal ? Goal : Floor;
}

bool stops_stone(const Tile& tile) { return tile.solid || tile.deadly || !tile.slippery; }

}  // namespace

ThrowBoard::ThrowBoard(const Task& task)
    : board_(task.level.board()),
      grid_(board_),
      border_(task.level.rules().edge == Edge::Wall ? Obstacle::Rock : Obstacle::Fall),
      has_stop_cells_(border_ == Obstacle::Rock || task.level.has([](const Tile& tile) {
        return stops_stone(tile) && !tile.goal;
      })),
      planes_((has_stop_cells_ ? first_stop_plane + 4 : NonIce + 1) * grid_.words, &task.budget),
      non_ice_(plane(NonIce)) {
  const Rules& rules = task.level.rules();
  for (const TileId id : task.level.tiles_used()) obstacles_[id] = obstacle_of(rules.tiles[id]);
  const auto planes_of = [](const Tile& tile) {
    const bool can_be_entered = !tile.solid && !tile.deadly;
    const bool is_block = tile.has(Feature::Breakable);
    return std::array{can_be_entered && is_block, can_be_entered && !is_block, tile.goal};
  };
  mark_cells(board_, {rules, planes_of}, grid_, plane(Blocks));
  for (const Cell broken : task.query.from.changed) {
    if (!task.level.tile_at(broken).has(Feature::Breakable)) continue;
    flip(plane(Blocks), board_.point_of(broken));
    flip(plane(Open), board_.point_of(broken));
  }
  if (has_stop_cells_) {
    const auto stop_cells_of = [](const Tile& tile) {
      return std::array{stops_stone(tile), tile.solid,
                        !tile.slippery && obstacle_of(tile) == Obstacle::Floor};
    };
    mark_cells(board_, {rules, stop_cells_of}, grid_, non_ice_);
    mark_stop_cells();
  }
  const Word* blocks = plane(Blocks);
  const Word* goals = plane(Goals);
  for (std::size_t word = 0; word < grid_.words; ++word)
    non_ice_[word] |= blocks[word] | goals[word];
  // Full rows above and below the board end every scan along a column.
  for (std::size_t above = 0; above < grid_.words; above += grid_.stride) {
    non_ice_[above] = non_ice_[above + grid_.height + 1] = ~Word{0};
  }
}

/// A stone stops on floor, in front of a rock, and in front of a walled edge.
void ThrowBoard::mark_stop_cells() {
  const Word border = border_ == Obstacle::Rock ? ~Word{0} : 0;
  const Word* rocks = plane(Rocks);
  for (std::size_t strip = 0; strip < grid_.strips; ++strip) {
    const bool is_last = strip + 1 == grid_.strips;
    const Word last_column = is_last ? BitGrid::bit_of({board_.width() - 1, 0}) : 0;
    for (std::size_t row = 0; row < grid_.height; ++row) {
      const std::size_t at = strip * grid_.stride + grid_.top + row;
      const std::array<Word, 4> before_rock{
          row == 0 ? border : rocks[at - 1], row + 1 == grid_.height ? border : rocks[at + 1],
          rocks[at] << 1 | (strip == 0 ? border : rocks[at - grid_.stride]) >> 63,
          rocks[at] >> 1 | (is_last ? border & last_column : rocks[at + grid_.stride] << 63)};
      for (std::size_t way = 0; way < 4; ++way) {
        plane(first_stop_plane + way)[at] = before_rock[way] | plane(Floor)[at];
      }
    }
  }
}

}  // namespace tilesolve
