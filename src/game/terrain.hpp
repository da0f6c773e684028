// The part of a step that never changes: the border, fences, walls and one-way tiles.
#pragma once

#include <cstdint>

#include "game/mechanics.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve {

/// What keeps a piece or a crate from going from one cell to the next, whatever the state.
enum class Barrier : std::uint8_t {
  None,
  /// The border, where it is a wall and where it is a fall.
  Border,
  Drop,
  /// A fence of the cell that is being left, and one of the cell ahead.
  NearFence,
  FarFence,
  /// The cell ahead is solid, or cannot be entered this way.
  Tile,
};

constexpr bool is_fence(Barrier barrier) {
  return barrier == Barrier::NearFence || barrier == Barrier::FarFence;
}
inline Barrier border_of(const Rules& rules) {
  return rules.edge == Edge::Fall ? Barrier::Drop : Barrier::Border;
}

/// What a step adds to a cell's number.
inline int stride_of(const Board& board, Direction direction) {
  const int stride = is_horizontal(direction) ? 1 : board.width();
  return direction == Direction::Up || direction == Direction::Left ? -stride : stride;
}

inline int stride_of(const Board& board, Offset step) {
  // A step that overflows here leaves the board, so its stride is never used.
  return static_cast<int>(std::int64_t{step.down()} * board.width() + step.right());
}

/// The cell ahead, which must be on the board.
inline Cell neighbour(const Board& board, Cell cell, Direction direction) {
  return cell + static_cast<Cell>(stride_of(board, direction));
}

/// How many cells lie between this one and the border.
inline int cells_ahead(const Board& board, Point point, Direction direction) {
  if (direction == Direction::Up) return point.y;
  if (direction == Direction::Left) return point.x;
  return direction == Direction::Down ? board.height() - 1 - point.y : board.width() - 1 - point.x;
}

/// Whether the tile stops both pieces and crates that come with this step.
inline bool refuses(const Tile& tile, Direction step) {
  return tile.solid || !tile.enter.contains(step);
}
inline bool refuses(const Tile& tile, Offset step) {
  if (step.is_straight()) return refuses(tile, Direction(step));
  return tile.solid || tile.enter != DirectionSet::all();
}

/// A tile that becomes another, or is solid to only pieces or crates, is left to the step function.
/// `possible` is the mechanics that the level may have. Tests for the others are compiled out.
[[gnu::always_inline]] inline Barrier barrier_ahead(const Level& level, Point point,
                                                    Direction direction,
                                                    Mechanics possible = mechanic::all) {
  const Board& board = level.board();
  const Cell cell = board.cell_at(point);
  const bool has_fences = possible.has_any(mechanic::fence);
  if (has_fences && level.tile_at(cell).fence.contains(direction)) return Barrier::NearFence;
  if (cells_ahead(board, point, direction) == 0) return border_of(level.rules());
  const Tile& ahead = level.tile_at(neighbour(board, cell, direction));
  if (has_fences && ahead.fence.contains(opposite(direction))) return Barrier::FarFence;
  if (possible.has_any(mechanic::becomes) && ahead.becomes_another()) return Barrier::None;
  const bool is_shut =
      possible.has_any(mechanic::one_way) ? refuses(ahead, direction) : ahead.solid;
  return is_shut ? Barrier::Tile : Barrier::None;
}

/// The same for a jump, which looks only at the cell where it lands.
inline Barrier barrier_of_jump(const Level& level, Point point, Offset jump) {
  const Board& board = level.board();
  if (!board.contains(point + jump)) return border_of(level.rules());
  const Tile& ahead = level.tile_at(board.cell_at(point + jump));
  return ahead.becomes_another() || !refuses(ahead, jump) ? Barrier::None : Barrier::Tile;
}

}  // namespace tilesolve
