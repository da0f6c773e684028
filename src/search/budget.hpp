#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <optional>
#include <utility>

#include "search/techniques.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

/// Unwinds a search that reached a limit. It never leaves the library.
struct LimitReached {
  Stop stop;
};

/// Holds one search to its Limits. The search allocates from the budget and reports its work to it,
/// and the budget throws LimitReached, so no engine checks limits itself. It also keeps what has
/// been proved and found so far, which outlives the unwinding.
class Budget final : public std::pmr::memory_resource {
  struct Findings {
    std::int64_t lower_bound = 0;
    bool total_is_zero = false;
    std::optional<Moves> best_win;
  };

 public:
  /// While one exists, the budget serves a search of another game, whose findings are not kept.
  class SubSearchScope {
   public:
    explicit SubSearchScope(Budget& budget)
        : budget_(budget), kept_(budget.findings_), was_frozen_(budget.frozen_bound_.has_value()) {
      if (!was_frozen_) budget.frozen_bound_ = budget.lower_bound();
    }
    SubSearchScope(const SubSearchScope&) = delete;
    ~SubSearchScope() {
      budget_.findings_ = std::move(kept_);
      if (!was_frozen_) budget_.frozen_bound_.reset();
    }

   private:
    Budget& budget_;
    Findings kept_;
    bool was_frozen_;
  };

  explicit Budget(const Limits& limits);
  Budget(const Budget&) = delete;

  /// Starts the clock and the node count again under other limits, which must outlive their use.
  /// Memory that is still held goes on counting.
  void renew(const Limits& limits);

  [[nodiscard]] const Tuning& tuning() const { return tuning_; }

  /// Counts one expanded node.
  void count_node() {
    if (++nodes_ > node_limit_) throw LimitReached{Stop::Nodes};
    spend(1);
  }
  /// Counts work in units of a few nanoseconds. Work, unlike time, is the same on every run, so
  /// methods take turns by it.
  void spend(std::int64_t work) {
    until_check_ -= work;
    if (until_check_ < 0) check();
  }
  [[nodiscard]] std::int64_t work() const { return work_ + work_between_checks_ - until_check_; }

  /// Runs `method()`, and abandons it after about this much work. True if it finished.
  template <typename Method>
  bool attempt(std::int64_t work, Method method) {
    const std::int64_t outer = std::exchange(work_limit_, std::min(work_limit_, work_ + work));
    const RestoreWorkLimit restore{*this, outer};
    try {
      method();
      return true;
    } catch (const OutOfWork&) {
      if (work_ > outer) throw;  // The attempt around this one is over too.
      return false;
    }
  }

  /// Looks at the limits now, for work whose length is not known.
  void check_limits();
  /// Says how much memory is held for the search outside the budget.
  void hold_outside(std::uint64_t bytes);
  /// Like `realloc`, within the memory limit.
  void* reallocate(void* memory, std::size_t old_bytes, std::size_t bytes);
  void release(void* memory, std::size_t bytes) noexcept;

  void prove_at_least(std::int64_t cost) {
    findings_.lower_bound = std::max(findings_.lower_bound, cost);
  }
  /// For a search on moves that stands in for one on a total that is always 0.
  void set_total_is_zero(bool is_zero) { findings_.total_is_zero = is_zero; }
  /// Keeps a win that is better than any before it, but may not be best.
  void report_win(Moves moves) { findings_.best_win = std::move(moves); }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::int64_t lower_bound() const {
    return findings_.total_is_zero ? 0 : findings_.lower_bound;
  }
  [[nodiscard]] const std::optional<Moves>& best_win() const { return findings_.best_win; }

 private:
  struct OutOfWork {};
  struct RestoreWorkLimit {
    Budget& budget;
    std::int64_t limit;
    ~RestoreWorkLimit() { budget.work_limit_ = limit; }
  };
  using Clock = std::chrono::steady_clock;

  void check();
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  const Tuning& tuning_;
  const std::int64_t work_between_checks_ = tuning_.first_turn / 8;
  const Limits* limits_ = nullptr;
  std::uint64_t node_limit_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t bytes_outside_ = 0;
  std::int64_t until_check_ = work_between_checks_;
  std::int64_t work_ = 0;
  std::int64_t work_limit_ = std::numeric_limits<std::int64_t>::max();
  Findings findings_;
  /// What progress reports during a sub-search.
  std::optional<std::int64_t> frozen_bound_;
  Clock::time_point start_;
  Seconds last_report_{};
};

/// Runs `work()`, and returns the limit that cut it short, if one did.
template <typename Work>
std::optional<Stop> until_limit(Work&& work) {
  try {
    work();
    return std::nullopt;
  } catch (const LimitReached& limit) {
    return limit.stop;
  } catch (const std::bad_alloc&) {
    return Stop::Memory;
  }
}

/// The same for `work(budget)`, with a budget of its own.
template <typename Work>
std::optional<Stop> run_within(const Limits& limits, Work work) {
  Budget budget(limits);
  return until_limit([&] { work(budget); });
}

/// Runs `work()`. False if it ran out of memory, which leaves the caller free to try another way.
template <typename Work>
bool fits_in_memory(Work work) {
  const std::optional<Stop> stop = until_limit(work);
  if (stop && *stop != Stop::Memory) throw LimitReached{*stop};
  return !stop;
}

}  // namespace tilesolve
