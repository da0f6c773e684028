#include <array>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/expect.hpp"
#include "helpers/levels.hpp"
#include "helpers/sandbox.hpp"
#include "tiled/maps.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Packed {
  std::string_view compression;
  std::string_view text;
};

/// The ids 3, 2, 6 flipped horizontally, and 4.
constexpr std::array<Packed, 4> packings{{{"", "AwAAAAIAAAAGAACABAAAAA=="},
                                          {"zlib", "eJxjZmBgYAJiNgaGBhYgDQADGACQ"},
                                          {"gzip", "H4sIAAAAAAACA2NmYGBgAmI2BoYGFiANAHpPo9EQAAAA"},
                                          {"zstd", "KLUv/SAQgQAAAwAAAAIAAAAGAACABAAAAA=="}}};

std::string packed_layer(Packed data) {
  return fmt::format("<layer><data encoding='base64' compression='{}'>\n  {}\n</data></layer>",
                     data.compression, data.text);
}

std::string tmj(const std::string& fields) {
  return R"({"width":4, "height":1, "tilewidth":10, "tileheight":10, "tilesets":[{"firstgid":1,
      "tiles":[{"id":1,"type":"wall"}, {"id":2,"class":"start"}, {"id":3,"type":"goal"},
      {"id":5,"properties":[{"name":"arrow","type":"string","value":"R"}]}]}],)"
         "\n" +
         fields + "}";
}

std::string repeat(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(TiledFormat, EveryEncodingGivesOneBoard) {
  for (const Packed data : packings) {
    EXPECT_EQ(board_of(tmx(4, 1, packed_layer(data))), "S#<G");
    EXPECT_EQ(board_of(tmj(fmt::format(
                  R"("layers":[{{"data":"{}", "encoding":"base64", "compression":"{}"}}])",
                  data.text, data.compression))),
              "S#<G");
  }
  EXPECT_EQ(board_of("\xEF\xBB\xBF" + tmx(4, 1, layer("\r\n3, 2,\r\n2147483654,4\r\n"))), "S#<G");
  EXPECT_EQ(board_of(tmj(R"("layers":[{"type":"tilelayer", "data":[3,2.0,2147483654,4]}])")),
            "S#<G");
  EXPECT_EQ(
      board_of(tmx(3, 1, "<layer><data><tile gid='3'/><tile/><tile gid='4'/></data></layer>")),
      "S.G");
}

TEST(TiledFormat, JsonHasAllThatXmlHas) {
  const NamedLevel entry = read_tiled(tmj(R"("infinite":true,
      "properties":[{"name":"expect", "type":"class", "value":{"moves":3}}],
      "layers":[{"type":"group", "offsetx":10, "layers":[
        {"type":"tilelayer", "chunks":[{"x":-2, "y":0, "width":2, "height":1, "data":[3,4]}]},
        {"type":"objectgroup", "class":"ice", "objects":[
          {"x":0, "y":0, "polygon":[{"x":0,"y":0}, {"x":30,"y":0}, {"x":0,"y":12}]},
          {"x":25, "y":5, "width":90, "point":true, "properties":{"deadly":true}}]}]}])"));
  EXPECT_EQ(rows_of(entry.level), "SG~~X");
  EXPECT_EQ(write_expect(entry.expect), "{ moves = 3 }");
  EXPECT_EQ(board_of(R"({"width":2, "height":1, "tilewidth":1, "tileheight":1,
      "layers":[{"data":[1,2]}], "tilesets":[{"firstgid":1, "tiles":{"0":{"type":"start"}},
      "tileproperties":{"1":{"goal":true}}}]})"),
            "SG");
}

TEST(TiledFormat, OutsideTilesetsAndTemplates) {
  const Sandbox box;
  box.write("art/gaps.tsj", R"({"type":"tileset", "name":"gaps", "tilecount":2, "tiles":[
      {"id":0, "image":"a.png"}, {"id":7, "image":"b.png", "type":"pit"}]})");
  box.write("art/things/pit.tx",
            "<template><tileset firstgid='1' source='../gaps.tsj'/>"
            "<object gid='8' width='20' height='10'/></template>");
  box.write("art/key.tj", R"({"type":"template", "object":{"type":"key", "point":true}})");
  const auto read = [&](const std::string& body) {
    const std::string link = "<tileset firstgid='20' source='../art/gaps.tsj'/>";
    return rows_of(read_tiled_map(tmx(7, 1, link + body), box.path("art/map.tmx")).level);
  };
  EXPECT_EQ(
      read(layer("3,4,27,20,0,0,0") + objects("<object template='things/pit.tx' x='40' y='10'/>"
                                              "<object template='key.tj' x='35'/>"
                                              "<object template='key.tj' type='gem' x='65'/>")),
      "SGXKXX*");
  EXPECT_THAT(error_of([&] { read(layer("3,4,21,0,0,0,0")); }),
              HasSubstr("\"gaps\" has no tile 1"));
  EXPECT_THAT(error_of([&] { read(objects("<object template='no.tx'/>")); }),
              HasSubstr("no.tx is missing"));
}

