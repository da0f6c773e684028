#include "search/engines/crates/vicinity.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace tilesolve::crates {

Vicinity::Vicinity(const Floor& floor, const Moves& win, Radius radius, Budget& budget)
    : floor_(floor),
      radius_(radius),
      budget_(budget),
      path_{arrangement_of(floor.words(), floor.crates)} {
  Square player = Floor::start;
  for (const Move move : win) {
    const std::size_t way = index_of(Direction(move));
    player = floor.next[player][way];
    if (!has_crate(path_.back().data(), player)) continue;
    path_.push_back(path_.back());
    move_crate(path_.back(), player, floor.next[player][way]);
  }
}

bool Vicinity::contains(const Arrangement& arrangement) const {
  for (std::size_t i = 0; i < path_.size();) {
    budget_.spend(std::ssize(arrangement));
    const int displaced =
        static_cast<int>(floor_.crates.size()) - count_common(arrangement, path_[i]);
    // A push changes either measure by about one, so the next few are too far as well.
    const int excess = displaced > radius_.crates
                           ? displaced - radius_.crates
                           : steps_between(arrangement, path_[i]) - radius_.steps;
    if (excess <= 0) return true;
    i += static_cast<std::size_t>(excess);
  }
  return false;
}

int Vicinity::steps_between(const Arrangement& one, const Arrangement& other) const {
  std::array<Point, most_crates> points{};
  std::size_t left = 0;
  for (std::size_t word = 0; word < one.size(); ++word) {
    for_each_square(word, other[word] & ~one[word],
                    [&](Square square) { points.at(left++) = floor_.points[square]; });
  }
  int steps = 0;
  for (std::size_t word = 0; word < one.size(); ++word) {
    for_each_square(word, one[word] & ~other[word], [&](Square square) {
      const Point from = floor_.points[square];
      const auto steps_to = [&](Point to) {
        return std::abs(to.x - from.x) + std::abs(to.y - from.y);
      };
      Point& nearest = *std::ranges::min_element(std::span(points).first(left), {}, steps_to);
      steps += steps_to(nearest);
      nearest = points[--left];
    });
  }
  budget_.spend(4);
  return steps;
}

}  // namespace tilesolve::crates
