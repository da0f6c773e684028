// Holds the bounds, and each search of the general engine on its own, to brute force.
#include <gtest/gtest.h>

#include "game/level_world.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "search/engines/gem_subsets.hpp"
#include "search/engines/plain_search.hpp"

namespace tilesolve::test {
namespace {

/// Levels for the parts of the heuristic that small mixtures seldom reach.
Sample random_special(Random& random) {
  struct Kind {
    const char* rules;
    const char* fill;
    int width;
    int height;
  };
  constexpr std::array kinds{
      Kind{"", "%%%%%%..#*KD", 4, 4},
      Kind{"win = ['gems']", "%%%%%%~.#*", 4, 4},
      Kind{"tiles.'*' = {gem = true, crumbles = true}\ntiles.S = {start = true, crumbles = true}",
           "**********#", 4, 4},
      Kind{"win = ['gems']\ntiles.'*' = {gem = true, crumbles = true}", "********#.", 5, 3},
      Kind{"", "....~~####KDD*!", 6, 3},
      Kind{"minimize = 'distance'", "..~~~BB%%#*!", 5, 4},
      Kind{"tiles.a = {gives = 'a'}\ntiles.A = {door = 'a', spends = false}", "...##aAKD*", 9, 2},
      Kind{"", "..............#*", 7, 6},
      Kind{"lives = 2", "....................##+!KD~%@", 7, 5},
      Kind{"", "*****#", 7, 2},
      Kind{"win = ['gems']\ntiles.'*' = {gem = true, slippery = true}", "~~~~***.##X", 5, 4},
      Kind{"tiles.'*' = {gem = true, slippery = true}", "~~~~~~~~***##&", 4, 4},
      Kind{"tiles.1 = {gem = true, becomes = {leave = '#'}}\n"
           "tiles.2 = {gem = true, becomes = {leave = '1'}}",
           "1111122#.", 4, 3},
      Kind{"lives = 9\ntiles.'!' = {damage = 4}", "....!!!#+*", 6, 3},
      Kind{"lives = 6\nminimize = 'damage'\ntiles.'!' = {damage = 2}", "....!!!~+*", 5, 3},
      Kind{"", "......((($$#*", 5, 3},
      Kind{"minimize = 'pushes'", "........(((($$$~~&*", 5, 3},
      Kind{"tiles.Q = {crate = true, target = true}", "............$:Q#*~", 5, 4},
      Kind{"tiles.a = {becomes = {tick = 'b'}}\ntiles.b = {solid = true, becomes = {tick = 'a'}}",
           "..........$:ab(", 4, 4},
  };
  const Kind& kind = random.pick(kinds);
  for (int tries = 0; tries < 1000; ++tries) {
    try {
      Level level = random_board(random, kind.rules, kind.width, kind.height, kind.fill);
      if (auto truth = brute_force_within(level, 3000))
        return {std::move(level), std::move(*truth)};
    } catch (const InputError&) {
      continue;  // Its portals are not one pair, or it has nothing to win by.
    }
  }
  throw std::logic_error(std::string("no small level fits ") + kind.fill);
}

template <typename Check>
void for_each_sample(std::uint64_t seed, int count, Check check) {
  Random random(seed);
  int solvable = 0;
  for (int round = 0; round < rounds(count); ++round) {
    const auto [level, truth] = round % 4 == 0 ? random_special(random) : random_sample(random);
    if (has_won(level, initial_state(level))) continue;
    solvable += truth.is_solvable ? 1 : 0;
    EngineSetup setup(level, Want::Best, miniature(random));
    check(setup, truth);
    ASSERT_FALSE(testing::Test::HasFailure()) << show(level);
  }
  EXPECT_GT(solvable, count / 5);
}

GuidedLevelSpace space_of(EngineSetup& setup) {
  return {setup.context, setup.query.from, setup.query.minimize};
}

/// Runs a search to its end, and returns its last win.
std::optional<std::vector<Action>> last_win(BestFirstSearch<GuidedLevelSpace>& search) {
  std::optional<std::vector<Action>> win;
  while (!search.is_exhausted()) {
    search.advance(1 << 20);
    if (search.has_win()) win = search.take_win();
  }
  return win;
}

void expect_win(EngineSetup& setup, const std::vector<Action>& win, const Truth& truth,
                bool is_best) {
  const Level& level = setup.context.level();
  const auto cost = cost_of_win(level, setup.query.from, space_of(setup).moves_of(win));
  ASSERT_TRUE(cost && truth.is_solvable);
  const Score found{(*cost)[setup.query.minimize], cost->moves};
  EXPECT_TRUE(!is_best || found == (Score{truth.total, truth.moves}));
}

TEST(Heuristic, NeverPassesTheCostOfTheRestOfABestWin) {
  for_each_sample(21, 800, [](EngineSetup& setup, const Truth& truth) {
    if (!truth.is_solvable) return;
    const Level& level = setup.context.level();
    const Outcome best = solve(level);
    ASSERT_EQ(best.cost[setup.query.minimize], truth.total);
    ASSERT_EQ(best.cost.moves, truth.moves);
    expect_admissible_along(level, best.solution);
  });
}

TEST(BestFirst, FindsTheBestWinWhenExactAndSomeWinWhenWeighted) {
  for_each_sample(22, 1200, [](EngineSetup& setup, const Truth& truth) {
    for (const Strategy strategy : {Strategy{}, Strategy{.weight = 16}, Strategy{24, true}}) {
      GuidedLevelSpace space = space_of(setup);
      if (strategy.weight != 16) strengthen(setup);
      BestFirstSearch search(space, setup.query.max_moves, strategy);
      const auto win = last_win(search);
      ASSERT_EQ(win.has_value(), truth.is_solvable);
      if (win) expect_win(setup, *win, truth, strategy.weight == 0);
    }
  });
}

TEST(PlainSearch, SettlesWhatItSaysItHas) {
  for_each_sample(26, 600, [](EngineSetup& setup, const Truth& truth) {
    GuidedLevelSpace space = space_of(setup);
    PlainSearch::Rivals rivals(space, Want::Best, setup.query.max_moves);
    PlainSearch plain(setup.task);
    while (plain.advance(100, rivals) == Turn::GoesOn)
      ASSERT_TRUE(!truth.is_solvable || rivals.floor() <= (Score{truth.total, truth.moves}));
    ASSERT_EQ(rivals.best().has_value(), truth.is_solvable);
    if (truth.is_solvable) expect_win(setup, *rivals.best(), truth, rivals.is_settled());
  });
}

TEST(Projection, IsRefinedUntilItsBestWinIsTheRealOne) {
  int refinements = 0;
  for_each_sample(23, 2500, [&](EngineSetup& setup, const Truth& truth) {
    const CompiledLevel& game = setup.context.game();
    if (!Projection::applies_to(game)) return;
    for (Projection projection(game, game.pack(setup.query.from), setup.budget);; ++refinements) {
      GuidedLevelSpace space = space_of(setup);
      space.project_by(projection);
      BestFirstSearch search(space, setup.query.max_moves);
      const auto win = last_win(search);
      ASSERT_TRUE(!truth.is_solvable || search.ceiling() <= (Score{truth.total, truth.moves}));
      if (!win) return;
      if (!projection.refine(*win, setup.query.minimize, search.ceiling().total)) {
        return expect_win(setup, *win, truth, true);
      }
    }
  });
  EXPECT_GT(refinements, 20);
}

TEST(GemSubsets, RefuteOnlyLevelsWithNoWin) {
  Random random(25);
  int refuted = 0;
  int solvable = 0;
  for (int round = 0; round < rounds(150); ++round) {
    const Level level = random_board(random, "lives = 2", 6, 4, "......~~%%%!!B#******");
    EngineSetup setup(level);
    const bool is_refuted = GemSubsets(setup.task).refute(1 << 30);
    ASSERT_FALSE(setup.budget.best_win());
    GuidedLevelSpace space = space_of(setup);
    BestFirstSearch search(space, setup.query.max_moves);
    const bool can_win = last_win(search).has_value();
    ASSERT_FALSE(is_refuted && can_win) << show(level);
    refuted += is_refuted ? 1 : 0;
    solvable += can_win ? 1 : 0;
  }
  EXPECT_GT(std::min(refuted, solvable), 10);
}

/// The tree is for more gems than brute force can order, so it is held to the Held-Karp table.
TEST(OneTree, IsBelowTheExactTourAndClose) {
  Random random(24);
  std::int64_t gap = 0;
  int tours = 0;
  for (int round = 0; round < rounds(150); ++round) {
    const Level level = random_board(random, "", 9, 9, round % 2 == 0 ? "......#*" : "....~~#*");
    EngineSetup setup(level);
    const RequiredPickups pickups(setup.context.game(), setup.budget);
    const std::size_t count = pickups.cells.size();
    if (count < 2 || count > 13) continue;
    const PickupDistances legs(pickups, count, Objective::Moves, setup.budget);
    const HeldKarpHeuristic table(pickups, legs, count, setup.budget);
    OneTreeHeuristic tree(pickups, legs, setup.budget);
    Cell cell = level.start();
    for (std::size_t done = 0; done < count; cell = pickups.cells[done++]) {
      const auto taken = RequiredPickups::first(done);
      const Estimate exact = table.estimate(cell, taken);
      ASSERT_LE(tree.estimate(cell, taken), exact) << show(level);
      const Estimate close = tree.focus(cell, taken, impossible);
      ASSERT_LE(close, exact) << show(level);
      if (done > 0 || exact == impossible || round % 2 == 1) continue;
      gap += exact - close;
      ++tours;
    }
  }
  EXPECT_GT(tours, 20);
  EXPECT_LT(gap, tours);
}

}  // namespace
}  // namespace tilesolve::test
