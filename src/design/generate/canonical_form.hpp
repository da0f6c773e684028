#pragma once

#include <string>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// Returns a string that is equal for two solutions if they are rotations or mirror images of each
/// other, whichever helper has which number.
std::string canonical_form(const Moves& moves);

}  // namespace tilesolve
