#pragma once

#include <span>
#include <vector>

#include "search/estimate.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// Adds to a bound on the pushes the steps that a lone walker takes besides, by Manhattan distance:
/// to the first crate, to a gem, and from the last target to the goal.
class PusherWalk {
 public:
  explicit PusherWalk(const CompiledLevel& game);

  /// `crates` are slots, and `pushes` is at least 1.
  [[nodiscard]] Estimate estimate(const Word* state, std::span<const std::uint32_t> crates,
                                  Estimate pushes) const;

 private:
  struct Gem {
    Fact fact;
    Point point;
    /// The steps from it to beside a target, and to the finish.
    int to_target;
    int to_finish;
  };

  const CompiledLevel& game_;
  /// By slot.
  std::vector<Point> points_;
  /// The first few.
  std::vector<Gem> gems_;
  int after_last_push_ = 0;
};

}  // namespace tilesolve
