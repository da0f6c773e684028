#pragma once

#include <functional>
#include <optional>
#include <span>

#include "search/budget.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {

/// Shares the time of an analysis among its parts, from the most wanted to the least. Each may take
/// most of the time that is left, and leaves some to those after it. What they do not use goes back
/// to the parts that ran out of time.
class PartSchedule {
 public:
  struct Part {
    bool Parts::* is_wanted;
    std::optional<Stop> PartStops::* stop;
    std::function<void()> add;
    /// Whether a second try goes on from where the first stopped.
    bool resumes = false;
    Seconds time_taken{};
  };

  /// The budget starts with the share for the best solution.
  PartSchedule(const Limits& limits, Parts parts)
      : time_(limits), share_(limits), budget_(share_), parts_(parts) {
    take_share(parts == Parts{});
  }

  [[nodiscard]] Budget& budget() { return budget_; }
  void take_share(bool is_last) {
    share_ = time_.take(is_last ? 1 : 0.6);
    budget_.renew(share_);
  }

  /// Adds the parts that are wanted to an analysis that has its outcome.
  template <typename Analysis>
  void run(std::span<Part> parts, Analysis& analysis) {
    for (Part& part : parts) {
      if (std::exchange(parts_.*part.is_wanted, false))
        attempt(part, parts_ == Parts{}, analysis.stops);
    }
    for (Part& part : parts) {
      // Starting afresh is futile with less time than before.
      const bool may_finish = part.resumes || time_.take().time > part.time_taken;
      if (analysis.stops.*part.stop == Stop::Time && !time_.stop() && may_finish)
        attempt(part, true, analysis.stops);
    }
    if (analysis.outcome.status == Status::Unknown) analysis.stop = analysis.outcome.stop;
    for (const Part& part : parts) {
      if (!analysis.stop) analysis.stop = analysis.stops.*part.stop;
    }
  }

  /// A part that builds on an open one is open for the same reason.
  static void need(std::optional<Stop> earlier) {
    if (earlier) throw LimitReached{*earlier};
  }
  static bool is_solved(const auto& outcome) {
    if (outcome.status == Status::Unknown) need(outcome.stop);
    return outcome.status == Status::Solved;
  }

 private:
  void attempt(Part& part, bool is_last, PartStops& stops) {
    const Seconds before = time_.elapsed();
    take_share(is_last);
    stops.*part.stop = until_limit(part.add);
    part.time_taken = time_.elapsed() - before;
  }

  TimeShare time_;
  Limits share_;
  Budget budget_;
  /// Those that are not yet begun.
  Parts parts_;
};

}  // namespace tilesolve
