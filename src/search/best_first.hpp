// Best-first search: A*, or a weighted search that finds some win sooner.
//
// A node is one way of getting to a state. States that differ only in reserves share a list of
// nodes, and a node is dropped when another in the list *dominates* it: that one is at least as
// good in cost, in reserves and, where moves are limited, in moves, so it can do all that the first
// could. About 55 bytes a node, and the state's own words.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "search/open_list.hpp"
#include "search/state_registry.hpp"

namespace tilesolve {

template <GuidedSpace Space>
class BestFirstSearch {
 public:
  /// The space must not start won.
  BestFirstSearch(Space& space, std::optional<std::int64_t> max_moves, Strategy strategy = {})
      : space_(space),
        budget_(space.budget()),
        most_moves_(max_moves.value_or(unlimited_moves)),
        strategy_(strategy),
        state_(space.start()),
        states_(state_.size(), budget_),
        nodes_(budget_),
        first_of_state_(budget_),
        open_(budget_),
        successors_(budget_),
        words_(budget_) {
    const Bound bound = space.estimate(state_.data());
    const Score least{bound.total, bound.moves};
    if (bound.is_lost() || is_pruned(least)) return;
    const std::int64_t reserves = space.take_reserves(state_.data());
    open_.push(least, insert(state_.data(), {.reserves = reserves}));
  }

  /// Searches for about this much work, and no further than a new win.
  void advance(std::int64_t work) {
    const std::int64_t end = budget_.work() + work;
    for (const Score before = ceiling_;
         ceiling_ == before && !is_exhausted() && budget_.work() < end;) {
      const Score priority = open_.least();
      if (is_exact()) budget_.prove_at_least(priority.total);
      const NodeId id = strategy_.is_greedy ? pop_greedily() : open_.pop();
      if (nodes_[id].reserves == 0) continue;
      if (const std::optional<Parent> parent = inspect(id, priority)) expand(*parent);
    }
  }
  /// Whether nothing is left that could beat the ceiling. That is a proof if the search is exact,
  /// or if there is no ceiling.
  [[nodiscard]] bool is_exhausted() const {
    return open_.empty() || (is_exact() && open_.least() >= ceiling_);
  }
  /// For an exact search: no win is better than this.
  [[nodiscard]] Score lower_bound() const { return is_exhausted() ? ceiling_ : open_.least(); }

  /// Only wins that beat the ceiling are looked for, and each lowers it to its own score.
  [[nodiscard]] Score ceiling() const { return ceiling_; }
  void lower_ceiling(Score ceiling) { ceiling_ = std::min(ceiling_, ceiling); }
  [[nodiscard]] bool has_win() const { return win_.has_value(); }
  /// The latest win, which is then forgotten.
  Route<Space> take_win() {
    Route<Space> route;
    for (Node node = *std::exchange(win_, std::nullopt); node.parent != no_node;
         node = nodes_[node.parent]) {
      space_.add_edge_backwards(states_[nodes_[node.parent].state], node.action, route);
    }
    std::ranges::reverse(route);
    return route;
  }

 private:
  using Successor = Space::Successor;
  using NodeId = std::uint32_t;
  static constexpr NodeId no_node = ~NodeId{0};
  /// How many nodes with less in reserve are compared with a new one in vain.
  static constexpr int most_below = 8;
  static constexpr std::int64_t unlimited_moves = std::numeric_limits<std::int64_t>::max();

  struct Node {
    std::int64_t total = 0;
    /// Set to 0 when a better node replaces this one.
    std::int64_t reserves = 0;
    std::uint32_t moves = 0;
    NodeId parent = no_node;
    /// The last of the edge from the parent.
    Space::Action action{};
    StateId state = 0;
    NodeId next_of_state = no_node;
  };
  /// The node that is being expanded, and the least that a win through it costs.
  struct Parent {
    NodeId id;
    Node node;
    Score least;
  };

  [[nodiscard]] bool is_exact() const { return strategy_.weight == 0; }
  [[nodiscard]] bool is_pruned(Score least) const {
    return least >= ceiling_ || least.moves > most_moves_;
  }

  /// Once the nodes that seem nearest to a win stop getting nearer, the others have every second
  /// turn.
  NodeId pop_greedily() {
    constexpr std::int64_t patience = 4096;
    if (open_.least().total < nearest_) stalled_ = 0;
    nearest_ = std::min(nearest_, open_.least().total);
    ++stalled_;
    return stalled_ > patience && stalled_ % 2 == 0 ? open_.pop_in_turn() : open_.pop();
  }

  /// Loads the node's state, and asks for its best bound. Nothing if the node is dropped, or has
  /// gone back into the open list.
  std::optional<Parent> inspect(NodeId id, Score priority) {
    const Node node = nodes_[id];
    Word* state = state_.data();
    copy_words(states_[node.state], state_.size(), state);
    space_.set_reserves(state, node.reserves);

    const auto enough = static_cast<Estimate>(is_exact() ? priority.moves - node.moves + 1 : 0);
    const Bound bound = space_.inspect(state, enough);
    if (bound.is_lost()) return std::nullopt;
    Score least{node.total + bound.total, std::int64_t{node.moves} + bound.moves};
    if (is_exact())
      least = {std::max(least.total, priority.total), std::max(least.moves, priority.moves)};
    if (is_pruned(least)) return std::nullopt;
    if (is_exact() && least > priority) {
      open_.push(least, id);
      return std::nullopt;
    }

    // The space may have turned the state into one that was expanded before.
    space_.take_reserves(state);
    if (!states_.is_same(state, states_[node.state])) {
      if (is_dominated(state, node)) return std::nullopt;
      insert(state, node);
    }
    space_.set_reserves(state, node.reserves);
    return Parent{id, node, least};
  }

