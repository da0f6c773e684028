#include "tilesolve/game.hpp"

#include <set>

#include <gtest/gtest.h>

#include "helpers/levels.hpp"
#include "helpers/mixtures.hpp"
#include "helpers/random_move.hpp"

namespace tilesolve::test {
namespace {

TEST(Game, IsTheReplayOfTheMovesThatCounted) {
  Random random(31);
  std::set<Standing> ends;
  for (int round = 0; round < 300; ++round) {
    const Level level = random_mixture(random);
    Game game(level);
    for (int tried = 0; tried < 30 && game.standing() == Standing::Playing; ++tried)
      game.play(random_move(random, level));
    const Replay record = replay(level, game.moves());
    ASSERT_EQ(game.record().state, record.state) << show(level);
    ASSERT_EQ(game.record().cost, record.cost) << show(level);
    ASSERT_EQ(game.standing() == Standing::Won, record.verdict == Verdict::Wins) << show(level);
    ASSERT_EQ(game.standing() == Standing::Lost, record.verdict == Verdict::Loses) << show(level);
    if (game.standing() != Standing::Playing) {
      ASSERT_THROW(game.play(Direction::Up), InputError);
    }
    ends.insert(game.standing());
  }
  EXPECT_EQ(ends.size(), 4U);
}

}  // namespace
}  // namespace tilesolve::test
