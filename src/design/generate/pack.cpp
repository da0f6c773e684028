#include "design/generate/pack.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "design/generate/canonical_form.hpp"
#include "tilesolve/twins.hpp"

namespace tilesolve {
namespace {

constexpr std::size_t most_reserves = 256;

std::int64_t length_of(const GeneratedLevel& level) { return level.analysis.outcome.cost.moves; }

/// A level that was too hard to measure comes last.
std::pair<std::int64_t, std::int64_t> hardness_of(const GeneratedLevel& level) {
  const auto& challenge = level.analysis.challenge;
  return {challenge ? challenge->difficulty() : maximum::amount, length_of(level)};
}

}  // namespace

// Attempts on large boards are slow, so fewer are waited for.
Pack::Pack(const Order& order, std::int64_t longest)
    : order_(order),
      longest_(longest),
      boards_(order.excluded),
      most_patience_(std::clamp(4096 / (order.width * order.height), 2, 16)),
      patience_(most_patience_) {}

bool Pack::is_complete() const {
  if (levels_.size() < order_.count) return false;
  return !order_.hardest || order_.count == 0 || length_of(levels_.back()) == longest_;
}

void Pack::take(std::optional<FinishedLevel> found) {
  if (is_complete()) return;
  if (found && !found->penalty.meets_order()) {
    if (!miss_ || found->penalty < miss_->penalty) miss_ = std::move(found);
  } else if (found && boards_.insert(canonical_key(found->result.level)).second) {
    if (order_.hardest || (found->penalty.is_good() && !repeats_a_solution(*found))) {
      failures_ = 0;
      patience_ = std::min(2 * patience_, most_patience_);
      return keep(std::move(found->result));
    }
    if (reserves_.size() < most_reserves) reserves_.push_back(std::move(*found));
  }
  if (++failures_ < patience_ || reserves_.empty()) return;
  failures_ = 0;
  patience_ = std::max(patience_ / 2, 1);
  keep_best_reserve();
}

bool Pack::repeats_a_solution(const FinishedLevel& level) const {
  return solutions_.contains(canonical_form(level.result.analysis.outcome.solution));
}

void Pack::keep(GeneratedLevel level) {
  solutions_.insert(canonical_form(level.analysis.outcome.solution));
  const auto place = order_.hardest ? std::ranges::upper_bound(levels_, length_of(level),
                                                               std::greater{}, length_of)
                                    : levels_.end();
  levels_.insert(place, std::move(level));
  if (levels_.size() > order_.count) levels_.pop_back();
}

void Pack::keep_best_reserve() {
  const auto best = std::ranges::min_element(reserves_, {}, [&](const FinishedLevel& level) {
    return std::pair(repeats_a_solution(level), level.penalty);
  });
  keep(std::move(best->result));
  reserves_.erase(best);
}

Generated Pack::finish(Stop stop) {
  while (levels_.size() < order_.count && !reserves_.empty()) keep_best_reserve();
  if (!order_.hardest) std::ranges::stable_sort(levels_, {}, hardness_of);
  Generated generated{std::move(levels_)};
  if (generated.levels.size() == order_.count) return generated;
  generated.stop = stop;
  if (miss_) generated.nearest_miss = std::move(miss_->result);
  return generated;
}

}  // namespace tilesolve
