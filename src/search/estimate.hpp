#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tilesolve {

/// A lower bound. Large ones are cut down to fit, which keeps them lower bounds.
using Estimate = std::uint32_t;
inline constexpr Estimate impossible = std::numeric_limits<Estimate>::max();

constexpr Estimate add_estimates(Estimate one, std::uint64_t other) {
  if (one == impossible || other == impossible) return impossible;
  return static_cast<Estimate>(std::min<std::uint64_t>(one + other, impossible - 1));
}

}  // namespace tilesolve
