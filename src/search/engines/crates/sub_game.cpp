#include "search/engines/crates/sub_game.hpp"

#include <algorithm>
#include <bit>

#include "search/state_registry.hpp"

namespace tilesolve::crates {
namespace {

using Places = SubGame::Places;

/// The other places are for regions.
constexpr std::size_t most_single_squares = 56;
/// Longer searches prove more, and win fewer levels in the same time.
constexpr int most_positions = 100;

std::size_t first_of(Places places) { return static_cast<std::size_t>(std::countr_zero(places)); }

}  // namespace

bool SubGame::shrink_around(const Arrangement& crates, const Arrangement& inside) {
  places_.assign(floor_.size() + 1U, 0);
  squares_.clear();
  for_each_crate(crates, [&](Square crate) { squares_.push_back(crate); });
  if (squares_.size() > most_single_squares * 2 / 3) return false;
  for (std::size_t i = 0; i < squares_.size(); ++i) places_[squares_[i]] = Places{1} << i;
  for (std::size_t i = 0; i < squares_.size(); ++i) {
    for (const Square next : floor_.next[squares_[i]]) {
      const bool is_wanted = places_[next] == 0 && has_crate(inside.data(), next);
      if (!is_wanted || squares_.size() == most_single_squares) continue;
      places_[next] = Places{1} << squares_.size();
      squares_.push_back(next);
    }
  }
  budget_.spend(std::int64_t{2} * floor_.size());
  if (!place_regions()) return false;
  link_places();
  return true;
}

bool SubGame::place_regions() {
  const std::size_t singles = squares_.size();
  single_squares_ = (Places{1} << singles) - 1;
  Places region = Places{1} << singles;
  for (Square first = 0; first < floor_.size(); ++first) {
    if (places_[first] != 0) continue;
    if (region == 0) return false;
    places_[first] = region;
    for (squares_.push_back(first); squares_.size() > singles;) {
      const Square square = squares_.back();
      squares_.pop_back();
      for (const Square next : floor_.next[square]) {
        if (next == floor_.wall() || places_[next] != 0) continue;
        places_[next] = region;
        squares_.push_back(next);
      }
    }
    region <<= 1;
  }
  return true;
}

void SubGame::link_places() {
  links_.fill(0);
  targets_ = 0;
  for (std::size_t place = 0; place < squares_.size(); ++place) {
    const Square square = squares_[place];
    targets_ |= pushes_.is_home(square) ? places_[square] : 0;
    for (std::size_t way = 0; way < 4; ++way) {
      const auto [to, room] = pushes_.shifts_from(square)[way];
      pushes_from_[place][way] = {places_[to], places_[room]};
      const Places next = places_[floor_.next[square][way]];
      links_[place] |= next;
      if (next != 0) links_[first_of(next)] |= places_[square];
    }
  }
}

Places SubGame::places_of(const Arrangement& squares) const {
  Places places = 0;
  for_each_crate(squares, [&](Square square) { places |= places_[square]; });
  return places;
}

SubGame::Verdict SubGame::search(Places crates, Places vacant, Places player) {
  seen_.resize(1024);
  ++searches_;
  positions_ = 0;
  heap_.clear();
  bool can_rest = false;
  for (add(crates, player); !heap_.empty();) {
    if (positions_ > most_positions) return Verdict::Unknown;
    std::pop_heap(heap_.begin(), heap_.end());
    const Position now = heap_.back();
    heap_.pop_back();
    can_rest = can_rest || (now.crates & ~targets_) == 0;
    vacant &= ~(now.reach | now.crates);
    if (can_rest && vacant == 0) return Verdict::Open;
    for (Places left = now.crates; left != 0; left &= left - 1) {
      const Places crate = left & -left;
      if ((links_[first_of(crate)] & now.reach) == 0) continue;
      for (const auto [to, room] : pushes_from_[first_of(crate)]) {
        if ((room & now.reach) == 0 || (to & now.crates) != 0) continue;
        const Places stays = to & single_squares_;
        const Places after = now.crates ^ crate ^ stays;
        if (stays == 0 || !freezes_astray(to, after))
          add(after, (stays & now.reach) == 0 ? now.reach | crate : crate);
      }
    }
  }
  return Verdict::Lost;
}

void SubGame::add(Places crates, Places player) {
  budget_.spend(24);
  const std::array key{crates, flood(player, crates)};
  std::size_t slot = StateRegistry::hash_of(key.data(), key.size()) >> 32;
  for (; seen_[slot &= seen_.size() - 1].rank == searches_; ++slot) {
    if (seen_[slot].crates == crates && seen_[slot].reach == key[1]) return;
  }
  seen_[slot] = {searches_, crates, key[1]};
  // The fewest crates astray, then the most room, then the newest.
  const int rank =
      (std::popcount(crates) + std::popcount(crates & ~targets_)) * 64 - std::popcount(key[1]);
  heap_.push_back({rank * 4096 - ++positions_, crates, key[1]});
  std::push_heap(heap_.begin(), heap_.end());
}

Places SubGame::flood(Places reach, Places crates) const {
  for (Places edge = reach; edge != 0;) {
    Places next = 0;
    for (; edge != 0; edge &= edge - 1) next |= links_[first_of(edge)];
    edge = next & ~(reach | crates);
    reach |= edge;
  }
  return reach;
}

bool SubGame::can_push(Places crate, Places crates) const {
  return std::ranges::any_of(pushes_from_[first_of(crate)], [&](Push push) {
    return push.to != 0 && ((push.to | push.room) & crates) == 0;
  });
}

/// Takes away each crate that could move, until the one that has moved could too, or none can.
bool SubGame::freezes_astray(Places moved, Places crates) const {
  for (Places before = 0; crates != std::exchange(before, crates);) {
    if (can_push(moved, crates)) return false;
    for (Places left = crates & ~moved; left != 0; left &= left - 1) {
      if (can_push(left, crates)) crates ^= left & -left;
    }
  }
  return (crates & ~targets_) != 0;
}

}  // namespace tilesolve::crates
