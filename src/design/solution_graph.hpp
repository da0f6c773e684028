#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

#include "design/move_layers.hpp"

namespace tilesolve {

/// Layers in which every path from the first node to a win is a best solution.
template <GuidedSpace Space>
class SolutionGraph {
  using NodeId = MoveLayers<Space>::NodeId;
  using Edge = MoveLayers<Space>::Edge;
  using Count = boost::multiprecision::cpp_int;

 public:
  /// `best` is the score of a best solution, which has at least one move.
  SolutionGraph(Space& space, Score best)
      : budget_(space.budget()), layers_(space), ways_(budget_), least_(best) {
    while (layers_.depth() < best.moves) {
      if (const auto total = layers_.add_layer(best.moves, best.total))
        least_ = std::min(least_, {*total, layers_.depth()});
    }
    count_paths();
  }

  /// In decimal.
  [[nodiscard]] std::string count() const { return count_.str(); }
  /// How many of the solutions `follow` knows.
  [[nodiscard]] int listed() const { return ways_[0]; }
  /// The best win that the layers met. Only a wrong bound makes it better than the one given.
  [[nodiscard]] Score least() const { return least_; }

  /// Calls `take(action)` for each move of the solution with this number. Moves are ordered by
  /// `rank(action)`, and then as the space gives them.
  template <typename Rank, typename Take>
  void follow(int number, Rank rank, Take take) const {
    std::vector<Edge> edges;
    for (NodeId node = 0; node != MoveLayers<Space>::win;) {
      edges.clear();
      std::ranges::copy(layers_.edges_of(node), std::back_inserter(edges));
      if (!std::ranges::is_sorted(edges, {}, [&](Edge one) { return rank(one.action); }))
        std::ranges::stable_sort(edges, {}, [&](Edge one) { return rank(one.action); });
      auto edge = edges.begin();
      for (; number >= ways_from(edge->target); ++edge) number -= ways_from(edge->target);
      take(edge->action);
      node = edge->target;
    }
  }

  /// Calls `visit(state, action)` for each move that some best solution makes.
  template <typename Visit>
  void for_each_move(Visit visit) const {
    for (NodeId node = 0; node < layers_.start_of(layers_.depth()); ++node) {
      for (const Edge& edge : layers_.edges_of(node)) {
        if (ways_from(edge.target) > 0) visit(layers_.state_of(node), edge.action);
      }
    }
  }

 private:
  static constexpr std::uint8_t most_listed = 5;

  /// Backwards a layer at a time, since counts can be long and only two layers of them are needed.
  void count_paths() {
    ways_.assign(layers_.start_of(layers_.depth() + 1), 0);
    std::vector<Count> later;
    for (std::int64_t layer = layers_.depth() - 1; layer >= 0; --layer) {
      const NodeId first = layers_.start_of(layer);
      const NodeId end = layers_.start_of(layer + 1);
      std::vector<Count> counts(end - first);
      for (NodeId node = first; node < end; ++node) {
        Count& count = counts[node - first];
        int ways = 0;
        for (const Edge& edge : layers_.edges_of(node)) {
          ways += ways_from(edge.target);
          if (edge.target == MoveLayers<Space>::win) {
            ++count;
          } else if (ways_[edge.target] > 0) {
            count += later[edge.target - end];
          }
        }
        ways_[node] = static_cast<std::uint8_t>(std::min<int>(ways, most_listed));
        budget_.spend(static_cast<std::int64_t>(count.backend().size()));
      }
      later = std::move(counts);
    }
    count_ = later.front();
  }

  [[nodiscard]] int ways_from(NodeId node) const {
    return node == MoveLayers<Space>::win ? 1 : ways_[node];
  }

  Budget& budget_;
  MoveLayers<Space> layers_;
  /// By node, its paths to a win, up to `most_listed`.
  Array<std::uint8_t> ways_;
  Count count_;
  Score least_;
};

}  // namespace tilesolve
