#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// What a level's `place` can put on top of its map.
enum class Thing : std::uint8_t { Start, Helper, Crate, Goal, Target, Gem };

inline constexpr std::array<std::string_view, 6> thing_names{"start", "helper", "crate",
                                                             "goal",  "target", "gem"};

constexpr std::string_view name_of(Thing thing) {
  return thing_names[static_cast<std::size_t>(thing)];
}

/// Whether the tile has the property that the thing stands for, and the way to give or take it.
bool has(const Tile& tile, Thing thing);
void set(Tile& tile, Thing thing, bool is_there);

struct Placed {
  Thing thing;
  Point point;

  bool operator==(const Placed&) const = default;
};

/// A level as a file states it: a map, and things on top of it.
struct Layout {
  std::shared_ptr<const Rules> rules;
  Board board;
  std::vector<Placed> placed;
};

/// The same cells with nothing left to place, as in `place`. They need not be a level yet.
Layout merge_placed(Layout layout);

/// The level in which each cell has gained what was placed on it. Its rules gain a tile for each
/// new combination, marked by `Tile::placed_on`. Throws InputError as `Level` does, and for a thing
/// that is off the board or cannot stand on its tile, as a start cannot on a solid or deadly one.
Level place(Layout layout);

/// The reverse. The things are in the order of `Thing`, and then in reading order.
Layout layout_of(const Level& level);

}  // namespace tilesolve
