#include <map>
#include <set>

#include <gmock/gmock.h>

#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "search/hints/moment.hpp"

namespace tilesolve::test {
namespace {

/// Dijkstra's search on the public step function, which starts from any position.
class Finishes {
 public:
  explicit Finishes(const Level& level) : level_(level), moves_(PlainGame(level).all_moves()) {}

  std::optional<Par> best_from(const Game& game) const {
    if (game.standing() == Standing::Lost) return std::nullopt;
    const auto most_moves = query_of(game).max_moves;
    std::set<std::pair<Par, State>> open{{{}, game.record().state}};
    std::set<std::pair<State, std::int64_t>> closed;
    while (!open.empty()) {
      const auto [par, state] = open.extract(open.begin()).value();
      if (has_won(level_, state)) return par;
      if (par.second == most_moves || !closed.emplace(state, most_moves ? par.second : 0).second)
        continue;
      for (const Move move : moves_) {
        State next = state;
        const auto [ending, cost] = play(level_, next, move);
        if (is_playable(ending))
          open.insert({{par.first + cost[level_.rules().minimize], par.second + 1}, next});
      }
    }
    return std::nullopt;
  }

  void expect_true(const Game& game, const std::vector<MoveValue>& values) const {
    std::size_t legal = 0;
    for (const Move move : game.standing() == Standing::Playing ? moves_ : Moves{}) {
      Game next = game;
      if (next.play(move).result.ending == Ending::NoMove) continue;
      ++legal;
      const auto value = std::ranges::find(values, move, &MoveValue::move);
      ASSERT_NE(value, values.end()) << show(level_);
      const auto truth = best_from(next);
      EXPECT_EQ(value->status, truth ? Status::Solved : Status::Unsolvable) << show(level_);
      EXPECT_EQ(Par(value->total, value->moves), truth.value_or(Par{})) << show(level_);
    }
    EXPECT_EQ(values.size(), legal);
  }

