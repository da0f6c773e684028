#pragma once

#include <cstdint>
#include <span>

#include "contest/data/mistakes.hpp"

namespace tilesolve::contest {

/// This many inputs hold every kind, and the first few of the largest size.
inline constexpr std::int64_t first_pass = 64;

/// The input to try at this place in a stress run. It depends on nothing but the arguments.
Input scheduled_input(const Problem& problem, std::span<const Mistake> mistakes, std::uint64_t seed,
                      std::uint64_t number);

}  // namespace tilesolve::contest
