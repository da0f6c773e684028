#include <algorithm>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "design/generate/canonical_form.hpp"
#include "design/generate/landscape.hpp"
#include "formats/rule_file.hpp"
#include "helpers/brute_force.hpp"
#include "helpers/levels.hpp"
#include "helpers/plain_challenge.hpp"
#include "tilesolve/order_text.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

const GenerateOptions patient{.time = Seconds(200), .threads = 1};

GenerateOptions within_attempts(std::uint64_t attempts, unsigned threads = 1) {
  return {.time = patient.time, .threads = threads, .attempts = attempts};
}

Order order_of(const std::string& rules, const char* size, const char* moves,
               const char* tiles = "") {
  return read_order({.size = size, .moves = moves, .tiles = tiles, .count = 3, .seed = 1},
                    load_rules(rules));
}

/// Generates, and holds every level to the order by brute force.
std::vector<GeneratedLevel> fulfil(const Order& order) {
  const Generated generated = generate(order, patient);
  EXPECT_EQ(generated.levels.size(), order.count);
  for (const auto& [level, analysis] : generated.levels) {
    SCOPED_TRACE(show(level));
    const Truth truth = brute_force(level);
    EXPECT_EQ(std::pair(level.board().width(), level.board().height()),
              std::pair(order.width, order.height));
    EXPECT_TRUE(truth.is_solvable && order.moves.value().contains(truth.moves));
    EXPECT_TRUE(!order.unique || truth.solutions == 1);
    EXPECT_TRUE(!order.never_stuck || truth.stuck_states == 0);
    for (const auto& [tile, range] : order.tiles)
      EXPECT_TRUE(range.contains(std::ranges::count(level.board().cells(), tile)));
    const Challenge challenge = plain_challenge(level);
    EXPECT_EQ(analysis.challenge.value().tempting, challenge.tempting);
    EXPECT_TRUE(!order.decisions || order.decisions->contains(challenge.decisions()));
    EXPECT_TRUE(!order.difficulty || order.difficulty->contains(challenge.difficulty()));
    EXPECT_EQ(analysis.needed_mechanics, plain_needed_mechanics(level));
    EXPECT_THAT(analysis.needed_mechanics.value(), testing::IsSupersetOf(order.needs));
    const NamedLevel named = name_generated({level, analysis}, "a");
    EXPECT_EQ(read_levels(write_levels({&named, 1})).levels.at(0).level.board(), level.board());
    EXPECT_EQ(check(named).match, Match::Same);
  }
  return generated.levels;
}

/// Also holds the levels to all that they have by default.
void fulfil_well(const Order& order) {
  std::set<std::string> solutions;
  std::int64_t difficulty = 0;
  for (const auto& [level, analysis] : fulfil(order)) {
    SCOPED_TRACE(show(level));
    const Challenge& challenge = analysis.challenge.value();
    EXPECT_GT(challenge.decisions(), 0);
    EXPECT_LE(std::exchange(difficulty, challenge.difficulty()), challenge.difficulty());
    EXPECT_TRUE(solutions.insert(canonical_form(analysis.outcome.solution)).second);
    for (const TileId tile : level.tiles_used()) {
      if (is_mechanic(level.rules().tiles[tile])) {
        EXPECT_THAT(analysis.needed_mechanics.value(), testing::Contains(tile));
      }
    }
  }
}

TEST(Generate, MeetsOrdersWithOtherMovesAndTime) {
  const std::string base = "extends = 'none'\ntiles.'#' = { solid = true }\n";
  const std::string floor = "tiles.'.' = {}\ntiles.S = { start = true }\n";
  const std::string goal = "tiles.G = { goal = true }\n";
  for (const std::string& rules :
       {floor + goal + "movement = [{ steps = 'knight' }]",
        floor + goal + "movement = [{ steps = 'straight', range = [2, 3] }]",
        floor + goal + "minimize = 'cost'\nturns = { quarter = 3 }\ntiles.m = { cost = 2 }",
        floor + "edge = 'exit'\ntiles.F = { fire = true }",
        floor + goal + "movement = [{ steps = 'straight' }, { steps = 'wait' }]\n" +
            "tiles.a = { becomes = { tick = 'A' } }\ntiles.A = { damage = 1, becomes = { tick = "
            "'a' } }",
        goal + "tiles.S = { start = true, becomes = { leave = '#' } }\n" +
            "tiles.1 = { gem = true, becomes = { leave = '#' } }"}) {
    SCOPED_TRACE(rules);
    fulfil(read_order({.size = "5x5", .moves = "5..8", .seed = 1}, read_rules(base + rules)));
  }
}

