#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

TEST(Json, HasTheDocumentedShape) {
  EXPECT_EQ(
      to_json("first", solve(level_of("102113", "extends = 'curling'"))),
      R"({"name":"first","status":"solved","moves":4,"distance":5,"damage":0,"solution":"LRRR"})");
  EXPECT_EQ(to_json("\x1B\xC2\x9B", solve(level_of("S#G"))),
            R"({"name":"\u001b\u009b","status":"unsolvable"})");
  const Level level = level_of("S...G");
  EXPECT_EQ(to_json("third", solve(level, {.nodes = 1})),
            R"({"name":"third","status":"unknown","reason":"node limit","lower_bound":4})");
  EXPECT_THAT(to_json("", level, analyze(level, {.nodes = 1})),
              HasSubstr(R"("solutions":null,"first_solutions":null,"can_get_stuck":null)"));
  const Level stuck = level_of("S#G");
  EXPECT_THAT(
      to_json("", stuck, analyze(stuck)),
      HasSubstr(R"("solutions":0,"first_solutions":[],"can_get_stuck":true,"stuck_after":"")"));
}

TEST(Json, ReportsPushesWhereThereAreCratesOrTheyAreMinimized) {
  const auto json = [](const Level& level) { return to_json("", level, solve(level)); };
  EXPECT_EQ(
      json(level_of("@$.", "extends = 'sokoban'")),
      R"({"name":"","status":"solved","moves":1,"distance":1,"damage":0,"pushes":1,"solution":"R"})");
  EXPECT_THAT(json(level_of("$SG")), HasSubstr(R"("pushes":0)"));
  EXPECT_THAT(json(level_of("SG", "minimize = 'pushes'")), HasSubstr(R"("pushes":0)"));
  EXPECT_THAT(json(level_of("SG")), testing::Not(HasSubstr("pushes")));
  EXPECT_THAT(json(level_of("&S.G")), HasSubstr(R"("solution":"R R")"));
}

TEST(Json, ReportsCostOnlyWhereItIsMinimized) {
  const auto json = [](const std::string& rules) {
    const Level level = level_of("SmG", "tiles.m = { cost = 5 }\n" + rules);
    return to_json("", level, solve(level));
  };
  EXPECT_EQ(
      json("minimize = 'cost'"),
      R"({"name":"","status":"solved","moves":2,"distance":2,"damage":0,"cost":7,"solution":"RR"})");
  EXPECT_THAT(json(""), testing::Not(HasSubstr("cost")));
}

TEST(Json, AddsTheBestWinFoundToAnUnknownOutcome) {
  const Level level = level_of("S.G");
  const Moves moves = read_moves("RLRR");
  const Outcome outcome{.lower_bound = 2, .best_found = Solution{moves, replay(level, moves).cost}};
  EXPECT_EQ(to_json("", level, outcome),
            R"({"name":"","status":"unknown","reason":"time limit","lower_bound":2,)"
            R"("best_found":{"moves":4,"distance":4,"damage":0,"solution":"RLRR"}})");
}

}  // namespace
}  // namespace tilesolve::test
