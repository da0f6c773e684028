#include "search/budget.hpp"

#include <limits>

namespace tilesolve {

Budget::Budget(const Limits& limits)
    : limits_(limits),
      node_limit_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())) {
  // Reading the clock is a real share of a microsecond solve.
  if (limits.time || limits.on_progress) start_ = Clock::now();
}

void Budget::check() {
  work_ += work_between_checks - std::exchange(until_check_, work_between_checks);
  if (limits_.cancel != nullptr && *limits_.cancel) throw LimitReached{Stop::Cancelled};
  const Seconds elapsed = Clock::now() - start_;
  if (limits_.time && elapsed > *limits_.time) throw LimitReached{Stop::Time};
  if (work_ > work_limit_) throw OutOfWork{};
  if (limits_.on_progress && elapsed - last_report_ > Seconds(0.1)) {
    last_report_ = elapsed;
    limits_.on_progress({nodes_, lower_bound_, elapsed});
  }
}

void* Budget::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
  if (bytes_ + bytes > limits_.memory_bytes) throw LimitReached{Stop::Memory};
  void* memory = ::operator new(bytes);  // No search type is over-aligned.
  bytes_ += bytes;
  return memory;
}

void Budget::do_deallocate(void* memory, std::size_t bytes, std::size_t /*alignment*/) {
  bytes_ -= bytes;
  ::operator delete(memory);
}

}  // namespace tilesolve
