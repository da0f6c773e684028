#pragma once

#include <optional>
#include <vector>

#include "search/engines/crates/shifts.hpp"

namespace tilesolve::crates {

/// PI-corral pruning. A *corral* is an area out of the player's reach, with the crates around it.
/// If it must be opened some time, and every push that could open it goes inward and can be made
/// now, then one of those may as well be the next push. That keeps some win, but not the shortest.
class Corrals {
 public:
  Corrals(const Floor& floor, const LoneCrateMoves& pushes) : floor_(floor), pushes_(pushes) {}

  /// The crates of such a corral with the fewest pushes, or else all the crates.
  const Arrangement& crates_to_push(const Arrangement& arrangement, const Reach& reach);

 private:
  /// Gathers the corral around a square, and counts its pushes. Nothing if it is not of that kind.
  std::optional<int> gather(Square first, const Reach& reach);
  /// The same for the pushes of one of its crates.
  std::optional<int> add_pushes_of(Square crate, const Reach& reach);
  void join(Square square);

  const Floor& floor_;
  const LoneCrateMoves& pushes_;
  std::vector<Square> corral_;
  /// Sets of squares: those of the corral, and of all the corrals so far.
  Arrangement members_;
  Arrangement seen_;
  Arrangement best_;
};

}  // namespace tilesolve::crates
