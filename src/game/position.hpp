#pragma once

#include <cstdint>

#include "tilesolve/move.hpp"

namespace tilesolve {

/// A state that a user has filled in, as the step function would have left it. The searches' proofs
/// hold for any state that this returns, whether or not some moves lead to it.
State checked_position(const Level& level, State state, std::int64_t moves_made);

}  // namespace tilesolve
