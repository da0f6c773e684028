#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "game/level_world.hpp"
#include "helpers/engine_truth.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "search/engines/crates/shifts.hpp"
#include "search/engines/crates/win_search.hpp"
#include "search/heuristic/freeze.hpp"
#include "search/heuristic/matching.hpp"

namespace tilesolve::test {
namespace {

const std::string sokoban_rules = "extends = 'sokoban'\n";

/// Where the crates are after a random game.
std::vector<Cell> crates_after_play(const Level& level, Random& random) {
  State state = initial_state(level);
  for (int tries = 0; tries < 200; ++tries) {
    State next = state;
    const Ending ending = play(level, next, random.pick(all_directions)).ending;
    if (is_playable(ending) && next.crates.size() == state.crates.size()) state = next;
  }
  return state.crates;
}

/// The targets are where some game leaves the crates, so most levels could be won, but some
/// targets are then moved or left out.
Level random_warehouse(Random& random, int width, int height, std::size_t crates) {
  const int fences = random.pick(std::array{0, 0, 15});
  const int pits = random.pick(std::array{0, 0, 0, 5});
  std::vector<Tile> cells(static_cast<std::size_t>(width * height));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Tile& tile = cells[i];
    tile = {.start = i == 0, .goal = i == 1 || random.percent(3), .crate = i > 0 && i <= crates};
    tile.solid = i > crates && random.percent(15);
    tile.deadly = i > crates && !tile.solid && random.percent(pits);
    if (random.percent(fences)) tile.fence.insert(random.pick(all_directions));
  }
  random.shuffle(cells);
  Rules rules{
      .edge = random.percent(pits) ? Edge::Fall : Edge::Wall,
      .minimize = random.pick(std::array{Objective::Moves, Objective::Moves, Objective::Pushes,
                                         Objective::Pushes, Objective::Distance})};
  std::vector<Cell> targets = crates_after_play(level_of_cells(rules, width, cells), random);
  random.shuffle(targets);
  if (random.percent(20)) targets.front() = random.below(cells.size());
  if (crates > 1 && random.percent(25)) targets.pop_back();
  for (const Cell target : targets) cells[target].target = true;
  rules.win.goal = random.percent(40);
  if (random.percent(30)) rules.max_moves = random.between(0, 25);
  return level_of_cells(rules, width, cells);
}

TEST(Crates, AgreeWithBruteForce) {
  Random random(31);
  Compared compared;
  for (int round = 0; round < rounds(900) && !HasFailure(); ++round) {
    const int width = random.between(2, 6);
    const Level level = random_warehouse(random, width, random.between(3, 5), 1 + random.below(5));
    compared.add(hold_to_brute_force(crates_engine, level, random));
  }
  EXPECT_GT(compared.of_each(), 100);
}

TEST(Crates, AgreeWithGeneralOnLargerAndFullerFloors) {
  Random random(32);
  Compared compared;
  for (int round = 0; round < rounds(200) && !HasFailure(); ++round) {
    const Level level = round % 4 == 0 ? random_warehouse(random, random.between(10, 25), 7, 2)
                                       : random_warehouse(random, 6, 5, 4 + random.below(4));
    if (has_won(level, initial_state(level))) continue;
    compared.add(expect_same_as_general(crates_engine, level, query_of(level)));
    compared.add(expect_same_as_general(crates_engine, level, query_of(level), Want::AnyWin));
  }
  EXPECT_GT(compared.solved, 120);
}

/// A walled floor whose crates are scattered, so that many levels are lost only after some pushes.
Level crowded_warehouse(Random& random) {
  const int width = random.between(5, 7);
  std::vector<Tile> cells(static_cast<std::size_t>(width * 6));
  const std::size_t crates = 3 + random.below(3);
  for (std::size_t i = 0; i < cells.size(); ++i)
    cells[i] = {.start = i == 0,
                .solid = i > crates && random.percent(22),
                .crate = i > 0 && i <= crates,
                .target = i == 1};
  random.shuffle(cells);
  Rules rules;
  rules.win.goal = false;
  rules.win.targets = true;
  const Level first = level_of_cells(rules, width, cells);
  for (Tile& tile : cells) tile.target = false;
  for (const Cell target : crates_after_play(first, random)) cells[target].target = true;
  // From another cell, the same pushes may be out of reach.
  const auto start = std::ranges::find(cells, true, &Tile::start);
  Tile& other = cells[random.below(cells.size())];
  if (!other.solid && !other.crate) std::swap(start->start, other.start);
  return level_of_cells(rules, width, cells);
}

/// Alone, so that no other search answers first.
Status search_by_features(const Level& level, crates::FeatureSearch::Style style) {
  EngineSetup setup(level, Want::AnyWin);
  const auto floor = crates::Floor::around_player(level, setup.query.from, setup.budget);
  if (!floor || floor->is_short_of_crates() || floor->spare_crates() > 0 || floor->crates.empty())
    return Status::Unknown;
  crates::Warehouse warehouse(setup.task, *floor);
  crates::PackingPlanner planner(warehouse, style.side, style.relaxation);
  planner.advance(10'000);
  crates::FeatureSearch search(warehouse, style, planner.plan());
  while (!search.win() && !search.is_exhausted()) search.advance(10'000, nullptr);
  if (!search.win()) return Status::Unsolvable;
  EXPECT_TRUE(cost_of_win(level, setup.query.from, moves_of(setup.task, *floor, *search.win())));
  return Status::Solved;
}

TEST(Crates, EachFeatureSearchAgreesWithTheGeneralEngine) {
  using enum crates::PackingPlanner::Relaxation;
  using Style = crates::FeatureSearch::Style;
  Random random(34);
  Compared compared;
  for (int round = 0; round < rounds(1000) && !HasFailure(); ++round) {
    const Level level = crowded_warehouse(random);
    if (has_won(level, initial_state(level))) continue;
    const Tuning general{.off = {"crates", "Sokoban guess"}};
    const Status truth = solve(level, {.tuning = &general}).status;
    for (const Style style : {Style{crates::Forward, AllAtOnce}, Style{crates::Backward, AllAtOnce},
                              Style{crates::Forward, OneByOne, true}}) {
      const Status status = search_by_features(level, style);
      if (status != Status::Unknown) {
        EXPECT_EQ(status, truth) << round;
      }
      compared.add(status);
    }
  }
  EXPECT_GT(compared.of_each(), 100);
}

/// Sixteen crates, and a goal room with one door.
const char* const goal_room =
    "#######-----#------/"
    "....--#---$-#$-----/"
    "....--#--#-----#$$-/"
    "....-------$$-#----/"
    "....--#-#-#---$-#$-/"
    "#######--$@$#--$-$-/"
    "#######--#--$$$#-$-/"
    "#######-----#------";

TEST(Crates, PackAGoalRoomInOrder) {
  const Level level = level_of(goal_room, sokoban_rules);
  const auto is_won = [&](std::vector<std::string_view> off) {
    const Tuning tuning{.off = std::move(off)};
    return solve(level, {.nodes = 150'000, .tuning = &tuning}).best_found.has_value();
  };
  EXPECT_TRUE(is_won({}));
  EXPECT_FALSE(is_won({"feature search"}));
}

TEST(Crates, ShortenTheFirstWin) {
  const Level level = level_of(goal_room, sokoban_rules);
  const auto moves_found = [&](std::vector<std::string_view> off) {
    const Tuning tuning{.off = std::move(off)};
    return solve(level, {.nodes = 200'000, .tuning = &tuning}).best_found.value().cost.moves;
  };
  EXPECT_LT(moves_found({}), moves_found({"vicinity search"}) * 95 / 100);
}

TEST(Crates, AWinOfPlainSokobanServesALevelWithOneMoreTile) {
  std::string map = goal_room;
  map.back() = 'I';
  const Level level = level_of(map, sokoban_rules + "tiles.I = {slippery = true}");
  const auto is_won = [&](std::vector<std::string_view> off) {
    const Tuning tuning{.off = std::move(off)};
    return solve(level, {.nodes = 150'000, .tuning = &tuning}).best_found.has_value();
  };
  EXPECT_TRUE(is_won({}));
  EXPECT_FALSE(is_won({"Sokoban guess"}));
}

std::optional<int> cheapest_by_trying_all(const crates::LoneCrateMoves& lone_moves,
                                          std::vector<crates::Square> squares) {
  std::optional<int> least;
  std::ranges::sort(squares);
  do {
    int sum = 0;
    for (std::size_t home = 0; home < squares.size(); ++home)
      sum += lone_moves.distances_from(squares[home])[home];
    if (sum < least.value_or(crates::LoneCrateMoves::unreachable)) least = sum;
  } while (std::ranges::next_permutation(squares).found);
  return least;
}

TEST(Crates, TheMatchingStaysCheapestAsCratesMove) {
  Random random(33);
  const Level level =
      level_of("@-------/-$$-#.--/-$-.--#-/-$#--.--/-$---.--/--------", sokoban_rules);
  EngineSetup setup(level);
  const auto floor = crates::Floor::around_player(level, setup.query.from, setup.budget).value();
  const auto lone_moves = crates::lone_moves_on(floor, crates::Forward, setup.budget);
  crates::Matching matching(lone_moves, setup.budget);
  std::vector<crates::Square> squares = floor.crates;
  std::array<int, 2> by_answer{};
  for (int round = 0; round < rounds(1500) && !HasFailure(); ++round) {
    for (int moved = random.between(1, 3); moved > 0; --moved) {
      const auto square = static_cast<crates::Square>(random.below(floor.size()));
      if (std::ranges::count(squares, square) == 0) squares[random.below(squares.size())] = square;
    }
    const std::optional<int> cost =
        matching.cost_of(crates::arrangement_of(floor.words(), squares).data());
    EXPECT_EQ(cost, cheapest_by_trying_all(lone_moves, squares));
    ++by_answer[cost ? 1 : 0];
  }
  EXPECT_GT(std::ranges::min(by_answer), 100);
}

TEST(Crates, PushOnAfterTheTargetsAreCoveredIfThatIsTheShorterWayToTheGoal) {
  const std::string rules = sokoban_rules + "win = ['goal', 'targets']\ntiles.G = {goal = true}";
  EXPECT_EQ(to_string(solve(level_of("@$--/-#G#/---*", rules)).solution), "RRD");
}

TEST(Crates, AFrozenCrateIsAWall) {
  const auto is_deadlock = [](const char* map) {
    const Level level = level_of(map, sokoban_rules);
    EngineSetup setup(level);
    const auto floor = crates::Floor::around_player(level, setup.query.from, setup.budget).value();
    const auto lone_moves = crates::lone_moves_on(floor, crates::Forward, setup.budget);
    return crates::FreezeTest(lone_moves, setup.budget)
        .is_deadlock(crates::arrangement_of(floor.words(), floor.crates), floor.crates.back());
  };
  EXPECT_FALSE(is_deadlock("#.###/#-###/#-$--/#----/#*--@"));
  // The crate in the corner leaves no room to push the other up the corridor.
  EXPECT_TRUE(is_deadlock("#.###/#-###/#-###/#-$--/#*--@"));
}

TEST(Crates, EachCrateNeedsAHomeThatThePlayerCanPushItTo) {
  const auto is_deadlock = [](const char* map) {
    const Level level = level_of(map, sokoban_rules);
    EngineSetup setup(level);
    const auto floor = crates::Floor::around_player(level, setup.query.from, setup.budget).value();
    const auto arrangement = crates::arrangement_of(floor.words(), floor.crates);
    crates::Reach reach(floor, setup.budget);
    reach.walk_from(crates::Floor::start, arrangement);
    crates::Warehouse warehouse(setup.task, floor);
    return warehouse.bipartite[crates::Forward].is_deadlock(arrangement, reach);
  };
  // Only the lower loop lets the player get below the crate, unless a frozen crate blocks it.
  EXPECT_TRUE(is_deadlock(".###/--$@/-###"));
  EXPECT_FALSE(is_deadlock(".###/--$@/-##-/----"));
  EXPECT_TRUE(is_deadlock(".###/--$@/-##-/---*"));
  // The player is on the wrong side.
  EXPECT_FALSE(is_deadlock(".-$-@"));
  EXPECT_TRUE(is_deadlock(".@$--"));
  // Both crates along the wall need the one target on it.
  EXPECT_TRUE(is_deadlock("-$-.-$-/---.---/---@---"));
}

TEST(Crates, GiveABoundAndAWinWhenCutOff) {
  const Level level = level_of("@---#----/-$$---$--/--#-$-#--/-$--#--../--#---.../", sokoban_rules);
  const Outcome best = solve(level);
  ASSERT_EQ(best.status, Status::Solved);
  const Outcome cut = solve(level, {.nodes = best.nodes * 3 / 4});
  ASSERT_EQ(cut.status, Status::Unknown);
  EXPECT_GT(cut.lower_bound, best.cost.moves / 2);
  EXPECT_LE(cut.lower_bound, best.cost.moves);
  EXPECT_GE(cut.best_found.value().cost.moves, best.cost.moves);
  EXPECT_EQ(solve(level, {.memory_bytes = 100'000}).stop, Stop::Memory);
}

}  // namespace
}  // namespace tilesolve::test
