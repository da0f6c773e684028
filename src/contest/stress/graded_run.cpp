#include "contest/stress/graded_run.hpp"

namespace tilesolve::contest {
namespace {

Fault fault_of(const GradedRun& graded) {
  if (graded.run.end == Run::End::TimedOut) return Fault::TimeOut;
  if (graded.run.end == Run::End::Flooded) return Fault::Flood;
  if (graded.run.end == Run::End::OutOfMemory) return Fault::OutOfMemory;
  if (graded.run.code != 0) return Fault::Crash;
  return graded.marking.is_right ? Fault::None : Fault::WrongAnswer;
}

}  // namespace

void mark_run(const Problem& problem, GradedRun& graded) {
  const Run& run = graded.run;
  graded.marking = mark(
      problem, graded.test.answers, run.end == Run::End::Flooded ? "" : run.output,
      [&](std::size_t index) { return instance_of(problem, graded.test.input[index], index); });
  graded.fault = fault_of(graded);
}

}  // namespace tilesolve::contest
