#pragma once

#include <memory>
#include <vector>

#include "search/estimate.hpp"
#include "search/heuristic/freeze.hpp"
#include "search/heuristic/matching.hpp"
#include "search/level/compiled_level.hpp"
#include "search/state_registry.hpp"

namespace tilesolve {

/// By slot, the fewest pushes from there to one of the cells. The crate is pushed as if it were
/// alone, from any side that has room for a pusher, and may stop anywhere on its way.
Array<Estimate> lone_pushes_to(const CompiledLevel& game, std::span<const Cell> targets,
                               Budget& budget);

/// A bound on the pushes that it takes to cover the targets, from those of lone crates.
class CrateDistances {
 public:
  CrateDistances(const CompiledLevel& game, Budget& budget);

  /// `impossible` if too few crates can still reach a target.
  [[nodiscard]] Estimate estimate(const Word* state) const;
  /// The slots of the crates in the state that was estimated last.
  [[nodiscard]] std::span<const std::uint32_t> crates() const { return crates_; }

 private:
  /// For a level that is small enough. Squares are slots, and then one for each crate that is lost.
  struct Tests {
    Tests(crates::LoneCrateMoves moves, Budget& budget)
        : lone_moves(std::move(moves)),
          freeze(lone_moves, budget),
          matching(lone_moves, budget),
          known(lone_moves.words(), budget),
          known_pushes(budget) {}

    crates::LoneCrateMoves lone_moves;
    crates::FreezeTest freeze;
    crates::Matching matching;
    crates::Arrangement arrangement;
    /// The last arrangement that was found to be no deadlock.
    crates::Arrangement alive;
    /// Many states share an arrangement, so its bound is kept.
    StateRegistry known;
    Array<Estimate> known_pushes;
  };

  [[nodiscard]] crates::LoneCrateMoves lone_moves() const;
  [[nodiscard]] Estimate by_matching() const;
  [[nodiscard]] bool is_frozen() const;
  [[nodiscard]] Estimate by_nearest_targets() const;

  const CompiledLevel& game_;
  Budget& budget_;
  bool tests_freezing_;
  std::unique_ptr<Tests> tests_;
  Array<Estimate> to_nearest_;
  mutable std::vector<std::uint32_t> crates_;
  mutable std::vector<Estimate> costs_;
};

}  // namespace tilesolve
