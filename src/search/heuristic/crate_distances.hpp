#pragma once

#include <vector>

#include "search/estimate.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// A bound on the pushes that it takes to cover the targets. Each crate is pushed as if it were
/// alone, from any side that has room for a pusher, and may stop anywhere on its journey.
class CrateDistances {
 public:
  CrateDistances(const CompiledLevel& game, Budget& budget);

  /// `impossible` if too few crates can still reach a target.
  [[nodiscard]] Estimate estimate(const Word* state) const;
  /// For the state that was estimated last: the steps from the cell to beside the nearest crate.
  [[nodiscard]] Estimate steps_before_push(Cell hero) const;

 private:
  /// By slot, the fewest pushes from there to one of the targets.
  [[nodiscard]] Array<Estimate> pushes_to(std::span<const Cell> targets) const;
  [[nodiscard]] bool can_hold_crate(Cell cell) const;
  [[nodiscard]] bool can_come_from_behind(Cell cell, Direction direction) const;

  const CompiledLevel& game_;
  Budget& budget_;
  Array<Estimate> to_nearest_;
  /// The same for each target on its own, or for as many as are cheap.
  std::vector<Array<Estimate>> to_each_;
  mutable std::vector<std::uint32_t> crates_;
  mutable std::vector<Estimate> costs_;
};

}  // namespace tilesolve
