// What a board in text shows on each cell at one moment of a game.
#pragma once

#include <string>

#include "tilesolve/move.hpp"

namespace tilesolve {

/// A character for a cell. `meaning` is empty if it is one of the rule set's own.
struct Sign {
  std::string text;
  std::string meaning;
};

/// The cell's tile when it is `id`, with the goal or target that was placed on it.
Tile tile_as(const Level& level, Cell cell, TileId id);

/// The cell's tile, with the properties that it has in this state.
Tile tile_shown(const Level& level, const State& state, Cell cell);

/// The character of the rules' tile that is like the cell in this state or, if they have none, a
/// stand-in. A helper is shown by its number.
Sign sign_at(const Level& level, const State& state, Cell cell);

}  // namespace tilesolve
