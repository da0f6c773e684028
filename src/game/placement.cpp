#include "tilesolve/placement.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "tilesolve/error.hpp"

namespace tilesolve {
namespace {

/// By Thing. A gem is a feature, not a flag.
constexpr std::array flags{&Tile::start, &Tile::helper, &Tile::crate, &Tile::goal, &Tile::target};

std::string describe(Point point) {
  return "row " + std::to_string(point.y + 1) + ", column " + std::to_string(point.x + 1);
}

/// A tile that is a start itself may be solid or deadly: its rules then mean it.
void check_ground_of_start(const Tile& ground) {
  const bool is_solid = ground.solid || ground.stops_pieces;
  if (ground.start || (!is_solid && !ground.deadly)) return;
  throw InputError(std::string("the start cannot be placed on a ") +
                   (is_solid ? "solid" : "deadly") + " tile (" + name_of(ground) + ")");
}

/// The id of the tile, which is added to the rules if they do not have it yet.
TileId find_or_add(Rules& rules, Tile tile) {
  const auto id =
      static_cast<std::size_t>(std::ranges::find(rules.tiles, tile) - rules.tiles.begin());
  if (id == maximum::tiles) {
    throw InputError("the tiles and their combinations with placed things are more than " +
                     std::to_string(maximum::tiles));
  }
  if (id == rules.tiles.size()) rules.tiles.push_back(std::move(tile));
  return static_cast<TileId>(id);
}

}  // namespace

bool has(const Tile& tile, Thing thing) {
  return thing == Thing::Gem ? tile.has(Feature::Gem)
                             : tile.*flags.at(static_cast<std::size_t>(thing));
}

void set(Tile& tile, Thing thing, bool is_there) {
  if (thing == Thing::Gem) {
    tile.set(Feature::Gem, is_there);
  } else {
    tile.*flags.at(static_cast<std::size_t>(thing)) = is_there;
  }
}

Layout merge_placed(Layout layout) {
  if (layout.placed.empty()) return layout;
  Board& board = layout.board;
  std::map<Cell, std::vector<Thing>> things;
  for (const auto& [thing, point] : layout.placed) {
    if (!board.contains(point)) {
      throw InputError("the " + std::string(name_of(thing)) + " placed at " + describe(point) +
                       " is off the board, which has " + std::to_string(board.height()) +
                       " rows and " + std::to_string(board.width()) + " columns");
    }
    things[board.cell_at(point)].push_back(thing);
  }

  auto rules = std::make_shared<Rules>(*layout.rules);
  for (const auto& [cell, here] : things) {
    Tile tile = rules->tiles[board[cell]];
    for (const Thing thing : here) set(tile, thing, true);
    if (tile == rules->tiles[board[cell]]) continue;
    tile.name.clear();  // So that messages name the thing, not the ground.
    tile.placed_on = tile.placed_on.value_or(board[cell]);
    try {
      if (tile.start) check_ground_of_start(rules->tiles[board[cell]]);
      check_tile(tile);
    } catch (const InputError& error) {
      throw InputError("at " + describe(board.point_of(cell)) + ": " + error.cause());
    }
    board[cell] = find_or_add(*rules, std::move(tile));
  }
  return {std::move(rules), std::move(board)};
}

Level place(Layout layout) {
  Layout merged = merge_placed(std::move(layout));
  return {std::move(merged.rules), std::move(merged.board)};
}

Layout layout_of(const Level& level) {
  Layout layout{level.shared_rules(), level.board()};
  const auto is_placed = [](const Tile& tile) { return tile.placed_on.has_value(); };
  if (std::ranges::none_of(level.rules().tiles, is_placed)) return layout;

  auto rules = std::make_shared<Rules>(level.rules());
  std::erase_if(rules->tiles.edit(), is_placed);  // They come last, so the others keep their ids.
  level.for_each_cell(is_placed, [&](Cell cell) {
    const Tile& tile = level.tile_at(cell);
    layout.board[cell] = *tile.placed_on;
    for (std::size_t index = 0; index < thing_names.size(); ++index) {
      const auto thing = static_cast<Thing>(index);
      if (has(tile, thing) && !has(rules->tiles[*tile.placed_on], thing)) {
        layout.placed.push_back({thing, layout.board.point_of(cell)});
      }
    }
  });
  std::ranges::sort(layout.placed, {}, [&](const Placed& one) {
    return std::pair(one.thing, layout.board.cell_at(one.point));
  });
  layout.rules = std::move(rules);
  return layout;
}

}  // namespace tilesolve
