#include <gmock/gmock.h>

#include "design/cell_facts.hpp"
#include "design/dead_ends.hpp"
#include "design/removable.hpp"
#include "helpers/brute_force.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::ElementsAre;

void expect_solutions(const Level& level, const Analysis& analysis, const Truth& truth) {
  const BestSolutions& best = analysis.solutions.value();
  EXPECT_EQ(best.count, std::to_string(truth.solutions));
  EXPECT_EQ(best.first.size(), std::min<std::uint64_t>(truth.solutions, 5));
  const Moves all = PlainGame(level).all_moves();
  const auto is_before = [&](const Moves& one, const Moves& other) {
    const auto place = [&](Move move) { return std::ranges::find(all, move); };
    return std::ranges::lexicographical_compare(one, other, {}, place, place);
  };
  EXPECT_TRUE(std::ranges::adjacent_find(best.first, std::not_fn(is_before)) == best.first.end());
  for (const Moves& moves : best.first) {
    const Replay record = replay(level, moves);
    EXPECT_TRUE(record.verdict == Verdict::Wins &&
                are_tied(level, record.cost, analysis.outcome.cost));
  }
  std::vector<TradeOff> front;
  for (const auto& [damage, moves] : truth.moves_by_damage) front.push_back({damage, moves});
  EXPECT_EQ(analysis.trade_offs, front);
}

void expect_dead_ends(const Level& level, const DeadEnds& found, const Truth& truth) {
  EXPECT_EQ(found.can_get_stuck, truth.moves_to_get_stuck.has_value());
  EXPECT_EQ(found.stuck_after.size(), truth.moves_to_get_stuck.value_or(0));
  EXPECT_EQ(leads_to_dead_end(level, found.stuck_after), found.can_get_stuck);
}

TEST(Analysis, AgreesWithBruteForce) {
  Random random(11);
  for (int round = 0; round < rounds(2000); ++round) {
    const auto [level, truth] = random_sample(random);
    const Tuning tuning = round % 2 == 0 ? Tuning{} : miniature(random);
    const Analysis analysis =
        analyze(level, {.tuning = &tuning},
                {.solutions = true, .dead_ends = true, .census = true, .trade_offs = true});
    expect_solutions(level, analysis, truth);
    expect_dead_ends(level, analysis.dead_ends.value(), truth);
    EngineSetup setup(level);
    EXPECT_EQ(probe_for_dead_ends(setup.context).stuck_after,
              analysis.dead_ends.value().stuck_after);
    EXPECT_EQ(probe_for_dead_ends(setup.context).can_get_stuck, truth.stuck_states > 0);
    EXPECT_EQ(analysis.census.value().reachable, truth.reachable_states);
    EXPECT_EQ(analysis.census.value().stuck, truth.stuck_states);
    ASSERT_FALSE(HasFailure()) << show(level);
  }
}

TEST(Analysis, ProbingProvesTheSameCellsAsListingAllStates) {
  Random random(12);
  for (int round = 0; round < rounds(200); ++round) {
    const Level level = random_sample(random).level;
    EngineSetup setup(level);
    std::vector<CellFacts> probed;
    probe_cell_facts(setup.context, probed);
    const std::vector<CellFacts> listed = analyze(level, {}, {.cells = true}).cells;
    ASSERT_TRUE(std::ranges::equal(probed, listed,
                                   [](const CellFacts& one, const CellFacts& other) {
                                     return one.moves_to_win == other.moves_to_win &&
                                            one.can_be_stuck == other.can_be_stuck;
                                   }))
        << show(level);
  }
}

TEST(Analysis, RemovableTilesChangeNothing) {
  Random random(13);
  int removable = 0;
  for (int round = 0; round < rounds(150); ++round) {
    const auto [level, before] = random_sample(random);
    const Analysis analysis = analyze(level);
    for (const Cell cell : analysis.removable.value()) {
      const Truth after = brute_force(without_tile(level, cell, ground_of(level).value()).value());
      ASSERT_EQ(std::tuple(after.total, after.moves, after.solutions, after.stuck_states > 0),
                std::tuple(before.total, before.moves, before.solutions, before.stuck_states > 0))
          << show(level);
      ++removable;
    }
  }
  EXPECT_GT(removable, 100);
  EXPECT_THAT(analyze(level_of("S#G/.../#..")).removable.value(), ElementsAre(6));
}

