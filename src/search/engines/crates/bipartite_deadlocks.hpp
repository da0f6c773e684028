#pragma once

#include <array>
#include <vector>

#include "search/engines/crates/journeys.hpp"
#include "search/heuristic/freeze.hpp"
#include "search/state_registry.hpp"

namespace tilesolve::crates {

/// Proves that the crates cannot each get a home of their own. Frozen crates are walls, and each
/// other crate is alone with a player who has to walk round it. For a level with no spare crates.
///
///     # . #
///     #   # # #      The crate could be pushed left to the corridor, and then up it. But
///     #     $ @      the player has no way round it to push it up.
///     #   # # #
class BipartiteDeadlocks {
 public:
  /// `undoing` is for the other side.
  BipartiteDeadlocks(const Floor& floor, const LoneCrateMoves& moves, Journeys& undoing,
                     Budget& budget);

  /// Always false with over 64 crates.
  bool is_deadlock(const Arrangement& arrangement, const Reach& reach);

 private:
  /// A bit for each home.
  using Homes = Word;
  static constexpr std::size_t most_homes = 64;

  /// By square and the player's side of it, the homes that a crate can get to.
  const std::array<Homes, 4>* homes_among(const Arrangement& frozen);
  bool find_home(std::size_t crate, Homes& tried);

  const Floor& floor_;
  const LoneCrateMoves& moves_;
  Journeys& undoing_;
  Budget& budget_;
  FreezeTest freeze_;
  /// Each set of frozen crates that was met, and their tables one after another.
  StateRegistry frozen_sets_;
  Array<std::array<Homes, 4>> tables_;

  /// The matching at hand: by loose crate its possible homes, and by taken home its crate.
  std::vector<Homes> choices_;
  Homes taken_ = 0;
  std::array<std::size_t, most_homes> owners_{};
};

}  // namespace tilesolve::crates
