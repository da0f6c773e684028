// The general engine: A* on the move function itself.
//
// A node is one way of getting to a state. States that differ only in lives share a list of nodes,
// and a node is dropped when another in the list is at least as good in cost, in lives and, where
// moves are limited, in moves: whatever the first could go on to do, so can the other.
// About 60 bytes a node, and the state's own.
#include <limits>
#include <queue>
#include <tuple>

#include "search/bound.hpp"
#include "search/engines.hpp"
#include "search/state_table.hpp"
#include "search/successors.hpp"
#include "search/trail.hpp"

namespace tilesolve {
namespace {

constexpr Trail::Node no_node = std::numeric_limits<Trail::Node>::max();

struct Node {
  /// The total that is minimized.
  std::int64_t cost;
  /// Set to 0 when a better node replaces this one.
  std::int64_t lives;
  std::uint32_t moves;
  StateId state = 0;
  Trail::Node next_of_state = no_node;
  bool has_won = false;
};

/// A node, with the least that a win through it can cost.
struct Open {
  std::int64_t cost;
  std::uint32_t moves;
  Trail::Node node;

  /// Worse is lower. Among equals the newest goes first, which dives for the goal.
  bool operator<(const Open& other) const {
    return std::tie(other.cost, other.moves, node) < std::tie(cost, moves, other.node);
  }
};

class GeneralSearch {
 public:
  GeneralSearch(const Level& level, const Query& query, Budget& budget)
      : query_(query),
        budget_(budget),
        bound_(level, query.from, query.minimize, budget),
        successors_(level, budget),
        states_(budget),
        trail_(budget),
        nodes_(&budget),
        first_of_state_(&budget),
        open_(std::less<Open>{}, Paged<Open>(&budget)) {}

  std::optional<Moves> run() {
    offer(query_.from, {.cost = 0, .lives = query_.from.lives, .moves = 0});
    State state;
    while (!open_.empty()) {
      const Open best = open_.top();
      open_.pop();
      const Node node = nodes_[best.node];
      if (node.lives == 0) continue;
      if (node.has_won) return trail_.moves_to(best.node);

      budget_.prove_at_least(best.cost);
      states_.load(node.state, state);
      state.lives = node.lives;
      successors_.expand(
          state, [&](Direction direction, const State& next, const MoveResult& move) {
            const Node child{.cost = add_totals(node.cost, move.cost[query_.minimize]),
                             .lives = next.lives,
                             .moves = node.moves + 1,
                             .has_won = move.ending == Ending::Won};
            if (offer(next, child)) trail_.add(best.node, direction);
          });
    }
    return std::nullopt;
  }

 private:
  /// Whether the node was worth keeping.
  bool offer(const State& state, Node node) {
    const auto left = node.has_won ? Cost{} : bound_.from(state);
    if (!left) return false;
    const Estimate moves = add_estimates(node.moves, static_cast<std::uint64_t>(left->moves));
    if (query_.max_moves && moves > *query_.max_moves) return false;

    const auto [id, is_new] = states_.insert_ignoring_lives(state);
    if (is_new) first_of_state_.push_back(no_node);
    node.state = id;
    if (!outlasts_rivals(node)) return false;

    const auto number = static_cast<Trail::Node>(nodes_.size());
    node.next_of_state = std::exchange(first_of_state_[id], number);
    nodes_.push_back(node);
    open_.push({node.cost + (*left)[query_.minimize], moves, number});
    return true;
  }

  /// False if a known node is as good. Drops the known nodes that this one is as good as.
  bool outlasts_rivals(const Node& node) {
    for (Trail::Node* link = &first_of_state_[node.state]; *link != no_node;) {
      Node& rival = nodes_[*link];
      budget_.spend(1);
      if (is_as_good(rival, node)) return false;
      if (is_as_good(node, rival)) {
        rival.lives = 0;
        *link = rival.next_of_state;
      } else {
        link = &rival.next_of_state;
      }
    }
    return true;
  }

  [[nodiscard]] bool is_as_good(const Node& one, const Node& other) const {
    return one.lives >= other.lives &&
           std::tie(one.cost, one.moves) <= std::tie(other.cost, other.moves) &&
           (!query_.max_moves || one.moves <= other.moves);
  }

  const Query& query_;
  Budget& budget_;
  Bound bound_;
  Successors successors_;
  StateTable states_;
  Trail trail_;
  Paged<Node> nodes_;
  Paged<Trail::Node> first_of_state_;
  std::priority_queue<Open, Paged<Open>> open_;
};

}  // namespace

std::optional<Moves> search_general(const Level& level, const Query& query, Budget& budget) {
  return GeneralSearch(level, query, budget).run();
}

}  // namespace tilesolve
