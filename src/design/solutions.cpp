#include "design/solutions.hpp"

#include <algorithm>
#include <bitset>

#include "design/needed_mechanics.hpp"
#include "design/solution_graph.hpp"
#include "search/engines/engine.hpp"
#include "search/level/guided_level_space.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

using LevelSolutions = SolutionGraph<GuidedLevelSpace>;

/// The hero's moves come first, and then each helper's.
std::vector<Moves> list_first(const LevelSolutions& graph, const CompiledLevel& game) {
  std::vector<Moves> found;
  for (int number = 0; number < graph.listed(); ++number) {
    Moves& moves = found.emplace_back();
    State state = game.root();
    graph.follow(
        number, [&](Action action) { return move_of(game.moves(), state, action).piece; },
        [&](Action action) {
          moves.push_back(move_of(game.moves(), state, action));
          if (!state.helpers.empty()) play(game.level(), state, moves.back());
        });
  }
  return found;
}

std::bitset<maximum::tiles> find_tiles_used(const LevelSolutions& graph, LevelSpace& space) {
  const Level& level = space.game().level();
  Array<bool> touched(level.board().size(), false, space.budget());
  for (const Cell taken : space.game().root().changed) touched[taken] = true;
  const Recorder recorder{touched.begin()};
  graph.for_each_move([&](const Word* state, Action action) {
    space.play(state, action, &recorder);
    if (level.tile_at(action.from).helper) touched[action.from] = true;
  });
  std::bitset<maximum::tiles> used;
  for (Cell cell = 0; cell < touched.size(); ++cell) {
    if (touched[cell]) used.set(level.board()[cell]);
  }
  return used;
}

}  // namespace

BestSolutions count_solutions(LevelContext& context, const Cost& best) {
  const Level& level = context.level();
  BestSolutions solutions{.count = "1", .first = {Moves{}}};
  std::bitset<maximum::tiles> used;
  if (best.moves > 0) {
    const Objective objective = level.rules().minimize;
    GuidedLevelSpace space(context, context.root(), objective);
    const LevelSolutions graph(space, {best[objective], best.moves});
    solutions = {.count = graph.count(), .first = list_first(graph, space.game())};
    used = find_tiles_used(graph, space);
  }
  // Fire acts from afar.
  std::vector<TileId> tiles;
  std::ranges::copy_if(level.tiles_used(), std::back_inserter(tiles),
                       [&](TileId id) { return used[id] || level.rules().tiles[id].fire; });
  const std::vector<TileId> met = mechanics_among(level, tiles);
  solutions.unused_mechanics = mechanics_on_board(level);
  std::erase_if(solutions.unused_mechanics,
                [&](TileId id) { return std::ranges::count(met, id) > 0; });
  return solutions;
}

std::vector<TradeOff> find_trade_offs(LevelContext& context) {
  const Level& level = context.level();
  Query safest = query_of(level);
  safest.minimize = Objective::Damage;
  const Cost last = search(context, safest).value().cost;
  if (last.moves == 0 || !level.has([](const Tile& tile) { return tile.damage > 0; }))
    return {{0, last.moves}};

  // The safest solution is also the longest that is worth its moves.
  std::vector<TradeOff> front;
  GuidedLevelSpace space(context, context.root(), Objective::Damage);
  MoveLayers layers(space);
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