 private:
  const Level& level_;
  Moves moves_;
};

Level small_sample(Random& random) {
  while (true) {
    Sample sample = random_sample(random);
    if (sample.truth.reachable_states < 120 && (sample.truth.is_solvable || random.percent(10)))
      return std::move(sample.level);
  }
}

Game after_random_moves(const Level& level, Random& random, int tries) {
  const Moves all = PlainGame(level).all_moves();
  Game game(level);
  for (; tries > 0 && game.standing() == Standing::Playing; --tries) game.play(random.pick(all));
  return game;
}

TEST(Hints, ValuesAndMistakesAgreeWithBruteForce) {
  Random random(60);
  int wasted_before_fatal = 0;
  for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
    const Level level = small_sample(random);
    const Finishes finishes(level);
    const Game game = after_random_moves(level, random, random.between(0, 12));
    finishes.expect_true(game, move_values(game));

    Game replayed(level);
    const auto par = finishes.best_from(replayed);
    std::optional<std::size_t> wasted;
    std::optional<std::size_t> fatal;
    for (const Move move : game.moves()) {
      replayed.play(move);
      const Cost& spent = replayed.record().cost;
      const auto left = finishes.best_from(replayed);
      if (!left && !fatal) fatal = spent.moves;
      if (!wasted && (!left || Par(left->first + spent[level.rules().minimize],
                                   left->second + spent.moves) != par))
        wasted = spent.moves;
    }
    const Verification graded = verify(level, game.moves());
    EXPECT_EQ(graded.first_wasted_move.number, wasted) << show(level) << to_string(game.moves());
    EXPECT_EQ(graded.first_fatal_move.number, fatal) << show(level) << to_string(game.moves());
    wasted_before_fatal += wasted && fatal && wasted < fatal ? 1 : 0;
  }
  EXPECT_GT(wasted_before_fatal, 10);
}

int expect_true_labels(const Level& level) {
  const Labels labels = label(std::array{&level}).front();
  EXPECT_EQ(labels.values.size(), labels.outcome.solution.size());
  Game game(level);
  for (std::size_t made = 0; made < labels.values.size();
       game.play(labels.outcome.solution[made++]))
    Finishes(level).expect_true(game, labels.values[made]);
  return static_cast<int>(labels.values.size());
}

TEST(Hints, LabelsAgreeWithBruteForce) {
  Random random(61);
  int states = 0;
  for (int round = 0; round < rounds(120) && !HasFailure(); ++round)
    states += expect_true_labels(small_sample(random));
  EXPECT_GT(states, 100);
}

TEST(Hints, TheRetrogradeSearchAgreesWithBruteForce) {
  Random random(62);
  int states = 0;
  for (int round = 0; round < rounds(250) && !HasFailure(); ++round) {
    std::string cells = "SG$:" + std::string(random.percent(40) ? "$:" : "");
    while (cells.size() < 16) cells += random.pick(std::string_view("..........#X|_"));
    random.shuffle(cells);
    for (const std::size_t place : {12U, 8U, 4U}) cells.insert(place, "/");
    const std::array rules{"", "win = ['targets']", "edge = 'fall'", "max_moves = 9"};
    states += expect_true_labels(level_of(cells, random.pick(rules)));
  }
  EXPECT_GT(states, 150);
}

TEST(Positions, AreTakenAsPlayLeavesThem) {
  Random random(63);
  for (int round = 0; round < rounds(1500) && !HasFailure(); ++round) {
    const Level level = random_extended(random);
    const Game game = after_random_moves(level, random, random.between(0, 12));
    if (game.standing() == Standing::Lost) continue;
    State state = game.record().state;
    state.phase = state.spread = 0;
    std::ranges::reverse(state.crates);
    EXPECT_EQ(error_of([&] {
                const Game resumed(level, state, game.record().cost.moves);
                EXPECT_TRUE(resumed == game) << show(level) << to_string(game.moves());
                EXPECT_EQ(std::hash<Game>{}(resumed), std::hash<Game>{}(game));
              }),
              "no error")
        << show(level) << to_string(game.moves());
  }
}

TEST(Positions, ThatNoMovesLeadToAreRefusedOrSolvedRightly) {
  Random random(64);
  Compared compared;
  for (int round = 0; round < rounds(1500) && !HasFailure(); ++round) {
    const Level level = small_sample(random);
    const auto any_cell = [&] { return static_cast<Cell>(random.below(level.board().size())); };
    State state = initial_state(level);
    state.cell = any_cell();
    for (auto* cells : {&state.crates, &state.helpers}) {
      if (!cells->empty() && random.percent(50)) cells->back() = any_cell();
    }
    if (random.percent(30)) state.changed.push_back(any_cell());
    std::optional<Game> game;
    if (error_of([&] { game.emplace(level, state, random.between(0, 3)); }) != "no error") continue;
    const Outcome outcome = solve(*game);
    compared.add(outcome.status);
    const std::optional<Par> found =
        outcome.is_best()
            ? std::optional(Par(outcome.cost[level.rules().minimize], outcome.cost.moves))
            : std::nullopt;
    EXPECT_EQ(found, Finishes(level).best_from(*game)) << show(level) << "hero on " << state.cell;
  }
  EXPECT_GT(compared.of_each(), 50);
}

TEST(Positions, ThatCannotBeAreRefusedWithTheCell) {
  const Level level = level_of("S#K/.DG");
  const auto error_with = [&](Cell hero, std::vector<Cell> changed) {
    return error_of([&] { Game(level, {.cell = hero, .changed = std::move(changed)}); });
  };
  EXPECT_EQ(error_with(1, {}), "in the position, row 1, column 2 cannot hold a piece");
  EXPECT_THAT(error_with(0, {4}), testing::HasSubstr("more doors are open"));
  EXPECT_THAT(error_with(6, {}), testing::HasSubstr("off the board"));
  EXPECT_THAT(error_with(0, {3}), testing::HasSubstr("has nothing that can be taken"));
  EXPECT_EQ(error_with(4, {4, 2}), "no error");
}

TEST(Hints, LeadToAWinThoughNoSearchProvesOneBest) {
  const Level level =
      level_of("@---#----/-$$---$--/--#-$-#--/-$--#--../--#---.../", "extends = 'sokoban'");
  const Limits limits{.nodes = solve(level).nodes * 3 / 4, .patience = Seconds(1000)};
  Game game(level);
  const Outcome first = hint(game, limits);
  ASSERT_FALSE(first.is_best());
  while (game.standing() == Standing::Playing) {
    const Outcome next = hint(game, limits);
    EXPECT_EQ(next.nodes, 0U);
    game.play(next.next_move().value());
  }
  EXPECT_EQ(game.moves(), first.known_win());

  Game again(level);
  again.plans = game.plans;
  EXPECT_TRUE(hint(again, {.patience = Seconds(1000)}).is_best());
}

TEST(Hints, SkipACircleInAPlan) {
  const Level level = level_of("S..G");
  const Moves moves = read_moves("RLRRR");
  const LevelMoment start(level);
  EXPECT_EQ(to_string(start.rest_of(start, {moves, replay(level, moves).cost}).value().moves),
            "RRR");
}

TEST(Hints, DecideGivesAWinFromEveryEngine) {
  for (const char* rows : {"S.!/#.G", "S~~/#~G", "S$:/..G"}) {
    const Level level = level_of(rows);
    EXPECT_EQ(replay(level, decide(level).solution).verdict, Verdict::Wins) << rows;
  }
}

struct CountTo25 {
  [[nodiscard]] static int start() { return 1; }
  [[nodiscard]] static bool is_won(int number) { return number == 25; }
  static void moves(int number, auto add) {
    if (number >= 25) return;
    add("+1", number + 1);
    add("x2", number * 2);
  }
};

TEST(Hints, ServeAPuzzleToo) {
  const Puzzle puzzle = CountTo25{};
  EXPECT_EQ(hint(puzzle).next_move(), "+1");
  const PuzzleOutcome followed = hint(puzzle.after({"+1", "+1"}));
  EXPECT_EQ(to_string(followed.solution), "x2 x2 x2 +1");
  EXPECT_EQ(followed.nodes, 0U);

  const auto values = move_values(puzzle.after(read_move_names("x2 x2 x2 x2")));
  EXPECT_EQ(values.at(0).total, 8);
  EXPECT_EQ(values.at(1).status, Status::Unsolvable);
  EXPECT_EQ(move_values(puzzle, {.nodes = 1}).at(0).status, Status::Unknown);

  const PuzzleVerification graded = verify(puzzle, read_move_names("x2 x2 x2 x2 x2"));
  EXPECT_EQ(graded.first_wasted_move.number, 2U);
  EXPECT_EQ(graded.first_fatal_move.number, 5U);
}

TEST(Grading, NamesWhatALimitLeftOpen) {
  const Level level = level_of("S.K/.#./GD*");
  EXPECT_THAT(
      to_json("", level, verify(level, read_moves("right, left"), {.nodes = 0})),
      testing::EndsWith(R"("first_wasted_move":null,"first_fatal_move":null,"reasons":{)"
                        R"("first_wasted_move":"node limit","first_fatal_move":"node limit"}})"));
}

TEST(Grading, ReadsWordsAndStatesALevelInWords) {
  EXPECT_EQ(to_string(read_moves("Up, LEFT; down right wait 1:up 2left.")), "U L D R W 1:U L L");
  EXPECT_EQ(error_of([] { read_moves("dow"); }), "moves:1:2: \"o\" is no move: use U, D, L and R");
  EXPECT_THAT(to_prompt(Game(level_of("S=[G"))),
              testing::HasSubstr("the signal \"red\" is reversed"));
  Game game(level_of("@$ .", "extends = 'sokoban'"));
  game.play(Direction::Right);
  EXPECT_THAT(
      to_prompt(game),
      testing::HasSubstr("\n-@$.\n\n-  plain floor\n@  you, on this ground: plain floor\n"));
}

}  // namespace
}  // namespace tilesolve::test
