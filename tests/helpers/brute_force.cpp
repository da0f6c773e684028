#include "helpers/brute_force.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "helpers/plain_game.hpp"

namespace tilesolve::test {
namespace {

struct Arc {
  std::size_t to;
  Cost cost;
};

struct Node {
  PlainState state;
  std::size_t depth;
  bool has_won;
  std::vector<Arc> arcs;
};

/// Empty if there are more than `most`.
std::vector<Node> list_states(const Level& level, std::size_t most) {
  const PlainGame game(level);
  const PlainState first = game.first_state();
  const Moves moves = game.all_moves();
  std::vector<Node> nodes{{first, 0, game.has_won(first)}};
  std::map<std::string, std::size_t> numbers{{first.key(), 0}};
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    if (nodes.size() > most) return {};
    if (nodes[at].has_won) continue;
    for (const Move move : moves) {
      PlainState next = nodes[at].state;
      const auto cost = game.play(next, move);
      if (!cost) continue;
      const auto [found, is_new] = numbers.emplace(next.key(), nodes.size());
      if (is_new) nodes.push_back({next, nodes[at].depth + 1, game.has_won(next)});
      nodes[at].arcs.push_back({found->second, *cost});
    }
  }
  return nodes;
}

struct Ways {
  std::int64_t total;
  std::uint64_t count;
};

void merge(std::optional<Ways>& best, Ways other) {
  if (best && best->total == other.total) best->count += other.count;
  if (!best || other.total < best->total) best = other;
}

/// By number of moves, the least total of the wins that take exactly so many. It ends when another
/// move makes no state cheaper, since nothing after that can be best.
std::vector<std::optional<Ways>> wins_by_moves(const Level& level, const std::vector<Node>& nodes,
                                               Objective objective, std::size_t first = 0,
                                               std::int64_t moves_made = 0) {
  std::vector<std::optional<Ways>> wins;
  std::vector<std::optional<Ways>> now(nodes.size());
  std::vector<std::int64_t> cheapest(nodes.size(), INT64_MAX);
  now[first] = {0, 1};
  for (bool improves = true;
       improves && moves_made + std::ssize(wins) <= level.rules().max_moves.value_or(INT64_MAX);) {
    improves = false;
    wins.emplace_back();
    std::vector<std::optional<Ways>> next(nodes.size());
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      const auto& ways = now[at];
      if (!ways) continue;
      improves = improves || ways->total < cheapest[at];
      cheapest[at] = std::min(cheapest[at], ways->total);
      if (nodes[at].has_won) merge(wins.back(), *ways);
      for (const Arc& arc : nodes[at].arcs)
        merge(next[arc.to], {ways->total + arc.cost[objective], ways->count});
    }
    now = std::move(next);
  }
  return wins;
}

void find_stuck(const std::vector<Node>& nodes, Truth& truth) {
  std::vector<bool> can_win(nodes.size());
  for (bool grows = true; grows;) {
    grows = false;
    for (std::size_t at = nodes.size(); at-- > 0;) {
      if (can_win[at]) continue;
      can_win[at] = nodes[at].has_won ||
                    std::ranges::any_of(nodes[at].arcs,
                                        [&](const Arc& arc) -> bool { return can_win[arc.to]; });
      grows = grows || can_win[at];
    }
  }
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    if (!can_win[at] && truth.stuck_states++ == 0) truth.moves_to_get_stuck = nodes[at].depth;
  }
}

}  // namespace

ParFrom brute_force_pars(const Level& level) {
  std::vector<Node> nodes = list_states(level, SIZE_MAX);
  std::map<std::string, std::size_t> numbers;
  for (const Node& node : nodes) numbers.emplace(node.state.key(), numbers.size());
  return [&level, nodes = std::move(nodes), numbers = std::move(numbers)](const PlainState& state,
                                                                          std::int64_t moves_made) {
    std::optional<Par> best;
    std::int64_t moves = 0;
    for (const auto& win :
         wins_by_moves(level, nodes, level.rules().minimize, numbers.at(state.key()), moves_made)) {
      if (win && (!best || win->total < best->first)) best = {win->total, moves};
      ++moves;
    }
    return best;
  };
}

Truth brute_force(const Level& level) { return brute_force_within(level, SIZE_MAX).value(); }

std::optional<Truth> brute_force_within(const Level& level, std::size_t most_states) {
  const std::vector<Node> nodes = list_states(level, most_states);
  if (nodes.empty()) return std::nullopt;
  Truth truth{.reachable_states = nodes.size()};
  find_stuck(nodes, truth);

  std::int64_t moves = 0;
  for (const auto& win : wins_by_moves(level, nodes, level.rules().minimize)) {
    if (win && (!truth.is_solvable || win->total < truth.total)) {
      truth.is_solvable = true;
      truth.total = win->total;
      truth.moves = moves;
      truth.solutions = win->count;
    }
    ++moves;
  }
  moves = 0;
  for (const auto& win : wins_by_moves(level, nodes, Objective::Damage)) {
    if (win &&
        (truth.moves_by_damage.empty() || win->total < truth.moves_by_damage.begin()->first)) {
      truth.moves_by_damage[win->total] = moves;
    }
    ++moves;
  }
  return truth;
}

}  // namespace tilesolve::test
