#include <map>
#include <set>

#include <gtest/gtest.h>

#include "helpers/levels.hpp"
#include "helpers/random_move.hpp"

namespace tilesolve::test {
namespace {

/// How the last move ended, and the column, lives and distance after it.
struct Case {
  const char* name;
  const char* map;
  const char* rules;
  const char* moves;
  Ending ending;
  int column;
  std::int64_t lives;
  std::int64_t distance;
};

// clang-format off
const std::vector<Case> cases{
    {"walks one cell", "S..G", "", "R", Ending::Rested, 1, 3, 1},
    {"slides to the first floor", "S~~.G", "", "R", Ending::Rested, 3, 3, 3},
    {"stops at a wall", "S~~#G", "", "R", Ending::Rested, 2, 3, 2},
    {"is blocked by the border", "SG", "", "L", Ending::NoMove, 0, 3, 0},
    {"falls at once", "SG", "edge = 'fall'", "L", Ending::FellOff, 0, 3, 0},
    {"is caught by a plain goal", "S~G~", "", "R", Ending::Won, 2, 3, 2},
    {"passes a slippery goal", "S~G.", "tiles.G = {goal = true, slippery = true}", "R", Ending::Rested, 3, 3, 3},
    {"cannot break from rest", "SBG", "", "R", Ending::NoMove, 0, 3, 0},
    {"breaks, then slides through", "S~BG", "", "RR", Ending::Won, 3, 3, 3},
    {"cannot break a block that refuses it", "S~BG", "tiles.B = {breakable = true, enter = 'L'}", "RR", Ending::NoMove, 1, 3, 1},
    {"dies in a pit", "SXG", "", "R", Ending::Killed, 1, 3, 1},
    {"runs out of lives", "S!!!G", "", "RRR", Ending::OutOfLives, 3, 0, 3},
    {"has lives without end", "S!!!!G", "lives = 'unlimited'", "RRRRR", Ending::Won, 5, 1, 5},
    {"heals no higher than the start", "S!++G", "", "RRR", Ending::Rested, 3, 3, 3},
    {"is hurt before it heals", "S+G", "tiles.'+' = {damage = 3, heal = 9}", "R", Ending::OutOfLives, 1, 0, 1},
    {"is hurt by the start only on coming back", "S.G", "tiles.S = {start = true, damage = 1}", "RL", Ending::Rested, 0, 2, 2},
    {"needs a key", "SDG", "", "R", Ending::NoMove, 0, 3, 0},
    {"spends the key", "SKDDG", "", "RRR", Ending::NoMove, 2, 3, 2},
    {"takes a key once", "SKDDG", "", "RLRRR", Ending::NoMove, 2, 3, 4},
    {"cannot open a door while sliding", "S~DG", "items = {key = 1}", "R", Ending::Rested, 1, 3, 1},
    {"leaves a door open", "SDG", "items = {key = 1}", "RLRR", Ending::Won, 2, 3, 4},
    {"needs every gem", "SG*", "", "R", Ending::Rested, 1, 3, 1},
    {"wins with the gems", "SG*", "", "RRL", Ending::Won, 1, 3, 3},
    {"falls where the floor crumbled", "S%.G", "", "RRL", Ending::FellThrough, 1, 3, 3},
    {"does not enter the far portal", "S@#@G", "tiles.'@' = {portal = true, damage = 1}", "R", Ending::Rested, 3, 2, 1},
    {"slides on from a slippery portal", "S@#@G", "tiles.'@' = {portal = true, slippery = true}", "R", Ending::Won, 4, 3, 2},
    {"is turned by an arrow", "S~<G", "", "R", Ending::Rested, 0, 3, 4},
    {"rests on an arrow that is blocked", "S^G", "", "RR", Ending::Won, 2, 3, 2},
    {"is refused by a one-way tile", "S=G", "tiles.'=' = {enter = 'LU'}", "R", Ending::NoMove, 0, 3, 0},
};
// clang-format on

TEST(Move, FollowsEachRule) {
  for (const Case& expected : cases) {
    SCOPED_TRACE(expected.name);
    const Level level = level_of(expected.map, expected.rules);
    const Replay record = replay(level, read_moves(expected.moves));
    ASSERT_EQ(record.played.size(), std::string_view(expected.moves).size());
    EXPECT_EQ(record.played.back().result.ending, expected.ending);
    EXPECT_EQ(level.board().point_of(record.state.cell).x, expected.column);
    EXPECT_EQ(record.state.lives, expected.lives);
    EXPECT_EQ(record.cost.distance, expected.distance);
  }
}

TEST(Move, ThatNeverStopsLoses) {
  const auto ending = [](const Level& level) {
    return replay(level, {Direction::Right}).played.back().result.ending;
  };
  EXPECT_EQ(ending(level_of("S~>~<G")), Ending::NeverStops);
  EXPECT_EQ(ending(level_of("S>v/G^<")), Ending::NeverStops);
  EXPECT_EQ(ending(level_of("@S@G",
                            "tiles.'@' = {portal = true, slippery = true}\ntiles.S = {start = "
                            "true, slippery = true}")),
            Ending::NeverStops);
}

TEST(Move, KeepsItsChangesInOrderAndSeesThemOnComingBack) {
  const std::string rules =
      "tiles.'%' = {crumbles = true, slippery = true}\ntiles.'*' = {gem = true, slippery = true}";
  const Replay gems = replay(level_of("G>***S", rules), {Direction::Left});
  EXPECT_EQ(gems.state.changed, (std::vector<Cell>{2, 3, 4}));
  EXPECT_EQ(replay(level_of("G>%%%S", rules), {Direction::Left}).played.back().result.ending,
            Ending::FellThrough);
}

/// Acts out events on the pieces, the crates and the gates, and knows no rules.
struct Puppets {
  std::vector<Cell> pieces;
  std::multiset<Cell> crates;
  std::map<TileId, bool> is_closed;