TEST(Generate, MeetsOrdersUnderEveryRuleSet) {
  for (Order order : {order_of("curling", "6x5", "7"), order_of("forest", "6x6", "14"),
                      order_of("ice", "8x7", "10..12"), order_of("standard", "4x4", "9..12"),
                      order_of("sokoban", "6x6", "12..16"), order_of("sokoban", "4x4", "10..14"),
                      order_of("robots", "4x4", "5"), order_of("paint", "5x5", "9")}) {
    fulfil_well(order);
    order.unique = true;
    fulfil_well(order);
  }
}

TEST(Generate, MeetsOrdersUnderUsersOwnRules) {
  for (const char* rules :
       {"extends = 'sokoban'\npush = 'stay'\ncrate_travel = 'slide'",
        "extends = 'sokoban'\nminimize = 'pushes'",
        "extends = 'none'\nwin = ['gems']\n[tiles]\nf = {}\nw = { solid = true }\n"
        "s = { start = true }\ng = { gem = true }\nc = { crumbles = true }",
        "extends = 'none'\n[tiles]\nf = {}\nw = { solid = true }\ns = { start = true }\n"
        "e = { goal = true }\no = { switch = 'a' }\nx = { gate = 'a' }\n"
        "y = { gate = 'a', inverted = true }"}) {
    Order order = order_of("ice", "4x4", "8..12");
    order.rules = std::make_shared<Rules>(read_rule_set(parse_toml(rules, "")).rules);
    fulfil_well(order);
  }
}

TEST(Generate, MakesEachMechanicNeededOnRequest) {
  Order order = order_of("standard", "4x4", "6..12");
  order.count = 1;
  for (const char* needs :
       {"ice", "block", "heart", "K", "lock", "gem", "cracked", "portal", "<", "crate", "target",
        "hole", "helper", "|", "gate", "open gate", "switch", "plate", "gate,crate"}) {
    SCOPED_TRACE(needs);
    order.needs = read_tile_list(needs, *order.rules);
    fulfil(order);
  }
}

TEST(Generate, KeepsToDecisionsAndDifficulty) {
  Order order = order_of("ice", "7x7", "8..12");
  for (const Range decisions : {Range{0, 0}, Range{6, 7}}) {
    order.decisions = decisions;
    fulfil(order);
  }
  order.decisions.reset();
  order.difficulty = {8, 9};
  fulfil(order);
}

TEST(Generate, RepeatsASolutionOnlyIfItMust) {
  EXPECT_EQ(canonical_form(read_moves("RRD 2:L 1:U")), canonical_form(read_moves("UUR 1:D 2:L")));
  EXPECT_NE(canonical_form(read_moves("RDR")), canonical_form(read_moves("RDL")));
  Order order = order_of("ice", "5x5", "1");
  order.count = 4;
  fulfil(order);
}

TEST(Generate, FillsALargeBoard) {
  const Order order{.rules = load_rules("ice"), .width = 256, .height = 256, .seed = 1};
  EXPECT_GT(solve(generate(order, patient).levels.at(0).level).cost.moves, 50);
}

TEST(Generate, ProvesNeverStuck) {
  Order order = order_of("ice", "8x8", "11");
  order.unique = order.never_stuck = true;
  fulfil(order);
}

TEST(Generate, KeepsToTileCounts) {
  fulfil(order_of("standard", "6x5", "8..10", "#=6,B=2..4"));
  fulfil(order_of("standard", "5x4", "9", "portal=2, door=1"));
  fulfil(order_of("forest", "4x4", "6", "r=9"));
  fulfil(order_of("paint", "5x4", "7..9", "#=4"));
  for (const auto& found : fulfil(order_of("sokoban", "6x6", "10..14", "$=1..3")))
    EXPECT_EQ(found.level.crates().size(), found.level.target_count());
}

TEST(Generate, KeepsATemplate) {
  Order order{.rules = load_rules("standard"), .moves = Range{8, 8}, .count = 4};
  read_template("S?#??\n??.??\n@????\n", "", false, order);
  for (const auto& [level, analysis] : fulfil(order)) {
    for (Cell cell = 0; cell < order.fixed.size(); ++cell)
      EXPECT_EQ(level.board()[cell], order.fixed[cell].value_or(level.board()[cell]));
  }
}

