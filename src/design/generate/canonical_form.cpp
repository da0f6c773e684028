#include "design/generate/canonical_form.hpp"

#include <algorithm>
#include <vector>

#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

/// Maps each tile to the first tile that differs from it only in its looks and in which way it
/// points.
std::vector<TileId> kinds_of(std::vector<Tile> tiles) {
  std::vector<TileId> kinds;
  for (Tile& tile : tiles) {
    if (tile.arrow) tile.arrow = Direction::Up;
    if (!tile.fence.empty()) tile.fence = DirectionSet::all();
    if (tile.enter != DirectionSet::all()) tile.enter = {};
    const auto first =
        std::ranges::find_if(tiles, [&](const Tile& other) { return behave_alike(other, tile); });
    kinds.push_back(static_cast<TileId>(first - tiles.begin()));
  }
  return kinds;
}

}  // namespace

std::string canonical_form(const Level& level) {
  const Board& board = level.board();
  const std::vector<TileId> kinds = kinds_of(level.rules().tiles);
  std::vector<std::string> views(board.width() == board.height() ? 8 : 4);
  for (std::size_t view = 0; view < views.size(); ++view) {
    for (Cell cell = 0; cell < board.size(); ++cell) {
      Point point = board.point_of(cell);
      if ((view & 1U) != 0) point.x = board.width() - 1 - point.x;
      if ((view & 2U) != 0) point.y = board.height() - 1 - point.y;
      if ((view & 4U) != 0) std::swap(point.x, point.y);
      views[view].push_back(static_cast<char>(kinds[board[board.cell_at(point)]]));
    }
  }
  return std::ranges::min(views);
}

/// Numbers the helpers and the axes as they first appear, and takes the first move on each axis as
/// forwards.
std::string canonical_form(const Moves& moves) {
  std::vector<std::uint8_t> pieces{0};
  std::vector<Offset> directions;
  std::string form;
  for (const Move move : moves) {
    if (std::ranges::count(pieces, move.piece) == 0) pieces.push_back(move.piece);
    if (std::ranges::count(directions, move.direction) == 0)
      directions.insert(directions.end(), {move.direction, opposite(move.direction)});
    form += static_cast<char>(std::ranges::find(pieces, move.piece) - pieces.begin());
    form += static_cast<char>(std::ranges::find(directions, move.direction) - directions.begin());
    if (move.legs > 1) form += 'x' + std::to_string(move.legs) + ' ';
  }
  return form;
}

}  // namespace tilesolve
