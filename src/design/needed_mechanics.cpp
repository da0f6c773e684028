#include "design/needed_mechanics.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "search/engines/engine.hpp"
#include "search/level/level_context.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/placement.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

/// The things that are mechanics. A start or a goal is none.
constexpr std::array mechanic_things{Thing::Helper, Thing::Crate, Thing::Target, Thing::Gem};

/// Returns `onto` with each of those things that `tile` has and `under` has not.
Tile with_things(Tile onto, const Tile& tile, const Tile& under) {
  for (const Thing thing : mechanic_things) {
    if (has(tile, thing) && !has(under, thing)) set(onto, thing, true);
  }
  return onto;
}

/// Returns what is on top of the tile's ground, as a tile of floor. A tile of the map has something
/// on top only if the rest of it is plain ground.
Tile things_on(const Rules& rules, const Tile& tile) {
  if (tile.placed_on) return with_things({}, tile, rules.tiles[*tile.placed_on]);
  Tile ground = tile;
  for (const Thing thing : mechanic_things) set(ground, thing, false);
  return ground.is_ground() ? with_things({}, tile, ground) : Tile{};
}

/// A tile that `place` made has up to two mechanics: the tile of the map, and what is on top.
struct TileMechanics {
  TileId mapped;
  /// The first tile on the board that has the same things, whatever they stand on.
  std::optional<TileId> placed;
};

TileMechanics mechanics_of(const Level& level, TileId id) {
  const Rules& rules = level.rules();
  const Tile& tile = rules.tiles[id];
  if (!tile.placed_on) return {id};
  const Tile things = things_on(rules, tile);
  if (things == Tile{}) return {*tile.placed_on};
  return {*tile.placed_on, *std::ranges::find(level.tiles_used(), things, [&](TileId other) {
            return things_on(rules, rules.tiles[other]);
          })};
}

/// Gives the tile's symbol to a copy of what it was, and none to the cells that have it.
void keep_apart(Rules& plain, const Level& level, TileId id) {
  constexpr char32_t no_symbol = 0x110000;
  const Tile& original = level.rules().tiles[id];
  for (Tile& tile : plain.tiles) {
    if (tile.symbol == original.symbol) tile.symbol = no_symbol;
  }
  plain.tiles.push_back(original);
}

/// Returns nothing if the level would have nothing left to win by.
std::optional<Level> without_mechanic(const Level& level, TileId mechanic) {
  const Rules& rules = level.rules();
  const auto ground = ground_of(level);
  // Ice itself becomes floor. All else becomes the board's ground, which may be ice.
  const bool is_ice =
      !rules.tiles[mechanic].is_ground() && rules.tiles[ground.value_or(mechanic)].slippery;
  auto plain = std::make_shared<Rules>(rules);
  bool has_aim = rules.win.goal;
  for (const TileId id : level.tiles_used()) {
    Tile& tile = plain->tiles[id];
    const auto [mapped, placed] = mechanics_of(level, id);
    const Tile& under = rules.tiles[mapped];
    if (mapped == mechanic) {
      const bool is_slippery = is_ice && (!tile.goal || tile.slippery);
      tile = with_things(
          {.symbol = tile.symbol, .start = tile.start, .goal = tile.goal, .slippery = is_slippery},
          tile, under);
    } else if (placed == mechanic) {
      for (const Thing thing : mechanic_things) set(tile, thing, has(under, thing));
    }
    has_aim |= (rules.win.gems && tile.has(Feature::Gem)) || (rules.win.targets && tile.target);
  }
  if (!has_aim) return std::nullopt;
  // Other cells still become the tile as it was, which they find by its symbol.
  if (level.evolution() != nullptr && plain->tiles.size() < maximum::tiles) {
    const Tile& removed = rules.tiles[mechanic];
    const auto names_it = [&](const Tile& tile) {
      return tile.on_leave == removed.symbol || tile.on_tick == removed.symbol;
    };
    if (!removed.placed_on && level.has(names_it)) keep_apart(*plain, level, mechanic);
  }
  return Level(std::move(plain), level.board());
}

