#include "contest/stress/examiner.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

namespace tilesolve::contest {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

Fault fault_of(const Trial& trial) {
  if (trial.run.end == Run::End::TimedOut) return Fault::TimeOut;
  if (trial.run.end == Run::End::Flooded) return Fault::Flood;
  if (trial.run.end == Run::End::OutOfMemory) return Fault::OutOfMemory;
  if (trial.run.code != 0) return Fault::Crash;
  return trial.printed == trial.test.answers ? Fault::None : Fault::WrongAnswer;
}

}  // namespace

std::size_t Trial::first_wrong() const {
  const auto place = std::ranges::mismatch(test.answers, printed).in1 - test.answers.begin();
  return std::min(static_cast<std::size_t>(place), test.answers.size() - 1);
}

Trial Examiner::examine(Test test, std::optional<Seconds> timeout) {
  const Seconds left = deadline_ - elapsed();
  if (left <= Seconds(0)) throw OutOfTime{};

  Trial trial{.test = std::move(test)};
  trial.timeout = timeout.value_or(patience_.full(trial.test.input));
  const bool can_wait = trial.timeout <= std::min(left + grace_, end_ - elapsed());
  trial.run = program_(trial.test.text, can_wait ? trial.timeout : left);
  const Run& run = trial.run;
  if (run.end == Run::End::Cancelled || (run.end == Run::End::TimedOut && !can_wait))
    throw OutOfTime{run.end == Run::End::Cancelled, run.time};

  if (run.end != Run::End::Flooded) trial.printed = words_of(run.output);
  trial.fault = fault_of(trial);
  if (trial.fault <= Fault::Crash) patience_.record(trial.test.input, run.time);
  ++record_.runs;
  if (run.left_processes) ++record_.runs_that_left_processes;
  if (!record_.first_output) record_.first_output = run.output;
  if (run.output != record_.first_output) record_.output_has_varied = true;
  return trial;
}

}  // namespace tilesolve::contest
