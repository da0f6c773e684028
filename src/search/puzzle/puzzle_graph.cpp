#include "search/puzzle/puzzle_graph.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "tilesolve/maximum.hpp"

namespace tilesolve {

PuzzleGraph::PuzzleGraph(PuzzleSpace& code)
    : code_(code),
      states_(code.start().size(), code.budget()),
      nodes_(1, {}, code.budget()),
      edges_(code.budget()),
      scope_(code, [this](const Word* state) { return route_to(state); }) {
  states_.insert(code.start().data());
}

Route<PuzzleSpace> PuzzleGraph::route_to(const Word* state) {
  states_.recover();
  Route<PuzzleSpace> route;
  for (StateId at = states_.find(state).value(); at != 0; at = nodes_[at].parent)
    route.push_back(nodes_[at].action);
  std::ranges::reverse(route);
  return route;
}

/// The graph outlives the searches that a limit cuts short, so this may be left at any point.
void PuzzleGraph::add_edges_of(StateId id) {
  states_.recover();
  const auto moves = code_.expand(states_[id]);
  const std::size_t first = edges_.size();
  if (first + moves.size() >= unasked) throw LimitReached{Stop::Memory};
  for (const PuzzleSpace::Successor& move : moves) {
    // The node is there before its state is.
    nodes_.truncate(states_.size());
    nodes_.push_back({.parent = id, .action = move.action});
    edges_.push_back({states_.insert(move.state).id, move.action, move.cost});
  }
  nodes_[id].first_edge = static_cast<std::uint32_t>(first);
  nodes_[id].edges = static_cast<std::uint32_t>(moves.size());
}

std::span<const PuzzleGraph::Edge> PuzzleGraph::edges_of(StateId id) {
  nodes_[id].first_edge == unasked ? add_edges_of(id) : code_.budget().count_node();
  code_.budget().spend(8 + 4 * std::int64_t{nodes_[id].edges});
  return {edges_.begin() + nodes_[id].first_edge, nodes_[id].edges};
}

const PuzzleGraph::Edge& PuzzleGraph::edge_of(StateId id, PuzzleSpace::Action action) const {
  const std::span edges(edges_.begin() + nodes_[id].first_edge, nodes_[id].edges);
  return *std::ranges::find(edges, action, &Edge::action);
}

bool PuzzleGraph::has_won(StateId id) {
  std::optional<bool>& known = nodes_[id].has_won;
  if (!known) known = code_.is_won(states_[id]);
  return *known;
}

Estimate PuzzleGraph::lower_bound(StateId id) {
  Estimate& known = nodes_[id].lower_bound;
  if (known == impossible) known = code_.is_guided() ? code_.lower_bound(states_[id]) : 0;
  return known;
}

float PuzzleGraph::estimate(StateId id) {
  constexpr auto most = static_cast<double>(maximum::total >> 4);
  Node& node = nodes_[id];
  if (!node.has_estimate)
    node.estimate = static_cast<float>(std::clamp(code_.estimate(states_[id]), -most, most));
  node.has_estimate = true;
  return node.estimate;
}

std::span<const GraphSpace::Successor> GraphSpace::expand(const Word* state) {
  if (aim_ == Aim::LearnFate) {
    if (graph_.fate(id_of(state)) == PuzzleGraph::Fate::Stuck) return {};
    expanded_.push_back(id_of(state));
  }
  const std::span<const PuzzleGraph::Edge> edges = graph_.edges_of(id_of(state));
  targets_.resize(edges.size());
  successors_.resize(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i)
    successors_[i] = {&(targets_[i] = edges[i].target), edges[i].action, edges[i].cost};
  return successors_;
}

GraphSpace::Action GraphSpace::action_between(const Word* state, const Word* next) {
  return std::ranges::find(graph_.edges_of(id_of(state)), id_of(next), &PuzzleGraph::Edge::target)
      ->action;
}

Score GraphSpace::guess(const Word* state, Strategy strategy, Score so_far, Bound /*bound*/,
                        Score /*least*/) {
  const float left = graph_.estimate(id_of(state));
  if (!strategy.is_greedy) {
    return {so_far.total + std::llround(double{left} * strategy.weight / 8), -so_far.total};
  }
  // The bits of a float are in its order, but for the sign, so even tiny differences count.
  const std::int64_t size = std::bit_cast<std::int32_t>(std::abs(left));
  return {left < 0 ? -size : size, so_far.total};
}

void GraphSpace::report_win(const Route<PuzzleSpace>& route) {
  StateId at = from_;
  std::int64_t cost = 0;
  for (const Action action : route) {
    graph_.fate(at) = PuzzleGraph::Fate::CanWin;
    const PuzzleGraph::Edge& edge = graph_.edge_of(at, action);
    cost = add_totals(cost, edge.cost);
    at = edge.target;
  }
  if (aim_ != Aim::LearnFate) graph_.code().report_win(route, cost);
}

void GraphSpace::mark_all_stuck() {
  for (const StateId id : expanded_) graph_.fate(id) = PuzzleGraph::Fate::Stuck;
}

}  // namespace tilesolve
