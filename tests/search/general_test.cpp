#include <gtest/gtest.h>

#include "helpers/brute_force.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

void expect_best(const Level& level, const std::optional<Moves>& solution, const Truth& truth) {
  ASSERT_EQ(solution.has_value(), truth.is_solvable) << show(level);
  if (!solution) return;
  const Replay record = replay(level, *solution);
  EXPECT_EQ(record.verdict, Verdict::Wins) << show(level);
  EXPECT_EQ(record.cost.moves, truth.moves) << show(level);
  EXPECT_EQ(record.cost[level.rules().minimize], truth.total) << show(level);
}

std::optional<Moves> solution_of(const Level& level, const Tuning& tuning = {}) {
  const Outcome outcome = solve(level, {.tuning = &tuning});
  return outcome.status == Status::Solved ? std::optional(outcome.solution) : std::nullopt;
}

TEST(General, AgreesWithBruteForceOnMixedMechanics) {
  Random random(1);
  int solvable = 0;
  for (int round = 0; round < rounds(2500) && !HasFailure(); ++round) {
    const auto [level, truth] = random_sample(random);
    solvable += truth.is_solvable ? 1 : 0;
    for (const Tuning& tuning : {Tuning{}, miniature(random)}) {
      expect_best(level, solution_of(level, tuning), truth);
      EXPECT_EQ(decide(level, {.tuning = &tuning}).status,
                truth.is_solvable ? Status::Solved : Status::Unsolvable)
          << show(level);
    }
  }
  EXPECT_GT(solvable, 800);
}

constexpr Parts counts{.solutions = true, .dead_ends = true};

void expect_true_analysis(const Level& level, const Analysis& found, const Truth& truth) {
  const bool is_solved = found.outcome.status == Status::Solved;
  expect_best(level, is_solved ? std::optional(found.outcome.solution) : std::nullopt, truth);
  EXPECT_EQ(found.solutions.value().count, std::to_string(truth.solutions)) << show(level);
  EXPECT_EQ(found.dead_ends.value().stuck_after.size(), truth.moves_to_get_stuck.value_or(0))
      << show(level);
}

TEST(Techniques, AnyOfThemCanBeSwitchedOff) {
  Random random(2);
  for (int round = 0; round < rounds(1500) && !HasFailure(); ++round) {
    const auto [level, truth] = random_sample(random);
    Tuning tuning = miniature(random);
    for (const Technique& technique : all_techniques) {
      if (random.percent(30)) tuning.off.push_back(technique.name);
    }
    expect_true_analysis(level, analyze(level, {.tuning = &tuning}, counts), truth);
  }
}

TEST(Techniques, AMechanicThatNobodyListedGetsOnlyPlainSearch) {
  // The last flags of each kind stand for the next tile property and the next rule.
  for (const Mechanics unlisted : {mechanic::of_tile(31), mechanic::of_rules(31)}) {
    const Tuning tuning{.added = unlisted};
    for (const Technique& technique : all_techniques)
      EXPECT_FALSE(tuning.allows(technique, {})) << technique.name;

    Random random(6);
    int unsolvable = 0;
    for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
      const auto [level, truth] = random_sample(random);
      const Analysis found = analyze(level, {.tuning = &tuning}, counts);
      expect_true_analysis(level, found, truth);
      if (truth.stuck_states < truth.reachable_states || level.rules().max_moves) continue;
      // With nothing to prune by, a proof takes every state.
      EXPECT_GE(found.outcome.nodes, truth.reachable_states) << show(level);
      ++unsolvable;
    }
    EXPECT_GT(unsolvable, 50);
  }
}

TEST(General, RotatingOrMirroringChangesNoAnswer) {
  Random random(3);
  for (int round = 0; round < rounds(400) && !HasFailure(); ++round) {
    auto [level, truth] = random_sample(random);
    for (int turn = 0; turn < 7; ++turn) {
      level = mirrored(level, turn % 2 == 0);
      expect_best(level, solution_of(level), truth);
    }
  }
}

TEST(General, GoesOnFromAnyPointOfABestSolution) {
  Random random(4);
  for (int round = 0; round < rounds(1000); ++round) {
    const Level level = round % 2 == 0 ? random_mixture(random) : random_crowd(random);
    const Outcome whole = solve(level);
    if (whole.status != Status::Solved) continue;
    const Moves played(whole.solution.begin(),
                       whole.solution.begin() + random.below(whole.solution.size() + 1));
    const Outcome rest = solve(level, query_after(level, played));
    Cost total = replay(level, played).cost;
    total += rest.cost;
    ASSERT_TRUE(rest.status == Status::Solved && are_tied(level, total, whole.cost)) << show(level);
  }
}

/// An open 20 x 20 room with pick-ups, above a corridor that ends in the goal.
Level room_with(char pickup, int count, int doors) {
  Random random(5);
  std::string room =
      'S' + std::string(static_cast<std::size_t>(count), pickup) + std::string(40, '#');
  room.resize(std::size_t{20} * 17, '.');
  random.shuffle(room);
  std::string map;
  for (std::size_t row = 0; row < 17; ++row) map += room.substr(row * 20, 20) + '/';
  const auto closed = static_cast<std::size_t>(doors);
  return level_of(map + std::string(20, '.') + "/." + std::string(19, '#') + '/' +
                  std::string(19 - closed, '.') + std::string(closed, 'D') + 'G');
}

