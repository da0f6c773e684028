#pragma once

#include "tilesolve/generate.hpp"

namespace tilesolve {

/// Makes levels that all meet one order. A level of a pack has that `pack`, and its own `needs`.
Generated generate_batch(const Order& order, const GenerateOptions& options);

/// Turns the order for a pack into one for each of its levels.
Generated generate_rising_pack(const Order& order, const GenerateOptions& options);

}  // namespace tilesolve
