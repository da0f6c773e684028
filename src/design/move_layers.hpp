#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "search/bound.hpp"
#include "search/state_table.hpp"
#include "search/successors.hpp"

namespace tilesolve {

/// The states after 0, 1, 2... moves, and every move between them that could be part of a solution
/// that is best in moves and in one more total. A state comes again in a later layer only with a
/// lower total. Unlike the engines it keeps all ties, and tells states with different lives apart.
class MoveLayers {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId nowhere = std::numeric_limits<NodeId>::max();
  static constexpr NodeId win = nowhere - 1;

  struct Node {
    std::int64_t total;
    StateId state;
    /// Another node of this layer has its state with a lower total.
    bool is_beaten = false;
    /// By direction.
    std::array<NodeId, 4> next{nowhere, nowhere, nowhere, nowhere};
  };

  /// The level must not be won at the start.
  MoveLayers(const Level& level, Objective objective, Budget& budget);

  /// Plays every move from the last layer. Leaves out what cannot win within both ceilings.
  /// Returns the lowest total of the moves that win, if any do.
  std::optional<std::int64_t> add_layer(std::int64_t most_moves, std::int64_t most_total);

  /// The moves that lead to the last layer.
  [[nodiscard]] std::int64_t depth() const { return std::ssize(starts_) - 2; }
  /// A layer's nodes are those from its start up to the next one's.
  [[nodiscard]] NodeId start_of(std::int64_t layer) const {
    return starts_[static_cast<std::size_t>(layer)];
  }
  [[nodiscard]] const Node& operator[](NodeId node) const { return nodes_[node]; }
  void load(NodeId node, State& state) const { states_.load(nodes_[node].state, state); }

 private:
  NodeId find_or_add(const State& state, std::int64_t total);

  Objective objective_;
  Bound bound_;
  Successors successors_;
  StateTable states_;
  Paged<Node> nodes_;
  /// By state.
  Paged<NodeId> newest_;
  Paged<NodeId> starts_;
};

}  // namespace tilesolve
