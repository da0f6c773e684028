// What Sokoban's players take for granted about a board: that its wall is closed, that what lies
// outside the wall is decoration, and that a win takes at least one push.
#pragma once

#include <cstdint>

#include "tilesolve/level.hpp"

namespace tilesolve::sokoban {

/// What to make of a board whose hero can walk to its border.
enum class IfOpen : std::uint8_t {
  /// `write_sokoban` wrote it. It is no level of the players' kind, so it is read just as drawn.
  Keep,
  /// It is damaged if it has an outer wall.
  RefuseIfWalled,
  Refuse,
};

/// Returns the level with its decoration made floor. Throws InputError, at a row and column of the
/// board, if the board is damaged or starts solved.
Level apply_conventions(Level level, IfOpen if_open);

}  // namespace tilesolve::sokoban
