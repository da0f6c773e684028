#include "search/engines/crates/features.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tilesolve::crates {

FeatureMeter::FeatureMeter(Warehouse& warehouse, Side side, std::vector<Stage> plan)
    : floor_(warehouse.floor),
      budget_(warehouse.task.budget),
      passages_(warehouse.passages),
      hotspots_(warehouse.hotspots[side]),
      plan_(std::move(plan)),
      steps_left_(plan_.size()),
      useful_(plan_.size(), plan_.back().held),
      planned_(floor_.words()),
      urgency_(floor_.size()) {
  Journeys& undoing = warehouse.journeys[other_side(side)];
  for (std::size_t stage = plan_.size() - 1; stage-- > 0;) {
    const Arrangement& wanted = plan_[stage].wanted;
    steps_left_[stage] = steps_left_[stage + 1] + count_of(wanted);
    const Arrangement staying = plan_[stage].staying_until(plan_[stage + 1]);
    useful_[stage] = joined(useful_[stage + 1], undoing.squares_from(wanted, staying));
    planned_ = joined(planned_, wanted);
    for (Square square = 0; square < floor_.size(); ++square)
      urgency_[square] += has_crate(useful_[stage].data(), square) ? 0 : 1;
  }
  const LoneCrateMoves& moves = warehouse.moves[side];
  for (Square square = 0; square < floor_.size(); ++square) {
    distances_.push_back(
        std::ranges::min(std::span(moves.distances_from(square), moves.homes().size())));
  }
}

Features FeatureMeter::of(const Arrangement& arrangement, const Reach& reach) {
  Features features{.regions = reach.count_regions(),
                    .unreached = floor_.size() - static_cast<int>(reach.size())};
  others_.assign(floor_.words(), 0);
  for_each_crate(arrangement, [&](Square crate) {
    add_crate_on(crate, 1, features);
    add_crate(others_, crate);
  });
  features.closed_passages = passages_.survey(arrangement);
  measure_packing(features);
  return features;
}

void FeatureMeter::lift(Square crate, const Arrangement& arrangement, const Features& features) {
  others_ = arrangement;
  toggle_crate(others_.data(), crate);
  base_ = features;
  base_.closed_passages = passages_.survey(others_);
  stage_ = measure_packing(base_);
  add_crate_on(crate, -1, base_);
}

Features FeatureMeter::after(const Journeys::End& end) {
  const Square square = end.journey.to;
  Features features = base_;
  if (has_crate(planned_.data(), square)) {
    toggle_crate(others_.data(), square);
    measure_packing(features);
    toggle_crate(others_.data(), square);
  } else if (!has_crate(useful_[stage_].data(), square)) {
    ++features.stranded;
  }
  features.regions += end.more_regions;
  features.closed_passages += passages_.closed_by(square);
  features.unreached = floor_.size() - end.room;
  add_crate_on(square, 1, features);
  budget_.spend(12);
  return features;
}

std::size_t FeatureMeter::measure_packing(Features& features) const {
  std::size_t stage = plan_.size() - 1;
  while (!includes(others_, plan_[stage].held)) --stage;
  features.unpacked = steps_left_[stage] - count_common(others_, plan_[stage].wanted) -
                      count_common(others_, plan_[stage].early);
  features.stranded = count_of(others_) - count_common(others_, useful_[stage]);
  budget_.spend(std::ssize(plan_));
  return stage;
}

void FeatureMeter::add_crate_on(Square square, int sign, Features& features) const {
  features.hotspots += sign * hotspots_.with(square, others_);
  features.distance += sign * distances_[square];
  features.urgency += sign * urgency_[square];
}

}  // namespace tilesolve::crates
