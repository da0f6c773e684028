#pragma once

#include <cstdint>
#include <span>

#include "contest/data/mistakes.hpp"

namespace tilesolve::contest {

/// The input to try at this place in a stress run. It depends on nothing but the arguments.
Input scheduled_input(const Problem& problem, std::span<const Mistake> mistakes, std::uint64_t seed,
                      std::uint64_t number);

}  // namespace tilesolve::contest
