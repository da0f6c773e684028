#include "search/budget.hpp"

#include <cstdlib>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tilesolve {
namespace {

/// Searches read their large tables at random, and with small pages most of those reads miss the
/// TLB.
void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t large = std::size_t{4} << 20;
  constexpr std::size_t page = 4096;
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(memory) % page;
  if (bytes >= large) madvise(static_cast<char*>(memory) - offset, bytes + offset, MADV_HUGEPAGE);
#endif
}

constinit const Tuning usual_tuning;

}  // namespace

Budget::Budget(const Limits& limits)
    : tuning_(limits.tuning == nullptr ? usual_tuning : *limits.tuning) {
  renew(limits);
}

void Budget::renew(const Limits& limits) {
  limits_ = &limits;
  node_limit_ = limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
  nodes_ = 0;
  findings_ = {};
  last_report_ = {};
  // Reading the clock is a real share of a microsecond solve.
  if (limits.time || limits.patience || limits.on_progress) start_ = Clock::now();
}

void Budget::check() {
  work_ += work_between_checks_ - std::exchange(until_check_, work_between_checks_);
  check_limits();
  if (work_ > work_limit_) throw OutOfWork{};
}

void Budget::check_limits() {
  if (limits_->cancel != nullptr && *limits_->cancel) throw LimitReached{Stop::Cancelled};
  const Seconds elapsed = Clock::now() - start_;
  if (limits_->time && elapsed > *limits_->time) throw LimitReached{Stop::Time};
  if (limits_->patience && elapsed > *limits_->patience && findings_.best_win && !frozen_bound_)
    throw LimitReached{Stop::Time};
  if (limits_->on_progress && elapsed - last_report_ > Seconds(0.1)) {
    last_report_ = elapsed;
    limits_->on_progress({nodes_, frozen_bound_.value_or(lower_bound()), elapsed});
  }
}

void Budget::hold_outside(std::uint64_t bytes) {
  bytes_ += bytes - std::exchange(bytes_outside_, bytes);
  if (bytes_ > limits_->memory_bytes) throw LimitReached{Stop::Memory};
}

void* Budget::reallocate(void* memory, std::size_t old_bytes, std::size_t bytes) {
  if (bytes_ - old_bytes + bytes > limits_->memory_bytes) throw LimitReached{Stop::Memory};
  void* moved = std::realloc(memory, std::max<std::size_t>(bytes, 1));
  if (moved == nullptr) throw std::bad_alloc();
  bytes_ = bytes_ - old_bytes + bytes;
  ask_for_huge_pages(moved, bytes);
  return moved;
}

void Budget::release(void* memory, std::size_t bytes) noexcept {
  bytes_ -= bytes;
  std::free(memory);
}

void* Budget::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
  return reallocate(nullptr, 0, bytes);  // No search type is over-aligned.
}

void Budget::do_deallocate(void* memory, std::size_t bytes, std::size_t /*alignment*/) {
  release(memory, bytes);
}

}  // namespace tilesolve
