// Other moves, fire, costs and changing tiles, as a designer sets them in Tiled.
#include <gmock/gmock.h>

#include "tiled/maps.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

std::string small_map_with(const std::string& list,
                           const std::string& body = layer("3,1,1,1,1,4")) {
  return tmx(3, 2, properties(list) + body);
}

/// A row whose second and fourth cells have a tile with these properties.
std::string strip_with(const std::string& list, const std::string& settings = "",
                       const std::string& more = "") {
  return tmx(
      5, 1,
      properties(settings) + more_tiles(tile(0, properties(list))) + layer("3,20,1,20,4") + more);
}

TEST(TiledMoves, AreSetByWordsOrAsInARuleFile) {
  EXPECT_EQ(answer_to(small_map_with(property("movement", "Knight"))), "[D2R]");
  EXPECT_EQ(answer_to(small_map_with(property("movement", "straight, knight"))), "[D2R]");
  EXPECT_EQ(answer_to(small_map_with(property("movement", "[{ steps = [[1, 2]] }]"))), "[D2R]");
  EXPECT_EQ(answer_to(small_map_with(property("facing", "down") + property("minimize", "cost") +
                                     property("turns", "quarter = 9"))),
            "DRR");
  EXPECT_EQ(answer_to(small_map_with(property("edge", "exit"), layer("2,3,2,2,2,2"))), "U");
  EXPECT_THAT(answer_to(small_map_with(property("movement", "knight") + property("turns", "{}"))),
              HasSubstr("turns needs every step"));
}

TEST(TiledMoves, LeaveAGamesOwnPropertiesAlone) {
  const Level level =
      read_tiled(small_map_with(property("movement", "swim") + property("turns", "20", "int") +
                                property("facing", "the sea")))
          .level;
  EXPECT_TRUE(level.is_classic());
  for (const std::string& own :
       {property("cost", "2.5", "float"), property("cost", "30", "int"), property("fire", "laser"),
        property("becomes", "a frog"), property("file", "true", "bool")}) {
    EXPECT_EQ(board_of(strip_with(own)), "S...G") << own;
  }
  const std::string wall = property("collides", "true", "bool");
  EXPECT_EQ(answer_to(strip_with(wall + property("fireproof", "true", "bool"))), "unsolvable");
}

TEST(TiledTiles, MayBurnCostOrStopOnlyOneKind) {
  EXPECT_TRUE(read_tiled(strip_with(property("fire", "true", "bool"))).level.tile_at(1).fire);
  EXPECT_TRUE(read_tiled(strip_with(property("solid", "Crates"))).level.tile_at(1).stops_crates);
  const std::string dear = strip_with(property("cost", "30", "int"), property("minimize", "cost"));
  EXPECT_EQ(solve(read_tiled(dear).level).cost.cost, 64);
}

TEST(TiledTiles, BecomeATileByItsCharacterOrItsName) {
  for (const std::string& list :
       {property("becomes.leave", "wall"), property("becomesLeave", "#"),
        property("becomes", "leave = &quot;Wall&quot;"),
        class_property("becomes", property("leave", "#") + property("tick", ""))}) {
    const Tile changing = read_tiled(strip_with(list)).level.tile_at(1);
    EXPECT_EQ(changing.on_leave, U'#') << list;
    EXPECT_EQ(changing.on_tick, std::nullopt) << list;
  }
  EXPECT_THAT(answer_to(strip_with(property("becomes.tick", "lava"))),
              HasSubstr("\"lava\" is no tile of the rules"));
  EXPECT_THAT(answer_to(strip_with(property("becomes.tick", "goal"))),
              HasSubstr("may then have only"));
}

TEST(TiledTiles, AreFoundThoughTheirNameHasANoBreakSpace) {
  EXPECT_EQ(board_of(tmx(3, 1, more_tiles(tile(0, "", "arrow\u00A0left")) + layer("3,20,4"))),
            "S<G");
}

TEST(TiledTiles, KeepAThingAsTheyChangeUnderIt) {
  const Level level =
      read_tiled(strip_with(property("becomes.tick", "ice"), "", layer("0,0,0,8,0"))).level;
  State state = initial_state(level);
  play(level, state, Direction::Right);
  EXPECT_TRUE(level.rules().tiles[tile_now(level, state, 3)].slippery);
  EXPECT_TRUE(has_gem(level, state, 3));
}

}  // namespace
}  // namespace tilesolve::test
