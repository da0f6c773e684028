#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tiled/maps.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

/// The top three rows of a map, 4 cells wide, with the objects in a layer of walls.
std::string covered_by(const std::string& body, const std::string& map_attributes = "") {
  const std::string walls = objects(body, "class='wall'");
  return board_of(tmx(4, 4, walls + layer("0,0,0,0,0,0,0,0,0,0,0,0,3,4,0,0"), map_attributes))
      .substr(0, 14);
}

TEST(TiledGeometry, RectanglesCoverTheCellsWhoseCentresTheyHold) {
  EXPECT_EQ(covered_by("<object x='10' y='0' width='20' height='20'/>"), ".##./.##./....");
  EXPECT_EQ(covered_by("<object x='8.5' y='1' width='23' height='20'/>"), ".##./.##./....");
  EXPECT_EQ(covered_by("<object x='-1e9' y='10' width='1e12' height='10'/>"), "..../####/....");
  EXPECT_EQ(covered_by("<object x='20' width='30' height='10' rotation='90'/>"), ".#../.#../.#..");
}

TEST(TiledGeometry, SmallAndThinShapesStillCount) {
  EXPECT_EQ(covered_by("<object x='10' y='20'><point/></object>"), "..../..../.#..");
  EXPECT_EQ(covered_by("<object x='31' y='1' width='2' height='2'/>"), "...#/..../....");
  EXPECT_EQ(covered_by("<object x='11' width='2' height='30'/>"), ".#../.#../.#..");
  EXPECT_EQ(covered_by("<object y='11' width='30' height='2'/>"), "..../###./....");
}

TEST(TiledGeometry, OtherShapes) {
  EXPECT_EQ(covered_by("<object width='40' height='40'><ellipse/></object>"), ".##./####/####");
  EXPECT_EQ(covered_by("<object><polygon points='0,0 32,0 0,32'/></object>"), "###./##../#...");
  EXPECT_EQ(covered_by("<object x='5' y='5'><polyline points='0,0 20,0 20,20'/></object>"),
            "###./..#./..#.");
}

TEST(TiledGeometry, TileObjectsStandOnTheirAnchor) {
  EXPECT_EQ(covered_by("<object gid='9' x='10' y='20'/>"), "..../.#../....");
  EXPECT_EQ(covered_by("<object gid='9' x='10' y='20' width='20' height='20'/>"), ".##./.##./....");
  const std::string centred = "<tileset firstgid='20' objectalignment='topright'/>";
  EXPECT_EQ(board_of(tmx(4, 1,
                         centred + layer("3,0,0,4") +
                             objects("<object type='pit' gid='20' x='20' y='0'/>"))),
            "SX.G");
}

TEST(TiledGeometry, CapsulesHaveRoundEnds) {
  EXPECT_EQ(covered_by("<object width='40' height='40'><capsule/></object>"), ".##./####/####");
  EXPECT_EQ(covered_by("<object x='-60' width='100' height='40'><capsule/></object>"),
            "###./####/####");
  EXPECT_EQ(covered_by("<object y='-60' width='40' height='90'><capsule/></object>"),
            "####/####/.##.");
}

TEST(TiledGeometry, ATilesetsOffsetMovesObjectsAndIsStretchedWithThem) {
  const auto moved = [](const std::string& body) {
    return board_of(tmx(4, 2,
                        more_tiles("<tileoffset x='10' y='10'/>" + tile(0, "", "wall")) +
                            layer("3,0,0,0,4,0,0,0") + body));
  };
  EXPECT_EQ(moved(objects("<object gid='20' x='0' y='10'/>")), "S.../G#..");
  EXPECT_EQ(moved(objects("<object gid='20' x='0' y='10' width='20' height='10'/>")), "S.../G.##");
  EXPECT_EQ(moved(objects("<object gid='20' x='30' y='0' rotation='90'/>")), "S.../G.#.");
  EXPECT_EQ(moved(layer("0,20,0,0,0,0,0,0")), "S#../G...");
}