TEST(Generate, FindsTheLongestPossibleIceLevel) {
  Order order = order_of("ice", "7x6", "1..11", "#=3");
  order.hardest = true;
  order.count = 1;
  EXPECT_EQ(fulfil(order).at(0).analysis.outcome.cost.moves, 11);
}

/// The level as a designer would edit it: each cell with this character is a wall.
Level with_walls_for(const Level& level, char symbol) {
  std::string map = write_map(level);
  std::ranges::replace(map, symbol, '#');
  return read_map(map, level.shared_rules());
}

TEST(Generate, NoLevelCanBeWonWithoutWhatItNeeds) {
  const auto rules = load_rules("standard");
  for (const std::string needs : {"~,$", "=", "(,*"}) {
    const Generated made =
        generate(read_order({.size = "6x5", .needs = needs, .count = 2, .seed = 7}, rules));
    ASSERT_EQ(made.levels.size(), 2U);
    for (const auto& one : made.levels) {
      for (std::size_t place = 0; place < needs.size(); place += 2)
        EXPECT_FALSE(brute_force(with_walls_for(one.level, needs[place])).is_solvable)
            << show(one.level);
    }
  }
}

TEST(Generate, ReachesBoxobansDensityAndCountsPushes) {
  const Order order =
      read_order({.size = "10x10", .tiles = "$=4,#=62..72", .seed = 1, .pushes = "12..14"},
                 load_rules("sokoban"));
  const GeneratedLevel made = generate(order).levels.at(0);
  EXPECT_TRUE(order.pushes->contains(solve(made.level).cost.pushes));
  EXPECT_TRUE(write_map(made.level).starts_with("##########\n#")) << show(made.level);
  EXPECT_EQ(error_of([] { generate(read_order({.pushes = "1"}, load_rules("ice"))); }),
            "the order is for pushes, but the rules have no crate");
}

TEST(Generate, APackTeachesEachMechanicAndThenRises) {
  const Order order = read_order({.size = "6x6", .count = 5, .seed = 3, .pack = "ice,hole"},
                                 load_rules("standard"));
  const Batch batch = run_job(GenerateJob{order}, {.time = Seconds(1000)});
  std::vector<std::string> names;
  std::int64_t difficulty = 0;
  for (const NamedLevel& entry : batch.levels) {
    names.push_back(entry.name);
    const std::int64_t next =
        analyze(entry.level, {}, {.challenge = true}).challenge.value().difficulty();
    EXPECT_GE(next, std::exchange(difficulty, next));
    for (const auto& [word, symbol] : {std::pair("ice", '~'), std::pair("hole", '(')}) {
      const bool is_named = entry.name.find(word) != std::string::npos;
      EXPECT_NE(brute_force(with_walls_for(entry.level, symbol)).is_solvable, is_named)
          << show(entry.level);
    }
    EXPECT_EQ(count_specks(entry.level.board(), order.pack.front()), 0) << show(entry.level);
  }
  EXPECT_GE(difficulty, 5);
  EXPECT_EQ(names, (std::vector<std::string>{"1. ice", "2. hole", "3. ice and hole",
                                             "4. ice and hole", "5. ice and hole"}));
  EXPECT_EQ(write_levels(run_job(GenerateJob{order, 1}, {.time = Seconds(1000)}).levels),
            write_levels(batch.levels));
}

TEST(Generate, LeavesOutTheLevelsThatAreExcluded) {
  Order order =
      read_order({.size = "6x6", .tiles = "$=1", .count = 12, .seed = 1}, load_rules("sokoban"));
  for (const auto& made : generate(order).levels) order.excluded.insert(canonical_key(made.level));
  const Generated others = generate(order);
  EXPECT_EQ(others.levels.size(), 12U);
  for (const auto& made : others.levels)
    EXPECT_FALSE(order.excluded.contains(canonical_key(made.level)));
}

