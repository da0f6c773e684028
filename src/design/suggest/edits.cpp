#include "design/suggest/edits.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "design/regions.hpp"
#include "design/removable.hpp"
#include "game/move_table.hpp"
#include "support/random.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

/// How far something may be moved, in rows plus columns. Walls are many, so they go less far.
constexpr int reach_of_walls = 1;
constexpr int reach_of_others = 4;

/// The tiles that an edit may put on a cell.
std::vector<TileId> palette_of(const Level& level, const SuggestOptions& options) {
  const auto& tiles = level.rules().tiles;
  std::vector<TileId> palette;
  const auto add = [&](TileId id) {
    const auto is_twin = [&](TileId other) { return behave_alike(tiles[other], tiles[id]); };
    if (std::ranges::none_of(palette, is_twin)) palette.push_back(id);
  };
  if (const auto ground = ground_of(level)) add(*ground);
  for (const TileId id : level.tiles_used()) add(tiles[id].placed_on.value_or(id));
  const auto is_wall = [](const Tile& tile) { return is_obstacle(tile) && tile.solid; };
  auto wall = std::ranges::find_if(tiles, is_wall);
  if (wall == tiles.end()) wall = std::ranges::find_if(tiles, is_obstacle);
  if (wall != tiles.end()) add(static_cast<TileId>(wall - tiles.begin()));
  for (const TileId id : options.tiles) add(id);
  return palette;
}

template <typename Test>
bool has_neighbour(const Board& board, Cell cell, Test test) {
  return std::ranges::any_of(all_directions, [&](Direction direction) {
    const Point next = board.point_of(cell) + direction;
    return board.contains(next) && test(board.cell_at(next));
  });
}

std::vector<bool> cells_on_routes(const Level& level, const Analysis& analysis) {
  std::vector<bool> is_on_route(level.board().size());
  for (const Moves& moves :
       {analysis.outcome.solution, analysis.dead_ends.value_or(DeadEnds{}).stuck_after}) {
    for (const Cell cell : cells_touched_by(level, moves)) is_on_route[cell] = true;
  }
  return is_on_route;
}

/// The cells that lie between what the pieces can reach and open ground that they cannot.
std::vector<bool> cells_in_the_way(const Level& level) {
  const Board& board = level.board();
  Diagnosis diagnosis = diagnose(level, query_of(level));
  const std::vector<bool> reached =
      diagnosis.reached_is_complete ? std::move(diagnosis.reached) : flood_from_pieces(level);
  const auto is_reached = [&](Cell cell) { return reached[cell]; };
  const auto is_beyond = [&](Cell cell) {
    return !reached[cell] && !is_obstacle(level.tile_at(cell));
  };
  std::vector<bool> is_in_the_way(board.size());
  for (Cell cell = 0; cell < board.size(); ++cell) {
    is_in_the_way[cell] = !reached[cell] && has_neighbour(board, cell, is_reached) &&
                          has_neighbour(board, cell, is_beyond);
  }
  return is_in_the_way;
}

}  // namespace

EditLister::EditLister(const Level& level, const SuggestOptions& options)
    : level_(level),
      allows_moving_(options.allows_moving),
      ground_(ground_of(level)),
      things_(level.rules(), ground_),
      is_locked_(level.board().size()),
      replacements_(level.rules().tiles.size()) {
  for (const Cell cell : options.locked) {
    if (cell >= level.board().size()) throw InputError("a locked cell is off the board");
    is_locked_[cell] = true;
  }
  if (std::ranges::any_of(options.tiles, [&](TileId id) { return id >= replacements_.size(); }))
    throw InputError("a tile to suggest is not in the level's rules");
  list_replacements(palette_of(level, options));
}

/// Portals stay in their pairs, and what `place` put on the map is only ever moved.
void EditLister::list_replacements(const std::vector<TileId>& palette) {
  const auto& tiles = level_.rules().tiles;
  const auto is_fixed = [](const Tile& tile) {
    return tile.has(Feature::Portal) || tile.placed_on;
  };
  for (const TileId old : level_.tiles_used()) {
    const Cell cell = level_.board().find(old).value();
    for (const TileId id : palette) {
      if (!is_fixed(tiles[old]) && !is_fixed(tiles[id]) && !behave_alike(tiles[old], tiles[id]) &&
          can_replace(level_, cell, tiles[id]))
        replacements_[old].push_back(id);
    }
  }
}

