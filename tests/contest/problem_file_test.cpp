#include "contest/problem/problem_file.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>

#include "contest/data/input_space.hpp"
#include "contest/data/validate.hpp"
#include "contest/marking.hpp"
#include "helpers/levels.hpp"
#include "helpers/problems.hpp"

namespace tilesolve::contest {
namespace {

using test::answers_to;
using test::error_of;
using testing::HasSubstr;
using testing::StartsWith;

const std::string walls_file = R"(extends = "none"
lives = "K + 1"
place = { start = [[1, 1]], goal = [["N", "M"]] }
[tiles]
0 = {}
1 = { damage = 1 }
[input]
cases = 'one'
layout = ["N M K", "grid"]
height = "N"
width = "M"
limits = { N = [1, 9], M = [1, 9], K = [0, 3] }
[output]
solved = "{moves + 1}"
unsolvable = "-1"
)";

/// Reads `walls_file` with some parts of it replaced.
Problem walls_with(std::initializer_list<std::pair<std::string, std::string>> changes) {
  std::string text = walls_file;
  for (const auto& [before, after] : changes) {
    EXPECT_THAT(text, HasSubstr(before));
    boost::replace_first(text, before, after);
  }
  Problem problem = read_problem(text, "p.toml");
  check_samples(problem);
  return problem;
}

TEST(ProblemFile, FramesDataSetsInFourWays) {
  const auto framed = [](const std::string& cases) { return walls_with({{"'one", "'" + cases}}); };
  EXPECT_EQ(answers_to(framed("one"), "1 3 1 010 1 1 0 0"), "3");
  EXPECT_EQ(answers_to(framed("counted"), "2 1 3 1 010 1 3 0 010 1 1 0 0"), "3 -1");
  EXPECT_EQ(answers_to(framed("until zeros"), "1 3 1 010 1 1 0 0 0 0 0 1 1 0 0"), "3 1");
  EXPECT_EQ(answers_to(framed("until end"), "1 3 1 010 1 3 0 010 1 1 0 0\n\n"), "3 -1 1");
}

TEST(ProblemFile, TakesSumsWhereverRulesTakeNumbers) {
  const Problem dearer = walls_with({{"damage = 1", "damage = 'M - K'"}});
  EXPECT_EQ(answers_to(dearer, "1 3 2 010"), "3");
  EXPECT_EQ(answers_to(dearer, "1 3 1 010"), "-1");
  const Problem keys = walls_with({{"lives = \"K + 1\"", "items.key = 'K'\nmax_moves = '-K + 5'"},
                                   {"damage = 1", "door = 'key'"}});
  EXPECT_EQ(answers_to(keys, "1 4 2 0110"), "4");
  EXPECT_EQ(answers_to(keys, "1 4 1 0110"), "-1");
  EXPECT_EQ(answers_to(keys, "1 4 3 0110"), "-1");
}

TEST(ProblemFile, ReadsNumbersAfterTheGrid) {
  const Problem problem = walls_with(
      {{"\"grid\"", "'grid', 'y x'"}, {R"("N", "M")", "'y + 1', 'x + 1'"}, {"'one", "'until end"}});
  EXPECT_EQ(answers_to(problem, "2 3 0\n000\n000\n1 1\n1 3 0\n000\n0 0\n"), "3 1");
  EXPECT_EQ(error_of([&] { answers_to(problem, "1 3 0\n000\n0 3\n"); }),
            "in:3:3: data set 1: the goal's column must be from 1 to 3, not x + 1 = 4");
}

TEST(ProblemFile, NamesTheDataSetWhoseSumIsOutOfRange) {
  const Problem problem = walls_with({{"K + 1", "K - N"}, {"'one", "'until end"}});
  EXPECT_THAT(error_of([&] { answers_to(problem, "1 1 2 0\n1 1 1 0"); }),
              StartsWith("in:2:5: data set 2: lives must be from 1 to"));
}

TEST(ProblemFile, PrintsSumsRoutesAndBraces) {
  const Problem problem =
      walls_with({{"{moves + 1}", "#{case}: {{{route}}} {K - moves} {start_damage}"},
                  {"\"-1\"", "'#{case} {N + M}'"},
                  {"'one", "'until end"}});
  EXPECT_EQ(answers_to(problem, "1 3 1 110 1 3 0 010"), "#1: {RR} -1 1 #2 4");
}

TEST(ProblemFile, NeedsOnlySomeWinIfItPrintsNoTotal) {
  EXPECT_FALSE(walls_with({{"{moves + 1}", "yes {case} {start_damage}"}}).needs_best);
  EXPECT_TRUE(walls_with({{"{moves + 1}", "{route}"}}).needs_best);
}

TEST(ProblemFile, PromisesASolutionIfItHasNoOutputForNone) {
  const Problem problem = walls_with({{"unsolvable = \"-1\"", ""}});
  EXPECT_THAT(error_of([&] { answers_to(problem, "1 3 0 010"); }),
              StartsWith("in: data set 1: the board has no solution"));
  EXPECT_THAT(error_of([&] { validate(problem, "1 3 0\n010\n", "in"); }),
              StartsWith("in:2:1: data set 1: the board has no solution"));
}

TEST(ProblemFile, BindsOnlyTheValidatorToCountsAndUnder) {
  const Problem problem =
      walls_with({{"[output]", "counts = { 1 = [0, 2] }\nunder = { goal = '0' }\n[output]"}});
  const auto fault = [&](const std::string& input) {
    EXPECT_NE(answers_to(problem, input), "");
    return error_of([&] { validate(problem, input, "in"); });
  };
  EXPECT_EQ(fault("1 4 3\n1010\n"), "no error");
  EXPECT_THAT(fault("1 5 3\n01110\n"), StartsWith("in:2:4: data set 1: one hazard (1) too many"));
  EXPECT_THAT(fault("1 2 3\n01\n"), StartsWith("in:2:2: data set 1: this corner"));
}

TEST(ProblemFile, ReadsRowsWithSpacesAsLines) {
  const Problem problem = walls_with({{"0 = {}", "' ' = {}"}, {"'one", "'until end"}});
  EXPECT_EQ(answers_to(problem, "3 4 0\r\n 1\r\n\r\n111  \r\n2 2 0\n 1\n1\n1 2 0\n\n"), "6 -1 2");
  EXPECT_THAT(error_of([&] { answers_to(problem, "1 2 0\n  1\n"); }),
              StartsWith("in:2:3: data set 1: this row has 3 cells"));
  EXPECT_THAT(error_of([&] { answers_to(problem, "2 2 0\n 1\n"); }), HasSubstr("the input ends"));
}

TEST(ProblemFile, AcceptsAnyBestRouteInASample) {
  const auto with_sample = [](const std::string& output) {
    return error_of([&] {
      walls_with(
          {{"{moves + 1}", "<{route}>"},
           {"\"-1\"", "'-1'\n[[sample]]\ninput = '2 2 0 00 00'\noutput = '" + output + "'"}});
    });
  };
  EXPECT_EQ(with_sample("<RD>"), "no error");
  EXPECT_EQ(with_sample(" <DR> "), "no error");
  for (const std::string wrong : {"<RLRD>", "<RR>", "<rd>", "<R>", "RD", "<RD> x", "-1", ""})
    EXPECT_THAT(with_sample(wrong), StartsWith("p.toml:16:1: sample 1 fails")) << wrong;
}

TEST(ProblemFile, NamesThePlaceAndTheCauseOfAMistake) {
  const std::vector<std::array<std::string, 3>> cases{
      {"K + 1", "k + 1", "2:9: unknown name \"k\""},
      {"K + 1", "K / 2", "2:9: \"K / 2\" is no sum"},
      {"K + 1", "K * -2", "2:9: \"K * -2\" is no sum"},
      {"K + 1", "K +", "2:9: \"K +\" is no sum"},
      {"K + 1", "1 - 1", "2:9: \"lives\" must be from 1"},
      {"\"N\", \"M\"", "\"N\", \"Q\"", "3:43: unknown name \"Q\""},
      {", goal = [[\"N\", \"M\"]]", "", "7:2: no board can have a goal"},
      {"0 = {}", "'é' = {}", "5:1: the input cannot hold the tile"},
      {"'one", "'many", "8:9: \"cases\" must be"},
      {"N M K", "N M moves", "9:11: \"moves\" cannot be a name"},
      {"N M K", "N M N", "9:11: \"N\" is in the layout twice"},
      {"N M K", "N, M, K", "9:11: \"N,\" is no name"},
      {", \"grid\"", "", "9:10: the layout has no \"grid\""},
      {"\"N M K\", \"grid\"", "'N K', 'grid', 'M'", "11:9: the width cannot use \"M\""},
      {"layout = [\"N M K\", \"grid\"]\n", "", "7:2: \"input\" needs \"layout\""},
      {"height", "hieght", "10:1: unknown key \"hieght\"; did you mean"},
      {"K = [0, 3]", "K = [3, 0]", "12:40: the least value of \"K\""},
      {"K = [0, 3]", "T = [0, 3]", "12:36: unknown key \"T\""},
      {"N = [1, 9]", "N = [1, 'M']", "12:16: the limits of \"N\" may use only"},
      {"[output]", "counts = { 7 = [0, 1] }\n[output]", "13:12: \"7\" is no cell"},
      {"[output]", "under = { gem = '0' }\n[output]", "13:11: \"place\" has no gem"},
      {"{moves + 1}", "{moves", "14:10: this { has no partner"},
      {"{moves + 1}", "{damage}", "14:10: damage cannot be printed"},
      {"\"-1\"", "'{moves}'", "15:14: an unsolvable board has no route"},
      {"\"-1\"", "'-1'\n[[sample]]\ninput = \"1 1 0\\n0\"\noutput = '2'",
       R"(16:1: sample 1 fails: for the input "1 1 0\n0" its output is "2", but the rules give "1\n")"},
      {"\"-1\"", "'-1'\n[[sample]]\ninput = '1 1 0 2'\noutput = '1'",
       "16:1: sample 1 fails at line 1, column 7 of its input"}};
  for (const auto& entry : cases) {
    EXPECT_THAT(error_of([&] { walls_with({{entry[0], entry[1]}}); }),
                StartsWith("p.toml:" + entry[2]));
  }
}

TEST(ProblemFile, NeedsLimitsThatSomeBoardKeepsToOnlyForMakingBoards) {
  const auto fault = [](const Problem& problem) {
    EXPECT_EQ(answers_to(problem, "1 1 0 0"), "1");
    return error_of([&] { const InputSpace space(problem); });
  };
  EXPECT_THAT(fault(walls_with({{", K = [0, 3]", ""}})),
              StartsWith("p.toml:12:1: K has no limits"));
  EXPECT_THAT(fault(walls_with({{"[output]", "counts = { 1 = [99, 99] }\n[output]"}})),
              StartsWith("p.toml:12:1: no valid board"));
}

}  // namespace
}  // namespace tilesolve::contest