  /// Most successors are known, and finding that out waits for memory. So all their reads are
  /// started before the first is looked at.
  void expand(const Parent& parent) {
    successors_.clear();
    words_.clear();
    space_.for_each_edge(state_.data(), [&](const Successor& next, Score cost) {
      budget_.spend(8);
      Node node = child_of(parent, next.action, cost);
      if (!space_.wins(next)) {
        Word* state = words_.extend(state_.size());
        copy_words(next.state, state_.size(), state);
        node.reserves = space_.take_reserves(state);
        states_.prefetch(states_.hash_of(state));
        successors_.push_back(node);
      } else if (!is_pruned({node.total, node.moves})) {
        ceiling_ = {node.total, node.moves};
        win_ = node;
      }
    });
    for (std::size_t i = 0; i < successors_.size(); ++i)
      push(parent, &words_[i * state_.size()], successors_[i]);
  }

  static Node child_of(const Parent& parent, Space::Action action, Score cost) {
    // No memory could hold a route that long.
    if (parent.node.moves + cost.moves >= no_node) throw LimitReached{Stop::Memory};
    return {.total = add_totals(parent.node.total, cost.total),
            .moves = parent.node.moves + static_cast<std::uint32_t>(cost.moves),
            .parent = parent.id,
            .action = action};
  }

  void push(const Parent& parent, Word* state, const Node& node) {
    if (is_dominated(state, node)) return;
    const Score so_far{node.total, node.moves};
    space_.set_reserves(state, node.reserves);
    const Bound bound = space_.estimate(state);
    const Score least{std::max(so_far.total + bound.total, parent.least.total),
                      std::max(so_far.moves + bound.moves, parent.least.moves)};
    if (bound.is_lost() || is_pruned(least)) return;
    const Score priority =
        is_exact() ? least : space_.guess(state, strategy_, so_far, bound, least);
    space_.take_reserves(state);
    open_.push(priority, insert(state, node));
  }

  /// Both take a state that is without its reserves. A state's list runs from the most reserves to
  /// the least, so neither has to walk far past the node's own place.
  bool is_dominated(const Word* state, const Node& node) {
    const std::optional<StateId> known = states_.find(state);
    int below = 0;
    for (NodeId id = known ? first_of_state_[*known] : no_node; id != no_node && below < most_below;
         id = nodes_[id].next_of_state) {
      if (dominates(nodes_[id], node)) return true;
      budget_.spend(1);
      below += nodes_[id].reserves < node.reserves ? 1 : 0;
    }
    return false;
  }
  /// Drops the known nodes that this one dominates.
  NodeId insert(const Word* state, Node node) {
    if (nodes_.size() == no_node) throw LimitReached{Stop::Memory};
    const auto [id, is_new] = states_.insert(state);
    if (is_new) first_of_state_.push_back(no_node);
    const auto added = static_cast<NodeId>(nodes_.size());
    node.state = id;
    nodes_.push_back(node);
    NodeId* link = &first_of_state_[id];
    while (*link != no_node && nodes_[*link].reserves > node.reserves)
      link = &nodes_[*link].next_of_state;
    nodes_[added].next_of_state = std::exchange(*link, added);

    link = &nodes_[added].next_of_state;
    for (int below = 0; *link != no_node && below < most_below;) {
      Node& rival = nodes_[*link];
      if (dominates(node, rival)) {
        rival.reserves = 0;
        *link = rival.next_of_state;
      } else {
        link = &rival.next_of_state;
        ++below;
      }
    }
    return added;
  }

  [[nodiscard]] bool dominates(const Node& one, const Node& other) const {
    const std::optional<Score> more = space_.cost_to_cover(one.reserves, other.reserves);
    if (!more) return false;
    const Score cost{one.total + more->total, one.moves + more->moves};
    // A search for some win goes back to a state only if it can then do more, not do it cheaper.
    const bool is_as_cheap = strategy_.is_greedy || cost <= Score{other.total, other.moves};
    return is_as_cheap && (most_moves_ == unlimited_moves || cost.moves <= other.moves);
  }

  Space& space_;
  Budget& budget_;
  std::int64_t most_moves_;
  Strategy strategy_;
  Score ceiling_ = no_win;
  /// The state that is being expanded.
  PackedState state_;
  StateRegistry states_;
  Array<Node> nodes_;
  Array<NodeId> first_of_state_;
  OpenList open_;
  /// Those of the state that is being expanded, and their states.
  Array<Node> successors_;
  Array<Word> words_;
  std::optional<Node> win_;
  std::int64_t nearest_ = no_win.total;
  std::int64_t stalled_ = 0;
};

}  // namespace tilesolve
