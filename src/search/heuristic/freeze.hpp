#pragma once

#include <vector>

#include "search/heuristic/lone_crate_moves.hpp"

namespace tilesolve::crates {

/// Finds *frozen* crates: a group in which each shift of each crate needs a square that another of
/// them is on, so that none can be the first to move.
class FreezeTest {
 public:
  FreezeTest(const LoneCrateMoves& lone_moves, Budget& budget)
      : lone_moves_(lone_moves), budget_(budget) {}

  /// Whether the crate that has just moved is frozen, and the frozen crates rule out a win.
  bool is_deadlock(const Arrangement& arrangement, Square moved);
  /// Valid until the next call.
  const Arrangement& find_frozen(const Arrangement& arrangement);

 private:
  [[nodiscard]] bool can_shift(const Arrangement& arrangement, Square crate) const;
  bool is_home_cut_off(const Arrangement& arrangement);

  const LoneCrateMoves& lone_moves_;
  Budget& budget_;
  Arrangement frozen_;
  /// The crates that are not frozen, and then the squares that they can get to.
  std::vector<Square> loose_;
  Arrangement reached_;
};

}  // namespace tilesolve::crates