TEST(Generate, NeverRepeatsALevelEvenMirrored) {
  EXPECT_EQ(canonical_key(level_of("S>./..G/#..")), canonical_key(level_of("#.S/..v/.G.")));
  EXPECT_NE(canonical_key(level_of("S../..G/#..")), canonical_key(level_of("S../.G./#..")));
  // There is just one way, up to symmetry, to put a start beside a goal on 2 x 2.
  const Generated generated =
      generate(order_of("standard", "2x2", "1", "#=0"), within_attempts(40));
  EXPECT_EQ(generated.levels.size(), 1);
  EXPECT_EQ(generated.stop, Stop::Nodes);
}

TEST(Generate, IsTheSameOnAnyNumberOfThreads) {
  const auto maps = [](unsigned threads, std::uint64_t seed) {
    Order order = order_of("standard", "6x6", "10..14");
    order.seed = seed;
    std::string all;
    for (const auto& found : generate(order, {.time = patient.time, .threads = threads}).levels)
      all += write_map(found.level);
    return all;
  };
  EXPECT_EQ(maps(1, 7), maps(3, 7));
  EXPECT_NE(maps(1, 7), maps(1, 8));
}

TEST(Generate, StopsAtTheSameAttemptOnAnyNumberOfThreads) {
  const auto maps = [](std::uint64_t attempts, unsigned threads) {
    Order order = order_of("ice", "5x5", "3..6");
    order.count = 100;
    std::vector<std::string> all;
    for (const auto& found : generate(order, within_attempts(attempts, threads)).levels)
      all.push_back(write_map(found.level));
    return all;
  };
  EXPECT_THAT(maps(6, 1), testing::SizeIs(testing::AllOf(testing::Ge(2), testing::Le(6))));
  EXPECT_EQ(maps(6, 1), maps(6, 3));
}

TEST(Generate, StopsWhenItsTimeIsOver) {
  const Generated generated = generate(order_of("ice", "3x3", "7", "#=0"), {.time = Seconds(0)});
  EXPECT_EQ(generated.stop, Stop::Time);
}

TEST(Generate, EndsWithTheNearestMiss) {
  const Generated generated = generate(order_of("ice", "3x3", "7", "#=0"), within_attempts(8));
  EXPECT_TRUE(generated.levels.empty());
  EXPECT_EQ(generated.nearest_miss.value().analysis.outcome.cost.moves, 2);
}

TEST(Generate, RefusesWhatIsPlainlyImpossible) {
  const auto error = [](const char* rules, const char* size, const char* moves, const char* tiles) {
    return error_of([&] { generate(order_of(rules, size, moves, tiles)); });
  };
  EXPECT_THAT(error("curling", "7x7", "11", ""), HasSubstr("the rules allow at most 10"));
  EXPECT_THAT(error("ice", "3x3", "9", ""), HasSubstr("room for at most 8"));
  EXPECT_THAT(error("ice", "3x3", "2", "#=8"), HasSubstr("needs 10 cells"));
  EXPECT_THAT(error("ice", "3x3", "0", ""), HasSubstr("0 moves"));
  EXPECT_THAT(error("ice", "3x3", "2", "S=2"), HasSubstr("exactly one start"));
  EXPECT_THAT(error("standard", "3x3", "2", "@=1"), HasSubstr("exactly two"));
  EXPECT_THAT(error("standard", "3x3", "2", "G=0"), HasSubstr("no goal"));
  EXPECT_THAT(error("ice", "3x3", "2", "Q=1"), HasSubstr("no tile \"Q\""));
  EXPECT_THAT(error("ice", "3by3", "2", ""), HasSubstr("is no size"));
  EXPECT_THAT(error("ice", "3x3", "5..2", ""), HasSubstr("neither a number nor a range"));
  EXPECT_THAT(error("ice", "999x999", "2", ""), HasSubstr("at most 65536 cells"));
  EXPECT_THAT(error("sokoban", "5x5", "9", "$=0,*=0"), HasSubstr("no crate"));

  Order order = order_of("standard", "5x5", "6", "K=0");
  const auto refusal = [&] { return error_of([&] { generate(order); }); };
  order.needs = read_tile_list("key", *order.rules);
  EXPECT_THAT(refusal(), HasSubstr("its count is 0"));
  order.needs = read_tile_list("#", *order.rules);
  EXPECT_THAT(refusal(), HasSubstr("no mechanic"));
  order.needs.clear();
  order.decisions = {7, 9};
  EXPECT_THAT(refusal(), HasSubstr("7 decisions, but in at most 6 moves"));
}

}  // namespace
}  // namespace tilesolve::test
