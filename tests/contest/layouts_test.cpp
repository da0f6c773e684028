// Inputs and outputs that are more than numbers around a grid of a stated size.
#include <gmock/gmock.h>

#include "contest/data/validate.hpp"
#include "contest/data_sets.hpp"
#include "contest/explanation.hpp"
#include "contest/marking.hpp"
#include "contest/problem/problem_file.hpp"
#include "helpers/levels.hpp"
#include "helpers/problems.hpp"

namespace tilesolve::contest {
namespace {

using test::answers_to;
using test::error_of;
using testing::HasSubstr;
using testing::StartsWith;

/// A maze of the standard tiles, with these lines in its [input] and [output].
Problem maze(const std::string& input, const std::string& output = "solved = '{moves}'",
             const std::string& rules = "") {
  return read_problem(
      rules + "\n[input]\nsymbols = '.#SG!'\n" + input + "\n[output]\nunsolvable = '-'\n" + output,
      "p.toml");
}

std::string judge_error(const Problem& problem, const std::string& input) {
  return error_of([&] { answers_to(problem, input); });
}

std::string validation(const Problem& problem, const std::string& input) {
  return error_of([&] { validate(problem, input, "in"); });
}

/// What is wrong with an output, or "right".
std::string verdict_on(const Problem& problem, const std::string& input,
                       const std::string& output) {
  const auto [answers, marking] = mark_input(problem, input, "", output, {});
  return marking.is_right ? "right" : describe_wrong_answer(answers, marking);
}

TEST(Layouts, AGridGivesItsOwnSize) {
  const Problem problem =
      maze("cases = 'until end'\nlayout = ['grid']\nlimits = { width = [1, 3] }",
           "solved = '{moves} {2 * height * width - 1}'");
  EXPECT_EQ(answers_to(problem, "\r\nS.\r\n#G \r\n\r\n\r\nS..G"), "2 7 3 7");
  EXPECT_EQ(judge_error(problem, "S.\n#G.\n"),
            "in:2:1: data set 1: this row has 3 cells, but the first has 2");
  EXPECT_THAT(judge_error(problem, "SG\n\nSG\n.S\n"),
              StartsWith("in:4:2: data set 2: a second start"));
  EXPECT_THAT(judge_error(problem, "S.\r#G\r"), HasSubstr("CR alone"));
  EXPECT_EQ(validation(problem, "S.\n#G\n\nSG\n"), "no error");
  EXPECT_THAT(validation(problem, "S..G\n"),
              StartsWith("in:1:1: data set 1: width must be from 1 to 3"));
  EXPECT_THAT(validation(problem, "SG\r\n"), HasSubstr("a carriage return"));
}

TEST(Layouts, JsonIsReadAsLeetCodeShowsIt) {
  const Problem problem =
      maze("format = 'json'\nlayout = ['grid', 'r c', 'k']\nlimits = { k = [0, 9] }",
           "solved = '{moves}'", "max_moves = 'k'\nplace = { gem = [['r + 1', 'c + 1']] }");
  for (const std::string input :
       {"[\"S.G\",\"...\"]\n[1,1]\n4\n",
        R"(g = [["S", ".", "G"], [".", ".", "."]], at = [1, 1], k = 4)", R"(["S.G","..."] 1 1 4)"})
    EXPECT_EQ(answers_to(problem, input), "4") << input;
  EXPECT_EQ(validation(problem, "[\"S.G\",\"...\"]\n[1,1]\n4\n"), "no error");
  EXPECT_THAT(validation(problem, "[\"S.G\",\"..S\"]\n[1,1]\n4\n"),
              StartsWith("in:1:11: data set 1: a second start"));
  for (const std::string bad : {"[]", R"(["S.G")", R"(["S.G","."])", R"([["SG"]])", R"(["S G"])",
                                R"(["SG"] [0,1,1] 4)", R"(["SG"] [0,0] x)"})
    EXPECT_THAT(judge_error(problem, bad), StartsWith("in:1:")) << bad;
}

TEST(Layouts, FloorsAreJoinedAndNamed) {
  const Problem& problem = test::problem_named("poj2251");
  EXPECT_EQ(answers_to(problem, "2 2 1 # S E # 2 1 2 S# .E"), "Trapped! Escaped in 2 minute(s).");
  EXPECT_THAT(judge_error(problem, "2 2 1\nS\nE\n\n.\nS\n"),
              StartsWith("in:6:1: data set 1: a second start"));
  const Level level = read_data_sets(problem, "2 2 1 S # . E", "").front().level;
  EXPECT_THAT(explain_answer(problem, {level}, solve(level), {}),
              HasSubstr("at floor 2, row 2, column 1"));
}

TEST(Layouts, TheSampleShowsWhereFloorsHaveBlankLines) {
  const std::array<std::string, 3> inputs{"S\n\nG\n\n", "S\n\nG\n", "S\nG\n"};
  for (const std::string& sample : inputs) {
    const Problem problem =
        maze("layout = ['grid']\nfloors = 2\nheight = 1\nwidth = 1",
             "solved = 'yes'\n[[sample]]\noutput = 'yes'\ninput = '''" + sample + "'''");
    for (const std::string& input : inputs)
      EXPECT_EQ(validation(problem, input) == "no error", input == sample) << sample << input;
  }
}

TEST(Layouts, ListsPutTilesAndAskQueries) {
  const Problem problem = maze(
      "layout = ['n k q', { list = '({r},{c})', length = 'k', tile = '#', at = ['r', 'c'], "
      "distinct = true }, "
      "{ queries = 'a b', length = 'q' }]\nheight = 'n'\nwidth = 'n'\nfill = '.'\n"
      "limits = { n = [1, 9], k = [0, 9], q = [1, 9], r = [1, 'n'], c = [1, 'n'], a = [1, 'n'], b "
      "= [1, 'n'] }",
      "solved = '{query}:{moves}'", "place = { start = [[1, 1]], goal = [['a', 'b']] }");
  const std::string input = "3 2 2\n(1,2)\n(2,2)\n1 3\n2 1\n";
  EXPECT_EQ(answers_to(problem, input), "1:6 2:1");
  EXPECT_EQ(verdict_on(problem, input, "1:6 2:1"), "right");
  EXPECT_EQ(validation(problem, input), "no error");
  EXPECT_THAT(validation(problem, "3 2 1\n(1,2)\n(1,2)\n1 3\n"),
              StartsWith("in:3:2: data set 1: this entry is the same"));
  EXPECT_THAT(judge_error(problem, "3 0 2\n1 1\n4 1\n"),
              StartsWith("in:3:1: data set 1: the goal's row"));
  EXPECT_THAT(judge_error(problem, "3 1 1\n(1,4)\n1 1\n"),
              HasSubstr("entry 1 of the list is off the board"));
}

TEST(Layouts, TheBorderCanBeTheGoalAndTheStartCanCount) {
  const std::string start = "lives = 2\nplace = { start = [[1, 2]] }";
  const auto answer = [&](const std::string& keys, const std::string& grid) {
    return answers_to(maze("layout = ['grid']\n" + keys, "solved = '{moves}'", start), grid);
  };
  EXPECT_EQ(answer("goals = 'border'", "#.#\n#.#\n#.#"), "0");
  EXPECT_EQ(answer("goals = 'border but start'", "#.#\n#.#\n#.#"), "2");
  EXPECT_EQ(answer("goals = 'border but start'", "#.#"), "-");
  EXPECT_EQ(answer("", "#!!G"), "2");
  EXPECT_EQ(answer("start_counts = true", "#!!G"), "-");
  EXPECT_EQ(answer("start_counts = true", "#!.G"), "2");
}

TEST(Layouts, ExitsStandInTheBorder) {
  const Problem problem = maze("layout = ['grid']\nborder = '#'\nexits = 'G'");
  EXPECT_EQ(validation(problem, "#G#\n#S#\n###\n"), "no error");
  EXPECT_THAT(validation(problem, "G##\n#S#\n###\n"),
              StartsWith("in:1:1: data set 1: an exit must be"));
  EXPECT_THAT(validation(problem, "####\n#SG#\n####\n"),
              StartsWith("in:2:3: data set 1: an exit must be"));
}

TEST(Layouts, ASeriesHasNoGaps) {
  const Problem& problem = test::problem_named("lc864");
  EXPECT_EQ(validation(problem, "[\"@abAB\"]\n"), "no error");
  for (const std::string row : {"@acAC", "@abA", "@aaA", "@"})
    EXPECT_NE(validation(problem, "[\"" + row + "\"]\n"), "no error") << row;
}

TEST(Layouts, ANameOfTheLayoutHidesANewerOneOfTheOutput) {
  EXPECT_EQ(answers_to(maze("layout = ['cost', 'grid']", "solved = '{cost * moves}'"), "7\nS.G"),
            "14");
}

TEST(Layouts, AProblemWithNoRulesIsOnlyValidated) {
  const Problem problem = read_problem(R"([input]
cases = "counted"
layout = ["n", "grid"]
height = 1
width = "n"
cells = "numbers"
values = [-1, "10 * n"]
limits = { n = [1, 3] }
totals = { n = 4 })",
                                       "p.toml");
  EXPECT_EQ(validation(problem, "2\n2\n-1 20\n1\n0\n"), "no error");
  EXPECT_EQ(validation(problem, "1\n2\n10 21\n"),
            "in:3:4: data set 1: a cell must be from -1 to 20, not 21");
  EXPECT_THAT(validation(problem, "2\n2\n1 1\n3\n1 1 1\n"), HasSubstr("n adds up to 5"));
  EXPECT_THAT(judge_error(problem, "1 1 1"), HasSubstr("no rules"));
}

TEST(Routes, ArePrintedAndReadAsCells) {
  const Problem problem =
      maze("cases = 'until end'\nlayout = ['grid']",
           "solved = '{route}'\nroute = { cell = '({row - 1}, {column - 1})' }");
  const std::string input = "S.\n.G\n\nSG\n";
  EXPECT_EQ(answers_to(problem, "SG"), "(0, 0) (0, 1)");
  for (const std::string corner : {"(0, 1)", "(1, 0)"})
    EXPECT_EQ(verdict_on(problem, input, "(0, 0)\n" + corner + "\n(1, 1)\n(0, 0)\n(0, 1)\n"),
              "right");
  EXPECT_NE(verdict_on(problem, input, "(0, 0) (1, 1) (0, 0) (0, 1)"), "right");
  EXPECT_THAT(verdict_on(problem, "S.\n.G", "(0, 0) (0, 1) (0, 0) (0, 1) (1, 1)"),
              HasSubstr("route wins"));
}

TEST(Routes, MayHaveTheStatementsOwnWords) {
  const Problem problem = maze("layout = ['grid']",
                               "solved = '{route}.'\nroute = { moves = { U = 'north', D = 'south', "
                               "L = 'west', R = 'east' }, separator = ', ' }");
  EXPECT_EQ(verdict_on(problem, "S.\n.G", "east, south."), "right");
  EXPECT_EQ(verdict_on(problem, "S.\n.G", "south, east."), "right");
  EXPECT_NE(verdict_on(problem, "S.\n.G", "south east."), "right");
}

TEST(Routes, NeedNotBeBestWhereAnyIsAccepted) {
  const Problem problem =
      maze("layout = ['grid']", "solved = 'YES {moves} {route}'\nany_route = true");
  for (const std::string right : {"YES 2 RR", "YES 4 RLRR", "YES 3 RRR"})
    EXPECT_EQ(verdict_on(problem, "S.GG", right), "right") << right;
  for (const std::string wrong : {"YES 2 RLRR", "YES 1 R", "YES 3 URR", "YES 2 RR R", "-"})
    EXPECT_NE(verdict_on(problem, "S.GG", wrong), "right") << wrong;
}

TEST(Layouts, NameTheCauseOfAMistake) {
  const std::vector<std::array<std::string, 2>> cases{
      {"layout = ['grid']\nfloors = 2", "floors need a height and a width"},
      {"layout = ['height', 'grid']", "needs \"height\""},
      {"layout = ['grid']\nvalues = [0, 9]", "for a problem with no rules"},
      {"layout = ['grid']\nexits = 'G'", "exits need a \"border\""},
      {"layout = ['grid']\nends = '.'", "gives the start"},
      {"layout = ['grid', { list = 'x' }]", "a list is written as in"},
      {"layout = ['grid', { list = 'x', length = 2 }, 'y']\nlimits = { y = [0, 'x'] }",
       "each entry of its list"},
      {"layout = ['{a}{b}', 'grid']", "a number must be followed by"}};
  for (const auto& entry : cases)
    EXPECT_THAT(error_of([&] { maze(entry[0]); }), HasSubstr(entry[1]));
  EXPECT_THAT(error_of([] { read_problem("[input]\nlayout = ['grid']", "p"); }),
              HasSubstr("needs an [output]"));
}

}  // namespace
}  // namespace tilesolve::contest
