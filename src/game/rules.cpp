#include "tilesolve/rules.hpp"

#include <algorithm>
#include <utility>

#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {

std::string name_of(const Tile& tile) {
  if (!tile.name.empty()) return tile.name;
  if (tile.start) return "start";
  if (tile.goal) return "goal";
  if (tile.solid) return "wall";
  switch (tile.feature) {
    case Feature::Breakable: return "block";
    case Feature::Door: return "door";
    case Feature::Gives: return tile.item;
    case Feature::Gem: return "gem";
    case Feature::Crumbles: return "cracked floor";
    case Feature::Portal: return "portal";
    case Feature::None: break;
  }
  if (tile.deadly) return "pit";
  if (tile.arrow) return "arrow";
  if (tile.enter != DirectionSet::all()) return "one-way tile";
  if (tile.damage > 0) return "hazard";
  if (tile.heal > 0) return "heart";
  return tile.slippery ? "ice" : "floor";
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
