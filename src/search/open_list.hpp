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
  std::uint32_t pop() {
    std::uint32_t& top = buckets_.begin()->second;
    const std::uint32_t node = std::exchange(top, below_[top]);
    if (top == bottom) buckets_.erase(buckets_.begin());
    return node;
  }

 private:
  static constexpr std::uint32_t bottom = std::numeric_limits<std::uint32_t>::max();

  /// Each bucket is a stack, linked through `below_`.
  std::pmr::map<Score, std::uint32_t> buckets_;
  Array<std::uint32_t> below_;
};

}  // namespace tilesolve
