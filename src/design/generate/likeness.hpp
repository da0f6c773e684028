#pragma once

#include <string>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// Equal for any two levels of one size and rule set that are rotations or mirror images of each
/// other. Turning a level turns its arrows, so which way a tile points is left out.
std::string likeness_of(const Level& level);

}  // namespace tilesolve
