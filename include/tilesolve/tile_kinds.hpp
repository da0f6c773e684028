#pragma once

#include <utility>

#include "tilesolve/rules.hpp"

namespace tilesolve {

inline bool is_obstacle(const Tile& tile) {
  return (tile.solid || (tile.deadly && !tile.fills)) && !tile.start && !tile.goal &&
         !tile.becomes_another() && !tile.fire;
}

/// Whether a solution could be said to use the tile. Walls and pits only keep the piece out.
inline bool is_mechanic(const Tile& tile) {
  if (tile.becomes_another() || tile.fire) return true;
  return !tile.solid && (!tile.deadly || tile.fills) &&
         (!tile.is_simple() || tile.damage > 0 || tile.heal > 0 ||
          (tile.slippery && !tile.start && !tile.goal));
}

/// Floor or ice with a fence, and nothing more.
inline bool is_plain_fence(Tile tile) {
  return !std::exchange(tile.fence, {}).empty() && tile.is_ground();
}

inline bool behave_alike(Tile one, const Tile& other) {
  one.symbol = other.symbol;
  one.name = other.name;
  return one == other;
}

}  // namespace tilesolve
