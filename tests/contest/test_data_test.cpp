// What every problem must pass, a new one included.
#include <map>

#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>

#include "contest/data/counterexamples.hpp"
#include "contest/data/shrink.hpp"
#include "contest/data/test_set.hpp"
#include "contest/data/validate.hpp"
#include "contest/data_sets.hpp"
#include "contest/problem/problem_file.hpp"
#include "contest/stress/schedule.hpp"

namespace tilesolve::contest {
namespace {

/// Problems with what no built-in one has, by name.
const std::map<std::string, std::string> unseen_problems{{"crates", R"(extends = "sokoban"
minimize = "pushes"
input = { cases = "until zeros", layout = ["r c", "grid"], height = "r", width = "c", border = "#", limits = { r = [3, 6], c = [3, 6], cases = [2, 5] } }
output = { solved = "Maze #{case}\n{pushes} {route}", unsolvable = "Impossible." })"},
                                                         {"helpers", R"(extends = "none"
max_moves = "L"
place = { start = [["y + 1", "x + 1"]], helper = [[1, "W"]], goal = [["H", 1]] }
tiles = { 0 = { slippery = true }, 1 = { solid = true } }
input = { layout = ["W H", "grid", "x y", "L"], height = "H", width = "W", cells = "numbers", limits = { W = [2, 5], H = [2, "W"], L = [1, 9] } }
output = { solved = "{moves} of {L}", unsolvable = "none" })"},
                                                         {"gems", R"(extends = "none"
tiles = { S = { start = true }, G = { goal = true }, " " = {}, o = { gem = true }, "@" = { portal = true }, X = { deadly = true } }
input = { cases = "counted", layout = ["n", "grid"], height = 3, width = "n + 4", limits = { n = [0, 5], cases = [1, 9] }, counts = { o = ["n", "n"] } }
output = { solved = "{moves}", unsolvable = "-" })"},
                                                         {"queries", R"(extends = "none"
movement = [{ steps = "knight" }]
place = { start = [["y", "x"]], goal = [["a", "b"]] }
tiles = { "." = {}, "#" = { solid = true } }
input = { layout = ["n k q", "y x", { list = "r c", length = "k", tile = "#", at = ["r + 1", "c + 1"], distinct = true }, { queries = "a b", length = "q" }], height = "n", width = "n", fill = ".", limits = { n = [1, 7], k = [0, 5], q = [1, 4], r = [0, "n - 1"], c = [0, "n - 1"], a = [1, "n"], b = [1, "n"] } }
output = { solved = "{query}: {moves}", unsolvable = "{query}: -" })"},
                                                         {"exits", R"(extends = "none"
tiles = { S = { start = true }, E = { goal = true }, "." = {}, "#" = { solid = true }, a = { portal = true }, b = { portal = true } }
input = { cases = "until end", layout = ["grid", "t"], border = "#", exits = "E", limits = { height = [3, 9], width = [3, 9], "height * width" = [12, 60], t = [0, 1], cases = [1, 4] } }
output = { solved = "{route}", unsolvable = "-", any_route = true, route = { cell = "{row},{column}", separator = " " } })"},
                                                         {"json", R"(extends = "none"
lives = "hp"
place = { start = [["r + 1", "c + 1"]] }
tiles = { "." = {}, "+" = { solid = true }, x = { damage = 1 } }
input = { format = "json", cells = "spaced", layout = ["grid", "r c", "hp"], goals = "border but start", start_counts = true, limits = { height = [1, 6], width = [1, 6], hp = [1, 3] } }
output = { solved = "{moves}", unsolvable = "-1" })"}};

/// Returns the problem with no side longer than 30, which keeps these tests quick.
Problem small_problem(const std::string& name) {
  if (unseen_problems.contains(name)) return read_problem(unseen_problems.at(name), name);
  Problem problem = find_problem(name);
  for (const Sum* side : {&problem.input.width, &problem.input.height}) {
    Sum& most = problem.input.parameters[side->last_name().value()].limits.value().most;
    if (most.terms().empty())
      most = std::min<std::int64_t>(most.constant(), problem.input.floors ? 6 : 30);
  }
  problem.input.cases.most = std::min<std::int64_t>(problem.input.cases.most, 10);
  return problem;
}

class EveryProblem : public testing::TestWithParam<std::string> {
 protected:
  void expect_valid(const Input& input) const {
    const std::string text = write_input(problem.input, input);
    EXPECT_EQ(validate(problem, text, "in"), input);
    const std::vector<NamedLevel> read = read_data_sets(problem, text, "in");
    ASSERT_TRUE(read.size() == input.size() || problem.input.queries() != nullptr);
    EXPECT_EQ(read.front().level.board(), level_of(problem, input.front()).board()) << text;
  }

  const Problem problem = small_problem(GetParam());
  const InputSpace space{problem};
  const std::vector<Mistake> mistakes = mistakes_of(space);
};

TEST_P(EveryProblem, FirstPassOfStressIsValidAndReachesTheLimits) {
  std::size_t most_data_sets = 0;
  std::size_t most_cells = 0;
  for (std::uint64_t number = 0; number < first_pass; ++number) {
    const Input input = make_test(space, Schedule{space, mistakes, 5}.input(number)).input;
    expect_valid(input);
    most_data_sets = std::max(most_data_sets, input.size());
    most_cells = std::max(most_cells, input.front().cells.size());
  }
  EXPECT_EQ(most_data_sets, space.full_count());
  EXPECT_GE(most_cells, space.largest_size().area());
}

TEST_P(EveryProblem, ShrinkingOffersOnlyValidInputs) {
  BoardMaker maker(space, Random(1));
  for (int round = 0; round < 20; ++round) {
    const Input start = make_test(space, {maker.make(maker.size_up_to(12))}).input;
    const Input end = shrink(space, start, [&](const Input& input) {
      expect_valid(input);
      return maker.random().percent(10);
    });
    EXPECT_LE(space.complexity_of(end), space.complexity_of(start));
  }
}

TEST_P(EveryProblem, TestSetIsValidAndCatchesEveryFormOfEveryMistake) {
  Input small;
  for (const NamedTest& entry : make_test_set(problem, 1).tests) {
    expect_valid(entry.test.input);
    std::ranges::copy_if(entry.test.input, std::back_inserter(small),
                         [](const DataSet& set) { return set.cells.size() <= 400; });
  }
  // The tight limits of the unseen problems leave no room for some mistakes.
  if (unseen_problems.contains(GetParam())) return;
  for (const Mistake& mistake : mistakes) {
    for (const Model& model : mistake.models) {
      EXPECT_TRUE(std::ranges::any_of(small, [&](const DataSet& set) {
        return is_counterexample(problem, model, set);
      })) << mistake.name;
    }
  }
}

TEST(BoardMaker, MakesCloseCallsOnWhichOneBreakFewerIsALongerRoute) {
  const Problem problem = find_problem("boj14442");
  const InputSpace space(problem);
  BoardMaker maker(space, Random(3));
  int close = 0;
  for (int round = 0; round < 20; ++round) {
    DataSet set = maker.close_call();
    const std::int64_t moves = solve(level_of(problem, set)).cost.moves;
    --set.numbers.back();
    close += solve(level_of(problem, set)).cost.moves > moves ? 1 : 0;
  }
  EXPECT_GE(close, 15);
}

/// All the data sets of a problem's tests, with their answers.
std::vector<std::pair<DataSet, Answer>> made_sets(const Problem& problem) {
  std::vector<std::pair<DataSet, Answer>> sets;
  for (const NamedTest& entry : make_test_set(problem, 1).tests) {
    for (std::size_t index = 0; index < entry.test.input.size(); ++index)
      sets.emplace_back(entry.test.input[index], entry.test.answers[index]);
  }
  return sets;
}

TEST(MadeTests, HaveRoutesThroughPipesInEveryDirection) {
  const Problem problem = read_problem(R"(extends = "none"
place = { start = [[1, 1]], goal = [["height", "width"]] }
tiles = { 1 = { fence = "UD" }, 2 = { fence = "LR" }, 3 = { fence = "UR" }, 4 = { fence = "UL" }, 5 = { fence = "DR" }, 6 = { fence = "DL" } }
input = { layout = ["grid"], limits = { height = [1, 40], width = [1, 40] } }
output = { solved = "{route}", unsolvable = "no" })",
                                       "pipes");
  std::string large_routes;
  for (const auto& [set, answer] : made_sets(problem))
    large_routes += set.cells.size() == 1600 && answer.is_solved ? answer.text : "";
  for (const char* letter : {"U", "D", "L", "R"})
    EXPECT_THAT(large_routes, testing::HasSubstr(letter));
}

TEST(MadeTests, OfOneCrateAreMostlySolvableAndNeedThePushersSide) {
  const Problem problem = read_problem(R"(extends = "sokoban"
minimize = "pushes"
input = { cases = "counted", layout = ["grid"], symbols = "-#$.@", limits = { height = [2, 7], width = [2, 7], cases = [1, 20] }, counts = { "$" = [1, 1], "." = [1, 1] } }
output = { solved = "{pushes}", unsolvable = "-1" })",
                                       "box");
  const auto sets = made_sets(problem);
  EXPECT_GT(2 * std::ranges::count_if(sets, [](const auto& one) { return one.second.is_solved; }),
            std::ssize(sets));
  const InputSpace space(problem);
  const std::vector<Mistake> mistakes = mistakes_of(space);
  const Model& model =
      std::ranges::find(mistakes, "visited-ignores-pusher", &Mistake::name)->models.front();
  EXPECT_TRUE(std::ranges::any_of(
      sets, [&](const auto& one) { return is_counterexample(problem, model, one.first); }));
}

TEST(MadeTests, HaveBoardsFullOfSwitchesSideBySide) {
  const Problem problem = read_problem(
      R"(input = { layout = ["grid"], symbols = ".#SG/[", limits = { height = [1, 12], width = [1, 12] } }
output = { solved = "{moves}", unsolvable = "-1" })",
      "switches");
  EXPECT_TRUE(std::ranges::any_of(made_sets(problem), [](const auto& one) {
    const std::string& cells = one.first.cells;
    return std::ranges::count(cells, '/') >= 20 && cells.find("///") != std::string::npos;
  }));
}

