#include "search/engines/crates/feature_search.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace tilesolve::crates {

FeatureSearch::FeatureSearch(Warehouse& warehouse, Style style, std::vector<Stage> plan)
    : warehouse_(warehouse),
      floor_(warehouse.floor),
      budget_(warehouse.task.budget),
      style_(style),
      moves_(warehouse.moves[style.side]),
      prunes_corrals_(style.side == Forward && warehouse.task.allows(technique::pi_corrals)),
      learns_deadlocks_(style.side == Forward &&
                        warehouse.task.allows(technique::corral_deadlocks)),
      matches_homes_(warehouse.task.allows(technique::bipartite_deadlocks)),
      meter_(warehouse, style.side, std::move(plan)),
      freeze_(moves_, budget_),
      corrals_(floor_, moves_),
      states_(floor_.words() + 1, budget_),
      nodes_(budget_),
      open_(budget_),
      crates_(arrangement_of(floor_.words(), warehouse.crates[style.side])),
      reach_(floor_, budget_) {
  const Square crate = warehouse.crates[style.side].front();
  for (const Square player : warehouse.players[style.side]) {
    reach_.walk_from(player, crates_);
    add_position_at_hand({.journey{crate, crate, player}, .features = meter_.of(crates_, reach_)});
  }
}

void FeatureSearch::advance(std::int64_t work, const FeatureSearch* other) {
  other_ = other;
  // The best cell has half of the turns besides its own.
  for (const std::int64_t end = budget_.work() + work;
       !win_ && !open_.empty() && budget_.work() < end;)
    expand(++expansions_ % 2 == 0 ? open_.pop() : open_.pop_in_turn());
}

Arrangement FeatureSearch::crates_of(StateId id) const {
  return {states_[id], states_[id] + floor_.words()};
}

/// A node comes back, heavier, for as long as it has options left.
void FeatureSearch::expand(StateId id) {
  budget_.count_node();
  const Node node = nodes_[id];
  crates_ = crates_of(id);
  if (learns_deadlocks_ && warehouse_.deadlocks.matches(crates_, node.journey.player)) return;
  list_options(node);
  if (node.visits == 0) {
    follow_advisors(id);
  } else if (!add_next_best(id)) {
    return;
  }
  nodes_[id].weight += node.visits == 0 ? 2 : 1;
  ++nodes_[id].visits;
  queue(id);
}

void FeatureSearch::list_options(const Node& node) {
  reach_.walk_from(node.journey.player, crates_);
  budget_.spend(std::int64_t{2} * floor_.size());
  options_.clear();
  const Arrangement& movable = prunes_corrals_ ? corrals_.crates_to_push(crates_, reach_) : crates_;
  for_each_crate(movable, [&](Square crate) {
    const auto ends = warehouse_.journeys[style_.side].of(crate, crates_, reach_);
    if (!ends.empty()) meter_.lift(crate, crates_, node.features);
    for (const Journeys::End& end : ends) options_.push_back({meter_.after(end), end.journey});
  });
}

/// Each advisor wants to improve one feature, and most will not give up the features before it.
void FeatureSearch::follow_advisors(StateId id) {
  using After = const Features&;
  const Features now = nodes_[id].features;
  const auto keeps_plan = [&](After f) {
    return f.unpacked <= now.unpacked && f.stranded <= now.stranded;
  };
  const auto keeps_regions = [&](After f) { return f.regions <= now.regions; };

  const auto packs = [&](After f) { return f.unpacked < now.unpacked; };
  const auto joins = [&](After f) { return f.regions < now.regions; };
  const auto opens = [&](After f) {
    return keeps_plan(f) && keeps_regions(f) && f.closed_passages < now.closed_passages;
  };
  const auto clears = [&](After f) {
    return keeps_plan(f) && keeps_regions(f) && f.closed_passages <= now.closed_passages &&
           f.hotspots < now.hotspots;
  };
  const auto explores = [&](After f) { return keeps_plan(f) && f.unreached < now.unreached; };
  const auto rescues = [&](After f) {
    return f.unpacked <= now.unpacked && keeps_regions(f) &&
           std::tie(f.stranded, f.urgency) < std::tie(now.stranded, now.urgency);
  };
  add_favourite(id, packs,
                [](After f) { return std::tie(f.stranded, f.unpacked, f.regions, f.urgency, f); });
  add_favourite(id, joins, std::identity());
  add_favourite(id, opens, std::identity());
  add_favourite(id, clears, std::identity());
  add_favourite(id, explores, [](After f) { return std::tie(f.unreached, f); });
  add_favourite(id, rescues, [](After f) { return std::tie(f.stranded, f.urgency, f); });
}

/// Of the options that an advisor likes, adds the one of least rank that is not known to lose.
template <typename Likes, typename Rank>
void FeatureSearch::add_favourite(StateId id, Likes likes, Rank rank) {
  for (int tries = 0; tries < 6 && !win_; ++tries) {
    Option* pick = nullptr;
    for (Option& option : options_) {
      if (option.is_lost || !likes(option.features)) continue;
      if (pick == nullptr || rank(option.features) < rank(pick->features)) pick = &option;
    }
    budget_.spend(std::ssize(options_));
    if (pick == nullptr || add(id, *pick)) return;
    pick->is_lost = true;
  }
}

