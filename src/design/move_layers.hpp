#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "search/state_registry.hpp"

namespace tilesolve {

/// The states after 0, 1, 2... moves, and every move between them that could be part of a solution
/// that is best in moves and in the space's total. A state comes again in a later layer only with a
/// lower total. Unlike the engines it keeps all ties, and tells states with different lives apart.
template <GuidedSpace Space>
class MoveLayers {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId win = ~NodeId{0};

  struct Edge {
    NodeId target;
    Space::Action action;
  };

  /// The space must not start won.
  explicit MoveLayers(Space& space)
      : space_(space),
        state_(space.start()),
        states_(state_.size(), space.budget()),
        nodes_(space.budget()),
        newest_(space.budget()),
        starts_(1, 0, space.budget()),
        edges_(space.budget()),
        edge_starts_(1, 0, space.budget()) {
    find_or_add(state_.data(), 0);
    starts_.push_back(1);
  }

  /// Plays every move from the last layer. Leaves out what cannot win within both ceilings.
  /// Returns the lowest total of the moves that win, if any do.
  std::optional<std::int64_t> add_layer(std::int64_t most_moves, std::int64_t most_total) {
    space_.strengthen();

    const auto may_win = [&](std::int64_t moves, std::int64_t total, Bound left) {
      return !left.is_lost() && moves + left.moves <= most_moves &&
             total + left.total <= most_total;
    };
    const auto enough = static_cast<Estimate>(most_moves - depth() + 1);
    std::optional<std::int64_t> best_win;
    for (NodeId id = start_of(depth()); id < starts_.back();
         ++id, edge_starts_.push_back(edges_.size())) {
      const Node node = nodes_[id];
      if (node.is_beaten) continue;
      copy_words(state_of(id), state_.size(), state_.data());
      if (!may_win(depth(), node.total, space_.inspect(state_.data(), enough))) continue;

      for (const auto& move : space_.expand(state_.data())) {
        const std::int64_t total = add_totals(node.total, space_.total_of(move));
        const bool has_won = space_.wins(move);
        if (!may_win(depth() + 1, total, has_won ? Bound{} : space_.estimate(move.state))) continue;

        if (has_won) best_win = std::min(best_win.value_or(total), total);
        const auto target = has_won ? win : find_or_add(move.state, total);
        if (target) edges_.push_back({*target, move.action});
      }
    }
    starts_.push_back(static_cast<NodeId>(nodes_.size()));
    return best_win;
  }

  /// The moves that lead to the last layer.
  [[nodiscard]] std::int64_t depth() const { return std::ssize(starts_) - 2; }
  /// A layer's nodes are those from its start up to the next one's.
  [[nodiscard]] NodeId start_of(std::int64_t layer) const {
    return starts_[static_cast<std::size_t>(layer)];
  }
  /// For a node that is not in the last layer.
  [[nodiscard]] std::span<const Edge> edges_of(NodeId node) const {
    return {edges_.begin() + edge_starts_[node], edges_.begin() + edge_starts_[node + 1]};
  }
  [[nodiscard]] const Word* state_of(NodeId node) const { return states_[nodes_[node].state]; }

 private:
  struct Node {
    std::int64_t total;
    StateId state;
    /// Another node of this layer has its state with a lower total.
    bool is_beaten = false;
  };

  std::optional<NodeId> find_or_add(const Word* state, std::int64_t total) {
    const auto added = static_cast<NodeId>(nodes_.size());
    if (added == win) throw LimitReached{Stop::Memory};
    const auto [id, is_new] = states_.insert(state);
    if (is_new) {
      newest_.push_back(added);
    } else {
      Node& known = nodes_[newest_[id]];
      const bool is_in_this_layer = newest_[id] >= starts_.back();
      if (total == known.total && is_in_this_layer) return newest_[id];
      if (total >= known.total) return std::nullopt;
      if (is_in_this_layer) known.is_beaten = true;
      newest_[id] = added;
    }
    nodes_.push_back({total, id});
    return added;
  }

  Space& space_;
  PackedState state_;
  StateRegistry states_;
  Array<Node> nodes_;
  /// By state.
  Array<NodeId> newest_;
  Array<NodeId> starts_;
  Array<Edge> edges_;
  Array<std::size_t> edge_starts_;
};

}  // namespace tilesolve
