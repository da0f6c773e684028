#include "design/solutions.hpp"

#include <algorithm>
#include <bitset>

#include <boost/multiprecision/cpp_int.hpp>

#include "design/move_layers.hpp"
#include "design/needed_mechanics.hpp"
#include "search/engines/engine.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

constexpr std::size_t solutions_listed = 5;

using Count = boost::multiprecision::cpp_int;

/// Layers in which every path from the first node to a win is a best solution.
class SolutionGraph {
  using NodeId = MoveLayers::NodeId;
  using Edge = MoveLayers::Edge;

 public:
  SolutionGraph(StateSpace& space, const Cost& best)
      : space_(space),
        budget_(space.budget()),
        layers_(space, space.level().rules().minimize),
        wins_(&budget_) {
    while (layers_.depth() < best.moves) {
      layers_.add_layer(best.moves, best[space.level().rules().minimize]);
    }
    count_paths();
  }

  [[nodiscard]] std::string count() const { return count_.str(); }

  /// Depth-first, through the hero's four moves and then each helper's.
  [[nodiscard]] std::vector<Moves> list_first() const {
    struct Branch {
      NodeId node;
      /// How many moves have been tried, and the cell that the latest one started from.
      std::size_t tried = 0;
      Cell from = 0;

      [[nodiscard]] Move move() const {
        return {all_directions[(tried - 1) % 4], static_cast<std::uint8_t>((tried - 1) / 4)};
      }
    };
    std::vector<Cell> pieces{space_.root().cell};
    pieces.insert(pieces.end(), space_.root().helpers.begin(), space_.root().helpers.end());
    std::vector<Moves> found;
    std::vector<Branch> path{{0}};
    while (!path.empty() && found.size() < solutions_listed) {
      Branch& branch = path.back();
      if (branch.tried > 0) pieces[branch.move().piece] = branch.from;
      if (branch.tried++ == 4 * pieces.size()) {
        path.pop_back();
        continue;
      }
      const Move move = branch.move();
      branch.from = pieces[move.piece];
      const auto edges = layers_.edges_of(branch.node);
      const auto edge =
          std::ranges::find(edges, Action(branch.from, move.direction), &Edge::action);
      if (edge == edges.end() || !leads_to_win(edge->target)) continue;
      if (edge->target == MoveLayers::win) {
        std::ranges::transform(path, std::back_inserter(found.emplace_back()), &Branch::move);
      } else {
        pieces[move.piece] = edge->rest;
        path.push_back({edge->target});
      }
    }
    return found;
  }

  [[nodiscard]] std::bitset<maximum::tiles> find_tiles_used() const {
    const Level& level = space_.level();
    SuccessorGenerator generator(space_.game(), budget_);
    Array<bool> touched(level.board().size(), false, budget_);
    for (const Cell taken : space_.root().changed) touched[taken] = true;
    const Recorder recorder{touched.begin()};
    for (NodeId node = 0; node < layers_.start_of(layers_.depth()); ++node) {
      for (const Edge& edge : layers_.edges_of(node)) {
        if (!leads_to_win(edge.target)) continue;
        generator.play(layers_.state_of(node), edge.action, &recorder);
        if (level.tile_at(edge.action.from()).helper) touched[edge.action.from()] = true;
      }
    }
    std::bitset<maximum::tiles> used;
    for (Cell cell = 0; cell < touched.size(); ++cell) {
      if (touched[cell]) used.set(level.board()[cell]);
    }
    return used;
  }

 private:
  /// Backwards a layer at a time, since counts can be long and only two layers of them are needed.
  void count_paths() {
    wins_.resize(layers_.start_of(layers_.depth() + 1));
    std::vector<Count> later;
    for (std::int64_t layer = layers_.depth() - 1; layer >= 0; --layer) {
      const NodeId first = layers_.start_of(layer);
      const NodeId end = layers_.start_of(layer + 1);
      std::vector<Count> counts(end - first);
      for (NodeId node = first; node < end; ++node) {
        Count& count = counts[node - first];
        for (const Edge& edge : layers_.edges_of(node)) {
          const NodeId next = edge.target;
          if (next == MoveLayers::win) {
            ++count;
          } else if (leads_to_win(next)) {
            count += later[next - end];
          }
        }
        wins_[node] = count != 0;
        budget_.spend(static_cast<std::int64_t>(count.backend().size()));
      }
      later = std::move(counts);
    }
    count_ = later.front();
  }

  [[nodiscard]] bool leads_to_win(NodeId node) const {
    return node == MoveLayers::win || wins_[node];
  }

  StateSpace& space_;
  Budget& budget_;
  MoveLayers layers_;
  std::pmr::vector<bool> wins_;
  Count count_;
};

}  // namespace

BestSolutions count_solutions(StateSpace& space, const Cost& best) {
  const Level& level = space.level();
  BestSolutions solutions{.count = "1", .first = {Moves{}}};
  std::bitset<maximum::tiles> used;
  if (best.moves > 0) {
    const SolutionGraph graph(space, best);
    solutions = {.count = graph.count(), .first = graph.list_first()};
    used = graph.find_tiles_used();
  }
  std::vector<TileId> tiles;
  std::ranges::copy_if(level.tiles_used(), std::back_inserter(tiles),
                       [&](TileId id) { return used[id]; });
  const std::vector<TileId> met = mechanics_among(level, tiles);
  solutions.unused_mechanics = mechanics_on_board(level);
  std::erase_if(solutions.unused_mechanics,
                [&](TileId id) { return std::ranges::count(met, id) > 0; });
  return solutions;
}

std::vector<TradeOff> find_trade_offs(StateSpace& space) {
  const Level& level = space.level();
  Query safest = query_of(level);
  safest.minimize = Objective::Damage;
  const Cost last = search(space, safest).value().cost;
  if (last.moves == 0 || !level.has([](const Tile& tile) { return tile.damage > 0; }))
    return {{0, last.moves}};

  // The safest solution is also the longest that is worth its moves.
  std::vector<TradeOff> front;
  MoveLayers layers(space, Objective::Damage);
  std::int64_t most_damage = std::numeric_limits<std::int64_t>::max();
  while (layers.depth() < last.moves - 1) {
    if (const auto damage = layers.add_layer(last.moves - 1, most_damage)) {
      front.push_back({*damage, layers.depth()});
      most_damage = *damage - 1;
    }
  }
  front.push_back({last.damage, last.moves});
  std::ranges::reverse(front);
  return front;
}

}  // namespace tilesolve
