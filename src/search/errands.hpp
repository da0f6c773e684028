#pragma once

#include <cstdint>
#include <vector>

#include "search/budget.hpp"

namespace tilesolve {

/// Pick-ups that every solution has to make: all the gems, and enough of each item to open the
/// doors that cannot be avoided. On a board with many, these are a sample that is spread out.
struct Errands {
  /// Bit i stands for `cells[i]`.
  using Set = std::uint32_t;
  struct Need {
    Set among;
    int count;
  };

  std::vector<Cell> cells;
  std::vector<Need> needs;

  [[nodiscard]] bool are_met_by(Set done) const;
  [[nodiscard]] Set done_in(const State& state) const;
};

/// The errands that are left for a game that goes on from this state.
Errands find_errands(const Level& level, const State& from, Budget& budget);

}  // namespace tilesolve
