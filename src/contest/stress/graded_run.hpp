#pragma once

#include <cstdint>

#include "contest/data/test.hpp"
#include "contest/stress/program.hpp"

namespace tilesolve::contest {

enum class Fault : std::uint8_t { None, WrongAnswer, Crash, TimeOut, Flood, OutOfMemory };

/// Whether the fault is one that takes long to show.
inline bool is_runaway(Fault fault) {
  return fault == Fault::TimeOut || fault == Fault::OutOfMemory;
}

/// One run of the program on one test, with its verdict.
struct GradedRun {
  Test test;
  Run run;
  Seconds timeout{};
  Marking marking;
  Fault fault = Fault::None;

  [[nodiscard]] bool has_an_answer_for_each() const {
    return fault <= Fault::WrongAnswer && marking.has_an_answer_for_each;
  }
};

/// Sets the marking and the fault of a run that has ended.
void mark_run(const Problem& problem, GradedRun& graded);

/// Thrown where a run does not fit into the time, or is interrupted.
struct OutOfTime {
  bool is_interrupt = false;
  /// How long the run had lasted, if it was begun.
  Seconds cut_off_after{};
};

}  // namespace tilesolve::contest
