#include "report/narration.hpp"

#include <set>

#include <gmock/gmock.h>

#include "helpers/levels.hpp"
#include "helpers/random_move.hpp"
#include "lively_levels.hpp"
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
            "to row 1, column 2; flips the switch; opens the gate at row 1, column 3");
  EXPECT_EQ(last_move_on("S=.[[]G", "RR"),
            "to row 1, column 3; opens the gate at row 1, column 6; closes 2 gates");
  EXPECT_EQ(last_move_on("SK)G", "RR"), "to row 1, column 3; opens the lock and keeps the key");
}

TEST(Narration, CallsCratesWhatTheRulesCallThem) {
  const std::string rules = "tiles.b = { name = 'box', crate = true }";
  EXPECT_EQ(last_move_on("Sb.G", "R", rules),
            "to row 1, column 2; pushes a box to row 1, column 3");
  EXPECT_THAT(last_move_on("GSbb", "R", rules),
              HasSubstr("push the box at row 1, column 3: it is blocked by the box at"));
  EXPECT_THAT(last_move_on("Sb.G$", "R", rules), HasSubstr("pushes a crate"));
}

const std::string knights = "movement = [{ steps = 'straight' }, { steps = 'knight', uses = 1 }]";
const std::string runs = "movement = [{ steps = 'straight', range = [1, 3] }]\n";
const std::string waits = "movement = [{ steps = 'straight' }, { steps = 'wait' }]\n";
const std::string fire = "tiles.F = { fire = true }\n";
const std::string spikes = R"(tiles.u = { name = 'sunk spikes', becomes = { tick = 'A' } }
tiles.A = { name = 'risen spikes', deadly = true, becomes = { tick = 'u' } })";
const std::string sand = R"(tiles.s = { gem = true, becomes = { leave = 'r' } }
tiles.r = { name = 'raked sand', solid = true })";

TEST(Narration, TellsOtherMovesAndWhatTheySpend) {
  EXPECT_EQ(last_move_on("S../G..", "[D2R]", knights), "to row 2, column 3 (0 knight moves left)");
  EXPECT_EQ(last_move_on("SG", "W", waits), "waits at row 1, column 1");
  EXPECT_EQ(last_move_on("S.", "L", "edge = 'exit'"), "leaves the board from row 1, column 1");
  EXPECT_EQ(last_move_on("S.G/...", "RD", "minimize = 'cost'\nturns = { quarter = 10 }"),
            "to row 2, column 2 (cost 11)");
  EXPECT_EQ(last_move_on("S$...G", "Rx3", runs),
            "to row 1, column 4; pushes a crate to row 1, column 5");
  EXPECT_EQ(
      last_move_on("Sss.G", "Rx3", runs + sand),
      "to row 1, column 4; takes the gem; takes the gem; leaves 2 cells of raked sand behind");
  EXPECT_EQ(
      verdict_on("S.G", "RR", "minimize = 'cost'\nmovement = [{ steps = 'straight', cost = 4 }]"),
      "wins in 2 moves with cost 8");
  EXPECT_EQ(verdict_on("S..", "R", "edge = 'exit'"),
            "does not win: the piece ends at row 1, column 2, still on the board");
}