  bool operator==(const Puppets&) const = default;

  Puppets(const Level& level, const State& state)
      : crates(state.crates.begin(), state.crates.end()) {
    for (std::size_t piece = 0; piece <= state.helpers.size(); ++piece)
      pieces.push_back(state.cell_of(piece));
    level.for_each_cell(
        [](const Tile& tile) { return !tile.gate.empty(); },
        [&](Cell gate) { is_closed[level.board()[gate]] = is_closed_gate(level, state, gate); });
  }

  void act_out(const Level& level, const Event& event) {
    using enum Event::Kind;
    if (event.is_gate_change()) {
      const bool closes = event.kind == GateClosed;
      EXPECT_NE(std::exchange(is_closed.at(level.board()[event.cell]), closes), closes);
    } else if (!event.is_crate) {
      EXPECT_EQ(pieces.at(event.piece), event.from);
      if (event.is_travel()) pieces[event.piece] = event.cell;
    } else if (event.is_travel()) {
      EXPECT_EQ(crates.erase(event.from), 1U);
      crates.insert(event.cell);
    } else if (event.kind == CrateLost || event.kind == CrateFilled) {
      EXPECT_EQ(crates.erase(event.cell), 1U);
    }
  }
};

TEST(Events, SayWhoWentWhereAndWhichGatesChanged) {
  Random random(27);
  std::set<Event::Kind> seen;
  for (int round = 0; round < 3000; ++round) {
    const Level level = random_crowd(random);
    State state = initial_state(level);
    Puppets puppets(level, state);
    for (int turn = 0; turn < 12; ++turn) {
      std::vector<Event> events;
      if (loses(play(level, state, random_move(random, level), &events).ending)) break;
      for (const Event& event : events) {
        puppets.act_out(level, event);
        seen.insert(event.kind);
      }
      ASSERT_TRUE(puppets == Puppets(level, state) && !HasFailure()) << show(level);
    }
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(Event::Kind::GateClosed) + 1);
}

TEST(Replay, GivesAVerdict) {
  const auto verdict = [](const char* moves) {
    return replay(level_of("XS.G", "max_moves = 3"), read_moves(moves)).verdict;
  };
  EXPECT_EQ(verdict("RR"), Verdict::Wins);
  EXPECT_EQ(verdict("R"), Verdict::Unfinished);
  EXPECT_EQ(verdict("LR"), Verdict::Loses);
  EXPECT_EQ(verdict("URR"), Verdict::NoMove);
  EXPECT_EQ(verdict("RRL"), Verdict::MovesAfterWin);
  EXPECT_EQ(verdict("RLRR"), Verdict::TooLong);
}

TEST(Level, WonAtTheStartNeedsNoMove) {
  const Outcome outcome =
      solve(level_of("S", "max_moves = 0\ntiles.S = {start = true, goal = true}"));
  EXPECT_EQ(outcome.status, Status::Solved);
  EXPECT_EQ(outcome.cost, Cost{});
}

TEST(Cost, IsExactPast32BitsAndRefusesToOverflow) {
  const Level level = level_of(
      "S!!!G", "lives = 'unlimited'\nminimize = 'damage'\ntiles.'!' = {damage = 1000000000000}");
  EXPECT_EQ(solve(level).cost.damage, 3'000'000'000'000);
  EXPECT_THROW(add_totals(std::int64_t{1} << 61, 1), InputError);
}

}  // namespace
}  // namespace tilesolve::test
