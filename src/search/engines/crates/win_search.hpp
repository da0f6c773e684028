// The search for some win. No one method wins most of the hard levels, so several take turns: a
// greedy search by pushes, which is the best on small and crowded floors, and feature searches in
// a few styles, which are the best where crates must be packed in order.
#pragma once

#include <deque>
#include <optional>

#include "search/engines/crates/feature_search.hpp"
#include "search/engines/crates/push_search.hpp"

namespace tilesolve::crates {

/// It pays no heed to a move limit.
class WinSearch {
 public:
  WinSearch(const Task& task, const Floor& floor);

  /// Solved or unsolvable once it knows.
  Answer advance(std::int64_t work);

 private:
  /// A feature search, which starts afresh whenever its planner finds a better plan.
  struct Attempt {
    FeatureSearch::Style style;
    std::optional<PackingPlanner> planner;
    std::optional<FeatureSearch> search;
  };

  Answer advance(Attempt& attempt, std::int64_t work);
  void plan(Attempt& attempt, std::int64_t work);

  const Task& task_;
  const Floor& floor_;
  PushSearch greedy_;
  /// In sixteenths of a turn. It seldom wins where the crates have far to go.
  int greedy_share_;
  std::int64_t work_ = 0;
  std::optional<Warehouse> warehouse_;
  std::deque<Attempt> attempts_;
};

}  // namespace tilesolve::crates
