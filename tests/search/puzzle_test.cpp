// A puzzle's own code: its costs, its limits, and its mistakes.
#include <atomic>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <stdexcept>

#include <gmock/gmock.h>

#include "../../examples/puzzles/rush_hour.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

struct Arc {
  std::string name;
  int to;
  std::int64_t cost = 1;
};

/// Numbers, from 0 to a goal.
struct Graph {
  std::function<std::vector<Arc>(int)> arcs;
  int goal;

  static int start() { return 0; }
  [[nodiscard]] bool is_won(int state) const { return state == goal; }
  void moves(int state, auto add) const {
    for (const Arc& arc : arcs(state)) add(arc.name, arc.to, arc.cost);
  }
};

struct BoundedGraph : Graph {
  std::function<double(int)> lower_bound;
};

struct GuessingGraph : Graph {
  std::function<double(int)> estimate;
};

Graph graph_of_arcs(std::map<int, std::vector<Arc>> arcs, int goal) {
  return {[arcs = std::move(arcs)](int state) mutable { return arcs[state]; }, goal};
}

/// A line of steps, with other moves from state 2.
Graph line_with(const std::function<std::vector<Arc>()>& at_two, int goal = 5) {
  return {[=](int state) {
            if (state == 2) return at_two();
            return state < 5 ? std::vector<Arc>{{"a", state + 1}} : std::vector<Arc>{};
          },
          goal};
}

/// Every job must give the same error.
void expect_mistake(const std::function<Puzzle()>& make,
                    const testing::Matcher<std::string>& text) {
  EXPECT_THAT(error_of([&] { solve(make()); }), text);
  EXPECT_THAT(error_of([&] { decide(make()); }), text);
  EXPECT_THAT(error_of([&] { analyze(make()); }), text);
}

TEST(Puzzle, TheLeastCostIsBestAndTiesGoToFewerMoves) {
  const Graph tie = graph_of_arcs({{0, {{"a", 1}, {"dear", 9, 4}, {"b", 3, 0}}},
                                   {1, {{"a", 2}}},
                                   {2, {{"a", 9}}},
                                   {3, {{"c", 9, 3}}}},
                                  9);
  EXPECT_EQ(solve(tie).solution, (MoveNames{"b", "c"}));
  EXPECT_EQ(solve(tie).cost, (PuzzleCost{.moves = 2, .cost = 3}));
  // The free move turns up only after a win has.
  const Graph late =
      graph_of_arcs({{0, {{"a", 1}, {"b", 2}}}, {1, {{"c", 9}}}, {2, {{"d", 9, 0}}}}, 9);
  EXPECT_EQ(solve(late).solution, (MoveNames{"b", "d"}));
  const Graph free_loop = graph_of_arcs({{0, {{"stay", 0, 0}, {"go", 1, 0}}}}, 1);
  EXPECT_EQ(analyze(free_loop).solutions.value().count, "1");
}

TEST(Puzzle, ReplayNamesTheMoveAtFault) {
  const Graph line = line_with([] { return std::vector<Arc>{{"a", 3}}; }, 3);
  EXPECT_EQ(replay(line, read_move_names(" a\na  a ")).verdict, Verdict::Wins);
  EXPECT_EQ(replay(line, {"a"}).verdict, Verdict::Unfinished);
  EXPECT_EQ(replay(line, {"a", "b"}).failed_move(), 2U);
  EXPECT_EQ(replay(line, {"a", "a", "a", "a"}).verdict, Verdict::MovesAfterWin);
  EXPECT_EQ(error_of([&] { solve(Puzzle(line).after({"a", "b"})); }),
            "move 2 (b) is not among the moves of its state");
}

TEST(PuzzleMistakes, InTheMovesAreErrorsThatShowTheWayThere) {
  const std::vector<std::pair<std::vector<Arc>, const char*>> mistakes{
      {{{"a", 3}, {"b", 0}, {"a", 1}}, R"(moves gave the name "a" twice)"},
      {{{"a", 3, -2}}, R"(the move "a" has a negative cost, -2)"},
      {{{"a", 3, maximum::amount + 1}}, "a cost above"},
      {{{"go on", 3}}, R"(the name "go on" has a space)"},
      {{{"", 3}}, "empty name"}};
  for (const auto& mistake : mistakes) {
    expect_mistake([&] { return line_with([&] { return mistake.first; }); },
                   AllOf(StartsWith(R"(after "a a": )"), HasSubstr(mistake.second)));
  }
}