/// Adds each crate's best option at one visit, its next two at the next, then four, and so on. True
/// if any are left.
bool FeatureSearch::add_next_best(StateId id) {
  const int first = (1 << (nodes_[id].visits - 1)) - 1;
  const int end = 2 * first + 1;
  std::ranges::stable_sort(options_, {}, [](const Option& option) {
    return std::tie(option.journey.from, option.features);
  });
  budget_.spend(20 * std::ssize(options_));
  bool has_more = false;
  int place = 0;
  for (std::size_t i = 0; i < options_.size() && !win_; ++i) {
    place = i > 0 && options_[i - 1].journey.from == options_[i].journey.from ? place + 1 : 0;
    if (place >= first && place < end) add(id, options_[i]);
    has_more |= place >= end;
  }
  return has_more;
}

bool FeatureSearch::add(StateId parent, const Option& option) {
  const Journey journey = option.journey;
  move_crate(crates_, journey.from, journey.to);
  reach_.walk_from(journey.player, crates_);
  const bool may_win = add_position_at_hand({parent, journey, option.features});
  move_crate(crates_, journey.to, journey.from);
  return may_win;
}

bool FeatureSearch::add_position_at_hand(Node node) {
  budget_.spend(32 + floor_.size());
  key_ = crates_;
  key_.push_back(reach_.first());
  const auto [id, is_new] = states_.insert(key_.data());
  if (!is_new) return !nodes_[id].is_lost;
  place_in_cell(node);
  nodes_.push_back(node);
  look_for_win(id);
  nodes_[id].is_lost = !win_ && is_lost(node.journey);
  if (!nodes_[id].is_lost) queue(id);
  return !nodes_[id].is_lost;
}

/// A node that is worse than its parent stays in the parent's cell, so that a sacrifice has the
/// turns of the progress that it is made for.
void FeatureSearch::place_in_cell(Node& node) const {
  const Features& f = node.features;
  for (const int feature : {f.stranded, f.unpacked, f.regions, f.closed_passages,
                            style_.has_fine_cells ? f.hotspots : 0})
    node.cell = node.cell * 4096 + std::clamp(feature, 0, 4095);
  if (node.parent == no_parent) return;
  const Node& parent = nodes_[node.parent];
  node.weight = style_.has_fine_cells && node.cell < parent.cell ? 0 : parent.weight;
  node.cell = std::min(node.cell, parent.cell);
}

void FeatureSearch::look_for_win(StateId id) {
  const std::optional<StateId> met =
      other_ != nullptr ? other_->states_.find(key_.data()) : std::nullopt;
  const bool is_home =
      includes(crates_, moves_.home_squares()) &&
      (style_.side == Forward ? nearest_finish(floor_, reach_, reach_.origin()).has_value()
                              : reach_.contains(Floor::start));
  if (!met && !is_home) return;
  std::array<std::vector<PushStep>, 2> halves;
  halves[style_.side] = pushes_back_from(id, *this);
  if (met) halves[other_side(style_.side)] = pushes_back_from(*met, *other_);
  win_.emplace(halves[Forward].rbegin(), halves[Forward].rend());
  win_->insert(win_->end(), halves[Backward].begin(), halves[Backward].end());
}

/// The cheapest tests go first.
bool FeatureSearch::is_lost(Journey journey) {
  CorralDeadlocks& deadlocks = warehouse_.deadlocks;
  return freeze_.is_deadlock(crates_, journey.to) ||
         (learns_deadlocks_ && deadlocks.matches(crates_, journey.player)) ||
         (matches_homes_ && warehouse_.bipartite[style_.side].is_deadlock(crates_, reach_)) ||
         (learns_deadlocks_ && deadlocks.finds_new(crates_, journey.to, reach_));
}

void FeatureSearch::queue(StateId id) {
  const Node& node = nodes_[id];
  const Features& f = node.features;
  std::int64_t rank = node.weight + f.hotspots / 4;
  for (const int feature :
       {f.stranded + f.unpacked, f.regions, f.closed_passages, f.hotspots, f.unreached / 4})
    rank = rank * 512 + std::clamp(feature, 0, 511);
  open_.push({node.cell, rank}, id);
}

/// Along the path from a node of either search to its root.
std::vector<PushStep> FeatureSearch::pushes_back_from(StateId id, const FeatureSearch& owner) {
  Journeys& journeys = warehouse_.journeys[owner.style_.side];
  std::vector<PushStep> pushes;
  for (const Node* node = &owner.nodes_[id]; node->parent != no_parent;
       node = &owner.nodes_[node->parent]) {
    const Arrangement before = owner.crates_of(node->parent);
    reach_.walk_from(owner.nodes_[node->parent].journey.player, before);
    journeys.of(node->journey.from, before, reach_);
    journeys.add_pushes_backwards(node->journey, pushes);
  }
  return pushes;
}

}  // namespace tilesolve::crates
