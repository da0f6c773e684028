#include "search/engines/crates/solution.hpp"

#include <algorithm>

namespace tilesolve::crates {
namespace {

void cut_at_first_win(const Level& level, State state, Moves& moves) {
  const auto ends = [&](Move move) {
    const Ending ending = play(level, state, move).ending;
    return ending == Ending::Won || !is_playable(ending);
  };
  const auto end = std::ranges::find_if(moves, ends);
  if (end != moves.end()) moves.erase(end + 1, moves.end());
}

}  // namespace

std::optional<Square> nearest_finish(const Floor& floor, const Reach& reach, Square player) {
  if (!floor.goals) return player;
  const auto nearest =
      std::ranges::min_element(*floor.goals, {}, [&](Square goal) { return reach.steps_to(goal); });
  if (nearest == floor.goals->end() || !reach.contains(*nearest)) return std::nullopt;
  return *nearest;
}

Moves moves_of(const Task& task, const Floor& floor, std::span<const PushStep> pushes) {
  Reach reach(floor, task.budget);
  Moves moves;
  Arrangement arrangement = arrangement_of(floor.words(), floor.crates);
  Square player = Floor::start;
  for (const PushStep push : pushes) {
    reach.walk_from(player, arrangement);
    reach.add_walk_to(push.player, moves);
    moves.emplace_back(push.direction);
    player = floor.next[push.player][index_of(push.direction)];
    move_crate(arrangement, player, floor.next[player][index_of(push.direction)]);
  }
  reach.walk_from(player, arrangement);
  reach.add_walk_to(nearest_finish(floor, reach, player).value(), moves);
  cut_at_first_win(task.level, task.query.from, moves);
  return moves;
}

}  // namespace tilesolve::crates
