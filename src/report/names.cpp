#include "report/names.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "support/text.hpp"

namespace tilesolve {

std::string name_ground(const Level& level, TileId id) {
  Tile tile = level.rules().tiles[id];
  if (tile.helper || tile.crate) tile.name.clear();
  tile.helper = tile.crate = false;
  return printable(name_of(tile));
}

std::string name_of_crates(const Level& level) {
  std::set<std::string> names;
  for (const TileId id : level.tiles_used()) {
    const Tile& tile = level.rules().tiles[id];
    // A name such as "box on ice" is the cell's, and not the crate's.
    if (tile.crate && !tile.target && !tile.name.empty() &&
        tile.name.find(" on ") == std::string::npos)
      names.insert(tile.name);
  }
  return names.size() == 1 ? printable(*names.begin()) : "crate";
}

std::string name_of(const MoveKind& kind) {
  for (const auto& [name, steps] : named_steps()) {
    const auto is_named = [&](Offset step) { return std::ranges::count(steps, step) > 0; };
    if (std::ranges::all_of(kind.steps, is_named))
      return name == "wait" ? "wait" : std::string(name) + " move";
  }
  return std::ranges::all_of(kind.steps, &Offset::is_jump) ? "jump" : "move";
}

std::string_view name_of(Direction direction) {
  return std::array{"up", "down", "left", "right"}.at(index_of(direction));
}

std::string with_article(const std::string& noun) {
  return (noun.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + noun;
}

}  // namespace tilesolve