TEST(TiledFormat, AnErrorHasThePathOfAMissingFile) {
  const Sandbox box;
  const auto missing = [&](const std::string& body, const ReadOptions& options = {}) {
    try {
      read_tiled_map(tmx(2, 1, body), box.path("map.tmx"), options);
    } catch (const InputError& error) {
      return error.missing_file();
    }
    return std::string("no error");
  };
  box.write("game.toml", "extends = 'base.toml'");
  EXPECT_EQ(missing("<tileset firstgid='20' source='no.tsx'/>"), box.path("no.tsx"));
  EXPECT_EQ(missing(objects("<object template='no.tx'/>")), box.path("no.tx"));
  EXPECT_EQ(missing(properties(property("rules", "no.toml"))), box.path("no.toml"));
  EXPECT_EQ(missing(properties(property("rules", "game.toml"))), box.path("base.toml"));
  EXPECT_EQ(missing("", {box.path("no.toml")}), box.path("no.toml"));
  EXPECT_EQ(missing(layer("3,10")), "");
}

TEST(TiledFormat, ATemplatesTilesetMayStartAtZero) {
  const Sandbox box;
  box.write("maps/art.tsx", "<tileset tilecount='5'><tile id='3' type='pit'/></tileset>");
  box.write("maps/a.tx",
            "<template><tileset firstgid='0' source='art.tsx'/><object gid='3'/></template>");
  box.write("maps/b.tj", R"({"tileset":{"firstgid":0, "source":"art.tsx"}, "object":{"gid":3}})");
  EXPECT_EQ(
      board_of(box, tmx(4, 1,
                        layer("3,4,0,0") + objects("<object template='a.tx' x='20' y='10'/>"
                                                   "<object template='b.tj' x='30' y='10'/>"))),
      "SGXX");
}

TEST(TiledFormat, JsonHasTheFeaturesOfTiled112) {
  const std::string map = R"({"width":4, "height":4, "tilewidth":10, "tileheight":10,
      "orientation":"oblique", "skewx":4, "tilesets":[{"firstgid":1, "tileoffset":{"x":0, "y":10},
      "tiles":[{"id":0, "type":"start"}, {"id":1, "objectgroup":{"objects":[{"width":10, "height":10}]}},
      {"id":2, "properties":[{"name":"arrow", "type":"list", "value":[{"type":"string", "value":"left"}]}]},
      {"id":3, "properties":[{"name":"a", "type":"class", "value":{"b":{"arrow":[{"value":"down"}]}}}]}]}],
      "layers":[{"type":"objectgroup", "objects":[{"type":"floor", "width":40, "height":40},
      {"type":"ice", "capsule":true, "width":40, "height":40},
      {"gid":1, "y":30}, {"type":"goal", "x":35, "y":35}]}, {"data":[0,0,0,0,2,3,4,0,0,0,0,0,0,0,0,0]}]})";
  EXPECT_EQ(board_of(map), ".~~./#<v~/~~~~/S~~G");
}

