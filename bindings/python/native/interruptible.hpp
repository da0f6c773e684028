// Runs searches without the GIL. They stop when a signal's handler raises, as Ctrl-C's does, or
// when their `cancel` event is set. Python runs those handlers only when its main thread asks it
// to.
#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <utility>

#include "module.hpp"

namespace tilesolve::python {

/// Releases the GIL for as long as it exists.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  ~WithoutGil() { take_back(); }

  /// Takes the GIL for a moment, to ask the watch.
  bool should_stop(const Watch& watch, const Progress* progress = nullptr) {
    take_back();
    try {
      const bool is_set = watch.should_stop(progress);
      state_ = PyEval_SaveThread();
      return is_set;
    } catch (const std::exception&) {
      state_ = PyEval_SaveThread();
      throw;
    }
  }

 private:
  /// While Python exits, it ends a thread that asks for the GIL by unwinding its stack, which
  /// aborts in a destructor. So such a thread waits for the exit, as Python makes it do from 3.14
  /// on.
  void take_back() const try { PyEval_RestoreThread(state_); } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }

  PyThreadState* state_;
};

/// For one search, which reports its progress on this thread.
template <typename Search>
auto run_search(const Watch& given, Search search) {
  Limits limits = bindings::limits_of(given.limits);
  std::atomic<bool> cancel = false;
  WithoutGil released;
  const auto watch = [&](const Progress& progress) {
    cancel = released.should_stop(given, &progress);
  };
  limits.cancel = &cancel;
  limits.on_progress = std::ref(watch);
  return search(limits);
}

/// For a job of many searches, each of which may be too short to report, or be on another thread.
/// `job(limits)` gets a thread of its own, and this one watches.
template <typename Job>
auto run_watched(Watch given, Job job) {
  std::atomic<bool> cancel = false;
  given.limits.cancel = &cancel;
  WithoutGil released;
  auto result = std::async(std::launch::async, job, given.limits);
  try {
    while (result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (released.should_stop(given)) cancel = true;
    }
  } catch (const std::exception&) {
    cancel = true;  // The future's destructor waits for the job to stop.
    throw;
  }
  return result.get();
}

}  // namespace tilesolve::python
