#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "helpers/engine_truth.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "search/engines/robots/blocker_bound.hpp"

namespace tilesolve::test {
namespace {

/// Ice with fences, and on some boards all else that the engine supports.
Level random_rink(Random& random, int width, int height, std::size_t helpers) {
  const int odd = random.pick(std::array{0, 0, 5, 15});
  const int floor = random.pick(std::array{0, 0, 0, 10, 100});
  std::vector<Tile> cells(static_cast<std::size_t>(width * height));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Tile& tile = cells[i];
    tile = {.start = i == 0,
            .goal = i == helpers + 1 || random.percent(1),
            .slippery = !random.percent(floor),
            .helper = i > 0 && i <= helpers};
    tile.solid = !tile.helper && random.percent(odd);
    tile.deadly = !tile.helper && !tile.solid && random.percent(odd);
    if (random.percent(25)) tile.fence.insert(random.pick(all_directions));
    if (!random.percent(odd)) continue;
    tile.enter = {};
    for (int way = 0; way < 2; ++way) tile.enter.insert(random.pick(all_directions));
  }
  random.shuffle(cells);
  Rules rules{.edge = random.percent(odd) ? Edge::Fall : Edge::Wall};
  if (random.percent(25)) rules.max_moves = random.between(0, 8);
  return level_of_cells(rules, width, cells);
}

/// An open board, with the pieces in its corners and the goal far from any wall.
Level open_rink(int side) {
  const auto width = static_cast<std::size_t>(side);
  std::vector<std::string> rows(width, std::string(width, '.'));
  rows.front().front() = 'S';
  rows.front().back() = rows.back().front() = rows.back().back() = 'H';
  rows[width / 3][width / 3] = 'G';
  std::string map;
  for (const std::string& row : rows) map += row + "/";
  return level_of(map, "extends = 'robots'");
}

TEST(Robots, AgreeWithBruteForce) {
  Random random(21);
  Compared compared;
  for (int round = 0; round < rounds(250) && !HasFailure(); ++round) {
    const int width = random.between(2, 6);
    const Level level = random_rink(random, width, random.between(3, 5), 1 + random.below(3));
    compared.add(hold_to_brute_force(robots_engine, level, random));
  }
  EXPECT_GT(compared.of_each(), 25);
}

TEST(Robots, AgreeWithGeneralInCrowdsAndOnLongBoards) {
  Random random(22);
  Compared compared;
  for (int round = 0; round < rounds(60) && !HasFailure(); ++round) {
    const Level level = round % 2 == 0 ? random_rink(random, 4, 3, 3 + random.below(7))
                                       : random_rink(random, random.between(1, 40), 6, 1);
    if (has_won(level, initial_state(level))) continue;
    compared.add(expect_same_as_general(robots_engine, level, query_of(level)));
  }
  EXPECT_GT(compared.solved, 20);
}

/// The search never opens a state twice, which is right only if this holds.
TEST(Robots, NoMoveLowersTheBoundByMoreThanOne) {
  Random random(23);
  for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
    const Level level = random_rink(random, random.between(2, 9), 7, 3);
    EngineSetup setup(level);
    State state = setup.query.from;
    const robots::SlideBoard board(level, state, setup.budget);
    const robots::BlockerBound bound(level, board, round % 3 != 0, setup.budget);
    const auto bound_of = [&](const State& at) {
      int least = robots::BlockerBound::unreachable;
      for (const Cell helper : at.helpers) {
        const auto row = bound[static_cast<robots::Square>(at.cell)];
        least = std::min<int>(least, row[static_cast<robots::Square>(helper)]);
      }
      return least;
    };
    for (int tries = 0; tries < 60 && !has_won(level, state); ++tries) {
      State next = state;
      const Move move(random.pick(all_directions), static_cast<std::uint8_t>(random.below(4)));
      if (!is_playable(play(level, next, move).ending)) continue;
      ASSERT_LE(bound_of(state), bound_of(next) + 1) << show(level);
      ASSERT_EQ(bound_of(next) == 0, has_won(level, next)) << show(level);
      state = next;
    }
  }
}

TEST(Robots, SolveBoardsOfEverySizeOfTable) {
  for (const int side : {12, 24, 70}) {
    std::string map = "S" + std::string(static_cast<std::size_t>(side) - 2, '.') + "H/";
    for (int row = 1; row < side; ++row) {
      std::string line(static_cast<std::size_t>(side), '.');
      if (row == side - 1) line.front() = 'H';
      if (row == side - 3) line[0] = 'G';
      map += line + "/";
    }
    const Level level = level_of(map, "extends = 'robots'");
    EXPECT_EQ(expect_same_as_general(robots_engine, level, query_of(level)), Status::Solved);
  }
}

TEST(Robots, GiveABoundAndAWinWhenCutOff) {
  const Level level = open_rink(16);
  const Outcome cut = solve(level, {.nodes = 500'000});
  ASSERT_EQ(cut.status, Status::Unknown);
  EXPECT_GT(cut.lower_bound, 15);
  EXPECT_LT(cut.lower_bound, cut.best_found.value().cost.moves);
  EXPECT_EQ(solve(level, {.memory_bytes = 200'000}).stop, Stop::Memory);
}

}  // namespace
}  // namespace tilesolve::test
