#pragma once

#include <cstdint>
#include <span>

#include "contest/data/mistakes.hpp"
#include "contest/data/stated_limits.hpp"

namespace tilesolve::contest {

/// The number of inputs after which a run has tried every kind, and a few of the largest size.
inline constexpr std::int64_t first_pass = 64;

/// The inputs of a stress run. Each depends on nothing but the seed, its number and the corpus.
struct Schedule {
  const InputSpace& space;
  std::span<const Mistake> mistakes;
  std::uint64_t seed;
  /// If set, some inputs are made to reach these.
  const StatedLimits* limits = nullptr;

  [[nodiscard]] Input input(std::uint64_t number) const;
  /// One of a second series, which has only small boards.
  [[nodiscard]] Input small_input(std::uint64_t number) const;
};

}  // namespace tilesolve::contest
