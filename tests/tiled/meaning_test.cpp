#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "formats/expect.hpp"
#include "formats/tile_table.hpp"
#include "helpers/levels.hpp"
#include "helpers/sandbox.hpp"
#include "tiled/maps.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string describe(const Tile& tile) {
  return fmt::format("{}", fmt::join(write_properties(tile), ", "));
}

/// The tile that an object with this class and these properties becomes, or the error.
std::string tile_for(const std::string& type, const std::string& list) try {
  const std::string object =
      fmt::format("<object type='{}' x='25' y='5'>{}</object>", type, properties(list));
  return describe(read_tiled(tmx(3, 1, layer("3,4,2") + objects(object))).level.tile_at(2));
} catch (const InputError& error) {
  return error.cause();
}

std::string with_settings(const std::string& list) {
  return tmx(2, 1, properties(list) + layer("3,4"));
}

TEST(TiledMeaning, TopmostWinsAndArtIsIgnored) {
  const NamedLevel entry =
      read_tiled(tmx(6, 1, layer("3,2,5,2,0,2") + layer("9,1,2,9,9,4", "visible='0'")));
  EXPECT_EQ(rows_of(entry.level), "S.##.G");
  EXPECT_THAT(entry.notes, ElementsAre("6 by 1 cells: 1 floor, 2 wall, 1 start, 1 goal, 1 with no "
                                       "meaning (read as floor)"));
}

TEST(TiledMeaning, StartGoalAndPickUpKeepTheirGround) {
  const Level level = read_tiled(tmx(4, 1, layer("5,6,5,1") + layer("3,8,4,8"))).level;
  EXPECT_EQ(describe(level.tile_at(0)), R"(name = "start on ice", start = true, slippery = true)");
  EXPECT_EQ(describe(level.tile_at(1)), R"(name = "gem on arrow right", arrow = "R", gem = true)");
  EXPECT_TRUE(level.tile_at(2).goal && level.tile_at(2).slippery);
  EXPECT_EQ(level.tile_at(3).symbol, U'*');
  const Level cracked =
      read_tiled(tmx(3, 1, layer("0,0,9", "class='cracked'") + layer("3,4,8"))).level;
  EXPECT_EQ(cracked.tile_at(2).feature, Feature::Gem | Feature::Crumbles);
}

TEST(TiledMeaning, TheStartTakesWhatIsUnderItAndNeedsGround) {
  const auto start_on = [](const std::string& ground, const std::string& start) {
    return answer_to(tmx(3, 1, layer("1,1,4") + objects(object_at(0, ground)) + objects(start)));
  };
  const std::string placed = object_at(0, "", property("tilesolve.place", "start"));
  for (const std::string& start : {object_at(0, "start"), placed}) {
    EXPECT_EQ(start_on("gem", start), "RR");
    EXPECT_THAT(start_on("pit", start), HasSubstr("deadly"));
  }
  EXPECT_THAT(start_on("wall", placed), HasSubstr("cannot be placed on a solid tile"));
  EXPECT_EQ(board_of(tmx(2, 1, layer("2,4") + layer("3,0"))), "SG");
}

TEST(TiledMeaning, LayersAndGroupsLendTheirMeaning) {
  EXPECT_EQ(board_of(tmx(4, 1, layer("3,9,0,4") + layer("0,9,0,0", "class='wall' visible='0'"))),
            "S#.G");
  const std::string group = "<group>" + properties(property("deadly", "true", "bool")) + "<group>" +
                            layer("0,9,5,0") + "</group></group>";
  EXPECT_EQ(board_of(tmx(4, 1, layer("3,0,0,4") + group)), "SX~G");
  const Level level = read_tiled(tmx(3, 1, layer("3,4,6") + layer("0,0,8", "class='ice'"))).level;
  EXPECT_EQ(describe(level.tile_at(2)), R"(name = "gem on ice", slippery = true, gem = true)");
}

