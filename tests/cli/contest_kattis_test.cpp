// The programs of a Kattis package have a game and a reader of their own, which must agree with
// tilesolve's.
#include <gmock/gmock.h>

#include "contest/data/board_maker.hpp"
#include "contest/data/test.hpp"
#include "contest/kattis/programs.hpp"
#include "contest/problem/problem_file.hpp"
#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

class KattisSolution : public testing::TestWithParam<const char*> {};

TEST_P(KattisSolution, AnswersAsTheRulesDo) {
  const contest::Problem problem =
      contest::read_problem(std::string(GetParam()) + "\ncases = 'counted'", "p");
  const contest::InputSpace space(problem);
  contest::BoardMaker maker(space, Random(1));
  const contest::Test test = contest::make_test(
      space, contest::fill_file(600, [&](std::size_t) { return maker.small(); }));
  const Sandbox box;
  box.write("solution.cpp", contest::write_solution(problem));
  const Ran ran = box.run("c++ -std=c++17 -O1 solution.cpp && ./a.out", test.text);
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.out, contest::write_answers(test.answers));
}

INSTANTIATE_TEST_SUITE_P(Contest, KattisSolution,
                         testing::Values(R"(lives = "k + 1"
minimize = "distance"
output = { solved = "{distance} {moves}", unsolvable = "-" }
[input]
layout = ["k", "grid"]
limits = { k = [0, 2], height = [1, 4], width = [1, 4] })",
                                         R"(extends = "none"
edge = "exit"
minimize = "cost"
facing = "U"
turns = { quarter = "k", back = "never" }
movement = [{ steps = "straight", range = [1, "k + 1"] }, { steps = "wait", uses = "k", cost = 0 }]
output = { solved = "{cost} {moves}", unsolvable = "-" }
[tiles]
S = { start = true, becomes = { leave = "#" } }
"." = { cost = 2 }
"#" = { solid = true }
F = { fire = true }
a = { becomes = { tick = "b" }, slippery = true }
b = { becomes = { tick = "a" }, deadly = true }
g = { gem = true, becomes = { leave = "." } }
[input]
format = "json"
layout = ["grid", "k"]
limits = { k = [0, 2], height = [1, 6], width = [1, 6] })",
                                         R"(extends = "none"
movement = [{ steps = "knight" }]
place = { start = [[1, 1]], goal = [["a", "b"]] }
tiles = { "." = {}, "#" = { solid = true } }
output = { solved = "{case}.{query}: {moves}", unsolvable = "-", blocked_start = "unsolvable" }
[input]
layout = ["f n", "grid", { queries = "a b", length = "q" }]
floors = "f"
height = "n"
width = "n"
limits = { f = [1, 3], n = [1, 4], q = [1, 3], a = [1, "f * n"], b = [1, "n"] })"));

}  // namespace
}  // namespace tilesolve::test
