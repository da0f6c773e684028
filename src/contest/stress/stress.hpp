// A stress test runs a contestant's program on a fixed schedule of inputs (schedule.hpp), and
// compares its output with the right answers (grader.hpp). At the first failure it shrinks the
// input (reducer.hpp), and then looks for a known mistake that explains the program's answers
// (diagnosis.hpp).
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "contest/data/stated_limits.hpp"
#include "contest/stress/diagnosis.hpp"

namespace tilesolve::contest {

struct StressOptions {
  std::uint64_t seed = 0;
  /// The time for the whole run. Without it the search takes 10 to 30 seconds, and a failure gets
  /// 30 more.
  std::optional<Seconds> time;
  /// The time for one run of the program. Without it, TimeoutPolicy decides.
  std::optional<Seconds> timeout;
  /// Unlike time, this stops the search at the same point on every run.
  std::optional<std::int64_t> most_inputs;
  /// These threads make inputs and their answers. The program itself runs one at a time, so that
  /// its runs cannot slow each other.
  unsigned threads = 1;
  /// Once this is true, the run ends with what it has found. The program must watch it too.
  const std::atomic<bool>* cancel = nullptr;
  /// Called when the program has failed, before its input is shrunk.
  std::function<void()> on_failure;
  /// How much of the time is used, from 0 to 1, and what is going on.
  std::function<void(double, std::string_view)> on_progress;
  /// A problem with no rules needs one.
  Reference* reference = nullptr;
};

struct Finding {
  GradedRun graded;
  /// Whether shrinking and diagnosis had the time to finish.
  bool is_complete = true;
  /// Whether the input failed each time that it was run again.
  bool is_repeatable = true;
  std::optional<Cause> cause;
  /// The board of an earlier run that took too long or too much memory, if small boards then showed
  /// this fault.
  std::optional<Size> earlier_runaway;
};

struct StressResult {
  std::optional<Finding> finding;
  /// How much was tried, counting the input that failed.
  std::int64_t inputs = 0;
  std::int64_t data_sets = 0;
  Size largest{0, 0};
  Seconds time{};
  /// The most time and the most memory that any of those runs took. 0 bytes is "not known".
  Seconds slowest_run{};
  std::uint64_t peak_bytes = 0;
  /// Why the search stopped, if it found nothing.
  OutOfTime stop;
  RunHistory record;
  std::vector<Shortfall> shortfalls;
  /// If the reference failed, the search ended there.
  std::optional<ReferenceFailure> reference_failure;
  ReferenceRecord reference;
  /// For a problem with no rules: how many different answers small boards had.
  std::size_t different_answers = 0;

  /// Whether the run that the time limit cut off had lasted long enough to be a hang, perhaps.
  [[nodiscard]] bool has_unfinished_run() const {
    return stop.cut_off_after >= std::min(Seconds(1), time / 2);
  }
};

/// Looks for an input that the program fails on, makes it small, and looks for the cause.
StressResult stress(const Problem& problem, const Program& program, const StressOptions& options);

}  // namespace tilesolve::contest
