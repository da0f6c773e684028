// Holds a level that is played as a user's own puzzle to the same level solved directly.
#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "helpers/engines.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

/// Helpers are interchangeable, so a move is named by the cell of its piece.
std::string name_in(const State& state, Move move) {
  return to_string({Move(move.direction, 0, move.legs)}) + "@" +
         std::to_string(state.cell_of(move.piece));
}

struct LevelRules {
  const Level& level;

  [[nodiscard]] State start() const { return initial_state(level); }
  [[nodiscard]] bool is_won(const State& state) const { return has_won(level, state); }
  static std::string key(State state) {
    std::ranges::sort(state.helpers);
    std::string key = fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", state.cell, state.lives,
                                  state.changed, state.helpers, state.crates, state.filled,
                                  state.switched, state.has_left, state.spread, state.phase,
                                  state.used, state.facing ? letter_of(*state.facing) : '-');
    for (const auto [cell, tile] : state.replaced) key += fmt::format(" {}={}", cell, tile);
    return key;
  }
  void moves(const State& state, auto add) const {
    for (const Move move : PlainGame(level).all_moves()) {
      State next = state;
      const MoveResult result = play(level, next, move);
      if (is_playable(result.ending))
        add(name_in(state, move), next, result.cost[level.rules().minimize]);
    }
  }
};

/// The guess is noise.
struct GuessingRules : LevelRules {
  static double estimate(const State& state) {
    return static_cast<double>(std::hash<std::string>{}(key(state)) % 100) / 7 - 3;
  }
};

/// The bound is true, and jumps about.
struct BoundedRules : LevelRules {
  [[nodiscard]] double lower_bound(const State& state) const {
    const Outcome rest = solve(level, {state, std::nullopt, level.rules().minimize});
    if (rest.status == Status::Unsolvable) return std::numeric_limits<double>::infinity();
    const auto halves = static_cast<double>(std::hash<std::string>{}(key(state)) % 3);
    return static_cast<double>(rest.cost[level.rules().minimize]) * halves / 2;
  }
};

/// A puzzle's state would have to count the moves.
Level without_move_limit(const Level& level) {
  auto rules = std::make_shared<Rules>(level.rules());
  rules->max_moves.reset();
  return {rules, level.board()};
}

MoveNames names_of(const Level& level, const Moves& moves) {
  MoveNames names;
  State state = initial_state(level);
  for (const Move move : moves) {
    names.push_back(name_in(state, move));
    play(level, state, move);
  }
  return names;
}

std::vector<FatalMove> fatal_moves_off(const Level& level, const MoveNames& route) {
  std::vector<FatalMove> fatal;
  State state = initial_state(level);
  for (std::size_t made = 0; made < route.size(); ++made) {
    LevelRules{level}.moves(State(state), [&](const std::string& name, const State& next, auto) {
      if (name == route[made]) state = next;
      if (decide(level, Query{next}).status == Status::Unsolvable) fatal.push_back({made, name});
    });
  }
  return fatal;
}

void expect_same_outcome(const Level& level, const Puzzle& puzzle, const PuzzleOutcome& found,
                         const Outcome& direct) {
  ASSERT_EQ(found.status, direct.status);
  const PuzzleCost best{direct.cost.moves, direct.cost[level.rules().minimize]};
  EXPECT_EQ(found.cost, best);
  if (found.status != Status::Solved) return;
  const PuzzleReplay record = replay(puzzle, found.solution);
  EXPECT_TRUE(record.verdict == Verdict::Wins && record.cost == best);
}

void expect_same_analysis(const Level& level, const PuzzleAnalysis& found, const Analysis& direct) {
  const auto& [count, first] = found.solutions.value();
  const auto& [can_get_stuck, stuck_after] = found.dead_ends.value();
  EXPECT_EQ(count, direct.solutions.value().count);
  ASSERT_EQ(first.size(), direct.solutions->first.size());
  EXPECT_EQ(can_get_stuck, direct.dead_ends.value().can_get_stuck);
  EXPECT_EQ(stuck_after.size(), direct.dead_ends->stuck_after.size());
  EXPECT_EQ(found.census.value().reachable, direct.census.value().reachable);
  EXPECT_EQ(found.census->stuck, direct.census->stuck);
  EXPECT_THAT(found.fatal_moves.value(),
              testing::UnorderedElementsAreArray(fatal_moves_off(level, found.outcome.solution)));
  // With one helper or none, both give their moves in one order.
  if (level.helpers().size() > 1) return;
  for (std::size_t i = 0; i < first.size(); ++i)
    EXPECT_EQ(first[i], names_of(level, direct.solutions->first[i]));
  EXPECT_EQ(stuck_after, names_of(level, direct.dead_ends->stuck_after));
}

TEST(Puzzle, ThatPlaysALevelAgreesWithTheLevelInEveryField) {
  Random random(28);
  Compared compared;
  for (int round = 0; round < rounds(600); ++round) {
    const Level level = without_move_limit(random_sample(random).level);
    const LevelRules rules{level};
    const Puzzle puzzle = round % 3 == 0   ? Puzzle(rules)
                          : round % 3 == 1 ? Puzzle(GuessingRules{rules})
                                           : Puzzle(BoundedRules{rules});
    const Tuning tuning = round % 2 == 0 ? Tuning{} : miniature(random);
    const Limits limits{.tuning = &tuning};
    const Analysis direct =
        analyze(level, {}, {.solutions = true, .dead_ends = true, .census = true});
    const PuzzleAnalysis found = analyze(puzzle, limits);
    compared.add(found.outcome.status);
    expect_same_outcome(level, puzzle, found.outcome, direct.outcome);
    expect_same_outcome(level, puzzle, solve(puzzle, limits), direct.outcome);
    expect_same_analysis(level, found, direct);

    const PuzzleOutcome any = decide(puzzle, limits);
    EXPECT_EQ(any.status, direct.outcome.status);
    EXPECT_EQ(replay(puzzle, any.solution).verdict == Verdict::Wins, any.status == Status::Solved);
    const Moves& best = direct.outcome.solution;
    const Moves played(best.begin(), best.begin() + random.below(best.size() + 1));
    const Puzzle later = puzzle.after(names_of(level, played));
    expect_same_outcome(level, later, solve(later, limits),
                        solve(level, query_after(level, played)));

    const StateGraph graph = graph_of(puzzle).value();
    EXPECT_EQ(graph.states.size(), direct.census->reachable);
    EXPECT_EQ(std::ranges::count(graph.states, true, &StateGraph::Node::is_stuck),
              direct.census->stuck);
    ASSERT_FALSE(HasFailure()) << show(level);
  }
  EXPECT_GT(compared.of_each(), 100);
}

}  // namespace
}  // namespace tilesolve::test
