#pragma once

#include <vector>

#include "search/engines/crates/sub_game.hpp"
#include "search/state_registry.hpp"

namespace tilesolve::crates {

/// Proves by a short search that the crates around a corral cannot be undone even with all others
/// taken away, and keeps the fewest crates that show it as a *pattern*. For a level with no spare
/// crates.
///
///     # # # #
///     # . . #      Each push into the corral puts its crate on a dead square, or
///     # $ $ #      freezes the two. Any position with those two crates, and the
///     . @ . .      player below them, is lost.
class CorralDeadlocks {
 public:
  CorralDeadlocks(const Floor& floor, const LoneCrateMoves& pushes, Budget& budget);

  /// Whether the position holds a pattern that is known.
  [[nodiscard]] bool matches(const Arrangement& arrangement, Square player) const;
  /// Searches the corrals at the crate that has just moved. True if that gives a new pattern.
  bool finds_new(const Arrangement& arrangement, Square moved, const Reach& reach);

 private:
  struct Pattern {
    Arrangement crates;
    /// Targets in the corral that hold no crate.
    Arrangement vacant;
    /// Where the player may be.
    Arrangement region;
  };
  using Verdict = SubGame::Verdict;

  Arrangement crates_around(Square first, const Reach& reach, bool takes_neighbours);
  Verdict judge(Arrangement crates, const Arrangement& arrangement, Square player);
  void learn(Pattern pattern, Square player);

  const Floor& floor_;
  Budget& budget_;
  SubGame game_;
  Reach reach_;
  const Arrangement& targets_;
  /// By the first of their crates.
  std::vector<std::vector<Pattern>> patterns_;
  /// Crates and players that were searched in vain, and what came of it.
  StateRegistry tried_;
  Array<Verdict> verdicts_;
};

}  // namespace tilesolve::crates
