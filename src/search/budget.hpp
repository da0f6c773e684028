#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <optional>
#include <utility>

#include "tilesolve/solve.hpp"

namespace tilesolve {

/// Unwinds a search that reached a limit. It never leaves the library.
struct LimitReached {
  Stop stop;
};

/// Holds one search to its Limits. The search allocates from it and reports its work to it, and it
/// throws LimitReached, so no engine has to check anything.
class Budget final : public std::pmr::memory_resource {
 public:
  explicit Budget(const Limits& limits);

  /// Counts one expanded node.
  void count_node() {
    if (++nodes_ > node_limit_) throw LimitReached{Stop::Nodes};
    spend(1);
  }
  /// Counts work that is no node, in units of a few nanoseconds, so that the clock is still read.
  void spend(std::int64_t work) {
    until_check_ -= work;
    if (until_check_ < 0) check();
  }
  void prove_at_least(std::int64_t cost) { lower_bound_ = std::max(lower_bound_, cost); }

  /// For two methods of which nothing tells beforehand which is quicker. They take turns, starting
  /// afresh with ever more work, until one finishes. One that runs out of memory drops out. The
  /// same one wins on every run.
  template <typename First, typename Second>
  void take_turns(std::int64_t work, First first, Second second) {
    Turn first_ended = Turn::OutOfWork;
    Turn second_ended = Turn::OutOfWork;
    for (; first_ended == Turn::OutOfWork || second_ended == Turn::OutOfWork; work *= 4) {
      if (first_ended == Turn::OutOfWork) first_ended = take_turn(work, first);
      if (first_ended == Turn::Finished) return;
      if (second_ended == Turn::OutOfWork) second_ended = take_turn(work, second);
      if (second_ended == Turn::Finished) return;
    }
    throw LimitReached{Stop::Memory};
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::int64_t lower_bound() const { return lower_bound_; }

 private:
  struct OutOfWork {};
  enum class Turn : std::uint8_t { Finished, OutOfWork, OutOfMemory };
  using Clock = std::chrono::steady_clock;
  static constexpr std::int64_t work_between_checks = 8192;

  template <typename Method>
  Turn take_turn(std::int64_t work, Method& method) {
    const std::int64_t outer = std::exchange(work_limit_, std::min(work_limit_, work_ + work));
    Turn turn = Turn::Finished;
    try {
      method();
    } catch (const OutOfWork&) {
      turn = Turn::OutOfWork;
    } catch (const LimitReached& limit) {
      if (limit.stop != Stop::Memory) throw;
      turn = Turn::OutOfMemory;
    }
    work_limit_ = outer;
    if (turn != Turn::Finished && work_ > outer) throw OutOfWork{};  // This is inside another turn.
    return turn;
  }

  void check();
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  const Limits& limits_;
  std::uint64_t node_limit_;
  std::uint64_t nodes_ = 0;
  std::uint64_t bytes_ = 0;
  std::int64_t until_check_ = work_between_checks;
  std::int64_t work_ = 0;
  std::int64_t work_limit_ = std::numeric_limits<std::int64_t>::max();
  std::int64_t lower_bound_ = 0;
  Clock::time_point start_;
  Seconds last_report_{};
};

/// Runs `work()`, and returns the limit that cut it short, if one did.
template <typename Work>
std::optional<Stop> until_limit(Work work) {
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

}  // namespace tilesolve