TEST(General, IsGuidedThroughADozenGemsOrKeys) {
  const Limits few_nodes{.nodes = 5000};
  EXPECT_EQ(solve(room_with('*', 12, 0), few_nodes).status, Status::Solved);
  EXPECT_EQ(solve(room_with('K', 12, 12), few_nodes).status, Status::Solved);
  EXPECT_EQ(solve(room_with('K', 12, 6), few_nodes).status, Status::Solved);
  EXPECT_EQ(solve(room_with('K', 12, 13), few_nodes).status, Status::Unsolvable);
}

TEST(General, TakesABlockWithNoRunUpForAWall) {
  const Level shut = level_of("S.*.*.BG");
  EXPECT_EQ(solve(shut, {.nodes = 0}).status, Status::Unsolvable);
  EXPECT_EQ(solve(shut, {.from = {.cell = 0, .changed = {6}}}, {}).cost.moves, 6);
  EXPECT_EQ(solve(level_of("S.*.*>BG")).status, Status::Solved);
}

/// Rows that are all one tile.
std::string rows_of(char tile, std::size_t width, int count) {
  std::string rows;
  for (; count > 0; --count) rows += std::string(width, tile) + '/';
  return rows;
}

TEST(General, SeesWhatAPersonSees) {
  const Limits no_nodes{.nodes = 0};
  const std::string key_in_dead_end = "S%%%%%#K/" + rows_of('%', 8, 5) + "%%%%%%%D/%%%%%%#G";
  EXPECT_EQ(solve(level_of(key_in_dead_end), no_nodes).status, Status::Unsolvable);
  EXPECT_EQ(solve(level_of("S.#K/..D#/..#G"), no_nodes).status, Status::Unsolvable);

  const std::string once =
      "tiles.'*' = {gem = true, crumbles = true}\n"
      "tiles.S = {start = true, crumbles = true}";
  const std::string room = "S*********/" + rows_of('*', 10, 8);
  const Limits few_nodes{.nodes = 2000};
  EXPECT_EQ(solve(level_of(room + "G*********", once), few_nodes).cost.moves, 99);
  // Opposite corners have one colour, so the cells between them cannot alternate.
  const std::string cracked_goal = once + "\ntiles.G = {goal = true, crumbles = true}";
  EXPECT_EQ(solve(level_of(room + "*********G", cracked_goal), no_nodes).status,
            Status::Unsolvable);
}

TEST(General, ProvesThatRoomsFullOfPickUpsHaveNoDeadEnds) {
  for (const char pickup : {'K', '*'}) {
    const Level level =
        level_of("S......./" + rows_of(pickup, 8, pickup == 'K' ? 6 : 3) + ".......G");
    const Analysis analysis = analyze(level, {.nodes = 2'000'000}, {.dead_ends = true});
    EXPECT_FALSE(analysis.dead_ends.value().can_get_stuck);
  }
}

TEST(General, TakesNoMoreNodesForMoreLives) {
  const Level level = level_of("S+.!.!.G", "lives = 100000\ntiles.'!' = {damage = 60000}\n");
  EXPECT_EQ(solve(level, {.nodes = 200}).status, Status::Unsolvable);
  const Outcome healed = solve(
      level_of("S.!.+.!.G", "lives = 100000\ntiles.'!' = {damage = 60000}\n"), {.nodes = 200});
  // One heart on the way, and two moves for each of 20,000 more.
  EXPECT_EQ(healed.cost.moves, 8 + 2 * 20'000);
}

TEST(General, KeepsALongCorridorInLinearMemory) {
  for (const std::string_view pair : {"%%", "**", "KD"}) {
    std::string row = "S";
    while (row.size() < 6000) row += pair;
    const Outcome outcome = solve(level_of(row + "G"), {.memory_bytes = 12 << 20});
    EXPECT_EQ(outcome.cost.moves, std::ssize(row)) << pair;
  }
}

TEST(General, CountsTheCratesThatHolesNeed) {
  const std::string room = "S......./.$.$.$../......../";
  const std::string moat = rows_of('(', 8, 3);
  EXPECT_EQ(solve(level_of(room + moat + ".......G")).status, Status::Solved);
  EXPECT_EQ(solve(level_of(room + moat + "((((((((/.......G"), {.nodes = 0}).status,
            Status::Unsolvable);
}

TEST(General, SamplesPickUpsWhenThereAreMany) {
  EXPECT_EQ(solve(level_of("G**********S************")).cost.moves, 35);
  EXPECT_EQ(solve(level_of("KKKKKKKKKKKKKKKKKKKKSDDDDDDDDDDDDDDDDDDG")).cost.moves, 55);
}

}  // namespace
}  // namespace tilesolve::test
