// Holds the step function, in each of its worlds, to the tests' own game.
#include <gtest/gtest.h>

#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "helpers/random_move.hpp"
#include "search/level/level_space.hpp"

namespace tilesolve::test {
namespace {

void expect_same_in_compiled_game(LevelSpace& generator, const CompiledLevel& game,
                                  const State& before, Move move, const State& after,
                                  MoveResult result) {
  Action action{before.cell_of(move.piece)};
  while (game.moves().move(action.move, move.piece) != move) ++action.move;
  const Successor& next = generator.play(game.pack(before).data(), action);
  // A cell that had crumbled when the game was compiled is a pit there.
  if (result.ending != Ending::FellThrough || next.ending != Ending::Killed) {
    ASSERT_EQ(next.ending, result.ending);
  }
  if (!is_playable(result.ending)) return;
  EXPECT_EQ(next.cost, result.cost);
  EXPECT_EQ(PackedState(next.state, next.state + game.packer().words()), game.pack(after));
}

void expect_same_cells(const Level& level, const State& state, const PlainState& expected) {
  std::size_t gems = 0;
  for (Cell cell = 0; cell < level.board().size(); ++cell) {
    ASSERT_EQ(tile_now(level, state, cell), expected.tiles[cell]);
    ASSERT_EQ(is_burning(level, state, cell), expected.burning[cell]);
    ASSERT_EQ(has_gem(level, state, cell), PlainGame(level).has_gem(expected, cell));
    gems += has_gem(level, state, cell) ? 1 : 0;
  }
  ASSERT_EQ(gems_left(level, state), gems);
}

void play_at_random(Random& random, const Level& level, CompiledLevel::Detail detail) {
  const PlainGame plain(level);
  PlainState expected = plain.first_state();
  State state = initial_state(level);
  EngineSetup setup(level, Want::Best, miniature(random));
  std::optional<CompiledLevel> game;
  std::optional<LevelSpace> generator;
  ASSERT_EQ(has_won(level, state), plain.has_won(expected));
  for (int turn = 0; turn < 40 && !has_won(level, state); ++turn) {
    if (turn % 16 == 0) {  // A game can be compiled from any moment on.
      generator.reset();
      generator.emplace(game.emplace(level, state, detail, setup.budget), setup.budget);
    }
    const Move move = random_move(random, level);
    PlainState next_expected = expected;
    const auto cost = plain.play(next_expected, move);
    State next = state;
    const MoveResult result = play(level, next, move);
    ASSERT_EQ(is_playable(result.ending), cost.has_value());
    expect_same_in_compiled_game(*generator, *game, state, move, next, result);
    if (result.ending == Ending::NoMove) {
      ASSERT_EQ(next, state);
    }
    if (!cost) continue;
    ASSERT_EQ(result.cost, *cost);
    ASSERT_EQ(result.ending == Ending::Won, plain.has_won(next_expected));
    ASSERT_EQ(next.cell_of(move.piece), next_expected.pieces[move.piece]);
    ASSERT_EQ(next.lives, next_expected.lives);
    expect_same_cells(level, next, next_expected);
    state = next;
    expected = next_expected;
  }
}

TEST(Step, AgreesWithThePlainGameInEveryWorld) {
  Random random(20);
  for (int round = 0; round < rounds(2000); ++round) {
    const Level level = round % 2 == 0 ? random_level(random) : random_extended(random);
    using enum CompiledLevel::Detail;
    play_at_random(random, level, random.percent(30) ? Full : Reduced);
    ASSERT_FALSE(HasFailure()) << show(level);
  }
}

}  // namespace
}  // namespace tilesolve::test
