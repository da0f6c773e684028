#include "tilesolve/rules.hpp"

#include <algorithm>
#include <utility>

#include "game/amount.hpp"
#include "support/text.hpp"

namespace tilesolve {
namespace {

constexpr std::string_view what_may_change =
    "name, solid, slippery, deadly, damage, heal, cost, enter, arrow and gem";

/// Whether the tile has nothing but those properties, and perhaps something that stands on it.
bool may_change(const Tile& tile) {
  return !tile.goal && !tile.target && tile.fence.empty() && tile.gate.empty() &&
         tile.flips.empty() && tile.plate.empty() && !tile.fills && !tile.fire && !tile.fireproof &&
         (tile.feature == Feature::None || tile.feature == Feature::Gem);
}

void check_change(const Tile& tile) {
  // What `place` puts on a changing cell is no part of its tile.
  if (!tile.becomes_another() || tile.placed_on) return;
  if (!may_change(tile)) {
    throw InputError("beside becomes, a tile may have only start, helper, crate, " +
                     std::string(what_may_change));
  }
  if (tile.on_tick && tile.has(Feature::Gem))
    throw InputError("a tile that changes at each tick cannot have a gem");
}

void check_occupant(const Tile& tile) {
  if (std::ranges::count(std::array{tile.start, tile.helper, tile.crate}, true) > 1) {
    throw InputError("a cell holds at most one of start, helper and crate");
  }
  const bool is_solid = tile.solid || (tile.helper ? tile.stops_pieces : tile.stops_crates);
  if ((tile.helper || tile.crate) &&
      (is_solid || tile.deadly || tile.has(Feature::Breakable | Feature::Door))) {
    throw InputError(std::string(tile.helper ? "a helper" : "a crate") +
                     " cannot stand on a solid, deadly, breakable or door tile");
  }
}

void check_turns(const Rules& rules) {
  for (const auto cost : {rules.turns->straight, rules.turns->quarter, rules.turns->back}) {
    if (cost) check_amount("the cost of a turn", *cost, 0);
  }
  for (const MoveKind& kind : rules.movement) {
    if (std::ranges::any_of(kind.steps, &Offset::is_jump))
      throw InputError("turns needs every step of movement to be straight or a wait");
  }
}

std::string name_of_ground(const Tile& tile) {
  if (tile.cost > 0) return "rough ground";
  const std::string surface = tile.slippery ? "ice" : "floor";
  if (tile.becomes_another()) return "changing " + surface;
  return tile.fireproof ? "fireproof " + surface : surface;
}

}  // namespace

std::string name_of(const Tile& tile) {
  if (!tile.name.empty()) return tile.name;
  if (tile.start) return "start";
  if (tile.helper) return "helper";
  if (tile.crate) return "crate";
  if (tile.goal) return "goal";
  if (tile.solid) return "wall";
  if (tile.fire) return "fire";
  if (tile.stops_pieces) return "bar";
  if (tile.stops_crates) return "rim";
  if (tile.has(Feature::Breakable)) return "block";
  if (tile.has(Feature::Door)) return "door";
  if (tile.has(Feature::Gives)) return tile.item;
  if (tile.has(Feature::Gem)) return "gem";
  if (tile.has(Feature::Crumbles)) return "cracked floor";
  if (tile.has(Feature::Portal)) return "portal";
  if (tile.deadly) return tile.fills ? "hole" : "pit";
  if (tile.target) return "target";
  if (!tile.gate.empty()) return "gate";
  if (!tile.flips.empty()) return "switch";
  if (!tile.plate.empty()) return "plate";
  if (tile.arrow) return "arrow";
  if (tile.enter != DirectionSet::all()) return "one-way tile";
  if (tile.damage > 0) return "hazard";
  if (tile.heal > 0) return "heart";
  if (!tile.fence.empty()) return "fence";
  return name_of_ground(tile);
}

void check_tile(const Tile& tile) {
  check_amount("damage", tile.damage, 0);
  check_amount("heal", tile.heal, 0);
  check_amount("cost", tile.cost, 0);
  for (const Feature alone : {Feature::Breakable, Feature::Door, Feature::Portal}) {
    if (tile.has(alone) && tile.feature != alone) {
      throw InputError(
          "breakable, door and portal go with neither each other nor gives, gem or crumbles");
    }
  }
  check_occupant(tile);
  check_change(tile);
  if (std::ranges::count(std::array{tile.solid, tile.stops_pieces, tile.stops_crates}, true) > 1)
    throw InputError("a tile is solid to pieces, to crates, or to both: only one of these");
  if (tile.fire && tile.fireproof) throw InputError("a tile cannot be both fire and fireproof");
  if (tile.fills && !tile.deadly) throw InputError("fills needs deadly = true");
  if (!tile.spends && !tile.has(Feature::Door)) throw InputError("spends needs a door");
  if (tile.inverted && tile.gate.empty()) throw InputError("inverted needs a gate");
}

void check_rules(const Rules& rules) {
  if (rules.lives) check_amount("lives", *rules.lives, 1);
  if (rules.max_moves) check_amount("max_moves", *rules.max_moves, 0);
  for (const auto& [item, count] : rules.items) check_amount(item, count, 0);
  if (rules.tiles.size() > maximum::tiles) refuse_amount("the number of tiles", 1, maximum::tiles);
  if (rules.movement != straight_movement()) check_movement(rules.movement);
  if (rules.turns) check_turns(rules);
  if (rules.edge == Edge::Exit && !rules.win.goal)
    throw InputError(R"(with edge = "exit", win must list "goal")");
}

void check_becomes(const Rules& rules, const Tile& tile) {
  for (const std::optional<char32_t>& symbol : {tile.on_leave, tile.on_tick}) {
    if (!symbol) continue;
    const auto refuse = [&](const std::string& why) {
      throw InputError("the tile " + quote(tile.symbol) + " becomes " + quote(*symbol) + why);
    };
    const auto id = rules.find_tile(*symbol);
    if (!id) refuse(", but the rules have no such tile");
    const Tile& next = rules.tiles[*id];
    if (!may_change(next) || next.start || next.helper || next.crate)
      refuse(", which may then have only becomes, " + std::string(what_may_change));
    if (symbol == tile.on_tick && next.has(Feature::Gem))
      refuse(" at each tick, so that tile cannot have a gem");
  }
}

std::optional<TileId> Rules::find_tile(char32_t symbol) const {
  const auto found = std::ranges::find(tiles, symbol, &Tile::symbol);
  if (found == tiles.end()) return std::nullopt;
  return static_cast<TileId>(found - tiles.begin());
}

TileId Rules::define(Tile tile) {
  if (const auto id = find_tile(tile.symbol)) {
    tiles[*id] = std::move(tile);
    return *id;
  }
  if (tiles.size() == maximum::tiles) {
    throw InputError("a rule set has at most " + std::to_string(maximum::tiles) + " tiles");
  }
  tiles.push_back(std::move(tile));
  return static_cast<TileId>(tiles.size() - 1);
}

}  // namespace tilesolve
