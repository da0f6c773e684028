#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>

namespace tilesolve {

/// Runs jobs on several threads and delivers their results in the order of the jobs, on the thread
/// that adds them. So output never depends on the number of threads.
///
/// Threads start only as jobs wait for them, and if the system refuses one, the others do its
/// share. With none at all, the jobs run on the caller's thread.
class OrderedJobs {
 public:
  using Delivery = std::function<void()>;
  using Job = std::function<Delivery()>;

  /// 0 threads means one for each core. A job may run while up to `backlog` earlier ones for each
  /// thread are undelivered: more lets the others get past a slow job, and holds more memory.
  explicit OrderedJobs(unsigned threads, std::size_t backlog = 1024);
  /// Waits for the jobs that are running, and drops the rest.
  ~OrderedJobs();

  /// What a job throws comes out of this or `finish`, in the place of its delivery.
  void add(Job job);
  /// Delivers every job that was added.
  void finish();

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

/// Calls `work(index)` for each index below the count, side by side, until `cancel` is set.
void for_each_index(std::size_t count, unsigned threads, const std::atomic<bool>* cancel,
                    const std::function<void(std::size_t)>& work);

/// Returns `threads`, or the number of cores if it is 0.
unsigned count_threads(unsigned threads);

}  // namespace tilesolve
