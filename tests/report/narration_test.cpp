#include "report/narration.hpp"

#include <gmock/gmock.h>

#include "helpers/levels.hpp"
#include "helpers/random_move.hpp"
#include "report/analysis_text.hpp"
#include "report/move_text.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string sokoban_rules = "extends = 'sokoban'";

std::string verdict_on(const char* map, const char* moves, const std::string& rules = "lives = 1") {
  const Level level = level_of(map, rules);
  return describe_verdict(level, replay(level, read_moves(moves), Keep::LastMove));
}

std::string last_move_on(const char* map, const char* moves, const std::string& rules = "") {
  const Level level = level_of(map, rules);
  Game game(level, Keep::LastMove);
  for (const Move move : read_moves(moves)) game.play(move);
  return describe_last_move(game);
}

TEST(Narration, SaysWhichMoveFailsAndWhy) {
  EXPECT_EQ(verdict_on("S.!G", "RRR"),
            "move 2 (R) loses: the piece runs out of lives on the spikes at row 1, column 3");
  EXPECT_EQ(verdict_on("SDG", "R"),
            "move 1 (R) is no move: the piece is blocked by the door at row 1, column 2, with no "
            "key to open it");
  EXPECT_EQ(verdict_on("SG", "RL"), "move 2 is one too many: the game is already won");
  EXPECT_EQ(verdict_on("S&XG", "1:R"),
            "move 1 (1:R) loses: helper 1 dies on the pit at row 1, column 3");
}

TEST(Narration, NamesWhatBlocksAMove) {
  EXPECT_EQ(last_move_on("SG", "L"), "is blocked by the border");
  EXPECT_EQ(last_move_on("G|S", "L"), "is blocked by a fence at row 1, column 2");
  EXPECT_EQ(last_move_on("S[G", "R"), "is blocked by the closed gate at row 1, column 2");
  EXPECT_EQ(last_move_on("S&G", "R"), "is blocked by helper 1 at row 1, column 2");
  EXPECT_EQ(last_move_on("S&G", "1:L"), "is blocked by the hero at row 1, column 1");
  EXPECT_EQ(last_move_on("SKD&G", "RRL 1:L R"), "is blocked by helper 1 at row 1, column 3");
}

TEST(Narration, NamesWhatBlocksACrate) {
  const std::string cannot = "cannot push the crate at row 1, column 3: it is blocked by ";
  EXPECT_EQ(last_move_on("GS$", "R"), cannot + "the border");
  EXPECT_EQ(last_move_on("GS$#", "R"), cannot + "the wall at row 1, column 4");
  EXPECT_EQ(last_move_on("GS$$.", "R"), cannot + "the crate at row 1, column 4");
  EXPECT_EQ(last_move_on("GS$B", "R"), cannot + "the block at row 1, column 4");
  EXPECT_EQ(last_move_on("S$|.G", "RR"), cannot + "a fence at row 1, column 3");
}

TEST(Narration, SaysWhereACrateGoes) {
  EXPECT_EQ(last_move_on("S$~.G", "R"), "to row 1, column 2; pushes a crate to row 1, column 4");
  EXPECT_EQ(last_move_on("S$.G", "R", "push = 'stay'"),
            "stays at row 1, column 1; pushes a crate to row 1, column 3");
  EXPECT_THAT(last_move_on("S$(G", "R"),
              HasSubstr("into the hole at row 1, column 3, and fills it"));
  EXPECT_THAT(last_move_on("S$XG", "R"), HasSubstr("the pit at row 1, column 3, where it is lost"));
  EXPECT_THAT(last_move_on("GS$", "R", "edge = 'fall'"),
              HasSubstr("off the board from row 1, column 3"));
  EXPECT_THAT(last_move_on(".$%G/..S.", "UDLLUR"), HasSubstr("through the floor that crumbled"));
  EXPECT_EQ(last_move_on("@$.", "R", sokoban_rules),
            "to row 1, column 2; pushes a crate onto the target at row 1, column 3; wins");
}

TEST(Narration, FollowsGatesAndLocks) {
  EXPECT_EQ(last_move_on("Ss[G", "R", "tiles.s = { switch = 'red' }"),
            "to row 1, column 2; flips the switch; opens the red gates");
  EXPECT_EQ(last_move_on("S=.[G", "RR"), "to row 1, column 3; closes the red gates");
  EXPECT_EQ(last_move_on("SK)G", "RR"), "to row 1, column 3; opens the lock and keeps the key");
}

TEST(Narration, SaysWhyAGoalIsNoWinYet) {
  EXPECT_EQ(last_move_on("SG*$:", "R"),
            "to the goal at row 1, column 2; no win yet, with 1 gem left to take and 1 target left "
            "to cover");
  EXPECT_EQ(verdict_on("SG*", "R"),
            "does not win: the piece ends at row 1, column 2, with 1 gem left to take");
  EXPECT_EQ(verdict_on("S.*G", "R", "win = ['goal']"),
            "does not win: the piece ends at row 1, column 2, which is no goal");
  EXPECT_EQ(verdict_on("@$-.", "R", sokoban_rules),
            "does not win: the piece ends at row 1, column 2, with 1 target left to cover");
}