TEST(PuzzleMistakes, OtherResultsTheSecondTimeNeverBecomeAProof) {
  for (const int goal : {5, -1}) {
    for (const std::vector<Arc>& later :
         {std::vector<Arc>{}, {{"a", 4}}, {{"b", 3}}, {{"a", 3, 2}}}) {
      int calls = 0;
      const auto make = [&] {
        calls = 0;
        return line_with([&] { return calls++ == 0 ? std::vector<Arc>{{"a", 3}} : later; }, goal);
      };
      expect_mistake(make, StartsWith(R"(after "a a": moves gave other results the second time)"));
    }
  }
  int calls = 0;
  const Graph reordered = line_with([&] {
    return calls++ % 2 == 0 ? std::vector<Arc>{{"a", 3}, {"b", 0}}
                            : std::vector<Arc>{{"b", 0}, {"a", 3}};
  });
  EXPECT_EQ(solve(reordered).cost.moves, 5);
}

TEST(PuzzleMistakes, FarFromTheStartAreErrorsToo) {
  // Both show only when the win is replayed: in states that no audit samples.
  const auto line_whose_later_moves = [](std::vector<Arc> (*again)(int)) {
    return Graph{[again, seen = std::set<int>()](int state) mutable {
                   if (state > 128 && !seen.insert(state).second) return again(state);
                   return std::vector<Arc>{{"a", state + 1, state == 150 ? 5 : 1}};
                 },
                 200'000};
  };
  const auto vanish = [](int) { return std::vector<Arc>{}; };
  const auto cheapen = [](int state) { return std::vector<Arc>{{"a", state + 1}}; };
  EXPECT_THAT(error_of([&] { decide(line_whose_later_moves(vanish)); }), HasSubstr("second time"));
  EXPECT_THAT(error_of([&] { analyze(line_whose_later_moves(cheapen)); }),
              HasSubstr("second time"));
}

TEST(PuzzleMistakes, ALowerBoundThatAWinContradictsIsAnError) {
  const Graph line = line_with([] { return std::vector<Arc>{{"a", 3}}; });
  for (const double high : {4.0, HUGE_VAL}) {
    expect_mistake(
        [&] { return BoundedGraph{line, [=](int state) { return state == 2 ? high : 0; }}; },
        AllOf(StartsWith(R"(after "a a": the lower bound is)"),
              HasSubstr(R"(but "a a a" wins from there at a cost of 3)")));
  }
  expect_mistake([&] { return BoundedGraph{line, [](int state) { return state == 2 ? NAN : 0; }}; },
                 HasSubstr("not a number"));
  // This bound hides the better win from the search, but not from the count.
  const Graph fork =
      graph_of_arcs({{0, {{"c", 1}, {"a", 2}}}, {1, {{"d", 9}}}, {2, {{"b", 9, 4}}}}, 9);
  const BoundedGraph hiding{fork, [](int state) { return state == 1 ? 4 : 0; }};
  EXPECT_THAT(error_of([&] { analyze(hiding); }), StartsWith(R"(after "c": the lower bound is 4)"));
}

TEST(PuzzleMistakes, ItsOwnExceptionComesThrough) {
  const Graph broken = line_with([]() -> std::vector<Arc> { throw std::domain_error("mine"); });
  EXPECT_THROW(solve(broken), std::domain_error);
  EXPECT_THROW(analyze(broken), std::domain_error);
}

/// Every string of the two letters, with a win far down one of them.
struct Words {
  static std::string start() { return std::string(1000, ' '); }
  static bool is_won(const std::string& word) { return word.ends_with(std::string(40, 'b')); }
  static void moves(const std::string& word, auto add) {
    for (const char letter : {'a', 'b'}) add(letter, word + letter);
  }
};

struct GuidedWords : Words {
  static double estimate(const std::string& word) {
    return -static_cast<double>(word.size() - word.find_last_not_of('b'));
  }
};

TEST(PuzzleLimits, EndASpaceWithoutEnd) {
  const std::atomic<bool> cancelled = true;
  const std::vector<std::pair<Limits, Stop>> cases{{{.time = Seconds(0.02)}, Stop::Time},
                                                   {{.memory_bytes = 1 << 20}, Stop::Memory},
                                                   {{.memory_bytes = 1}, Stop::Memory},
                                                   {{.nodes = 100}, Stop::Nodes},
                                                   {{.cancel = &cancelled}, Stop::Cancelled}};
  for (const auto& [limits, stop] : cases) {
    const PuzzleOutcome outcome = solve(Words{}, limits);
    EXPECT_TRUE(outcome.status == Status::Unknown && outcome.stop == stop);
    const PuzzleAnalysis analysis = analyze(Words{}, limits);
    EXPECT_TRUE(analysis.stop == stop && analysis.stops.census == stop && !analysis.census);
  }
  // The states themselves fill the megabyte.
  EXPECT_LT(solve(Words{}, {.memory_bytes = 1 << 20}).nodes, 600U);
  EXPECT_EQ(solve(Words{}, {.nodes = 100}).lower_bound, 6);
  EXPECT_THAT(error_of([] { graph_of(Words{}); }), HasSubstr("at most 5000 states"));
}

TEST(PuzzleLimits, AGuessFindsAWinThatIsKeptAtTheLimit) {
  const PuzzleOutcome cut = solve(GuidedWords{}, {.nodes = 3000});
  ASSERT_EQ(cut.status, Status::Unknown);
  EXPECT_EQ(cut.best_found.value().cost.moves, 40);
  EXPECT_EQ(decide(GuidedWords{}, {.nodes = 100}).status, Status::Solved);
  // This guess leads away from the win for ever.
  const GuessingGraph misled{
      {[](int n) { return std::vector<Arc>{{"up", n + 1}, {"down", n - 1}}; }, -30},
      [](int n) { return -n; }};
  EXPECT_EQ(decide(misled).status, Status::Solved);
  EXPECT_EQ(solve(misled).cost.moves, 30);
}

TEST(PuzzleLimits, ADeadEndIsFoundInASpaceWithoutEnd) {
  // Every step can be taken back, but for the fall from the third.
  const Graph stairs{[](int n) {
                       if (n < 0) return std::vector<Arc>{};
                       return std::vector<Arc>{{"up", n + 1},
                                               {"down", n == 3 ? -1 : std::max(n - 1, 0)},
                                               {"out", 1 << 30}};
                     },
                     1 << 30};
  const PuzzleAnalysis found = analyze(stairs, {.nodes = 100'000});
  EXPECT_EQ(found.dead_ends.value().stuck_after, (MoveNames{"up", "up", "up", "down"}));
}

TEST(PuzzlePicture, MarksBestRoutesAndDeadEndsAndKeepsTextAsText) {
  const Graph fork = graph_of_arcs(
      {{0, {{R"("\N&lt;)", 1}, {"slow", 2, 5}, {"fall", 3}}}, {1, {{"b", 9}}}, {2, {{"c", 9}}}}, 9);
  const StateGraph graph = graph_of(fork).value();
  std::string best;
  for (const StateGraph::Edge& move : graph.moves) best += move.is_best ? move.name + ' ' : "";
  EXPECT_EQ(best, R"("\N&lt; b )");
  EXPECT_THAT(to_dot(graph),
              AllOf(HasSubstr(R"dot(0 -> 1 [label=" \"\\N&amp;lt; (1)", color="#1a7f37")dot"),
                    HasSubstr(R"(3 [label="3", style="filled,dashed")"),
                    HasSubstr(R"(4 [label="4", color="#1a7f37")")));
}

TEST(Puzzle, RushHourHasNumbersForMoves) {
  const RushHour jam(
      "......"
      "..B..."
      "AAB..."
      "......"
      "......"
      "......");
  const PuzzleAnalysis found = analyze(jam);
  EXPECT_EQ(found.solutions.value().first,
            (std::vector<MoveNames>{{"B-1", "A+4"}, {"B+2", "A+4"}, {"B+3", "A+4"}}));
  EXPECT_EQ(graph_of(jam).value().states.front().label,
            "......\n..B...\nAAB...\n......\n......\n......\n");
}

}  // namespace
}  // namespace tilesolve::test
