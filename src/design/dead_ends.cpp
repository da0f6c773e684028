#include "design/dead_ends.hpp"

#include "design/dead_end_search.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve {
namespace {

Advantages advantages_in(const CompiledLevel& game) {
  const StatePacker& packer = game.packer();
  Advantages masks(packer.words());
  if (!game.allows(technique::dead_end_dominance)) return masks;
  packer.set_lives(masks.lives.data(), -1);
  for (const Cell cell : game.cells_with(mechanic::pickup)) {
    if (!packer.is_dense() || game.has(cell, mechanic::crumbles | mechanic::becomes)) continue;
    set_bit(masks.pickups.data(), game[cell].fact);
    if (!game.has(cell, mechanic::gives)) set_bit(masks.gems.data(), game[cell].fact);
  }
  return masks;
}

auto engines_for(LevelContext& context, const LevelSpace& space) {
  return
      [&](const Route<LevelSpace>& route) { return can_win(context, {space.state_after(route)}); };
}

DeadEnds dead_ends_of(const LevelSpace& space, const std::optional<Route<LevelSpace>>& route) {
  return route ? DeadEnds{true, space.moves_of(*route)} : DeadEnds{};
}

}  // namespace

DeadEnds probe_for_dead_ends(LevelContext& context) {
  LevelSpace space(context.game(), context.budget());
  const Advantages advantages = advantages_in(space.game());
  return dead_ends_of(space, DeadEndProbe(space, advantages).run(engines_for(context, space)));
}

DeadEndSearch find_dead_ends(LevelContext& context) {
  LevelSpace space(context.game(), context.budget());
  const auto [route, stuck_states] =
      search_for_dead_end(space, advantages_in(space.game()), engines_for(context, space));
  return {dead_ends_of(space, route), stuck_states};
}

StateCensus take_census(LevelContext& context, std::optional<DeadEnds>* dead_ends) {
  Budget& budget = context.budget();
  const CompiledLevel game(context.level(), context.root(), CompiledLevel::Detail::Full, budget);
  Array<bool> touched(game.size(), false, budget);
  LevelSpace space(game, budget);
  space.record_touches(touched.begin());
  const ReachableStates states(space);
  StateCensus census{.reachable = states.count(), .stuck = states.stuck_count()};
  for (Cell cell = 0; cell < touched.size(); ++cell) {
    if (!touched[cell] && !game.root().has_piece_on(cell)) census.untouched.push_back(cell);
  }
  // The census stands even if this further search reaches a limit.
  if (dead_ends != nullptr)
    until_limit([&] { *dead_ends = dead_ends_of(space, states.dead_end()); });
  return census;
}

bool is_stuck_after(LevelContext& context, const Moves& moves) {
  const Level& level = context.level();
  State state = context.root();
  for (const Move move : moves) {
    if (has_won(level, state) || move.piece > state.helpers.size()) return false;
    if (!is_playable(play(level, state, move).ending)) return false;
  }
  return !can_win(context, {state});
}

bool keeps_dead_end(LevelContext& context, const std::optional<DeadEnds>& similar) {
  return similar && similar->can_get_stuck && is_stuck_after(context, similar->stuck_after);
}

}  // namespace tilesolve
