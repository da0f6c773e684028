// Cells with nothing on them, and objects with a name in place of a class.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tiled/maps.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

TEST(TiledEmptyCells, AreAnErrorWhereTheGroundIsDrawn) {
  const Sandbox box;
  const std::string infinite =
      "<layer><data encoding='csv'><chunk x='-4' y='0' width='4' "
      "height='2'>3,0,4,0,1,1,1,0</chunk></data></layer>";
  const std::string json =
      R"({"orientation":"orthogonal","width":3,"height":2,"tilewidth":8,"tileheight":8,)"
      R"("tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"start"},{"id":1,"type":"goal"}]}],)"
      R"("layers":[{"type":"tilelayer","data":[1,0,2,3,3,3]}]})";
  for (const std::string& map :
       {tmx(3, 2, layer("3,0,4,1,1,1")), tmx(3, 2, layer("9,0,9,9,9,9") + layer("3,0,4,0,0,0")),
        tmx(3, 2,
            layer("3,0,4,0,0,0") + objects("<object type='floor' y='10' width='30' height='10'/>")),
        tmx(3, 2, infinite, "infinite='1'"), json}) {
    const std::string error = board_of(map);
    EXPECT_THAT(error, HasSubstr(", y 0 is empty on every layer")) << map;
    EXPECT_EQ(board_of(box, map, advised_line(error)), "S#G/...") << map;
    EXPECT_EQ(board_of(box, map, "empty = 'X'"), "SXG/...") << map;
  }
  // A path through a void, ice with a hole in it, and a cell behind a portal.
  for (const std::string& map :
       {tmx(4, 2, layer("3,9,9,4,0,0,0,0")), tmx(4, 2, layer("3,5,5,5,5,0,5,4")),
        tmx(7, 1, layer("3,1,4,7,2,7,0"))})
    EXPECT_THAT(board_of(map), HasSubstr("is empty")) << map;
  EXPECT_THAT(board_of(box, tmx(2, 1, layer("3,4")), "empty = '?'"), HasSubstr("no tile \"?\""));
}

TEST(TiledEmptyCells, AreFloorAmongOnlyWallsAndThings) {
  EXPECT_EQ(board_of(tmx(4, 2, layer("3,0,2,4,0,8,0,0"))), "S.#G/.*..");
  // With a flower and a puddle, a bridge, and pictures of the walls.
  EXPECT_EQ(board_of(tmx(4, 2, layer("3,9,0,4,0,5,0,0"))), "S..G/.~..");
  EXPECT_EQ(board_of(tmx(5, 1, layer("3,0,2,0,4") + layer("0,0,1,0,0"))), "S...G");
  EXPECT_EQ(board_of(tmx(3, 2, layer("0,0,0,9,9,9") + layer("3,0,4,2,2,2"))), "S.G/###");
}

TEST(TiledEmptyCells, DoNotMatterOutOfReach) {
  EXPECT_EQ(board_of(tmx(5, 1, layer("3,1,4,2,0"))), "S.G#.");
  const std::string fence =
      objects("<object type='fence' x='30'><polyline points='0,0 0,10'/></object>");
  const std::string fenced = tmx(4, 1, layer("3,1,4,0") + fence);
  EXPECT_EQ(answer_to(fenced), "RR");
  const Sandbox box;
  box.write("rules.toml", "tiled.empty = '#'");
  EXPECT_TRUE(read_any_levels(fenced, "map.tmx", {box.path("rules.toml")})
                  .levels.at(0)
                  .level.tile_at(3)
                  .solid);
}

std::string named(int column, const std::string& name, const std::string& attributes = "") {
  return fmt::format("<object {} name='{}' x='{}5' y='9'/>", attributes, name, column);
}

TEST(TiledNames, CountWhereThereIsNoClass) {
  const Sandbox box;
  box.write("maps/goal.tx", "<template><object name='Goal'/></template>");
  const std::string things =
      named(0, "START") + named(1, "wall", "type='gem'") + named(2, "wall", "type='sign'") +
      named(3, "wall") + "<object template='goal.tx' x='45' y='5'/>" +
      "<object name='wall' gid='5' x='50' y='10'/>" + "<object name='key' gid='9' x='60' y='10'/>";
  EXPECT_EQ(board_of(box, tmx(7, 1, objects(things))), "S*.#G~K");
}

TEST(TiledNames, AreMappedByTheRules) {
  const Sandbox box;
  const std::string map =
      tmx(4, 1,
          objects(named(0, "Player") + named(1, "door") + named(2, "Ghost", "type='wall'") +
                  named(3, "EXIT", "type='zone'")));
  EXPECT_THAT(board_of(map), testing::AllOf(HasSubstr(R"(add names.NAME = "S")"),
                                            HasSubstr(R"(ignored: "Player")")));
  EXPECT_EQ(board_of(box, map, "names = { player = 'S', exit = 'G' }"), "SD#G");
  EXPECT_EQ(
      board_of(box, map,
               "classes.player = 'S'\nnames = { exit = 'G', door = 'ignore', ghost = 'skip' }"),
      "S..G");
  const std::string slip = tmx(3, 1, layer("3,0,4") + objects(named(1, "walls")));
  EXPECT_THAT(board_of(slip),
              HasSubstr(R"(the name "walls" has no meaning; did you mean "wall"?)"));
  EXPECT_EQ(board_of(box, slip, advised_line(board_of(slip))), "S.G");
}

}  // namespace
}  // namespace tilesolve::test