void EditLister::add_edits_of(Cell cell, std::vector<Suggestion>& edits) const {
  const Board& board = level_.board();
  if (is_locked_[cell]) return;
  for (const TileId tile : replacements_[board[cell]]) edits.push_back({cell, tile});
  const Tile& tile = level_.tile_at(cell);
  if (!allows_moving_ || is_free(tile)) return;

  const int reach = is_obstacle(tile) ? reach_of_walls : reach_of_others;
  const Point from = board.point_of(cell);
  for (int down = -reach; down <= reach; ++down) {
    for (int right = std::abs(down) - reach; right <= reach - std::abs(down); ++right) {
      const Point to{from.x + right, from.y + down};
      if (to != from && board.contains(to) && !is_locked_[board.cell_at(to)])
        add_moves(cell, board.cell_at(to), edits);
    }
  }
}

/// Moves each thing that the other cell can take. Failing that, it trades the whole tile for
/// ground.
void EditLister::add_moves(Cell from, Cell to, std::vector<Suggestion>& edits) const {
  const Board& board = level_.board();
  const Tile& tile = level_.tile_at(from);
  const Tile& there = level_.tile_at(to);
  const std::size_t earlier = edits.size();
  for (const Thing thing : all_things) {
    if (!has(tile, thing) || has(there, thing)) continue;
    if (tile.placed_on && !has(level_.rules().tiles[*tile.placed_on], thing)) {
      if (can_take(to, thing))
        edits.push_back({to, board[to], {}, {}, {}, Origin{from, board[from], thing, true}});
      continue;
    }
    const auto lifted = things_.toggled(board[from], thing);
    const auto laden = things_.toggled(board[to], thing);
    if (lifted && laden) edits.push_back({to, *laden, {}, {}, {}, Origin{from, *lifted, thing}});
  }
  if (edits.size() == earlier && is_free(there) && !tile.placed_on)
    edits.push_back({to, board[from], {}, {}, {}, Origin{from, board[to]}});
}

bool EditLister::can_take(Cell cell, Thing thing) const {
  const Tile& tile = level_.tile_at(cell);
  const bool is_occupant = thing == Thing::Start || thing == Thing::Helper || thing == Thing::Crate;
  const bool is_barred =
      is_occupant && (thing == Thing::Crate ? tile.stops_crates : tile.stops_pieces);
  return !tile.solid && !tile.deadly && !is_barred &&
         !tile.has(Feature::Breakable | Feature::Door | Feature::Portal) &&
         !(is_occupant && (tile.start || tile.helper || tile.crate)) &&
         level_.rules().tiles.size() + 2 <= maximum::tiles;
}

/// Where the rules have no ground, as in a maze to paint, the gems stand in for it.
bool EditLister::is_free(const Tile& tile) const {
  return ground_ ? tile.is_ground() : tile.has(Feature::Gem) && !tile.start && !tile.placed_on;
}

std::vector<Cell> cells_by_promise(const Level& level, const Analysis& analysis) {
  const Board& board = level.board();
  const std::vector<bool> is_likely = analysis.outcome.status == Status::Solved
                                          ? cells_on_routes(level, analysis)
                                          : cells_in_the_way(level);
  std::array<std::vector<Cell>, 4> tiers;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    const Tile& tile = level.tile_at(cell);
    const bool is_beside = has_neighbour(board, cell, [&](Cell next) { return is_likely[next]; });
    const bool is_special = !tile.is_ground() && !is_obstacle(tile);
    tiers.at(is_likely[cell] ? 0 : (is_special ? 1 : (is_beside ? 2 : 3))).push_back(cell);
  }
  Random random(0);
  std::vector<Cell> cells;
  for (auto& tier : tiers) {
    random.shuffle(tier);
    cells.insert(cells.end(), tier.begin(), tier.end());
  }
  return cells;
}

Level with_tile(const Level& level, Cell cell, TileId tile) {
  return with_suggestion(level, {cell, tile});
}

Level with_suggestion(const Level& level, const Suggestion& suggestion) {
  const std::optional<Origin>& origin = suggestion.moved_from;
  Board board = level.board();
  if (origin && origin->is_placed) {
    Layout layout = layout_of(level);
    std::ranges::replace(layout.placed, Placed{origin->thing.value(), board.point_of(origin->cell)},
                         Placed{origin->thing.value(), board.point_of(suggestion.cell)});
    return place(std::move(layout));
  }
  if (origin) board[origin->cell] = origin->tile;
  board[suggestion.cell] = suggestion.tile;
  return {level.shared_rules(), std::move(board)};
}

std::string name_of_moved(const Level& level, const Origin& origin) {
  const Tile& tile = level.tile_at(origin.cell);
  const bool leaves_ground = level.rules().tiles[origin.tile].is_ground();
  return origin.thing && !leaves_ground ? std::string(name_of(*origin.thing)) : name_of(tile);
}

}  // namespace tilesolve
