#include "search/engines/crates/push_search.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve::crates {

PushSearch::PushSearch(const Task& task, const Floor& floor, Fewest fewest,
                       std::optional<Vicinity> vicinity)
    : task_(task),
      floor_(floor),
      budget_(task.budget),
      fewest_(fewest),
      vicinity_(std::move(vicinity)),
      max_moves_(fewest == Fewest::Nothing || vicinity_ ? std::nullopt : task.query.max_moves),
      arrangements_(floor, task),
      reach_(floor, budget_),
      corrals_(floor, arrangements_.lone_moves(Forward)),
      nodes_(budget_),
      frontiers_{Frontier{OpenList(budget_)}, Frontier{OpenList(budget_)}},
      arrangement_(floor.words()) {
  if (fewest == Fewest::Moves && max_moves_) ceiling_ = {*max_moves_ + 1, 0};
  add_root(Forward, floor.crates, Floor::start);
  if (!arrangements_.has_backward_side()) return;
  for (const Square player : floor.last_squares()) add_root(Backward, floor.targets, player);
}

void PushSearch::add_root(Side side, const std::vector<Square>& crates, Square player) {
  const Arrangement arrangement = arrangement_of(floor_.words(), crates);
  add({.arrangement = arrangements_.insert(arrangement, side, crates.front()),
       .player = player,
       .side = side},
      crates.front());
}

void PushSearch::lower_ceiling(const Cost& cost) {
  const Effort effort{static_cast<int>(cost.pushes), static_cast<int>(cost.moves)};
  ceiling_ = std::min(ceiling_, score_of(effort));
}

void PushSearch::advance(std::int64_t work) {
  for (const std::int64_t end = budget_.work() + work; budget_.work() < end;) {
    is_over_ = is_settled();
    if (is_over_) return;
    const bool pulls =
        arrangements_.has_backward_side() && frontiers_[Backward].size < frontiers_[Forward].size;
    Frontier& frontier = frontiers_[pulls ? Backward : Forward];
    --frontier.size;
    const NodeId id = frontier.open.pop();
    if (nodes_[id].is_open) expand(id);
  }
}

/// Also tells the budget what has been proved so far.
bool PushSearch::is_settled() {
  const auto& [forward, backward] = frontiers_;
  if (forward.open.empty() || (arrangements_.has_backward_side() && backward.open.empty()))
    return true;
  if (fewest_ == Fewest::Nothing) return ceiling_ != no_win;
  const Score one = forward.open.least();
  const Score other = arrangements_.has_backward_side() ? backward.open.least() : Score{};
  const std::int64_t total = one.total + other.total;
  // Half an odd total is rounded up, which proves nothing about the moves that break ties.
  const Score least{(total + 1) / 2, total % 2 == 0 ? (one.moves + other.moves + 1) / 2 : 0};
  if (least >= ceiling_) return true;
  if (!vicinity_) budget_.prove_at_least(least.total);
  return false;
}

void PushSearch::expand(NodeId id) {
  budget_.count_node();
  budget_.spend(16 + floor_.size());
  const Node node = nodes_[id];
  std::copy_n(arrangements_[node.arrangement], arrangement_.size(), arrangement_.begin());
  reach_.walk_from(node.player, arrangement_);
  const bool is_dominated = !compare_with_arrangement(id);
  nodes_[id].is_open = false;
  if (is_dominated) return;

  if (node.side == Forward && arrangements_.entry(node.arrangement).bounds[Forward] == 0) {
    if (const auto finish = nearest_finish(floor_, reach_, node.player))
      note_win({id, no_node}, node.effort + Effort{0, reach_.steps_to(*finish)});
  }
  const bool prunes_corrals =
      fewest_ == Fewest::Nothing && node.side == Forward && task_.allows(technique::pi_corrals);
  add_successors(id, prunes_corrals ? corrals_.crates_to_push(arrangement_, reach_) : arrangement_);
}

/// Looks at each node of the same arrangement that the player can walk to. One of the other side is
/// a win. Of two on the same side, one may make the other needless. False if that is this node.
bool PushSearch::compare_with_arrangement(NodeId id) {
  const Node node = nodes_[id];
  for (NodeId at = arrangements_.entry(node.arrangement).first_node; at != no_node;
       at = nodes_[at].next_of_arrangement) {
    Node& other = nodes_[at];
    if (at == id || !reach_.contains(other.player)) continue;
    const Effort walk{0, reach_.steps_to(other.player)};
    if (other.side != node.side) {
      note_win(node.side == Forward ? Meeting{id, at} : Meeting{at, id},
               node.effort + walk + other.effort);
    } else if (other.is_open) {
      other.is_open = !dominates(node.effort + walk, other.effort);
    } else if (dominates(other.effort + walk, node.effort)) {
      return false;
    }
  }
  return true;
}