TEST(TiledMeaning, PlainFloorLeavesItsLayersMeaning) {
  const auto unset = [](int id, const std::string& name) {
    return fmt::format("<tile id='{}'>{}</tile>", id, properties(property(name, "false", "bool")));
  };
  const std::string more =
      "<tileset firstgid='20'>" + unset(0, "slippery") + unset(1, "solid") + "</tileset>";
  EXPECT_EQ(board_of(tmx(5, 1, more + layer("3,0,0,0,4") + layer("0,1,20,21,0", "class='wall'"))),
            "S##.G");
  const std::string solid =
      "<group>" + properties(property("solid", "true", "bool")) + layer("0,1,0") + "</group>";
  EXPECT_EQ(board_of(tmx(3, 1, layer("3,1,4") + solid)), "S#G");
}

TEST(TiledMeaning, SaysWhatItLeftOut) {
  const auto notes = [](const std::string& body) {
    return fmt::format("{}", fmt::join(read_tiled(tmx(3, 1, layer("3,0,4") + body)).notes, "; "));
  };
  EXPECT_THAT(notes(layer("9,2,2", "offsetx='20'") + layer("0,0,4")),
              HasSubstr("2 tiles off the map"));
  EXPECT_THAT(notes(layer("0,8,0") + layer("0,8,0")), HasSubstr("1 key or gem under another"));
  EXPECT_THAT(notes(layer("0,8,0", "class='gem'")), testing::Not(HasSubstr("under another")));
  EXPECT_THAT(notes(objects("<object gid='2' type='spiks' x='10' y='10'/>")),
              HasSubstr(R"(ignored: "spiks")"));
}

TEST(TiledMeaning, ARuleFileNamesLayersLooselyAndIsToldOfThoseThatAreMissing) {
  const Sandbox box;
  box.write("rules.toml",
            "tiled.layers = { collision = '#', water = 'X' }\ntiled.tilesets.gone.X = [1]");
  const NamedLevel entry = read_tiled_map(
      tmx(3, 1, layer("3,0,4") + layer("0,9,0", "name='Collision'")), "", {box.path("rules.toml")});
  EXPECT_EQ(rows_of(entry.level), "S#G");
  EXPECT_THAT(entry.notes.back(), testing::EndsWith(R"(: layer "water", tileset "gone")"));
}

TEST(TiledMeaning, PropertiesOfEveryPlainType) {
  const std::string spikes = R"(name = "spikes", damage = 1)";
  for (const char* type : {"int", "string", "float"})
    EXPECT_EQ(tile_for("", property("damage", "1", type)), spikes);
  EXPECT_EQ(tile_for("spikes", property("Damage", "2.0")), R"(name = "spikes", damage = 2)");
  EXPECT_EQ(tile_for("", property("slippery", "1", "int")), R"(name = "ice", slippery = true)");
  EXPECT_EQ(tile_for("", property("solid", "False")), R"(name = "floor")");
  EXPECT_EQ(tile_for("", property("door", "true")), R"(name = "door", door = "key")");
  EXPECT_EQ(tile_for("key", property("gives", "red")), R"(name = "key", gives = "red")");
  EXPECT_EQ(tile_for("", property("enter", "lr")), R"(enter = "LR")");
  EXPECT_THAT(tile_for("", property("damage", "0.5")), HasSubstr("must be a whole number"));
}

TEST(TiledMeaning, TheGamesOwnPropertiesAreIgnored) {
  EXPECT_EQ(tile_for("npc", property("speed", "2.5", "float") + property("name", "Ann") +
                                property("door", "0", "object") + property("heal", "")),
            R"(name = "wall", solid = true)");
  EXPECT_EQ(tile_for("sign", property("name", "Goal")), R"(name = "wall", solid = true)");
  EXPECT_EQ(board_of(with_settings(property("music", "a.ogg", "file") + property("items", "a,b") +
                                   property("expected_time", "9") + property("moves", "many"))),
            "SG");
}

TEST(TiledMeaning, Arrows) {
  EXPECT_EQ(tile_for("arrow", ""), R"(name = "arrow up", arrow = "U")");
  EXPECT_EQ(tile_for("Arrow", property("arrow", "left")), R"(name = "arrow left", arrow = "L")");
  EXPECT_EQ(tile_for("arrow_down", ""), R"(name = "arrow down", arrow = "D")");
  std::string csv = "3,4";
  for (std::uint32_t flags = 0; flags < 16; ++flags) csv += fmt::format(",{}", flags << 28 | 6);
  EXPECT_EQ(board_of(tmx(18, 1, layer(csv))), "SG>>vv>>^^<<vv<<^^");
  EXPECT_EQ(board_of(tmx(3, 1, layer("3,4,0") + objects("<object gid='6' x='20' rotation='90'/>"))),
            "SGv");
}

