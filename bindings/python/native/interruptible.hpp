// Runs searches without the GIL, and stops them when a signal's handler raises, as Ctrl-C's does.
// Python runs those handlers only when its main thread asks it to.
#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <utility>

#include "module.hpp"

namespace tilesolve::python {

/// Needs the GIL to be released.
inline void raise_pending_signal() {
  const nb::gil_scoped_acquire acquired;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

/// For one search, which reports its progress on this thread.
template <typename Search>
auto run_search(Limits limits, Search search) {
  limits.on_progress = [](const Progress&) { raise_pending_signal(); };
  const nb::gil_scoped_release released;
  return search(limits);
}

/// For a job of many searches, each of which may be too short to report, or be on another thread.
/// The job gets a thread of its own, and this one watches for signals.
template <typename Job>
auto run_job(Limits limits, Job job) {
  std::atomic<bool> cancel = false;
  limits.cancel = &cancel;
  const nb::gil_scoped_release released;
  auto result = std::async(std::launch::async, job, std::move(limits));
  try {
    while (result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
      raise_pending_signal();
  } catch (const nb::python_error&) {
    cancel = true;  // The future's destructor waits for the job to stop.
    throw;
  }
  return result.get();
}

}  // namespace tilesolve::python
