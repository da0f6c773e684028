#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "contest/stress/diagnosis.hpp"

namespace tilesolve::contest {

struct StressOptions {
  std::uint64_t seed = 0;
  /// For the whole run. Without it the search takes 10 to 30 seconds, and a failure gets 30 more.
  std::optional<Seconds> time;
  /// For one run of the program. Without it, see Patience.
  std::optional<Seconds> timeout;
  /// Unlike time, this stops the search at the same point on every run.
  std::optional<std::int64_t> most_inputs;
  /// They make inputs and answers. The program runs alone, so that it cannot get in its own way.
  unsigned threads = 1;
  /// How much of the time is used, from 0 to 1, and what is going on.
  std::function<void(double, std::string_view)> on_progress;
};

struct Finding {
  Trial trial;
  /// Whether shrinking and diagnosis had the time to finish.
  bool is_complete = true;
  /// Whether the input failed each time that it was run again.
  bool is_repeatable = true;
  std::optional<Cause> cause;
};

struct StressResult {
  std::optional<Finding> finding;
  /// What the search got through, with the input that failed.
  std::int64_t inputs = 0;
  std::int64_t data_sets = 0;
  Size largest{0, 0};
  Seconds time{};
  /// Why the search stopped, if it found nothing.
  OutOfTime stop;
  Record record;

  /// Whether the run that the time limit cut off had lasted long enough to be a hang, perhaps.
  [[nodiscard]] bool has_unfinished_run() const {
    return stop.cut_off_after >= std::min(Seconds(1), time / 2);
  }
};

/// Looks for an input that the program fails on, makes it small, and looks for the cause.
StressResult stress(const Problem& problem, const Program& program, const StressOptions& options);

}  // namespace tilesolve::contest