TEST(TiledMeaning, OneWayTilesTurnToo) {
  const std::string one_way = "<tileset firstgid='20'><tile id='0'>" +
                              properties(property("enter", "RU")) + "</tile></tileset>";
  const Level level = read_tiled(tmx(3, 1, one_way + layer("3,4,2147483668"))).level;
  EXPECT_EQ(describe(level.tile_at(2)), R"(enter = "UL")");
}

TEST(TiledMeaning, PortalsFindTheirPairs) {
  const auto portal = [](int x, const std::string& pair) {
    return fmt::format("<object x='{}'>{}</object>", x, properties(property("portal", pair)));
  };
  const std::string other = "<tileset firstgid='20'><tile id='0' type='portal'/></tileset>";
  EXPECT_EQ(board_of(tmx(4, 1, other + layer("3,4,7,20"))), "SG@@");
  EXPECT_EQ(board_of(tmx(6, 1, other + layer("3,4,7,20,7,20"))), "SG1@1@");
  EXPECT_EQ(board_of(tmx(6, 1,
                         layer("3,4,0,0,0,0") + objects(portal(20, "a") + portal(30, "b") +
                                                        portal(40, "b") + portal(50, "a")))),
            "SG@11@");
  EXPECT_THAT(board_of(tmx(6, 1, layer("3,4,7,7,7,7"))),
              HasSubstr("the portal at x 2, y 0 is not one of a pair"));
}

TEST(TiledMeaning, SaysWhatIsMissing) {
  EXPECT_THAT(board_of(tmx(1, 1, layer("9", "class='rock'"))),
              testing::AllOf(HasSubstr("set the class"), HasSubstr(R"(ignored: "rock")")));
  EXPECT_THAT(board_of(tmx(1, 1, layer("3"))), HasSubstr("the map has no goal"));
  EXPECT_THAT(board_of(tmx(2, 1, layer("3,4") + layer("2,0"))), HasSubstr("the start is covered"));
  EXPECT_THAT(board_of(tmx(3, 1, layer("3,4,3"))), HasSubstr("x 0, y 0 and another at x 2, y 0"));
}

TEST(TiledSettings, Rules) {
  const NamedLevel entry = read_tiled(with_settings(
      property("lives", "unlimited") + property("maxMoves", "7", "int") + property("edge", "Fall") +
      property("minimize", "damage") + property("items.red", "2") + property("rules", "ice") +
      property("name", "First")));
  EXPECT_EQ(entry.name, "First");
  EXPECT_EQ(entry.level.rules(),
            level_of("SG",
                     "extends = 'ice'\nlives = 'unlimited'\nmax_moves = 7\nedge = 'fall'\n"
                     "minimize = 'damage'\nitems = { red = 2 }")
                .rules());
  EXPECT_THAT(board_of(with_settings(property("lives", "0"))),
              testing::StartsWith(R"(map.tmx:3:13: "lives" must be)"));
  EXPECT_THAT(
      error_of([] { read_tiled_map(with_settings(property("extends", "ice")), "", {"ice"}); }),
      HasSubstr("--rules cannot be given"));
}

TEST(TiledSettings, Expectations) {
  const std::string members =
      properties(property("moves", "1", "int") + property("status", "solved"));
  for (const std::string& list :
       {property("expect.moves", "1", "int") + property("expect.status", "solved"),
        property("expectedMoves", "1") + property("expect", "solved"),
        property("expect_moves", "1") + property("Expect Status", "solved"),
        property("expect", R"({ moves = 1, status = "solved" })"),
        "<property name='expect' type='class'>" + members + "</property>"}) {
    EXPECT_EQ(write_expect(read_tiled(with_settings(list)).expect),
              R"({ status = "solved", moves = 1 })")
        << list;
  }
  for (const char* slip : {"expect.mvoes", "expected.move"})
    EXPECT_THAT(board_of(with_settings(property(slip, "1"))), HasSubstr("did you mean"));
  EXPECT_THAT(
      board_of(with_settings(property("expect.moves", "1") + property("expect_moves", "2"))),
      HasSubstr("is set twice"));
}

}  // namespace
}  // namespace tilesolve::test
