#include "search/engines/crates/corrals.hpp"

#include <limits>

namespace tilesolve::crates {

const Arrangement& Corrals::crates_to_push(const Arrangement& arrangement, const Reach& reach) {
  best_ = arrangement;
  if (reach.size() + floor_.crates.size() == floor_.size()) return best_;
  seen_ = arrangement;
  int fewest = std::numeric_limits<int>::max();
  for (Square square = 0; square < floor_.size() && fewest > 0; ++square) {
    if (reach.contains(square) || has_crate(seen_.data(), square)) continue;
    const std::optional<int> pushes = gather(square, reach);
    for (std::size_t word = 0; word < arrangement.size(); ++word) seen_[word] |= members_[word];
    if (!pushes || *pushes >= fewest) continue;
    fewest = *pushes;
    for (std::size_t word = 0; word < arrangement.size(); ++word)
      best_[word] = members_[word] & arrangement[word];
  }
  return best_;
}

std::optional<int> Corrals::gather(Square first, const Reach& reach) {
  members_.assign(floor_.words(), 0);
  corral_.clear();
  join(first);
  int pushes = 0;
  bool must_open = false;
  // Free squares go first, so that a crate finds as much as possible in the corral already.
  for (std::size_t next = 0, next_crate = 0; next_crate < corral_.size();) {
    const bool is_flooding = next < corral_.size();
    const Square square = corral_[is_flooding ? next++ : next_crate++];
    if (is_flooding && reach.is_free(square)) {
      must_open |= pushes_.is_home(square);
      for (const Square neighbour : floor_.next[square]) join(neighbour);
    } else if (!is_flooding && !reach.is_free(square)) {
      must_open |= !pushes_.is_home(square) && floor_.spare_crates() == 0;
      const std::optional<int> more = add_pushes_of(square, reach);
      if (!more) return std::nullopt;
      pushes += *more;
    }
  }
  return must_open ? std::optional(pushes) : std::nullopt;
}

std::optional<int> Corrals::add_pushes_of(Square crate, const Reach& reach) {
  int pushes = 0;
  for (const auto [to, room] : pushes_.shifts_from(crate)) {
    const bool is_blocked = !reach.is_free(to) && has_crate(members_.data(), to);
    if (to == floor_.wall() || is_blocked) continue;
    if (!reach.contains(room)) {
      join(room);
      continue;
    }
    if (reach.contains(to)) return std::nullopt;
    join(to);
    pushes += reach.is_free(to) ? 1 : 0;
  }
  return pushes;
}

void Corrals::join(Square square) {
  if (square == floor_.wall() || has_crate(members_.data(), square)) return;
  toggle_crate(members_.data(), square);
  corral_.push_back(square);
}

}  // namespace tilesolve::crates
