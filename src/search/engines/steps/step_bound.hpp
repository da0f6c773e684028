#pragma once

#include <algorithm>
#include <cstdlib>

#include "search/engines/goal_distance.hpp"

namespace tilesolve {

/// The fewest moves to a goal or an exit on an empty board, if only the rows counted, or only the
/// columns, or only their sum. One move lowers it by at most 1.
class StepBound {
 public:
  static constexpr int none = GoalDistance::none;

  /// At most one kind of move may have `uses`.
  explicit StepBound(const Level& level)
      : goals_(level),
        width_(level.board().width()),
        height_(level.board().height()),
        has_exits_(level.rules().edge == Edge::Exit) {
    for (const MoveKind& kind : level.rules().movement) {
      for (const Offset step : kind.steps) {
        const int columns = std::abs(step.right()) * kind.most_legs;
        const int rows = std::abs(step.down()) * kind.most_legs;
        columns_.add(columns, kind);
        rows_.add(rows, kind);
        sum_.add(columns + rows, kind);
      }
    }
    is_sum_enough_ = columns_ == sum_ && rows_ == sum_;
  }

  [[nodiscard, gnu::always_inline]] int from(Point point, int uses) const {
    const int to_goal =
        goals_.from(point, [&](int columns, int rows) __attribute__((always_inline)) {
          const int by_sum = sum_.moves_across(columns + rows, uses);
          if (is_sum_enough_) return by_sum;
          return std::max(
              {by_sum, columns_.moves_across(columns, uses), rows_.moves_across(rows, uses)});
        });
    if (!has_exits_) return to_goal;
    return std::min({to_goal, columns_.moves_across(std::min(point.x + 1, width_ - point.x), uses),
                     rows_.moves_across(std::min(point.y + 1, height_ - point.y), uses)});
  }

 private:
  /// The most cells that one move crosses: of a kind that has no `uses`, and of any.
  struct Reach {
    int free = 0;
    int most = 0;

    bool operator==(const Reach&) const = default;

    void add(int cells, const MoveKind& kind) {
      most = std::max(most, cells);
      if (!kind.uses) free = std::max(free, cells);
    }
    [[nodiscard, gnu::always_inline]] int moves_across(int cells, int uses) const {
      if (most == free) return moves_of(free, cells);
      const std::int64_t rest = cells - std::int64_t{uses} * most;
      if (rest <= 0) return moves_of(most, cells);
      return free == 0 ? none : uses + moves_of(free, static_cast<int>(rest));
    }
    [[gnu::always_inline]] static int moves_of(int reach, int cells) {
      if (reach == 1 || cells == 0) return cells;
      return reach == 0 ? none : (cells + reach - 1) / reach;
    }
  };

  GoalDistance goals_;
  int width_;
  int height_;
  bool has_exits_;
  Reach columns_;
  Reach rows_;
  Reach sum_;
  bool is_sum_enough_;
};

}  // namespace tilesolve