TEST(Narration, SaysWhyOtherMovesAreRefused) {
  EXPECT_EQ(last_move_on("S../G..", "[D2R] [U2L]", knights), "has no knight moves left");
  EXPECT_EQ(last_move_on("S../G.$", "[D2R]", knights),
            "is blocked by the crate at row 2, column 3, which only a straight step can push");
  EXPECT_EQ(last_move_on("S.G", "RL", "turns = { back = 'never' }"),
            "faces right, and may not turn back");
  EXPECT_EQ(last_move_on("S.#G", "Rx3", runs),
            "is blocked within its 3 legs by the wall at row 1, column 3");
  EXPECT_EQ(last_move_on("GS.", "Rx2", runs), "is blocked within its 2 legs by the border");
  EXPECT_EQ(last_move_on("S$.#G", "Rx2", runs),
            "cannot push the crate on from row 1, column 3: it is blocked by the wall at row 1, "
            "column 4");
  EXPECT_EQ(last_move_on("GSc~", "Rx2", runs + "tiles.c = { crate = true, slippery = true }"),
            "is blocked within its 2 legs by the crate that it pushes to row 1, column 4");
  EXPECT_EQ(last_move_on("G#/S^", "Rx2", runs), "is blocked within its 2 legs by the border");
  EXPECT_EQ(last_move_on("S.", "Rx3", runs + "edge = 'exit'"),
            "would leave the board from row 1, column 2 with legs still to go");
  EXPECT_EQ(last_move_on("S*", "L", "edge = 'exit'"),
            "is blocked by the border, with 1 gem left to take");
  EXPECT_EQ(last_move_on("SYG", "R", "tiles.Y = { solid = 'pieces' }"),
            "is blocked by the bar at row 1, column 2, which no piece can enter");
  EXPECT_THAT(last_move_on("S$RG", "R", "tiles.R = { solid = 'crates' }"),
              HasSubstr("the rim at row 1, column 3, which only pieces can enter"));
  EXPECT_EQ(last_move_on("Ss.G", "RRL", sand), "is blocked by the raked sand at row 1, column 2");
}

TEST(Narration, SaysWhoLosesToFireAndToChangingTiles) {
  EXPECT_EQ(verdict_on("GSF", "R", fire),
            "move 1 (R) loses: the piece runs into the fire at row 1, column 3");
  EXPECT_EQ(last_move_on("GS.F", "R", fire),
            "to row 1, column 3; is caught by the fire at row 1, column 3");
  EXPECT_EQ(verdict_on("G.S&F", "L", fire),
            "move 1 (L) loses: helper 1 is caught by the fire at row 1, column 4");
  EXPECT_EQ(last_move_on("G.S&F", "L", fire),
            "to row 1, column 2; helper 1 is caught by the fire at row 1, column 4");
  EXPECT_EQ(
      verdict_on("SuG", "R", spikes),
      "move 1 (R) loses: the piece dies as the tile at row 1, column 2 becomes the risen spikes");
  EXPECT_EQ(verdict_on("SuG", "WR", waits + spikes),
            "move 2 (R) loses: the piece dies on the risen spikes at row 1, column 2");
}

TEST(Narration, DrawsFireAndTilesAsTheyEnd) {
  const Level level = level_of("F.S.s.G", fire + sand);
  EXPECT_EQ(draw_route(level, read_moves("RRR"), {}), R"(      start               end
      1       5           1       5
   1  F . S → s ● G    1  F ▲ ▲ ▲ r S G
      ▲ burning  ● where the piece ends up
)");
}

TEST(Narration, DrawsDiagonalsJumpsWaitsAndExits) {
  const Level level = level_of("S..../...../.....",
                               "edge = 'exit'\nmovement = [{ steps = 'diagonal' }, { steps = "
                               "'knight' }, { steps = 'wait' }]");
  EXPECT_EQ(draw_route(level, read_moves("[DR] [U2R] W [DR] [DL] [DL]"), {}), R"(      1       5
   1  S . . … .
   2  . ○ . . ↙
   3  . . . ● .
      … waits here  ○ jumps from here  ● where the piece leaves
)");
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

TEST(Narration, HasWordsForEveryKindOfMove) {
  Random random(21);
  std::set<Ending> endings;
  for (int round = 0; round < 300; ++round) {
    const Level level = random_lively_level(random);
    Game game(level, Keep::LastMove);
    for (int tries = 0; tries < 12 && game.standing() == Standing::Playing; ++tries) {
      Moves moves = game.moves();
      moves.push_back(any_move(random, level));
      SCOPED_TRACE(show(level) + to_string(moves));
      endings.insert(game.play(moves.back()).result.ending);
      EXPECT_THAT(explain_route(level, moves, {}), HasSubstr(describe_last_move(game)));
      EXPECT_THAT(describe_verdict(level, game.record()), Not(testing::EndsWith(" ")));
    }
  }
  EXPECT_THAT(endings, testing::IsSupersetOf({Ending::NoMove, Ending::Burned, Ending::Killed}));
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