/// Most of the time goes on waiting for memory, so each stage starts the reads of the next for all
/// the successors at once.
void PushSearch::add_successors(NodeId id, const Arrangement& movable) {
  const Node parent = nodes_[id];
  steps_.clear();
  const LoneCrateMoves& lone_moves = arrangements_.lone_moves(parent.side);
  for_each_step(lone_moves, parent.side, movable, reach_, [&](CrateStep step) {
    move_crate(arrangement_, step.from, step.to);
    if (!vicinity_ || vicinity_->contains(arrangement_)) {
      arrangements_.prefetch(arrangement_);
      steps_.push_back(step);
    }
    move_crate(arrangement_, step.to, step.from);
  });
  budget_.spend(16 * std::ssize(steps_));

  successors_.clear();
  for (const CrateStep step : steps_) {
    move_crate(arrangement_, step.from, step.to);
    const StateId arrangement = arrangements_.insert(arrangement_, parent.side, step.to);
    move_crate(arrangement_, step.to, step.from);
    __builtin_prefetch(&arrangements_.entry(arrangement));
    successors_.push_back({.arrangement = arrangement,
                           .parent = id,
                           .effort = parent.effort + Effort{1, step.moves},
                           .player = step.player,
                           .side = parent.side});
  }
  for (const Node& node : successors_) {
    const NodeId first = arrangements_.entry(node.arrangement).first_node;
    __builtin_prefetch(&nodes_[std::min(first, static_cast<NodeId>(nodes_.size() - 1))]);
  }
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    move_crate(arrangement_, steps_[i].from, steps_[i].to);
    add(successors_[i], steps_[i].to);
    move_crate(arrangement_, steps_[i].to, steps_[i].from);
  }
}

/// Of two nodes with the player on the same square, only the better stays in the arrangement's
/// list.
void PushSearch::add(Node node, Square moved) {
  Arrangements::Entry& entry = arrangements_.entry(node.arrangement);
  const int left = entry.bounds[node.side];
  if (entry.is_deadlock() || is_too_costly(node.effort + Effort{left, left})) return;
  for (NodeId* link = &entry.first_node; *link != no_node;) {
    Node& other = nodes_[*link];
    const bool is_rival = other.player == node.player && other.side == node.side;
    if (is_rival && dominates(other.effort, node.effort)) return;
    if (is_rival && dominates(node.effort, other.effort)) {
      other.is_open = false;
      *link = other.next_of_arrangement;
    } else {
      link = &other.next_of_arrangement;
    }
  }
  if (nodes_.size() == no_node) throw LimitReached{Stop::Memory};
  const auto id = static_cast<NodeId>(nodes_.size());
  node.next_of_arrangement = std::exchange(entry.first_node, id);
  nodes_.push_back(node);
  const Score priority = fewest_ == Fewest::Nothing ? greedy_priority_of(node, left, moved)
                                                    : priority_of(node, entry.bounds);
  frontiers_[node.side].open.push(priority, id);
  ++frontiers_[node.side].size;
}

void PushSearch::note_win(Meeting meeting, Effort effort) {
  if (is_too_costly(effort)) return;
  ceiling_ = score_of(effort);
  win_ = meeting;
}

std::optional<Moves> PushSearch::take_win() {
  if (!win_) return std::nullopt;
  const Meeting meeting = *std::exchange(win_, std::nullopt);
  const auto is_shift = [&](NodeId id) { return id != no_node && nodes_[id].parent != no_node; };
  std::vector<PushStep> pushes;
  for (NodeId id = meeting[Forward]; is_shift(id); id = nodes_[id].parent)
    pushes.push_back(push_into(nodes_[id]));
  std::ranges::reverse(pushes);
  for (NodeId id = meeting[Backward]; is_shift(id); id = nodes_[id].parent)
    pushes.push_back(push_into(nodes_[id]));
  return moves_of(task_, floor_, pushes);
}

/// The push that leads to the node, or that undoes the pull that does.
PushStep PushSearch::push_into(const Node& node) const {
  const auto& next = floor_.next[node.player];
  // The crate that moved is the one beside the player that was not there before.
  const Direction direction = std::ranges::max(all_directions, {}, [&](Direction toward) {
    const Square square = next[index_of(toward)];
    return has_crate(arrangements_[node.arrangement], square) &&
           !has_crate(arrangements_[nodes_[node.parent].arrangement], square);
  });
  return {node.side == Forward ? next[index_of(opposite(direction))] : node.player, direction};
}

Score PushSearch::score_of(Effort effort) const {
  return fewest_ == Fewest::Pushes ? Score{effort.pushes, effort.moves} : Score{effort.moves, 0};
}

/// Twice the effort, plus the bound ahead, less the bound behind: the priority of BAE*. With one
/// side it is twice that of A*.
Score PushSearch::priority_of(const Node& node, Arrangements::Bounds bounds) const {
  const int ahead = bounds[node.side];
  const int lead = arrangements_.has_backward_side() ? ahead - bounds[1 - node.side] : 2 * ahead;
  return score_of(node.effort + node.effort + Effort{lead, lead});
}

/// For the arrangement at hand. A search that ends soon does not pay for a table of novelty. Ties
/// go to the shorter walk, which keeps the win from wandering between crates.
Score PushSearch::greedy_priority_of(const Node& node, int bound, Square moved) {
  if (node.parent == no_node) return {bound, 0};
  if (!novelty_ && budget_.tuning().first_turn / 64 < std::ssize(nodes_) &&
      task_.allows(technique::crate_novelty))
    novelty_.emplace(floor_, budget_);
  const auto group = 2 * static_cast<std::uint64_t>(bound) + node.side;
  const int staleness = novelty_ ? novelty_->staleness(group, arrangement_, moved) : 0;
  return {bound + 4 * staleness, node.effort.moves - nodes_[node.parent].effort.moves};
}

bool PushSearch::dominates(Effort one, Effort other) const {
  if (fewest_ == Fewest::Nothing) return true;
  return score_of(one) <= score_of(other) && (!max_moves_ || one.moves <= other.moves);
}

bool PushSearch::is_too_costly(Effort effort) const {
  return score_of(effort) >= ceiling_ || effort.moves > max_moves_.value_or(effort.moves);
}

}  // namespace tilesolve::crates
