#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <limits>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// The distance to the nearest of a few boxes, which between them hold all the goals.
class GoalDistance {
 public:
  static constexpr int none = std::numeric_limits<int>::max();

  explicit GoalDistance(const Level& level) {
    level.for_each_cell([](const Tile& tile) { return tile.goal; },
                        [&](Cell goal) { add(level.board().point_of(goal)); });
  }

  /// `measure(columns, rows)` gives the distance across so many.
  template <typename Measure = std::plus<>>
  [[nodiscard, gnu::always_inline]] int from(Point point, Measure measure = {}) const {
    int least = count_ == 0 ? none : boxes_[0].distance_from(point, measure);
    for (std::size_t i = 1; i < count_; ++i)
      least = std::min(least, boxes_[i].distance_from(point, measure));
    return least;
  }

 private:
  struct Box {
    Point first;
    Point last;

    template <typename Measure = std::plus<>>
    [[nodiscard, gnu::always_inline]] int distance_from(Point point, Measure measure = {}) const {
      return measure(std::max({first.x - point.x, point.x - last.x, 0}),
                     std::max({first.y - point.y, point.y - last.y, 0}));
    }
  };

  void add(Point goal) {
    if (count_ < boxes_.size()) {
      boxes_[count_++] = {goal, goal};
      return;
    }
    Box& box =
        *std::ranges::min_element(boxes_, {}, [&](Box one) { return one.distance_from(goal); });
    box = {{std::min(box.first.x, goal.x), std::min(box.first.y, goal.y)},
           {std::max(box.last.x, goal.x), std::max(box.last.y, goal.y)}};
  }

  std::array<Box, 4> boxes_{};
  std::size_t count_ = 0;
};

}  // namespace tilesolve
