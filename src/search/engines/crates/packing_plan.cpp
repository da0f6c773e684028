#include "search/engines/crates/packing_plan.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve::crates {

PackingPlanner::PackingPlanner(Warehouse& warehouse, Side side, Relaxation relaxation)
    : floor_(warehouse.floor),
      budget_(warehouse.task.budget),
      relaxation_(relaxation),
      journeys_(warehouse.journeys[other_side(side)]),
      reach_(floor_, budget_),
      packed_(warehouse.moves[side].home_squares()),
      depths_(floor_.size(), -1),
      states_(2 * floor_.words() + 1, budget_),
      parents_(budget_),
      options_(budget_),
      open_(budget_) {
  const LoneCrateMoves& moves = warehouse.moves[other_side(side)];
  std::vector<Square> queue = warehouse.crates[other_side(side)];
  for (const Square square : queue) depths_[square] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Shift shift : moves.shifts_from(queue[next])) {
      if (shift.to == floor_.wall() || depths_[shift.to] >= 0) continue;
      depths_[shift.to] = depths_[queue[next]] + 1;
      queue.push_back(shift.to);
    }
  }
  for (const Square player : warehouse.players[other_side(side)]) {
    crates_ = packed_;
    sources_ = moves.home_squares();
    arrive(no_state, player, 0);
  }
}

bool PackingPlanner::advance(std::int64_t work) {
  const StateId before = best_;
  for (const std::int64_t end = budget_.work() + work; !is_over() && budget_.work() < end;) {
    const Option option = options_[open_.pop_in_turn()];
    load(option.parent);
    move_crate(crates_, option.journey.from, option.journey.to);
    arrive(option.parent, option.journey.player, option.parked);
  }
  return best_ != before;
}

void PackingPlanner::load(StateId id) {
  const Word* state = states_[id];
  crates_.assign(state, state + floor_.words());
  sources_.assign(state + floor_.words(), state + 2 * floor_.words());
}

/// Adds the state at hand, and those that follow it for as long as crates can leave.
void PackingPlanner::arrive(StateId parent, Square player, int parked) {
  do {
    reach_.walk_from(player, crates_);
    budget_.spend(floor_.size());
    Arrangement key = crates_;
    key.insert(key.end(), sources_.begin(), sources_.end());
    key.push_back(reach_.first());
    const auto [id, is_new] = states_.insert(key.data());
    if (!is_new) return;
    parents_.push_back(std::exchange(parent, id));
    const int left = includes(sources_, crates_) ? 0 : count_of(crates_);
    if (left < best_left_) {
      best_left_ = left;
      best_ = id;
    }
    if (left == 0) return;
  } while (take_away_crates());
  add_options(parent, parked);
}

/// A crate that is on a source may never have to move, so it leaves only if no other can.
bool PackingPlanner::take_away_crates() {
  const Arrangement before = crates_;
  for (const Arrangement& crates : {without(before, sources_), common(before, sources_)}) {
    for_each_crate(crates, [&](Square crate) {
      if (relaxation_ != Relaxation::OneByOne || crates_ == before) take_away(crate, before);
    });
    if (crates_ != before) return true;
  }
  return false;
}

/// It goes to the farthest source that it can, since the nearest are the first to be packed.
void PackingPlanner::take_away(Square crate, const Arrangement& crates) {
  Square source = floor_.wall();
  for (const Journeys::End& end : journeys_.of(crate, crates, reach_)) {
    const Square to = end.journey.to;
    if (to != crate && has_crate(sources_.data(), to)) source = to;
  }
  if (source == floor_.wall()) return;
  toggle_crate(crates_.data(), crate);
  toggle_crate(sources_.data(), source);
}

/// Options take turns by what is left. Among equals the first has parked the fewest crates, then
/// leaves the most room, then takes its crate farthest out.
void PackingPlanner::add_options(StateId id, int parked) {
  const std::int64_t left = count_of(crates_);
  const int packed = count_common(crates_, packed_);
  const int regions = reach_.count_regions();
  for_each_crate(crates_, [&](Square crate) {
    for (const auto& [journey, shifts, more_regions, room] : journeys_.of(crate, crates_, reach_)) {
      const int still_packed =
          packed - (depths_[crate] == 0 ? 1 : 0) + (depths_[journey.to] == 0 ? 1 : 0);
      const int gain = depths_[journey.to] - depths_[crate];
      const std::int64_t cell = (left * 2048 + still_packed) * 2048 + regions + more_regions;
      const std::int64_t rank = (std::int64_t{parked} << 40) - (std::int64_t{room} << 20) - gain;
      open_.push({cell, rank}, static_cast<std::uint32_t>(options_.size()));
      options_.push_back({id, journey, parked + 1});
      budget_.spend(16);
    }
  });
}

std::vector<Stage> PackingPlanner::plan() {
  const Arrangement none(floor_.words());
  std::vector<Stage> stages;
  Arrangement held = none;
  for (StateId id = best_; id != no_state; id = parents_[id]) {
    const Arrangement after(states_[id], states_[id] + floor_.words());
    if (after != held) stages.push_back({held, without(after, held), none});
    held = after;
  }
  stages.push_back({packed_, none, none});
  // This takes time in the square of the crates, so a plan that may be thrown away goes without.
  if (relaxation_ == Relaxation::AllAtOnce && is_over() && floor_.crates.size() <= 64) {
    for (std::size_t next = stages.size() - 1; next > 0; --next)
      find_early_homes(stages[next - 1], stages[next]);
  }
  return stages;
}

/// A crate is in the way if it shuts any of the floor off from a square that the stage wants.
void PackingPlanner::find_early_homes(Stage& stage, const Stage& next) {
  const Arrangement staying = stage.staying_until(next);
  stage.early =
      without(joined(next.early, common(next.wanted, packed_)), joined(stage.held, stage.wanted));
  for_each_crate(stage.wanted, [&](Square square) {
    const Arrangement wanted = arrangement_of(floor_.words(), {square});
    const Arrangement served = without(journeys_.squares_from(wanted, staying), packed_);
    for_each_crate(Arrangement(stage.early), [&](Square home) {
      const Arrangement obstacles = joined(staying, arrangement_of(floor_.words(), {home}));
      if (!includes(journeys_.squares_from(wanted, obstacles), served))
        toggle_crate(stage.early.data(), home);
    });
  });
}

}  // namespace tilesolve::crates
