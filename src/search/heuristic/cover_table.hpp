#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/estimate.hpp"
#include "search/heuristic/leg_graph.hpp"

namespace tilesolve {

/// A pattern database: for each node of a leg graph and each subset of a few gems, the *pattern*,
/// the fewest legs that pass all of that subset and then finish.
///
/// A node has a bit for each subset, so one breadth-first search from the finish treats 64 subsets
/// at a time. The distances are kept in the same form, with a plane for each binary digit.
class CoverTable {
 public:
  /// Bit i stands for gem i of the pattern.
  using Subset = std::uint32_t;

  /// `finishes` is by node.
  CoverTable(const LegGraph& graph, std::span<const LegGraph::Gem> pattern,
             const std::vector<bool>& finishes, Budget& budget);

  [[nodiscard]] Estimate distance(LegGraph::Node node, Subset left) const {
    const std::size_t word = node * words_ + left / 64;
    Estimate layer = 0;
    for (std::size_t digit = 0; digit < planes_.size(); ++digit)
      layer |= static_cast<Estimate>(planes_[digit][word] >> left % 64 & 1) << digit;
    return layer == 0 ? impossible : layer - 1;
  }
  [[nodiscard]] Subset passed_by(const LegGraph::Leg& leg) const {
    return passed_[static_cast<std::size_t>(&leg - graph_->legs().data())];
  }

 private:
  void pull(const Word* after, Subset passed, Word* before) const;
  bool settle(LegGraph::Node node, Word* subsets, Word* reached, Estimate layer);

  const LegGraph* graph_;
  std::size_t words_;
  /// By leg.
  Array<Subset> passed_;
  /// Layers count from 1, and 0 is none.
  std::vector<Array<Word>> planes_;
};

}  // namespace tilesolve