TEST(TiledFormat, EveryKindOfFileMustBeUtf8) {
  const Sandbox box;
  const std::string latin1 = "<tileset name='caf\xE9'/>";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : tmx(2, 1, layer("3,4"))) utf16 += {letter, '\0'};
  for (const std::string& text : {utf16, utf16.substr(2), tmx(2, 1, latin1), tmj("\"a\":\"\xE9\"")})
    EXPECT_THAT(board_of(text), testing::AllOf(StartsWith("map.tmx:"), HasSubstr("not UTF-8")));
  for (const auto& [file, body] :
       {std::pair{"a.tsx", std::string("<tileset firstgid='20' source='a.tsx'/>")},
        std::pair{"a.tx", objects("<object template='a.tx'/>")},
        std::pair{"a.tiled-project", layer("3,4")}}) {
    box.write(std::string("maps/") + file, latin1);
    EXPECT_THAT(board_of(box, tmx(2, 1, body)),
                testing::AllOf(HasSubstr(file), HasSubstr("not UTF-8")));
  }
}

TEST(TiledFormat, XmlMayBeSpeltInAnyOfItsWays) {
  const std::string name = properties("<property name='name' value='a\r\n\tb&#10;&amp;'/>");
  const std::string cells =
      "<layer width='2' height='1'><data encoding='csv'>\r\n<!-- </map> -->"
      "<![CDATA[3,4]]></data></layer>";
  const NamedLevel entry = read_tiled(
      "<?xml version='1.0'?>\r<!DOCTYPE map [<!ENTITY a '>'>]>\r\n" + tmx(2, 1, name + cells));
  EXPECT_EQ(entry.name, "a  b\n&");
  EXPECT_EQ(rows_of(entry.level), "SG");
}

TEST(TiledFormat, NoSpellingOfDeepElementsOverflowsTheStack) {
  for (const char* opening :
       {"<a>", "<a b='/>'>", "<a><!--</a>-->", "<a><![CDATA[</a>]]>", "<a><?b </a>?>", "<a='>",
        "<a b\"=\"/>\">", "<a><!DOCTYPE b [></a>]>"}) {
    std::string text = "<map>";
    for (int depth = 0; depth < 200'000; ++depth) text += opening;
    EXPECT_THAT(board_of(text), HasSubstr("nested too deep")) << opening;
  }
}

TEST(TiledFormat, TheCountOfATilesetWithNoImageIsNotTrusted) {
  const std::string saved =
      "<tileset firstgid='20' tilewidth='10' tileheight='10' tilecount='1'>"
      "<image width='20' height='20'/><tile id='0' type='ice'/></tileset>";
  EXPECT_EQ(board_of(tmx(3, 1, saved + layer("3,4,23"))), "SG.");
  EXPECT_THAT(board_of(tmx(3, 1, saved + layer("3,4,24"))), HasSubstr("is in no tileset"));
}

TEST(TiledFormat, DataOfTheWrongSize) {
  for (const Packed data : packings) {
    EXPECT_THAT(board_of(tmx(5, 1, packed_layer(data))),
                HasSubstr("has 4 cells, but the stated size is 5"));
    EXPECT_THAT(board_of(tmx(3, 1, packed_layer(data))),
                HasSubstr(data.compression.empty() ? "has 4 cells" : "inflates past"));
    EXPECT_THAT(board_of(tmx(4, 1, packed_layer({data.compression, data.text.substr(0, 18)}))),
                HasSubstr("damaged layer data"));
  }
  EXPECT_EQ(board_of(tmx(2, 1, layer("3,4", "name='a' width='1' height='2'"))),
            R"(map.tmx:3:1: layer "a" is 1 by 2 cells, but the map is 2 by 1)");
}

TEST(TiledFormat, RefusalsNameTheirCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {tmx(2, 1, "", "orientation='hexagonal'"), "hexagonal"},
      {tmx(2, 1, "", "orientation='staggered'"), "staggered"},
      {tmx(2, 1, "", "tilewidth='0'"), "\"tilewidth\" must be"},
      {tmx(2, 1, "<tileset firstgid='20' source='no.tsx'/>"), "the tileset no.tsx is missing"},
      {tmx(2, 1, layer("3,10")), "tile id 10 is in no tileset"},
      {tmx(2, 1, layer("3,4294967296")), "cell 2 is \"4294967296\""},
      {tmx(2, 1, packed_layer({"", "AA*A"})), "not base64"},
      {tmx(2, 1, packed_layer({"lzma", ""})), "unknown compression"},
      {tmx(2, 1, objects("<object x='nan'/>")), "\"x\" must be a number"},
      {tmx(2, 1, "<layer>"), "damaged XML"},
      {tileset, "not a Tiled map, but a \"tileset\""},
      {R"({"name": "a package"})", "not a Tiled map"},
      {"", "not a Tiled map"}};
  for (const auto& [text, cause] : cases) EXPECT_THAT(board_of(text), HasSubstr(cause));
  EXPECT_THAT(board_of("{\n\"é\": ?}"), StartsWith("map.tmx:2:6: damaged JSON"));
  EXPECT_THAT(board_of(tmj(R"("layers":[{"data":[3,4]}])")), StartsWith("map.tmx:4:11: the data"));
}