TEST(MadeTests, ReachEachSideOfAHugeBoardAndTellWhatTheyMiss) {
  const Problem problem = read_problem(
      R"(input = { layout = ["n m k", "grid"], height = "n", width = "m", symbols = ".#SG", limits = { n = [1, 5000], m = [1, 3000000], k = [1, 77], "n * m" = [2, 6000] } }
output = { solved = "{moves}", unsolvable = "-1" })",
      "long");
  const std::vector<Shortfall> missed = make_test_set(problem, 1).shortfalls;
  EXPECT_EQ(describe_shortfalls(missed), "No input reaches the limit on m (6000 of 3000000).");

  const Problem huge = read_problem(
      R"(input = { layout = ["grid"], symbols = ".#SG", limits = { height = [1, 3000], width = [1, 3000] } }
output = { solved = "{moves}", unsolvable = "-1" })",
      "huge");
  EXPECT_EQ(InputSpace(huge).largest_size(), (Size{3000, 3000}));
}

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const auto& [name, text] : unseen_problems) names.push_back(name);
  for (const Problem& problem : all_problems()) names.push_back(problem.names.front());
  return names;
}

INSTANTIATE_TEST_SUITE_P(Contest, EveryProblem, testing::ValuesIn(problem_names()),
                         [](const auto& test) {
                           return boost::replace_all_copy(test.param, "-", "_");
                         });

}  // namespace
}  // namespace tilesolve::contest
