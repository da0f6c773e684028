#include "search/heuristic/freeze.hpp"

#include <algorithm>

namespace tilesolve::crates {

bool FreezeTest::is_deadlock(const Arrangement& arrangement, Square moved) {
  if (can_shift(arrangement, moved)) return false;
  find_frozen(arrangement);
  if (!has_crate(frozen_.data(), moved)) return false;
  std::size_t astray = 0;
  for_each_crate(frozen_, [&](Square crate) { astray += lone_moves_.is_home(crate) ? 0 : 1; });
  return astray + lone_moves_.homes().size() > lone_moves_.crate_count() ||
         is_home_cut_off(arrangement);
}

bool FreezeTest::can_shift(const Arrangement& arrangement, Square crate) const {
  return std::ranges::any_of(lone_moves_.shifts_from(crate), [&](Shift shift) {
    return shift.to != lone_moves_.wall() && !has_crate(arrangement.data(), shift.to) &&
           !has_crate(arrangement.data(), shift.room);
  });
}

/// Takes away each crate that could move, until none is left that could.
const Arrangement& FreezeTest::find_frozen(const Arrangement& arrangement) {
  frozen_ = arrangement;
  loose_.clear();
  for (bool has_thawed = true; std::exchange(has_thawed, false);) {
    for_each_crate(frozen_, [&](Square crate) {
      if (!can_shift(frozen_, crate)) return;
      toggle_crate(frozen_.data(), crate);
      loose_.push_back(crate);
      has_thawed = true;
    });
    budget_.spend(static_cast<std::int64_t>(lone_moves_.crate_count()));
  }
  return frozen_;
}

/// Frozen crates are walls, which may keep all the others from some home.
bool FreezeTest::is_home_cut_off(const Arrangement& arrangement) {
  reached_ = arrangement;
  for (std::size_t next = 0; next < loose_.size(); ++next) {
    for (const auto [to, room] : lone_moves_.shifts_from(loose_[next])) {
      if (to == lone_moves_.wall() || has_crate(reached_.data(), to) ||
          has_crate(frozen_.data(), room))
        continue;
      toggle_crate(reached_.data(), to);
      loose_.push_back(to);
    }
  }
  budget_.spend(std::ssize(loose_));
  return !std::ranges::all_of(lone_moves_.homes(),
                              [&](Square home) { return has_crate(reached_.data(), home); });
}

}  // namespace tilesolve::crates