TEST(TiledFormat, AFewBytesCannotAskForMuch) {
  EXPECT_THAT(board_of(tmx(2'000'000'000, 2'000'000'000, "")), HasSubstr("too large"));
  EXPECT_THAT(board_of(tmx(1, 1, objects("<object type='start'/><object type='goal' x='1e15'/>"),
                           "infinite='1'")),
              HasSubstr("too large"));
  const std::string vast = "<object type='ice' width='1e9' height='1e9'/>";
  EXPECT_THAT(board_of(tmx(2000, 2000, objects(repeat(vast, 1000)))), HasSubstr("cover more than"));
  EXPECT_THAT(board_of(tmx(1, 1, repeat("<group>", 100'000) + repeat("</group>", 100'000))),
              HasSubstr("nested"));
  EXPECT_THAT(board_of(tmj("\"a\":" + repeat("[", 100'000))), HasSubstr("nested"));
}

TEST(TiledFormat, IsToldFromAPlainMapByContent) {
  EXPECT_TRUE(is_tiled_file(tmx(1, 1, ""), "-"));
  EXPECT_TRUE(is_tiled_file("\n" + tmj("\"a\":1"), "map.txt"));
  EXPECT_TRUE(is_tiled_file("", "MAP.TMX"));
  EXPECT_FALSE(is_tiled_file("<<S\n>.G", "-"));
  EXPECT_FALSE(is_tiled_file("{\"S\n}.G", "-"));
}

TEST(TiledXml, RefusesWhatOnlyADoctypeExplains) {
  const std::string doctype = "<!DOCTYPE map [<!ENTITY w 'wall'>]>";
  for (const std::string& body :
       {more_tiles(tile(0, "", "&w;")), more_tiles(tile(0, "&w;")),
        more_tiles(tile(0, "", "wall&#0;")), properties("<property name='extends'>&w;</property>"),
        std::string("&w;")})
    EXPECT_THAT(board_of(fmt::format("{}{}", doctype, tmx(3, 1, body + layer("3,20,4")))),
                HasSubstr("the XML entity"));
  EXPECT_THAT(
      board_of("<!DOCTYPE map [<!ATTLIST tile type CDATA 'wall'>]>" + tmx(2, 1, layer("3,4"))),
      HasSubstr("default attributes"));
  const std::string harmless =
      "<!-- &w; --><![CDATA[&w;]]>" + more_tiles(tile(0, "", "&#x77;a&#108;l"));
  EXPECT_EQ(board_of(doctype + tmx(3, 1, harmless + layer("3,20,4", "name='&lt;R &amp; D'"))),
            "S#G");
}

TEST(TiledXml, APropertysTextWinsOverAnEmptyValue) {
  const auto with_value = [](const std::string& value) {
    const std::string solid = "<property name='solid' value='" + value + "'>true</property>";
    return board_of(tmx(3, 1, layer("3,0,4") + objects(object_at(1, "", solid))));
  };
  EXPECT_EQ(with_value(""), "S#G");
  EXPECT_EQ(with_value("false"), "S.G");
}

}  // namespace
}  // namespace tilesolve::test
