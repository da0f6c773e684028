#pragma once

#include <cstdlib>

#include "tilesolve/direction.hpp"

namespace tilesolve {

/// The steps between two cells of an empty board.
inline int manhattan_distance(Point one, Point other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

}  // namespace tilesolve
