#include "search/engines/crates/journeys.hpp"

#include <algorithm>

namespace tilesolve::crates {

Journeys::Journeys(const Floor& floor, const LoneCrateMoves& moves, Side side, Budget& budget)
    : floor_(floor),
      moves_(moves),
      side_(side),
      budget_(budget),
      blocks_(floor, budget),
      seen_(floor.size(), 0, budget),
      stops_(budget),
      ends_(budget) {}

std::span<const Journeys::End> Journeys::of(Square crate, const Arrangement& arrangement,
                                            const Reach& reach) {
  Sides sides = 0;
  bool can_move = false;
  for (std::size_t way = 0; way < 4; ++way) {
    const auto [to, room] = moves_.shifts_from(crate)[way];
    sides |= reach.contains(floor_.next[crate][way]) ? 1U << way : 0;
    can_move |= reach.contains(room) && reach.is_free(to);
  }
  if (!can_move) return {};
  others_ = arrangement;
  toggle_crate(others_.data(), crate);
  start(others_);
  blocks_.survey(crate);
  seen_[crate] = static_cast<std::uint8_t>(sides);
  stops_.push_back({crate, sides});
  spread();

  ends_.clear();
  const int regions = blocks_.regions_around(crate);
  for (const Stop& stop : std::span(stops_).subspan(1)) {
    ends_.push_back({{crate, stop.square, player_at(stop)},
                     stop.shifts,
                     blocks_.regions_around(stop.square) - regions,
                     blocks_.room_on(stop.square, side_for(stop.way))});
  }
  return ends_;
}

void Journeys::add_pushes_backwards(Journey journey, std::vector<PushStep>& pushes) const {
  const Stop* stop = std::find_if(stops_.begin() + 1, stops_.end(), [&](const Stop& one) {
    return one.square == journey.to && player_at(one) == journey.player;
  });
  for (; stop != stops_.begin(); stop = &stops_[stop->previous]) {
    const Square room = moves_.shifts_from(stops_[stop->previous].square)[stop->way].room;
    pushes.push_back({room, all_directions[side_ == Forward ? stop->way : stop->way ^ 1]});
  }
}

Arrangement Journeys::squares_from(const Arrangement& starts, const Arrangement& obstacles) {
  start(obstacles);
  for_each_crate(starts, [&](Square square) {
    if (!blocks_.is_free(square)) return;
    blocks_.survey(square);
    seen_[square] = 15;
    stops_.push_back({square, 15});
  });
  spread();
  Arrangement squares(starts.size());
  for (const Stop& stop : stops_) add_crate(squares, stop.square);
  return squares;
}

void Journeys::start(const Arrangement& obstacles) {
  blocks_.reset(obstacles);
  std::ranges::fill(seen_, 0);
  stops_.clear();
}

/// Breadth-first search over the crate's square and the player's sides of it.
void Journeys::spread() {
  for (std::uint32_t next = 0; next < stops_.size(); ++next) {
    const Stop stop = stops_[next];
    for (std::uint8_t way = 0; way < 4; ++way) {
      const auto [to, room] = moves_.shifts_from(stop.square)[way];
      const std::size_t side = side_for(way);
      if ((stop.sides >> side & 1) == 0 || !blocks_.is_free(to) || !blocks_.is_free(room) ||
          (seen_[to] >> side & 1) != 0)
        continue;
      const Sides sides = blocks_.sides_with(to, side);
      seen_[to] |= static_cast<std::uint8_t>(sides);
      stops_.push_back({to, sides, next, way, stop.shifts + 1});
    }
  }
  budget_.spend(8 * std::ssize(stops_));
}

}  // namespace tilesolve::crates
