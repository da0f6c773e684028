#include "tilesolve/rules.hpp"

#include <algorithm>
#include <utility>

#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {

namespace {

[[noreturn, gnu::cold]] void refuse_amount(std::string_view name, std::int64_t least,
                                           std::int64_t most) {
  throw InputError(std::string(name) + " must be from " + std::to_string(least) + " to " +
                   std::to_string(most));
}

void check_amount(std::string_view name, std::int64_t amount, std::int64_t least) {
  if (amount < least || amount > maximum::amount) refuse_amount(name, least, maximum::amount);
}

}  // namespace

std::string name_of(const Tile& tile) {
  if (!tile.name.empty()) return tile.name;
  if (tile.start) return "start";
  if (tile.helper) return "helper";
  if (tile.crate) return "crate";
  if (tile.goal) return "goal";
  if (tile.solid) return "wall";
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
  return tile.slippery ? "ice" : "floor";
}

void check_tile(const Tile& tile) {
  check_amount("damage", tile.damage, 0);
  check_amount("heal", tile.heal, 0);
  for (const Feature alone : {Feature::Breakable, Feature::Door, Feature::Portal}) {
    if (tile.has(alone) && tile.feature != alone) {
      throw InputError(
          "breakable, door and portal go with neither each other nor gives, gem or crumbles");
    }
  }
  if (std::ranges::count(std::array{tile.start, tile.helper, tile.crate}, true) > 1) {
    throw InputError("a cell holds at most one of start, helper and crate");
  }
  if ((tile.helper || tile.crate) &&
      (tile.solid || tile.deadly || tile.has(Feature::Breakable | Feature::Door))) {
    throw InputError(std::string(tile.helper ? "a helper" : "a crate") +
                     " cannot stand on a solid, deadly, breakable or door tile");
  }
  if (tile.fills && !tile.deadly) throw InputError("fills needs deadly = true");
  if (!tile.spends && !tile.has(Feature::Door)) throw InputError("spends needs a door");
  if (tile.inverted && tile.gate.empty()) throw InputError("inverted needs a gate");
}

void check_rules(const Rules& rules) {
  if (rules.lives) check_amount("lives", *rules.lives, 1);
  if (rules.max_moves) check_amount("max_moves", *rules.max_moves, 0);
  for (const auto& [item, count] : rules.items) check_amount(item, count, 0);
  if (rules.tiles.size() > maximum::tiles) refuse_amount("the number of tiles", 1, maximum::tiles);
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
