#include <atomic>
#include <numeric>
#include <stdexcept>

#include <gtest/gtest.h>

#include "helpers/levels.hpp"
#include "support/ordered_jobs.hpp"

namespace tilesolve::test {
namespace {

/// Far more gems than any search could order.
Level hopeless() {
  Random random(9);
  return random_board(random, "", 30, 30, "....*");
}

TEST(Limits, EachGivesUnknownWithItsReasonAndABound) {
  const std::atomic<bool> cancelled = true;
  const std::vector<std::pair<Limits, Stop>> cases{{{.time = Seconds(0.05)}, Stop::Time},
                                                   {{.memory_bytes = 8 << 20}, Stop::Memory},
                                                   {{.nodes = 100}, Stop::Nodes},
                                                   {{.cancel = &cancelled}, Stop::Cancelled}};
  for (const auto& [limits, stop] : cases) {
    const Outcome outcome = solve(hopeless(), limits);
    EXPECT_EQ(outcome.status, Status::Unknown);
    EXPECT_EQ(outcome.stop, stop);
  }
  EXPECT_GT(solve(hopeless(), {.nodes = 100}).lower_bound, 100);
}

TEST(Limits, LowerBoundsNeverPassTheBest) {
  Random random(10);
  int unknown = 0;
  for (int round = 0; round < 2000; ++round) {
    const Level level = round % 2 == 0 ? random_crowd(random)
                                       : random_board(random, "extends = 'curling'", 8, 8, "001");
    const Outcome best = solve(level);
    const Outcome cut = solve(level, {.nodes = random.below(4)});
    if (best.status != Status::Solved || cut.status == Status::Solved) continue;
    ++unknown;
    ASSERT_EQ(cut.status, Status::Unknown) << show(level);
    ASSERT_LE(cut.lower_bound, best.cost[level.rules().minimize]) << show(level);
  }
  EXPECT_GT(unknown, 200);
}

TEST(Limits, AnUnknownOutcomeKeepsTheBestWinFound) {
  const Level level = hopeless();
  const Outcome outcome = solve(level, {.nodes = 100'000});
  ASSERT_EQ(outcome.status, Status::Unknown);
  const Replay record = replay(level, outcome.best_found.value().moves);
  EXPECT_EQ(record.verdict, Verdict::Wins);
  EXPECT_EQ(record.cost, outcome.best_found.value().cost);
  EXPECT_LT(outcome.lower_bound, record.cost.moves);
  EXPECT_EQ(decide(level, {.nodes = 100'000}).status, Status::Solved);
}

TEST(Limits, ProgressIsReportedAndMayCancel) {
  std::atomic<bool> cancel = false;
  const Outcome outcome = solve(
      hopeless(), {.cancel = &cancel,
                   .on_progress = [&](const Progress& progress) { cancel = progress.nodes > 0; }});
  EXPECT_EQ(outcome.stop, Stop::Cancelled);
}

TEST(Limits, ASealedOffGoalIsProvedWithNoSearch) {
  const Limits no_nodes{.nodes = 0};
  EXPECT_EQ(solve(level_of("S~B~*~#./~B~~B~#G"), no_nodes).status, Status::Unsolvable);
  EXPECT_EQ(
      solve(level_of("1200100/0010000/0000000/0000003", "extends = 'curling'\nmax_moves = 'none'"),
            no_nodes)
          .status,
      Status::Unsolvable);
}

TEST(Limits, ACornerIsOutOfReachOfAThrowFromInside) {
  const Level level = level_of("0110110/1001001/0020001/1010101/0011003",
                               "extends = 'curling'\nmax_moves = 'none'");
  EXPECT_EQ(solve(level, {.nodes = 0}).status, Status::Unsolvable);
}

TEST(Limits, ASmallLevelThatDefeatsDeepeningIsStillProved) {
  const Level level = level_of(
      "00300000000/01110001000/00010001100/00011000000/00000100010/00101101100/00110011011/"
      "00000011110/00110000000/00010211011",
      "extends = 'curling'\nmax_moves = 'none'");
  EXPECT_EQ(solve(level, {.nodes = 1'000'000}).status, Status::Unsolvable);
}

TEST(Limits, AnEngineThatRunsOutOfMemoryLeavesTheLevelToAnother) {
  // A staircase, for which the bound on throws needs a layer a step.
  const Level empty = level_of("23", "extends = 'curling'\nmax_moves = 'none'");
  Board board(303, 303, 0);
  for (int corner = 1; corner < 301; corner += 3) {
    board[board.cell_at({corner + 4, corner})] = board[board.cell_at({corner + 3, corner + 4})] = 1;
  }
  board[board.cell_at({1, 1})] = empty.board()[0];
  board[board.cell_at({302, 301})] = empty.board()[1];
  const Level level(empty.shared_rules(), board);
  const Outcome squeezed = solve(level, {.memory_bytes = 4 << 20});
  EXPECT_GT(squeezed.cost.moves, 100);
  EXPECT_EQ(squeezed.cost.moves, solve(level).cost.moves);
}

TEST(Limits, AShortSearchNeedsNoRoomForABound) {
  const Level small = level_of("S*G");
  Board board(1000, 1000, 0);
  for (Cell cell = 0; cell < 3; ++cell) board[cell] = small.board()[cell];
  EXPECT_EQ(solve(Level(small.shared_rules(), board), {.memory_bytes = 1 << 20}).cost.moves, 2);
}

/// A corridor that snakes along the rows or the columns.
Level snake(int size, bool along_rows) {
  std::string map;
  for (int y = 0; y < size; ++y, map += '/') {
    for (int x = 0; x < size; ++x) {
      const int line = along_rows ? y : x;
      const int place = along_rows ? x : y;
      map += line % 2 == 0 || place == (line % 4 == 1 ? size - 1 : 0) ? '.' : '#';
    }
  }
  map.front() = 'S';
  map[map.size() - 2] = 'G';
  return level_of(map);
}

TEST(Growth, WindingCorridorsTakeNoMoreNodesThanCells) {
  for (const bool along_rows : {true, false}) {
    const Level level = snake(301, along_rows);
    const Limits linear{.nodes = level.board().size()};
    EXPECT_EQ(decide(level, linear).status, Status::Solved);
    EXPECT_EQ(solve(level, linear).cost.moves, 151 * 300 + 300);
  }
}

TEST(Growth, LivesThatDoNotMatterCostNoVisits) {
  std::string map = "S!+" + std::string(57, '.') + "/##" + std::string(58, '.') + '/';
  for (int row = 0; row < 56; ++row) map += std::string(60, '.') + '/';
  map += std::string(59, '.') + "#/" + std::string(58, '.') + "#G";
  const Level level = level_of(map, "lives = 60000\ntiles.'!' = {damage = 59999}");
  EXPECT_EQ(solve(level, {.nodes = 3 * level.board().size()}).status, Status::Unsolvable);
}

TEST(Threads, JobsAreDeliveredInOrderUpToAFailure) {
  std::vector<int> delivered;
  const auto run = [&] {
    OrderedJobs jobs(4, 2);
    for (int job = 0; job < 500; ++job) {
      jobs.add([&, job]() -> OrderedJobs::Delivery {
        if (job == 400) throw std::runtime_error("failed");
        return [&, job] { delivered.push_back(job); };
      });
    }
    jobs.finish();
  };
  EXPECT_THROW(run(), std::runtime_error);
  std::vector<int> expected(400);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(delivered, expected);
}

TEST(SolveAll, ThreadsGiveEachLevelItsOwnOutcome) {
  Random random(32);
  std::vector<Level> levels;
  std::vector<const Level*> pointers;
  levels.reserve(200);
  while (levels.size() < 200) pointers.push_back(&levels.emplace_back(random_mixture(random)));
  const std::vector<Outcome> outcomes = solve_all(pointers, {}, 3);
  ASSERT_EQ(outcomes.size(), levels.size());
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Outcome alone = solve(levels[index]);
    EXPECT_EQ(outcomes[index].status, alone.status);
    EXPECT_EQ(outcomes[index].solution, alone.solution);
  }

  const std::atomic<bool> cancel = true;
  for (const Outcome& outcome : solve_all(pointers, {.cancel = &cancel}, 3)) {
    EXPECT_EQ(outcome.status, Status::Unknown);
    EXPECT_EQ(outcome.stop, Stop::Cancelled);
  }
}

}  // namespace
}  // namespace tilesolve::test
