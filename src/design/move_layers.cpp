#include "design/move_layers.hpp"

#include <algorithm>

namespace tilesolve {

MoveLayers::MoveLayers(const Level& level, Objective objective, Budget& budget)
    : objective_(objective),
      bound_(level, initial_state(level), objective, budget),
      successors_(level, budget),
      states_(budget),
      nodes_(&budget),
      newest_(&budget),
      starts_(1, &budget) {
  find_or_add(initial_state(level), 0);
  starts_.push_back(1);
}

std::optional<std::int64_t> MoveLayers::add_layer(std::int64_t most_moves,
                                                  std::int64_t most_total) {
  const std::int64_t moves = depth() + 1;
  std::optional<std::int64_t> best_win;
  State state;
  for (NodeId id = start_of(depth()); id < starts_.back(); ++id) {
    if (nodes_[id].is_beaten) continue;
    load(id, state);
    successors_.expand(state, [&](Direction direction, const State& next, const MoveResult& move) {
      const std::int64_t total = add_totals(nodes_[id].total, move.cost[objective_]);
      const bool has_won = move.ending == Ending::Won;
      const auto left = has_won ? Cost{} : bound_.from(next);
      if (!left || moves + left->moves > most_moves || total + (*left)[objective_] > most_total)
        return;

      if (has_won) best_win = std::min(best_win.value_or(total), total);
      const NodeId target = has_won ? win : find_or_add(next, total);
      nodes_[id].next[index_of(direction)] = target;
    });
  }
  starts_.push_back(static_cast<NodeId>(nodes_.size()));
  return best_win;
}

MoveLayers::NodeId MoveLayers::find_or_add(const State& state, std::int64_t total) {
  const auto added = static_cast<NodeId>(nodes_.size());
  const auto [id, is_new] = states_.insert(state);
  if (is_new) {
    newest_.push_back(added);
  } else {
    Node& known = nodes_[newest_[id]];
    const bool is_in_this_layer = newest_[id] >= starts_.back();
    if (total == known.total && is_in_this_layer) return newest_[id];
    if (total >= known.total) return nowhere;
    if (is_in_this_layer) known.is_beaten = true;
    newest_[id] = added;
  }
  nodes_.push_back({total, id});
  return added;
}

}  // namespace tilesolve
