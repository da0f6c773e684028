#pragma once

#include <cstdint>

#include "search/engines/robots/slide_board.hpp"

namespace tilesolve::robots {

/// A consistent bound on the moves to a win, from the hero's square and one helper's. Either the
/// hero needs no blocker, or some helper must get to where it stops the hero for the last time.
/// The least over all helpers holds. docs/engines.md has the proof.
class BlockerBound {
 public:
  using Distance = std::uint8_t;
  static constexpr Distance unreachable = 255;
  /// Stands for any greater distance too.
  static constexpr Distance farthest = unreachable - 1;

  /// The bounds for one square of the hero, by the helper's square.
  struct Row {
    const Distance* bounds;
    Square mask;

    Distance operator[](Square helper) const { return bounds[helper & mask]; }
  };

  /// Without `tracks_helpers`, a blocker is taken to be wherever one is needed. That bound is
  /// weaker, but takes a byte for each square and not for each pair.
  BlockerBound(const Level& level, const SlideBoard& board, bool tracks_helpers, Budget& budget);

  Row operator[](Square hero) const { return {&table_[hero * columns_], mask_}; }

 private:
  /// Squares in a line, between any two of which a piece may be able to slide.
  struct Run {
    Square first;
    Square stride;
    Square last;
  };

  void find_runs(const Level& level, Direction direction);
  [[nodiscard]] Array<Distance> moves_without_blockers(const Level& level) const;
  [[nodiscard]] Array<Distance> helper_distances() const;
  void add_last_blockers(const Array<Distance>& unaided);
  void spread(Array<Distance>& table) const;

  const SlideBoard& board_;
  Budget& budget_;
  std::size_t columns_;
  Square mask_;
  Array<Run> runs_;
  Array<Distance> table_;
};

}  // namespace tilesolve::robots
