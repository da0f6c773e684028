// The engine for one piece with any moves.
#include <gtest/gtest.h>

#include "helpers/engine_truth.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

Level random_walk(Random& random, int most_side) {
  const std::string fill =
      random.pick(std::array{"....#", "...#X!+", "....#139", "..............#FP", "....#ab",
                             "....dn!", "...#Ypq", "..........G#"});
  const Level drawn =
      random_board(random, R"(
      tiles.1 = { cost = 1 }
      tiles.3 = { cost = 3 }
      tiles.9 = { cost = 9, damage = 1 }
      tiles.F = { fire = true }
      tiles.P = { fireproof = true }
      tiles.Y = { solid = "pieces" }
      tiles.a = { becomes = { tick = "b" } }
      tiles.b = { deadly = true, becomes = { tick = "a" } }
      tiles.d = { damage = 1, becomes = { tick = "n" } }
      tiles.n = { solid = true, becomes = { tick = "d" } }
      tiles.p = { solid = true, becomes = { tick = "q" } }
      tiles.q = { cost = 5, becomes = { tick = "1" } })",
                   random.between(1, most_side), random.between(2, most_side), fill);
  Rules rules = drawn.rules();
  add_random_movement(random, rules);
  if (random.percent(15)) {
    rules.movement = {MoveKind{named_steps()[0].steps, random.between(0, 2), {}, 1, 12}};
  }
  if (random.percent(40)) rules.minimize = Objective::Cost;
  if (random.percent(20)) rules.max_moves = random.between(1, 9);
  rules.edge = random.percent(60) ? Edge::Wall : static_cast<Edge>(random.between(1, 2));
  return {std::make_shared<const Rules>(std::move(rules)), drawn.board()};
}

TEST(Steps, AgreesWithBruteForce) {
  Random random(29);
  Compared compared;
  for (int round = 0; round < rounds(500) && !HasFailure(); ++round)
    compared.add(hold_to_brute_force(steps_engine, random_walk(random, 5), random));
  EXPECT_GT(compared.of_each(), 50);
}

TEST(Steps, AgreesWithGeneralOnLargerBoards) {
  Random random(30);
  Compared compared;
  for (int round = 0; round < rounds(600) && !HasFailure(); ++round) {
    const Level level = random_walk(random, 24);
    if (steps_engine.fits(EngineSetup(level).task))
      compared.add(expect_same_as_general(steps_engine, level, query_of(level)));
  }
  EXPECT_GT(compared.of_each(), 50);
}

TEST(Steps, LeavesHugeCostsToTheGeneralEngine) {
  const Level level = level_of("SxxG/....",
                               "minimize = 'cost'\ntiles.x = { cost = 999999999999 }\n"
                               "turns = { quarter = 1000000000000 }");
  EXPECT_FALSE(steps_engine.fits(EngineSetup(level).task));
  EXPECT_EQ(solve(level).cost.cost, 2'000'000'000'001);
  const Level longer = level_of("S" + std::string(20, 'x') + "G",
                                "minimize = 'cost'\ntiles.x = { cost = 500000000 }");
  EXPECT_EQ(solve(longer).cost.cost, 10'000'000'021);
}

TEST(Steps, VisitsEachCellOnceHoweverLongTheRuns) {
  Random random(31);
  const Level level =
      random_board(random, "movement = [{ steps = 'straight', range = [1, 1000] }]", 150, 150, ".");
  const EngineSetup setup(level);
  EXPECT_EQ(steps_engine.search(setup.task).status, Status::Solved);
  EXPECT_LT(setup.budget.work(), 12 * level.board().size());
}

}  // namespace
}  // namespace tilesolve::test
