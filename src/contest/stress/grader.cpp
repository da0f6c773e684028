#include "contest/stress/grader.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve::contest {

std::optional<Test> Grader::consult(Test test) {
  if (reference_ == nullptr) return test;
  check_deadline();
  reference_->stop_after(std::min(deadline_.load() + grace_, end_) - elapsed());
  return reference_->answer(space_, std::move(test));
}

GradedRun Grader::grade(Input input, std::optional<Seconds> timeout) {
  std::optional<Test> test;
  try {
    test = consult(make_test(space_, std::move(input)));
  } catch (const ReferenceFailure&) {
    ++record_.reference_failures;  // The program has failed already, and that is what is studied.
  }
  if (test) return grade(std::move(*test), timeout);
  return {.marking = {.is_right = true, .has_an_answer_for_each = true}};
}

GradedRun Grader::grade(Test test, std::optional<Seconds> timeout) {
  const Seconds left = deadline_.load() - elapsed();
  if (left <= Seconds(0)) throw OutOfTime{};

  GradedRun graded{.test = std::move(test)};
  graded.timeout = timeout.value_or(timeouts_.full(graded.test.input));
  const bool can_wait = graded.timeout <= std::min(left + grace_, end_ - elapsed());
  graded.run = program_(graded.test.text, can_wait ? graded.timeout : left);
  const Run& run = graded.run;
  if (run.end == Run::End::Cancelled || (run.end == Run::End::TimedOut && !can_wait))
    throw OutOfTime{run.end == Run::End::Cancelled, run.time};

  mark_run(problem(), graded);
  if (graded.fault <= Fault::Crash) timeouts_.record(graded.test.input, run.time);
  ++record_.runs;
  if (run.left_processes) ++record_.runs_that_left_processes;
  if (!record_.first_output) record_.first_output = run.output;
  if (run.output != record_.first_output) record_.output_has_varied = true;
  return graded;
}

}  // namespace tilesolve::contest
