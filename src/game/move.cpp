// The public moves: the step function on a `Level` and a `State`.
#include "tilesolve/move.hpp"

#include "game/level_world.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve {
namespace {

constexpr Mechanics terrain_and_blocks = mechanic::terrain | mechanic::breakable;

/// Compiles the step once for each direction, which then folds away.
template <const Mechanics& possible>
[[gnu::always_inline]] inline MoveResult step_unobserved(LevelWorld<State, possible>& world,
                                                         Cell from, Direction direction) {
  using enum Direction;
  Unobserved unobserved;
  if constexpr (possible != mechanic::all) {
    if (direction == Up) return Step(world, from, Up, unobserved).run();
    if (direction == Down) return Step(world, from, Down, unobserved).run();
    if (direction == Left) return Step(world, from, Left, unobserved).run();
    return Step(world, from, Right, unobserved).run();
  }
  return Step(world, from, direction, unobserved).run();
}

template <const Mechanics& possible>
std::optional<Cost> play_all(const Level& level, State& state, const Moves& moves) {
  LevelWorld<State, possible> world(level, state);
  Cost cost;
  Ending ending = meets_win_conditions(world) ? Ending::Won : Ending::Rested;
  for (const Move move : moves) {
    if (ending != Ending::Rested || move.piece > state.helpers.size()) return std::nullopt;
    const MoveResult result = step_unobserved(world, state.cell_of(move.piece), move.direction);
    ending = result.ending;
    cost += result.cost;
  }
  return ending == Ending::Won ? std::optional(cost) : std::nullopt;
}

}  // namespace

void check_piece(const Level& level, Move move) {
  const std::size_t helpers = level.helpers().size();
  if (move.piece <= helpers) return;
  throw InputError("there is no helper " + std::to_string(move.piece) + ": the level has " +
                   (helpers == 0 ? "none" : std::to_string(helpers)));
}

MoveResult play(const Level& level, State& state, Move move, std::vector<Event>* events) {
  check_piece(level, move);
  LevelWorld world(level, state);
  auto log = [events](const Event& event) {
    if (events != nullptr) events->push_back(event);
  };
  return Step(world, state.cell_of(move.piece), move.direction, log).run();
}

std::optional<Cost> cost_of_win(const Level& level, State state, const Moves& moves) {
  // A route over plain terrain or among blocks is found so quickly that its replay would be most of
  // the time.
  const Mechanics present = tile_mechanics_of(level);
  if (present.has_only(mechanic::terrain)) return play_all<mechanic::terrain>(level, state, moves);
  state.changed.reserve(state.changed.size() + 16);
  return present.has_only(terrain_and_blocks) ? play_all<terrain_and_blocks>(level, state, moves)
                                              : play_all<mechanic::all>(level, state, moves);
}

}  // namespace tilesolve
