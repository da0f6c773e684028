#include "support/ordered_jobs.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace tilesolve {

/// A queue of jobs, and the worker threads that take them from it in order.
///
///     slots_   [ done | running | done | waiting | waiting ]
///                ^ delivered next        ^ taken_
struct OrderedJobs::Pool {
 public:
  Pool(unsigned threads, std::size_t backlog) : most_workers_(threads), backlog_(backlog) {}

  ~Pool() {
    {
      const std::scoped_lock lock(mutex_);
      is_closing_ = true;
    }
    job_added_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  void add(Job job) {
    {
      const std::scoped_lock lock(mutex_);
      slots_.push_back({std::move(job)});
      start_workers();
    }
    job_added_.notify_one();
    deliver(most_workers_ * backlog_);
  }

  /// Delivers the jobs that are done, and waits for more until at most `most_left` are undelivered.
  void deliver(std::size_t most_left) {
    std::unique_lock lock(mutex_);
    while (slots_.size() > most_left || (!slots_.empty() && slots_.front().is_done)) {
      if (workers_.empty()) run_next(lock);
      first_done_.wait(lock, [&] { return slots_.front().is_done; });
      const Slot slot = std::move(slots_.front());
      slots_.pop_front();
      --taken_;
      lock.unlock();
      if (slot.error) std::rethrow_exception(slot.error);
      slot.delivery();
      lock.lock();
    }
  }

 private:
  struct Slot {
    Job job;
    Delivery delivery;
    std::exception_ptr error;
    bool is_done = false;
  };

  /// Gives each unfinished job a worker, as far as the limit and the system allow.
  void start_workers() try {
    // A lone job needs no thread: the caller runs it when it asks for the result.
    if (slots_.size() == 1) return;
    while (workers_.size() < std::min(most_workers_, running_ + slots_.size() - taken_))
      workers_.emplace_back([this] { work(); });
  } catch (const std::exception&) {
    most_workers_ = workers_.size();
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      job_added_.wait(lock, [&] { return is_closing_ || taken_ < slots_.size(); });
      if (is_closing_) return;
      run_next(lock);
    }
  }

  /// Releases the lock while the job runs. Its slot stays put, since a deque never moves elements.
  void run_next(std::unique_lock<std::mutex>& lock) {
    Slot& slot = slots_[taken_++];
    ++running_;
    lock.unlock();
    try {
      slot.delivery = slot.job();
    } catch (...) {
      slot.error = std::current_exception();
    }
    lock.lock();
    --running_;
    slot.is_done = true;
    if (&slot == &slots_.front()) first_done_.notify_one();
  }

  std::size_t most_workers_;
  std::size_t backlog_;
  std::vector<std::thread> workers_;

  std::mutex mutex_;
  std::condition_variable job_added_;
  std::condition_variable first_done_;
  std::deque<Slot> slots_;
  std::size_t taken_ = 0;
  std::size_t running_ = 0;
  bool is_closing_ = false;
};

void for_each_index(std::size_t count, unsigned threads, const std::atomic<bool>* cancel,
                    const std::function<void(std::size_t)>& work) {
  // Each thread takes the next index itself, since a hand-over costs as much as a small search.
  std::atomic<std::size_t> next = 0;
  const auto take_indices = [&]() -> OrderedJobs::Delivery {
    for (std::size_t index = next++; index < count && !(cancel != nullptr && *cancel);
         index = next++)
      work(index);
    return [] {};
  };
  OrderedJobs jobs(threads);
  for (std::size_t job = std::min<std::size_t>(count_threads(threads), count); job > 0; --job)
    jobs.add(take_indices);
  jobs.finish();
}

unsigned count_threads(unsigned threads) {
  return threads > 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U);
}

OrderedJobs::OrderedJobs(unsigned threads, std::size_t backlog) {
  if (count_threads(threads) > 1) pool_ = std::make_unique<Pool>(count_threads(threads), backlog);
}

OrderedJobs::~OrderedJobs() = default;

void OrderedJobs::add(Job job) { pool_ ? pool_->add(std::move(job)) : job()(); }

void OrderedJobs::finish() {
  if (pool_) pool_->deliver(0);
}

}  // namespace tilesolve