/// Returns nothing if that leaves no level, as when the goal is among those cells. The start stays.
std::optional<Level> with_walls_for(const Level& level, TileId mechanic) try {
  auto walled = std::make_shared<Rules>(level.rules());
  const Tile& removed = level.rules().tiles[mechanic];
  for (const TileId id : level.tiles_used()) {
    Tile& tile = walled->tiles[id];
    const auto [mapped, placed] = mechanics_of(level, id);
    if (tile.start || (mapped != mechanic && placed != mechanic)) continue;
    // No win can do without a gem or a target that lies on such a cell.
    const WinConditions& win = walled->win;
    if (placed && placed != mechanic &&
        ((win.gems && tile.has(Feature::Gem)) || (win.targets && tile.target)))
      return std::nullopt;
    tile = {.symbol = tile.symbol, .solid = true, .placed_on = tile.placed_on};
  }
  const auto names_it = [&](const Tile& tile) {
    return tile.on_leave == removed.symbol || tile.on_tick == removed.symbol;
  };
  if (!removed.placed_on && level.has(names_it) && walled->tiles.size() < maximum::tiles)
    keep_apart(*walled, level, mechanic);
  return Level(std::move(walled), level.board());
} catch (const InputError&) {
  return std::nullopt;
}

bool is_an_aim(const Level& level, TileId mechanic) {
  const Tile& tile = level.rules().tiles[mechanic];
  const WinConditions& win = level.rules().win;
  const bool is_bare_target = tile.target && !tile.crate;
  return (win.gems && tile.has(Feature::Gem) && !tile.start) || (win.targets && is_bare_target);
}

bool has_win_as_good(const Level& level, const Cost& best, Budget& budget) {
  LevelContext context(level, budget);
  Query query = query_of(level);
  if (query.minimize == Objective::Moves) query.max_moves = best.moves;
  const auto found = search(context, query);
  return found && std::pair(found->cost[query.minimize], found->cost.moves) <=
                      std::pair(best[query.minimize], best.moves);
}

bool keeps_par(const Level& level, const Cost& best, Budget& budget) {
  budget.spend(level.board().size() / 16);
  LevelContext context(level, budget);
  Query query = query_of(level);
  if (query.minimize == Objective::Moves) query.max_moves = best.moves;
  const auto found = search(context, query);
  return found && are_tied(level, found->cost, best);
}

}  // namespace

std::vector<TileId> mechanics_among(const Level& level, std::span<const TileId> tiles) {
  std::vector<TileId> mechanics;
  const auto add = [&](TileId id) {
    if (std::ranges::count(mechanics, id) == 0) mechanics.push_back(id);
  };
  for (const TileId id : tiles) {
    const auto [mapped, placed] = mechanics_of(level, id);
    if (is_mechanic(level.rules().tiles[mapped])) add(mapped);
    if (placed) add(*placed);
  }
  return mechanics;
}

std::vector<TileId> find_needed_mechanics(const Level& level, const Cost& best, Budget& budget) {
  std::vector<TileId> needed = mechanics_on_board(level);
  std::erase_if(needed, [&](TileId mechanic) {
    const auto plain = without_mechanic(level, mechanic);
    return plain && keeps_par(*plain, best, budget);
  });
  return needed;
}

bool is_unsolvable_with_walls_for(const Level& level, TileId mechanic, Budget& budget) {
  budget.spend(level.board().size() / 16);
  const std::optional<Level> walled = with_walls_for(level, mechanic);
  if (!walled) return true;
  LevelContext context(*walled, budget);
  return !can_win(context, query_of(*walled));
}

bool is_unsolvable_without(const Level& level, TileId mechanic, Budget& budget) {
  const std::optional<Level> plain = without_mechanic(level, mechanic);
  if (!plain) return true;
  LevelContext context(*plain, budget);
  return !can_win(context, query_of(*plain));
}

bool is_used_by_every_win(const Level& level, TileId mechanic, Budget& budget) {
  return is_an_aim(level, mechanic) || is_unsolvable_with_walls_for(level, mechanic, budget);
}

MechanicUse find_used_mechanics(const Level& level, const Cost& best, Budget& budget) {
  MechanicUse use;
  for (const TileId mechanic : mechanics_on_board(level)) {
    const bool is_aim = is_an_aim(level, mechanic);
    const std::optional<Level> walled = is_aim ? std::nullopt : with_walls_for(level, mechanic);
    if (walled && has_win_as_good(*walled, best, budget)) continue;
    use.by_every_best_win.push_back(mechanic);
    if (is_used_by_every_win(level, mechanic, budget)) use.by_every_win.push_back(mechanic);
  }
  return use;
}

}  // namespace tilesolve