TEST(Narration, ExplainsASokobanSolution) {
  const Level level = level_of("@--$-.", sokoban_rules);
  const Outcome outcome = solve(level);
  EXPECT_EQ(describe_outcome(level, outcome, {}), "solved in 4 moves with 2 pushes: RRRR");
  EXPECT_EQ(explain(level, outcome, {}), R"(  LURD: rrRR
      start             end
      1       5         1       5
   1  @ - - $ - .    1    - - → @ *
   1. RR to row 1, column 3
   3. R to row 1, column 4; pushes a crate to row 1, column 5
   4. R to row 1, column 5; pushes a crate onto the target at row 1, column 6; wins
)");
}

TEST(Narration, ShowsPiecesAndCratesWhereTheyAreNow) {
  const Level level = level_of("S$.:G/&....");
  const Moves played = read_moves("R 1:R 1:R");
  const std::string text = explain(level, solve(level, query_after(level, played)), {}, played);
  EXPECT_THAT(text, HasSubstr("   1  . S $ : G "));
  EXPECT_THAT(text, HasSubstr("   2  . . 1 . . "));
  EXPECT_THAT(text, Not(HasSubstr("LURD")));
}

TEST(Narration, ShowsPlacedThingsAndChangedGates) {
  const Level level = read_levels(
                          "place = { start = [[1, 1]], crate = [[1, 2]], goal = [[2, 1]] }\n"
                          "map = \"..=[\\n!...\"")
                          .levels.at(0)
                          .level;
  EXPECT_EQ(draw_board(level, replay(level, read_moves("R")).state, {}, {}), R"(      1
   1  . S $ ░
   2  ◎ . . .
      ░ gate, now open  ◎ goal
)");
}

TEST(Narration, ExplainsWhatNoMovesAchieve) {
  const auto why = [](const char* map) {
    const Level level = level_of(map, sokoban_rules);
    return explain(level, solve(level), {});
  };
  EXPECT_THAT(why(".@$"), HasSubstr("No moves end with a crate on every target."));
  EXPECT_THAT(why("@$.."), HasSubstr("There are too few crates: 1 for 2 targets."));
}

TEST(Narration, GivesBothBoundsOfAnUnknownOutcome) {
  const auto describe = [](const std::string& minimize, std::int64_t lower_bound) {
    const Level level = level_of("@$-./----", sokoban_rules + "\nminimize = '" + minimize + "'");
    const Moves moves = read_moves("DURR");
    const Solution found{moves, replay(level, moves).cost};
    return describe_outcome(level, {.lower_bound = lower_bound, .best_found = found}, {});
  };
  EXPECT_EQ(describe("moves", 2),
            "unknown (time limit): solvable; the best is between 2 and 4 moves; found 4 moves with "
            "2 pushes: DURR");
  EXPECT_THAT(describe("pushes", 1), HasSubstr("the best is between 1 and 2 pushes"));
  EXPECT_THAT(describe("pushes", 2), HasSubstr("the best has 2 pushes, and at most 4 moves"));
}

TEST(Narration, NamesEachOpenPartsOwnLimit) {
  const Level level = level_of("S.G");
  Analysis analysis = analyze(level, {}, {.solutions = true, .dead_ends = true});
  analysis.stops = {.census = Stop::Memory, .removable = Stop::Time};
  const std::string text = describe_analysis(level, analysis, {});
  EXPECT_THAT(text, HasSubstr("states            unknown (memory limit)"));
  EXPECT_THAT(text, HasSubstr("removable         unknown (time limit)"));
  EXPECT_THAT(to_json("", level, analysis),
              HasSubstr(R"("reasons":{"reachable_states":"memory limit","stuck_states":"memory )"
                        R"(limit","untouched":"memory limit","removable":"time limit"})"));
}

TEST(Narration, HasWordsForEveryMoveOfEveryLevel) {
  Random random(17);
  for (int round = 0; round < 150; ++round) {
    const Level level = random_crowd(random);
    SCOPED_TRACE(show(level));
    Moves moves;
    for (int tries = 0; tries < 12; ++tries) {
      moves.push_back(random_move(random, level));
      const Replay record = replay(level, moves);
      if (record.played.size() < moves.size()) break;
      Game game(level, Keep::LastMove);
      for (const Move move : moves) game.play(move);
      const std::string text = describe_last_move(game);
      SCOPED_TRACE(to_string(moves) + ": " + text);
      EXPECT_EQ(text.find("pushes a crate") != std::string::npos,
                record.played.back().result.cost.pushes > 0);
      EXPECT_FALSE(text.ends_with("with "));
      EXPECT_THAT(explain_route(level, moves, {}), HasSubstr(text));
      if (record.verdict != Verdict::Unfinished) moves.pop_back();
    }
  }
}

TEST(Narration, DrawsALongRouteAsItsShortForm) {
  const Level walk = level_of("S.!/..G", "lives = 'unlimited'");
  EXPECT_EQ(draw_route(walk, read_moves("5000(RRLL)DR"), {}),
            draw_route(walk, read_moves("RRLLDR"), {}));
  // The walks between pushes are left out, wherever a stretch of moves ends.
  const Level shed = level_of(".S$../G....");
  EXPECT_EQ(draw_route(shed, read_moves("300(RDRRULDLLU)R"), {}),
            draw_route(shed, read_moves("RDRRULDLLUR"), {}));
}

}  // namespace
}  // namespace tilesolve::test
