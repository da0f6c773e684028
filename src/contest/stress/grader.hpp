#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "contest/stress/graded_run.hpp"
#include "contest/stress/reference.hpp"
#include "contest/stress/timeout_policy.hpp"

namespace tilesolve::contest {

/// A summary of all the program's runs so far.
struct RunHistory {
  std::int64_t runs = 0;
  std::int64_t runs_that_left_processes = 0;
  std::optional<std::string> first_output;
  bool output_has_varied = false;
  /// How many inputs were left out while a failure was studied, since the reference failed on them.
  std::int64_t reference_failures = 0;
};

/// Runs a program on tests and marks its answers.
class Grader {
 public:
  using Clock = std::chrono::steady_clock;

  /// A run that is under way at a deadline may go on for `grace`, if that settles whether it hangs.
  /// Nothing goes on past `end`.
  /// The reference may be null.
  Grader(InputSpace& space, Program program, Reference* reference, std::optional<Seconds> timeout,
         Seconds grace, Seconds end)
      : space_(space),
        program_(std::move(program)),
        reference_(reference),
        timeouts_(space.problem(), timeout),
        grace_(grace),
        end_(end) {}

  [[nodiscard]] const InputSpace& space() const { return space_; }
  [[nodiscard]] const Problem& problem() const { return space_.problem(); }
  [[nodiscard]] const TimeoutPolicy& timeouts() const { return timeouts_; }
  [[nodiscard]] const RunHistory& record() const { return record_; }

  [[nodiscard]] Seconds elapsed() const { return Clock::now() - began_; }
  void stop_at(Seconds deadline) { deadline_ = std::min(deadline, end_); }
  /// Throws OutOfTime if the deadline has passed. Any thread may call it.
  void check_deadline() const {
    if (elapsed() >= deadline_.load()) throw OutOfTime{};
  }

  /// Lets the reference, if there is one, answer a test or check it, as `Reference::answer` does.
  std::optional<Test> consult(Test test);
  GradedRun grade(Test test, std::optional<Seconds> timeout = std::nullopt);
  /// An input that the reference does not answer passes, as a run with no data sets.
  GradedRun grade(Input input, std::optional<Seconds> timeout = std::nullopt);

 private:
  InputSpace& space_;
  Program program_;
  Reference* reference_;
  TimeoutPolicy timeouts_;
  Seconds grace_;
  Seconds end_;
  Clock::time_point began_ = Clock::now();
  std::atomic<Seconds> deadline_;
  RunHistory record_;
};

}  // namespace tilesolve::contest