TEST(Analysis, CountsPast64Bits) {
  std::string map;
  for (int row = 0; row < 41; ++row) map += std::string(41, '.') + '/';
  map.front() = 'S';
  map[map.size() - 2] = 'G';
  // 80 choose 40.
  EXPECT_EQ(analyze(level_of(map), {}, {.solutions = true}).solutions.value().count,
            "107507208733336176461620");
}

TEST(Analysis, FindsWhatIsNeverTouchedAndNeverUsed) {
  const Level level = level_of("+S!G#*/#####.", "tiles.'*' = {heal = 2}");
  const Analysis analysis = analyze(level);
  EXPECT_THAT(analysis.census.value().untouched, ElementsAre(4, 5, 9, 10, 11));
  EXPECT_THAT(analysis.solutions.value().unused_mechanics,
              ElementsAre(level.board()[0], level.board()[5]));
}

TEST(Analysis, SettlesDeadEndsWhereTheStatesCannotBeListed) {
  Random random(3);
  const Level level = random_board(random, "extends = 'curling'", 20, 20, "001");
  const Analysis analysis =
      analyze(level, {.nodes = 100'000}, {.solutions = true, .dead_ends = true, .census = true});
  ASSERT_EQ(analysis.outcome.status, Status::Solved);
  EXPECT_TRUE(analysis.solutions);
  EXPECT_TRUE(analysis.dead_ends.value().can_get_stuck);
  EXPECT_FALSE(analysis.census);
  EXPECT_EQ(analysis.stop, Stop::Nodes);
}

TEST(Analysis, NamesTheLimitOfEachOpenPart) {
  Random random(3);
  const Level level = random_board(random, "", 12, 12, "%");
  const Analysis analysis = analyze(level, {.memory_bytes = 1 << 20, .nodes = 1'000'000},
                                    {.census = true, .trade_offs = true});
  EXPECT_EQ(analysis.stops.trade_offs, std::nullopt);
  EXPECT_EQ(analysis.stops.census, Stop::Memory);
  EXPECT_EQ(analyze(level, {.nodes = 0}).stops.removable, Stop::Nodes);
}

TEST(Analysis, RemovableTilesGoOnWhereALimitStoppedThem) {
  const Level level = level_of("S.#../...#./#..#G/#....");
  const Analysis analysis = analyze(level);
  const Limits short_turn{.nodes = 40};
  RemovableTiles removable;
  std::vector<Cell> cells;
  int turns = 1;
  while (run_within(short_turn,
                    [&](Budget& budget) { cells = removable.resume(level, analysis, budget); })) {
    ASSERT_LT(++turns, 20);
  }
  EXPECT_GT(turns, 1);
  EXPECT_EQ(cells, analysis.removable);
}

TEST(Diagnosis, SaysWhatRanOut) {
  const auto why = [](const Level& level) { return diagnose(level, query_of(level)); };
  EXPECT_EQ(why(level_of("S...G", "max_moves = 2")).moves_needed, 4);
  EXPECT_THAT(why(level_of("S...G", "max_moves = 2")).reached,
              ElementsAre(true, true, true, false, false));
  EXPECT_EQ(why(level_of("S!!!G")).damage_needed, 3);
  EXPECT_THAT(why(level_of("S!!!G")).reached, ElementsAre(true, true, true, false, false));
}

TEST(Analysis, TellsWhatEveryWinUsesFromWhatOnlyChangesPar) {
  // The door bars the way, the portal is a short cut, and the spikes only force a detour.
  const Level level = level_of("S!K@#####/...##@.DG/.......##", "lives = 1");
  const std::string report = to_json("", level, analyze(level));
  EXPECT_THAT(
      report,
      testing::HasSubstr(
          R"("every_win_uses":["key","door"],"every_best_win_uses":["key","door","portal"])"));
  EXPECT_THAT(report, testing::HasSubstr(R"("needed_mechanics":["spikes")"));
}

TEST(Analysis, MarksWhereACrateIsLostAndThePushesThatLose) {
  const Level level = level_of("@---/-$-./----", "extends = 'sokoban'");
  const Analysis analysis = analyze(level, {}, {.cells = true});
  std::string marks;
  for (const CellFacts& cell : analysis.cells) marks += cell.loses_crate ? 'x' : '-';
  EXPECT_EQ(marks, "xxxxx---xxxx");
  EXPECT_THAT(analysis.losing_pushes, testing::UnorderedElementsAre(LosingPush{1, Direction::Down},
                                                                    LosingPush{6, Direction::Left},
                                                                    LosingPush{9, Direction::Up}));
}

}  // namespace
}  // namespace tilesolve::test
