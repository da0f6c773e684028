#pragma once

#include <vector>

#include "search/engines/crates/packing_plan.hpp"

namespace tilesolve::crates {

/// What a player would look at in a position. Of each, less is better.
struct Features {
  /// Crates that the rest of the plan has no way home for.
  int stranded = 0;
  /// The steps of the plan that are left.
  int unpacked = 0;
  /// The regions of the free floor.
  int regions = 0;
  int closed_passages = 0;
  int hotspots = 0;
  /// The squares out of the player's reach.
  int unreached = 0;
  /// The shifts from each crate to its nearest home.
  int distance = 0;
  /// For each crate, the stages of the plan at which it would be stranded where it is.
  int urgency = 0;

  auto operator<=>(const Features&) const = default;
};

/// Measures the features after each journey of a crate.
class FeatureMeter {
 public:
  FeatureMeter(Warehouse& warehouse, Side side, std::vector<Stage> plan);

  Features of(const Arrangement& arrangement, const Reach& reach);
  /// Picks up a crate of the arrangement, which has these features.
  void lift(Square crate, const Arrangement& arrangement, const Features& features);
  /// If the crate is then put down at the end of a journey.
  Features after(const Journeys::End& end);

 private:
  /// For `others_`. Returns the stage that they are at.
  std::size_t measure_packing(Features& features) const;
  /// Adds what a crate on this square makes of the features of `others_`, or with -1 takes it away.
  void add_crate_on(Square square, int sign, Features& features) const;

  const Floor& floor_;
  Budget& budget_;
  Passages& passages_;
  const Hotspots& hotspots_;
  std::vector<Stage> plan_;
  /// By stage: the steps from its start, and the squares from which a crate is still of use.
  std::vector<int> steps_left_;
  std::vector<Arrangement> useful_;
  /// The squares that any stage wants.
  Arrangement planned_;
  /// By square.
  std::vector<int> distances_;
  std::vector<int> urgency_;

  /// The crates that were not lifted, their features and their stage.
  Arrangement others_;
  Features base_;
  std::size_t stage_ = 0;
};

}  // namespace tilesolve::crates
