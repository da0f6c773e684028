// Lower bounds on what a win still costs from a state: the cheapest tour of the relaxed game that
// does the remaining errands and ends on a goal.
#pragma once

#include <array>
#include <memory_resource>
#include <optional>
#include <vector>

#include "search/errands.hpp"
#include "search/relaxed_game.hpp"

namespace tilesolve {

/// The bound for one total. 4 bytes a cell for each errand, and 4n * 2^n bytes for n errands.
class TourBound {
 public:
  TourBound(const Level& level, const State& from, const Errands& errands, Objective objective,
            Budget& budget);

  [[nodiscard]] Estimate from(Cell cell, Errands::Set done) const;

 private:
  /// The best of the tours whose first leg costs `legs[errand]`, or `legs[n]` to a goal.
  [[nodiscard]] Estimate best_tour(const Estimate* legs, Errands::Set done) const;

  const Errands& errands_;
  /// Errands, and the goal after them.
  std::size_t targets_;
  /// By cell, then target.
  std::pmr::vector<Estimate> from_rest_;
  /// By the errands done, then the last of them: the Held-Karp table.
  std::pmr::vector<Estimate> rest_of_tour_;
};

/// The bounds that a search needs: for moves, for one more total, and for damage where it can
/// show that the lives will not last.
class Bound {
 public:
  /// Holds for every state that can follow `from`.
  Bound(const Level& level, const State& from, Objective objective, Budget& budget);
  Bound(const Bound&) = delete;

  /// Empty if the state cannot win. Totals that have no bound are 0.
  [[nodiscard]] std::optional<Cost> from(const State& state) const;

 private:
  Errands errands_;
  bool lives_only_fall_;
  /// By Objective.
  std::array<std::optional<TourBound>, 3> tours_;
};

}  // namespace tilesolve