TEST(TiledGeometry, ATallSpriteStandsOnTheCellAtItsFoot) {
  const auto tall = [](const std::string& type, int x, const std::string& more = "") {
    return fmt::format("<object {} type='{}' gid='9' x='{}' y='30' width='10' height='30'/>", more,
                       type, x);
  };
  EXPECT_EQ(board_of(tmx(
                7, 3,
                objects(tall("start", 0) + tall("goal", 10) + tall("key", 20) + tall("portal", 30) +
                        tall("portal", 40) + tall("heart", 50) + tall("wall", 60)))),
            "......#/......#/SGK@@+#");
  EXPECT_EQ(board_of(tmx(5, 3,
                         objects(tall("start", 0, "width='30' gid='1073741833'") +
                                 tall("goal", 30, "width='20' height='10'")))),
            "...../...../.S.GG");
}

TEST(TiledGeometry, ObliqueMapsAreTheSameGrid) {
  const std::string oblique = "orientation='oblique' skewx='10' skewy='-5'";
  EXPECT_EQ(covered_by("<object x='10' width='20' height='20'/>", oblique), ".##./.##./....");
  EXPECT_EQ(covered_by("<object gid='9' x='10' y='30'/>", oblique), "..../..../.#..");
  // An offset is measured on the screen, where the next row is also one cell to the right.
  EXPECT_EQ(board_of(tmx(2, 2, layer("3,4,0,0") + layer("2,0,0,0", "offsetx='10' offsety='10'"),
                         oblique)),
            "SG/#.");
  EXPECT_THAT(board_of(tmx(1, 1, "", "orientation='oblique' skewx='10' skewy='10'")),
              HasSubstr("flatten"));
}

TEST(TiledGeometry, IsometricMapsAreTheSameGrid) {
  const std::string isometric = "orientation='isometric' tilewidth='20'";
  EXPECT_EQ(covered_by("<object x='10' width='20' height='10'/>", isometric), ".##./..../....");
  EXPECT_EQ(covered_by("<object gid='9' x='30' y='20' width='20' height='40'/>", isometric),
            "..../..#./....");
  EXPECT_EQ(
      board_of(tmx(3, 1, layer("3,0,4") + layer("2,0,0", "offsetx='10' offsety='5'"), isometric)),
      "S#G");
}

TEST(TiledGeometry, OffsetsAddUpThroughGroups) {
  const std::string inner = layer("2,0,0,0,0,2", "offsetx='8'") +
                            objects("<object type='pit' x='5' y='5'/>", "offsetx='30'");
  EXPECT_EQ(board_of(tmx(6, 1,
                         layer("3,0,0,0,0,4") + "<group offsetx='-10'><group offsetx='20'>" +
                             inner + "</group></group>")),
            "S.#.XG");
}

TEST(TiledGeometry, ObjectsStackAsTiledDrawsThem) {
  const std::string two = "<object type='pit' x='15' y='6'/><object type='ice' x='15' y='5'/>";
  EXPECT_EQ(board_of(tmx(3, 1, layer("3,0,4") + objects(two))), "SXG");
  EXPECT_EQ(board_of(tmx(3, 1, layer("3,0,4") + objects(two, "draworder='index'"))), "S~G");
}

TEST(TiledGeometry, ObjectsOffTheMapAreReported) {
  EXPECT_THAT(read_tiled(tmx(2, 1, layer("3,4") + objects("<object type='gem' x='-1'/>"))).notes,
              testing::Contains("ignored 1 object off the map"));
}

TEST(TiledGeometry, AnInfiniteMapIsAsLargeAsWhatIsDrawn) {
  const NamedLevel entry = read_tiled(
      tmx(30, 30,
          "<layer><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,3</chunk>"
          "<chunk x='0' y='0' width='2' height='2'>2,9,0,0</chunk></data></layer>" +
              objects("<object type='goal' x='25' y='-5'/><object x='900'/>"),
          "infinite='1'"));
  EXPECT_EQ(rows_of(entry.level), "S..G/.#..");
  EXPECT_THAT(entry.notes.front(), HasSubstr("4 by 2 cells from x -1, y -1"));
}

}  // namespace
}  // namespace tilesolve::test
