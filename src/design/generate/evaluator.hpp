#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "design/generate/tile_plan.hpp"
#include "search/level/level_context.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {

/// How far a solvable board is from being a good level for an order. Penalties compare field by
/// field, and less is better. A field is measured only if the length is right and there are no
/// flaws.
struct Penalty {
  /// Moves short of the ordered range, or past it.
  std::int64_t length = 0;
  /// Grows with extra solutions and stuck states, as far as the order forbids them.
  std::int64_t flaws = 0;
  /// Pushes, decisions and difficulty outside the ordered ranges, and ordered mechanics that are
  /// not needed.
  std::int64_t misses = 0;
  /// What every level has unless the order puts it out of reach: some decisions, and mechanics that
  /// are all used and needed.
  std::int64_t lacks = 0;
  /// What is merely nice to have, such as the length that this attempt aims for.
  std::int64_t preferences = 0;

  auto operator<=>(const Penalty&) const = default;
  [[nodiscard]] bool is_sound() const { return length == 0 && flaws == 0; }
  [[nodiscard]] bool meets_order() const { return is_sound() && misses == 0; }
  [[nodiscard]] bool is_good() const { return meets_order() && lacks == 0; }
};

/// What one attempt's searches share. Each has a limit on nodes, and their work is counted, so that
/// a hard board or a slow attempt is given up at the same point on every machine.
class Evaluator {
 public:
  /// `is_needless` is called at every step, and returns true once the run no longer needs this
  /// attempt.
  Evaluator(const Order& order, const TilePlan& plan, const TimeShare& time,
            std::function<bool()> is_needless)
      : order_(order), plan_(plan), time_(time), is_needless_(std::move(is_needless)) {}

  [[nodiscard]] const Order& order() const { return order_; }
  [[nodiscard]] const TilePlan& plan() const { return plan_; }
  [[nodiscard]] bool must_stop() const { return time_.stop() || is_needless_(); }
  /// In the units of `Budget::spend`.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  friend class Evaluation;

  const Order& order_;
  const TilePlan& plan_;
  const TimeShare& time_;
  std::function<bool()> is_needless_;
  std::int64_t work_ = 0;
};

/// Measures one board, a part at a time, and keeps what it has proved.
class Evaluation {
 public:
  Evaluation(Evaluator& evaluator, const Level& level);

  /// Whether the board was solved, in at most that many moves. The calls below need it to be.
  bool solve(std::optional<std::int64_t> most_moves = std::nullopt);
  [[nodiscard]] const Outcome& outcome() const { return analysis_.outcome; }

  /// It may stop counting once there are `enough`.
  std::int64_t count_flaws(std::int64_t enough = maximum::amount);
  /// Sets the penalty's misses and lacks, and adds to its preferences.
  void add_measures(Penalty& penalty);
  /// Works out all that a generated level comes with.
  Analysis finish();

 private:
  template <typename Work>
  void run(std::uint64_t searches, Work work);
  void find_solutions();
  void measure();
  std::int64_t count_avoidable_needs();
  [[nodiscard]] std::int64_t count_idle_mechanics() const;
  [[nodiscard]] std::int64_t decisions_expected() const;

  Evaluator& evaluator_;
  const Order& order_;
  const Level& level_;
  Limits limits_;
  Budget budget_;
  LevelContext context_;
  Analysis analysis_;
};

/// How far the value is outside the range.
inline std::int64_t distance_from(Range range, std::int64_t value) {
  return std::max({range.least - value, value - range.most, std::int64_t{0}});
}

}  // namespace tilesolve
