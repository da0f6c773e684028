// What a game starts from, and what a level must be for its answers to hold.
#include <functional>
#include <memory>

#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

Level placed(const std::string& text) {
  const LevelSet set = read_levels(text, "f.toml");
  if (!set.errors.empty()) throw InputError(set.errors.front());
  return set.levels.at(0).level;
}

TEST(Start, TakesTheGemOrItemUnderEachPiece) {
  const auto moves = [](const std::string& text) { return solve(placed(text)).cost.moves; };
  const std::string at_corner = "place.start = [[1, 1]]\n";
  EXPECT_EQ(moves(at_corner + "tiles.'.' = {gem = true, crumbles = true}\nmap = '...G'"), 3);
  EXPECT_EQ(moves(at_corner + "extends = 'paint'\nmap = '....'"), 1);
  EXPECT_EQ(moves(at_corner + "map = 'KDG'"), 2);
  EXPECT_EQ(moves("place.helper = [[1, 5], [1, 7]]\nmap = 'SDG#K#*'"), 2);
  // A crate takes nothing.
  EXPECT_EQ(solve(placed("place.crate = [[1, 4]]\nmap = 'SG#*'")).status, Status::Unsolvable);
  const Outcome at_once = solve(placed(at_corner + "win = ['gems']\nmap = '*.'"));
  EXPECT_TRUE(at_once.status == Status::Solved && at_once.solution.empty());
}

TEST(Start, GivesItsItemOnlyOnceAndNeitherHurtsNorHeals) {
  EXPECT_EQ(solve(placed("place.start = [[1, 2]]\nmap = '.KDDG'")).status, Status::Unsolvable);
  EXPECT_EQ(solve(placed("place.start = [[1, 1]]\nlives = 1\nmap = '!G'")).cost,
            (Cost{.moves = 1, .distance = 1, .cost = 1}));
}

TEST(Start, UsesTheKeyThatItStandsOn) {
  const Analysis analysis = analyze(placed("place.start = [[1, 1]]\nmap = 'KDG'"));
  EXPECT_THAT(analysis.solutions.value().unused_mechanics, testing::IsEmpty());
}

TEST(Start, IsDrawnWithoutTheGemThatItHasTaken) {
  const auto draw = [](const Level& level) {
    return render_svg("", level, analyze(level, {}, {}), {.animate = true});
  };
  EXPECT_EQ(draw(level_of("S.G", "tiles.S = {start = true, gem = true}")),
            draw(level_of("S.G", "tiles.S = {start = true}")));
}

TEST(Start, CannotBePlacedOnASolidOrDeadlyTile) {
  for (const auto& [map, cause] : {std::pair("#.G", "solid tile (wall)"),
                                   {"X.G", "deadly tile (pit)"},
                                   {"(.G", "deadly tile (hole)"}}) {
    const std::string text = std::string("place.start = [[1, 1]]\nmap = '") + map + "'";
    EXPECT_THAT(
        error_of([&] { placed(text); }),
        HasSubstr(std::string("row 1, column 1: the start cannot be placed on a ") + cause));
  }
  EXPECT_EQ(solve(level_of("S.G", "tiles.S = {start = true, solid = true}")).cost.moves, 2);
}

TEST(Level, RefusesWhatAFileCouldNotState) {
  const Level good = level_of("S!G");
  const TileId spikes = good.board()[1];
  const std::vector<std::pair<std::function<void(Rules&)>, const char*>> faults{
      {[&](Rules& rules) { rules.tiles[spikes].damage = -1; }, "1:2: damage must be from 0"},
      {[&](Rules& rules) { rules.tiles[spikes].fills = true; }, "1:2: fills needs deadly"},
      {[&](Rules& rules) { rules.tiles[spikes].feature = Feature::Door | Feature::Gem; },
       "1:2: breakable, door and portal"},
      {[&](Rules& rules) { rules.tiles.edit().resize(spikes); }, "1:2: the rules have no tile"},
      {[](Rules& rules) { rules.lives = 0; }, "lives must be from 1"},
      {[](Rules& rules) { rules.max_moves = -1; }, "max_moves must be from 0"},
      {[](Rules& rules) { rules.items["key"] = -1; }, "key must be from 0"}};
  for (const auto& fault : faults) {
    const auto rules = std::make_shared<Rules>(good.rules());
    fault.first(*rules);
    EXPECT_THAT(error_of([&] { Level(rules, good.board()); }), HasSubstr(fault.second));
  }
}

TEST(Game, KeepsALevelThatWasATemporary) {
  Game game(level_of("S.G"));
  const Level other = level_of("S##/##G");
  game.play(Direction::Right);
  game.play(Direction::Right);
  EXPECT_EQ(game.standing(), Standing::Won);
}

}  // namespace
}  // namespace tilesolve::test
