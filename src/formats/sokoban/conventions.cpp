#include "formats/sokoban/conventions.hpp"

#include <cstdlib>
#include <optional>

#include "tilesolve/error.hpp"
#include "tilesolve/twins.hpp"

namespace tilesolve::sokoban {
namespace {

[[noreturn]] void refuse_cell(const Board& board, Cell cell, const char* cause) {
  const Point point = board.point_of(cell);
  throw InputError(
      {"", static_cast<std::size_t>(point.y + 1), static_cast<std::size_t>(point.x + 1)}, cause);
}

/// Whether most ends of rows are walls, or the crates on targets that decorate a wall's outside.
bool is_walled(const Level& level) {
  const Board& board = level.board();
  const auto width = static_cast<Cell>(board.width());
  const auto is_drawn = [&](Cell cell) { return !level.tile_at(cell).is_ground(); };
  const auto is_wall = [&](Cell cell) {
    const Tile& tile = level.tile_at(cell);
    return tile.solid || (tile.crate && tile.target);
  };
  int ends = 0;
  for (Cell row = 0; row < board.size(); row += width) {
    Cell left = row;
    Cell right = row + width - 1;
    while (left < right && !is_drawn(left)) ++left;
    while (left < right && !is_drawn(right)) --right;
    ends += (is_wall(left) ? 1 : 0) + (left < right && is_wall(right) ? 1 : 0);
  }
  return ends > board.height() && level.has([](const Tile& tile) { return tile.solid; });
}

/// Returns the cell of the border that is reached and is nearest to the start, if there is one.
std::optional<Cell> find_leak(const Level& level, const std::vector<bool>& is_reached) {
  const Board& board = level.board();
  const Point start = board.point_of(level.start());
  std::optional<Cell> leak;
  int nearest = 0;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    const auto [x, y] = board.point_of(cell);
    if (!is_reached[cell] || (x > 0 && y > 0 && x < board.width() - 1 && y < board.height() - 1))
      continue;
    const int distance = std::abs(x - start.x) + std::abs(y - start.y);
    if (leak && distance >= nearest) continue;
    leak = cell;
    nearest = distance;
  }
  return leak;
}

}  // namespace

Level apply_conventions(Level level, IfOpen if_open) {
  const Rules& rules = level.rules();
  const std::vector<bool> is_reached = reachable_cells(level);
  if (const auto leak = find_leak(level, is_reached); leak && rules.edge == Edge::Wall) {
    if (if_open == IfOpen::Keep) return level;
    if (if_open == IfOpen::Refuse || is_walled(level)) {
      refuse_cell(level.board(), *leak,
                  "the board's wall is open here: close it, or look for a stray blank line or a "
                  "file that is cut short");
    }
  }
  if (!rules.win.targets) return level;

  Board board = level.board();
  const TileId floor = rules.find_tile(U' ').value();
  bool has_decoration = false;
  bool is_solved = !rules.win.goal && !(rules.win.gems && level.gem_count() > 0);
  for (Cell cell = 0; cell < board.size(); ++cell) {
    const Tile& tile = level.tile_at(cell);
    if (tile.target == tile.crate) continue;
    if (!is_reached[cell]) board[cell] = floor;
    has_decoration |= tile.target && !is_reached[cell];
    is_solved &= !tile.target || !is_reached[cell];
  }
  if (is_solved) {
    refuse_cell(board, level.start(),
                "the level starts solved, as no target in reach is empty. Sokoban asks for a push "
                "all the same, which these rules cannot: make the first push in the drawing");
  }
  // Crates that are walled off do no harm by themselves.
  return has_decoration ? Level(level.shared_rules(), std::move(board)) : level;
}

}  // namespace tilesolve::sokoban
