#include "tiled/empty_cells.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tiled/tile_choice.hpp"
#include "tilesolve/twins.hpp"

namespace tilesolve::tiled {
namespace {

/// Tells ground that has no meaning, or is ice, from a few flowers or puddles: it covers more than
/// the empty cells do, or it leads up to the start and to all that wins.
bool draws_ground(const Painting& painting, const Level& level,
                  const std::vector<bool>& is_reached) {
  const Board& board = level.board();
  const auto is_ground = [&](Cell cell) {
    const Tile& tile = level.tile_at(cell);
    return painting.covers[cell] == Cover::Ground && !tile.solid && !tile.deadly;
  };
  std::int64_t lead_of_ground = 0;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    if (!is_reached[cell]) continue;
    lead_of_ground += is_ground(cell) ? 1 : (painting.covers[cell] == Cover::Empty ? -1 : 0);
  }
  bool leads_to_all = true;
  level.for_each_cell([](const Tile& tile) { return tile.start || tile.goal || tile.target; },
                      [&](Cell cell) {
                        leads_to_all &= std::ranges::any_of(all_directions, [&](Direction way) {
                          const Point next = board.point_of(cell) + way;
                          return board.contains(next) && is_ground(board.cell_at(next));
                        });
                      });
  return painting.draws_plain_ground || lead_of_ground > 0 || leads_to_all;
}

}  // namespace

void refuse_empty_cells(const Painting& painting, const Level& level) {
  if (std::ranges::count(painting.covers, Cover::Empty) == 0) return;
  const std::vector<bool> is_reached = reachable_cells(level);
  Cell cell = 0;
  while (cell < is_reached.size() && !(is_reached[cell] && painting.covers[cell] == Cover::Empty))
    ++cell;
  if (cell == is_reached.size() || !draws_ground(painting, level, is_reached)) return;
  const std::vector<Tile>& tiles = level.rules().tiles;
  const auto wall = std::ranges::find_if(tiles, &Tile::solid);
  const Tile& advised = wall == tiles.end() ? tiles.front() : *wall;
  throw InputError(fmt::format(
      "the map draws its ground, but the cell at {} is empty on every layer, and a piece could "
      "enter it. To read such cells as {}, {}; any other tile's character will do",
      describe_place(painting.area, cell), quote(name_of(advised)),
      advise_line("empty", to_utf8(advised.symbol))));
}

}  // namespace tilesolve::tiled
