#pragma once

#include <vector>

#include "search/engines/crates/floor.hpp"

namespace tilesolve::crates {

/// The arrangements near a win: each differs from one on its way by a few crates, a little moved.
class Vicinity {
 public:
  struct Radius {
    int crates;
    /// Of those crates together, across and down.
    int steps;
  };
  static constexpr int most_crates = 4;

  Vicinity(const Floor& floor, const Moves& win, Radius radius, Budget& budget);

  [[nodiscard]] bool contains(const Arrangement& arrangement) const;

 private:
  /// Pairs each crate that only one has with the nearest that only the other has.
  [[nodiscard]] int steps_between(const Arrangement& one, const Arrangement& other) const;

  const Floor& floor_;
  Radius radius_;
  Budget& budget_;
  /// At the start, and after each push.
  std::vector<Arrangement> path_;
};

}  // namespace tilesolve::crates
