// Real programs, right and wrong, against `stress` and `tests`.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "contest/data/validate.hpp"
#include "contest/data_sets.hpp"
#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

constexpr std::string_view contestant = "contestant";

/// Prints the name of the first test in the folder `set` that the program fails.
Ran run_test_set(const Sandbox& box, const std::string& problem, const std::string& bugs) {
  return box.run(fmt::format(
      R"(for file in set/*.in; do {} {} {} <"$file" | cmp -s - "${{file%.in}}.out" || {{ echo "$file"; exit; }}; done)",
      contestant, problem, bugs));
}

struct WrongProgram {
  std::string problem;
  std::string bugs;
  /// Empty where none would be true.
  std::string diagnosis;
  /// In all the data sets of the shrunk input.
  Cell most_cells;

  friend std::ostream& operator<<(std::ostream& stream, const WrongProgram& program) {
    return stream << program.problem << ' ' << program.bugs;
  }
};

class Wrong : public testing::TestWithParam<WrongProgram> {};

TEST_P(Wrong, IsCaughtShrunkAndDiagnosed) {
  const auto& [problem, bugs, diagnosis, most_cells] = GetParam();
  const Sandbox box;
  const Ran ran = box.run(
      fmt::format("tilesolve stress {0} --seed 1 --time-limit 200 --json --save in -- {1} {0} {2}",
                  problem, contestant, bugs));
  ASSERT_EQ(ran.status, 1) << ran.err;
  const auto report = nlohmann::json::parse(ran.out);
  EXPECT_EQ(report["diagnosis"].is_null() ? "" : report["diagnosis"].value("name", "?"), diagnosis);

  const std::string saved = box.read("in");
  EXPECT_EQ(report.value("input", ""), saved);
  EXPECT_FALSE(contest::validate(contest::find_problem(problem), saved, "in").empty());
  Cell cells = 0;
  for (const NamedLevel& entry :
       contest::read_data_sets(contest::find_problem(problem), saved, "in"))
    cells += entry.level.board().size();
  EXPECT_LE(cells, most_cells) << saved;
  EXPECT_EQ(box.run(fmt::format("tilesolve judge {} in", problem)).out,
            report.value("expected", ""));
  EXPECT_NE(box.run(fmt::format("{} {} {} <in", contestant, problem, bugs)).out,
            report.value("expected", ""));
}

std::vector<WrongProgram> wrong_programs() {
  return {{"curling", "swapped-size", "swapped-size", 6},
          {"curling", "limit-too-low", "limit-too-low", 12},
          {"curling", "limit-too-high", "limit-too-high", 13},
          {"curling", "start-blocks", "start-blocks", 5},
          {"curling", "blocks-never-break", "blocks-never-break", 4},
          {"curling", "adjacent-block", "adjacent-block", 3},
          {"curling", "stop-on-goal", "stop-on-goal", 2},
          {"curling", "edge-is-wall", "edge-is-wall", 4},
          {"curling", "carried-state", "carried-state", 5},
          {"curling", "limit-of-twelve", "", 13},
          {"curling", "blocks-not-restored", "", 5},
          {"curling", "first-only", "", 4},
          {"curling", "edge-is-wall limit-too-low", "", 4},
          {"forest", "extra-life", "extra-life", 9},
          {"forest", "visited-once", "visited-once", 9},
          {"forest", "visited-once depth-first", "visited-once", 9},
          {"forest", "carried-state", "carried-state", 8},
          {"arc005c", "visited-once", "visited-once", 10},
          {"arc005c", "swapped-bounds", "swapped-size", 3},
          {"boj1261", "right-and-down", "right-and-down", 10},
          {"boj2206", "count-too-low", "count-too-low", 1},
          {"boj2206", "one-cell", "", 1},
          {"boj2206", "depth-first", "", 10},
          {"boj2206", "short-rows", "", 1000},
          {"boj2206", "small-array", "", 205'000},
          {"boj2206", "debug-output", "debug-output", 2},
          {"boj2206", "depth-first-memo", "depth-first-memo", 12},
          {"boj14442", "early-stop", "early-stop", 16},
          {"hdu1072", "missing-direction", "missing-direction", 2},
          {"boj14442", "missing-life", "missing-life", 3},
          {"uva1600", "no-refill", "no-refill", 5},
          {"uva1600", "visited-once", "visited-once", 10},
          {"hdu1072", "extra-life", "extra-life", 7},
          {"hdu1072", "late-refill", "late-refill", 12},
          {"boj3055", "fire-moves-second", "fire-moves-second", 6},
          {"boj3055", "one-fire", "one-fire", 8},
          {"boj1600", "visited-ignores-uses", "visited-ignores-uses", 10},
          {"boj6087", "visited-ignores-facing", "visited-ignores-facing", 10},
          {"boj16933", "visited-ignores-time", "visited-ignores-time", 4}};
}

INSTANTIATE_TEST_SUITE_P(Contest, Wrong, testing::ValuesIn(wrong_programs()), [](const auto& test) {
  std::string name = test.param.problem + "_" + test.param.bugs;
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return name;
});

class Right : public testing::TestWithParam<std::string> {};

TEST_P(Right, IsNeverBlamed) {
  const Sandbox box;
  const Ran ran =
      box.run(fmt::format("tilesolve stress {0} --seed 1 --inputs 64 --time-limit 200 -- {1} {0}",
                          GetParam(), contestant));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, testing::StartsWith("no fault found: 64 inputs passed"));
}

TEST_P(Right, PassesTheTestSetThatEachWrongProgramFails) {
  const Sandbox box;
  ASSERT_EQ(box.run(fmt::format("tilesolve tests {} -o set", GetParam())).status, 0);
  const Ran right = run_test_set(box, GetParam(), "");
  EXPECT_EQ(right.status, 0);
  EXPECT_EQ(right.out, "");
  for (const WrongProgram& wrong : wrong_programs()) {
    if (wrong.problem != GetParam()) continue;
    EXPECT_THAT(run_test_set(box, wrong.problem, wrong.bugs).out, testing::EndsWith(".in\n"))
        << wrong;
  }
}

INSTANTIATE_TEST_SUITE_P(Contest, Right,
                         testing::Values("curling", "forest", "arc005c", "boj1261", "boj2206",
                                         "boj14442", "uva1600", "hdu1072", "boj3055", "boj6087"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace tilesolve::test
