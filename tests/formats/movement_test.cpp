// Other moves, turning and changing tiles in files and in strings of moves.
#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(WrittenMoves, EachHasOneFormAndReadsBack) {
  const Moves moves{Direction::Up,
                    Move(Offset{}),
                    Move(Offset(-2, -1)),
                    Move(Offset(0, 1), 0, 3),
                    Move(Offset(31, 0), 2, 12),
                    Move(Offset(0, -2047))};
  EXPECT_EQ(to_string(moves), "U W [2UL] Rx3 2:[31D]x12 [2047L]");
  EXPECT_EQ(read_moves(to_string(moves)), moves);
  EXPECT_EQ(to_string(read_moves("uw[l u u],rX3")), "U W [2UL] Rx3");
  EXPECT_EQ(to_string(read_moves("2w2[ur][r]Rx1")), "W W [UR] [UR] R R");
  EXPECT_EQ(to_string(read_moves("2(rw)")), "RWRW");
}

TEST(WrittenMoves, FaultsAreNamedAtTheirPlace) {
  for (const auto& [text, error] : {std::pair("R[UL", "moves:1:2: a jump is its rows and columns"),
                                    std::pair("[1,2]", "moves:1:1: a jump is"),
                                    std::pair("[2048U]", "moves:1:1: a jump goes at most 2047"),
                                    std::pair("Rx", "moves:1:2: a number of legs"),
                                    std::pair("Rx10001", "moves:1:2: a number of legs")}) {
    EXPECT_THAT(error_of([text = text] { read_moves(text); }), StartsWith(error));
  }
}

TEST(WrittenMoves, NoneTurnsIntoADirectionOrIsPlayedUnasked) {
  EXPECT_EQ(Direction(read_moves("R").front()), Direction::Right);
  const Level level =
      level_of("S.&G", "movement = [{ steps = 'straight', range = [2, 3] }, { steps = 'wait' }]");
  for (const char* text : {"Rx4", "[UR]", "Wx2"}) {
    const Move move = read_moves(text).front();
    EXPECT_THAT(error_of([&] { letter_of(move); }), HasSubstr("is none of the four directions"));
    EXPECT_THAT(error_of([&] { replay(level, {move}); }), HasSubstr("they have Ux2..x3 Dx2..x3"));
    EXPECT_THAT(error_of([&] { replay(level_of("S.G"), {move}); }), HasSubstr("they have U D L R"));
  }
  EXPECT_EQ(error_of([&] { replay(level, read_moves("1:W")); }), "only the hero waits");
}

TEST(MoveRules, ThatMakeNoSenseAreRefusedWithLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"movement = []", "must be a list of one or more kinds"},
      {"movement = [{ cost = 2 }]", "needs at least one step"},
      {"movement = [{ steps = 'bishop' }]", R"(must be "straight", "diagonal")"},
      {"movement = [{ steps = [0, 1] }]", "each step is [down, right]"},
      {"movement = [{ steps = [[0, 2048]] }]", "from -2047 to 2047"},
      {"movement = [{ steps = 'straight' }, { steps = [[0, 1]] }]", "[0, 1] is there twice"},
      {"movement = [{ steps = 'wait', range = [1, 2] }]", "a wait has no range"},
      {"movement = [{ steps = 'knight', range = [0, 2] }]", "range is [fewest, most]"},
      {"movement = [{ steps = 'knight', range = [3, 2] }]", "the smaller first"},
      {"movement = [{ steps = 'knight', cost = -1 }]", "a whole number from 0"},
      {"movement = [{ steps = 'knight', use = 1 }]", R"(did you mean "uses")"},
      {"movement = [{ steps = 'knight', range = [1, 10000] }, { steps = 'diagonal', range = [1, "
       "10000] }]",
       "more than 100000 moves"},
      {"turns = { half = 1 }", R"(unknown key "half")"},
      {"turns = {}\nmovement = [{ steps = 'diagonal' }]", "turns needs every step"},
      {"facing = 'north'", R"(must be "U", "D", "L", "R" or "any")"},
      {"edge = 'exit'\nwin = ['gems']", R"(win must list "goal")"},
      {"tiles.x = { solid = 'hero' }", R"("pieces" or "crates")"},
      {"tiles.x = { solid = 'crates', crate = true }", "cannot stand on a solid"},
      {"tiles.x = { fire = true, fireproof = true }", "both fire and fireproof"},
      {"tiles.x = { becomes = '#' }", "must be a table such as"},
      {"tiles.x = { becomes = { enter = '#' } }", R"(unknown key "enter")"},
      {"tiles.x = { becomes = { leave = '?' } }", "the rules have no such tile"},
      {"tiles.x = { becomes = { leave = 'G' } }", "may then have only"},
      {"tiles.x = { becomes = { leave = 'S' } }", "may then have only"},
      {"tiles.x = { becomes = { tick = '*' } }", "cannot have a gem"},
      {"tiles.x = { gem = true, becomes = { tick = '.' } }", "cannot have a gem"},
      {"tiles.x = { goal = true, becomes = { tick = '.' } }", "beside becomes"}};
  for (const auto& [rules, cause] : faults) {
    const std::string error =
        error_of([&rules = rules] { read_rules("lives = 2\n" + rules, "r.toml"); });
    EXPECT_THAT(error, StartsWith("r.toml:2:")) << rules;
    EXPECT_THAT(error, HasSubstr(cause)) << rules;
  }
}

TEST(MoveRules, TilesThatTakeTooLongToRepeatAreRefused) {
  Rules rules = *load_rules("ice");
  std::vector<TileId> cells{*rules.find_tile(U'S'), *rules.find_tile(U'G')};
  char32_t first = 0x100;
  for (const char32_t period : {7U, 11U, 13U, 17U, 19U, 23U}) {
    cells.push_back(static_cast<TileId>(rules.tiles.size()));
    for (char32_t form = 0; form < period; ++form)
      rules.define({.symbol = first + form, .on_tick = first + (form + 1) % period});
    first += period;
  }
  const auto make = [&](int width) {
    Level(std::make_shared<Rules>(rules), Board(width, 1, {cells.begin(), cells.begin() + width}));
  };
  EXPECT_EQ(error_of([&] { make(7); }), "no error");
  EXPECT_THAT(error_of([&] { make(8); }), HasSubstr("more than 1000000 ticks"));
}

}  // namespace
}  // namespace tilesolve::test
