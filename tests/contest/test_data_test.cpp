// What every problem must pass, a new one included.
#include <map>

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
output = { solved = "{moves}", unsolvable = "-" })"}};

/// Returns the problem with no side longer than 30, which keeps these tests quick.
Problem small_problem(const std::string& name) {
  if (unseen_problems.contains(name)) return read_problem(unseen_problems.at(name), name);
  Problem problem = find_problem(name);
  for (const Sum* side : {&problem.input.width, &problem.input.height}) {
    Sum& most = problem.input.parameters[side->last_name().value()].limits.value().most;
    most = std::min<std::int64_t>(most.constant(), 30);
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
    ASSERT_EQ(read.size(), input.size());
    EXPECT_EQ(read.back().level.board(), level_of(problem, input.back()).board()) << text;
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
  EXPECT_EQ(most_cells, space.largest_size().area());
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
  for (const NamedTest& entry : make_test_set(problem, 1)) {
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

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const auto& [name, text] : unseen_problems) names.push_back(name);
  for (const Problem& problem : all_problems()) names.push_back(problem.names.front());
  return names;
}

INSTANTIATE_TEST_SUITE_P(Contest, EveryProblem, testing::ValuesIn(problem_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace tilesolve::contest
