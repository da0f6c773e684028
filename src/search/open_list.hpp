#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory_resource>

#include "search/array.hpp"
#include "search/state_space.hpp"

namespace tilesolve {

/// A priority queue of node numbers with a bucket for each score, since few scores are in use at a
/// time. Among equals the newest goes first, which dives for a win.
class OpenList {
 public:
  explicit OpenList(Budget& budget) : buckets_(&budget), below_(budget) {}

  [[nodiscard]] bool empty() const { return buckets_.empty(); }
  [[nodiscard]] Score least() const { return buckets_.begin()->first; }

  /// A node may be in the list only once at a time.
  void push(Score score, std::uint32_t node) {
    if (node >= below_.size()) below_.extend(node + 1 - below_.size());
    below_[node] = std::exchange(buckets_.try_emplace(score, bottom).first->second, node);
  }
  std::uint32_t pop() { return pop_from(buckets_.begin()); }
  /// Takes the best node of each total in turn, from the greatest total down. Where the total tells
  /// only progress, that gets past progress which leads nowhere.
  std::uint32_t pop_in_turn() {
    const auto above = buckets_.lower_bound({latest_total_, least_value});
    latest_total_ = std::prev(above == buckets_.begin() ? buckets_.end() : above)->first.total;
    return pop_from(buckets_.lower_bound({latest_total_, least_value}));
  }

 private:
  using Buckets = std::pmr::map<Score, std::uint32_t>;
  static constexpr std::uint32_t bottom = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::int64_t least_value = std::numeric_limits<std::int64_t>::min();

  std::uint32_t pop_from(Buckets::iterator bucket) {
    const std::uint32_t node = std::exchange(bucket->second, below_[bucket->second]);
    if (bucket->second == bottom) buckets_.erase(bucket);
    return node;
  }

  /// Each bucket is a stack, linked through `below_`.
  Buckets buckets_;
  Array<std::uint32_t> below_;
  std::int64_t latest_total_ = 0;
};

}  // namespace tilesolve
