#include <array>

#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Level read(std::string_view text) { return read_map(text, load_rules("standard"), "m"); }

TEST(PlainMap, IsTheSameHoweverItWasSaved) {
  for (const char* text : {"S.v\n#.G",
                           "S.v\r\n#.G\r\n",
                           "S.v\r#.G\r",
                           "\xEF\xBB\xBFS.v\n#.G\n",
                           "\n \nS.v  \n#.G\t\n\n\n",
                           "s.V\n#.g\n",
                           "S . v\n# . G\n",
                           "S,.,v\n#,.,G\n",
                           "S; .; v\n#; .; G\n",
                           "S\t.\tv\n#\t.\tG\n",
                           "  S.v\n  #.G\n",
                           "S   .  v\n#   .  G\n",
                           "S\u00A0.\u00A0v\n# . G",
                           "S .  v\n# . G",
                           " S,.,v\n#,.,G",
                           "S,.,v,,\n#,.,G,,\n,,,,\n",
                           ";;\nS;.;v;\n#;.;G;\n;;;\n;;;",
                           "\"S\",\".\",\"v\"\r\n\"#\",.,\"G\",\"\"\r\n\"\",\"\",\"\"\r\n",
                           "\"S.v\"\n\"#.G\"",
                           "\"S . v\",\n\"# . G\",",
                           "S\t.\tv\t\t\n#\t.\tG\n\t\t\n",
                           "S\uFE0F.v\uFE0E\n#.G",
                           "; a title\n\nS.v\n#.G",
                           "\"; a, title\",,\nS,.,v\n#,.,G"}) {
    EXPECT_EQ(write_map(read(text)), "S.v\n#.G\n") << text;
  }
}

TEST(PlainMap, NamesThePlaceAndCauseOfAFault) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"", "m:1:1: the map is empty"},
      {"S..\n.G\n", "m:2:1: this row has 2 cells, but the first has 3"},
      {"S.\n\n.G\n", "m:2:1: a blank line inside the map"},
      {"\nS . Q\n", "m:2:5: unknown character \"Q\""},
      {"S\x1B.G", "m:1:2: unknown character \"\\u001B\""},
      {"S,,G\n", "m:1:3: an empty cell"},
      {",S,G\n", "m:1:1: an empty cell"},
      {"S,\"\",G\n", "m:1:4: an empty cell"},
      {"S;.;G\n;.;.\n", "m:2:1: an empty cell"},
      {"S;G\n;.\n", "m:2:1: an empty cell"},
      {"S,.,G\n.,.,\n", "m:2:1: this row has 2 cells"},
      {"S,G\n,\n.,.\n", "m:2:1: a blank line inside the map"},
      {"S\"\".G", "m:1:2: unknown character"},
      {"\"S.G", "m:1:1: unknown character"},
      {"\"S\".G", "m:1:3: unknown character"},
      {"S,\".,.\",G", "m:1:3: unknown character"},
      {"S,.,..,G", "m:1:6: separators stand between only some of the cells: \"..\" is not one"},
      {"S,.;.,G", "m:1:5: this row mixes separators"},
      {"S,.,G\n...", "m:2:1: the first row has separators between its cells, but not this one"},
      {"S . G\n  . . .", "m:2:1: this row is not indented as the first is"},
      {"SG\n; two\nSG", "m:2:1: a line that starts with \";\" begins another map"},
      {"S\t\tG\n", "m:1:4: an empty cell"},
      {"\tS\tG\n.\t.\t\n", "m:2:1: an empty cell"},
      {"S .G\n#. #\n", "m:1:4: separators stand between only some of the cells"},
      {"\xFF\xFES", "m:1:1: this is not UTF-8"},
      {"S.#G\n ....", "m:2:1: this row is not indented as the first is"},
      {"..G", "m:1:1: the board has no start"},
      {"S..", "m:1:1: the board has no goal"},
      {"\nS . G\n. . S", "m:3:5: a second start"},
      {"S@G", "m:1:2: a lone portal"},
      {"S@@@G", "m:1:4: a third portal"}};
  for (const auto& [text, message] : cases) {
    const std::string_view map = text;
    EXPECT_THAT(error_of([&] { read(map); }), StartsWith(message));
  }
}

TEST(PlainMap, SaysHowToMakeASpaceATileWhereSpacesLookLikeFloor) {
  const std::string line = R"(tiles." " = {})";
  for (const std::string map : {"#S #/## #/#G #", "#####/#S  #/# #G#", "#####/# S #/##G##",
                                "# S   #/# G   #", "S.G/.. ", "S.G/ .."}) {
    EXPECT_THAT(error_of([&] { level_of(map); }), HasSubstr(line)) << map;
    EXPECT_EQ(level_of(map, line).board().width(), map.find('/')) << map;
  }
  for (const char* map : {"S,.,..,G", "S . G/. .", "S../.G"})
    EXPECT_THAT(error_of([&] { level_of(map); }), testing::Not(HasSubstr(line))) << map;
}

TEST(PlainMap, SaysWhatAStrayLineLooksLike) {
  const std::vector<std::array<const char*, 3>> cases{
      {"standard", "Level 1\nS.G", "1:1: \"Level 1\" looks like a title"},
      {"standard", "# My maze\n\nS.G", "1:1: \"# My maze\" looks like a title"},
      {"standard", "S.G\nTitle: one", "2:1: \"Title: one\" looks like a title"},
      {"curling", "a,b,c\n2,0,3", "1:1: \"a,b,c\" looks like a title"},
      {"standard", "sep=;\nS;.;G", "1:1: \"sep=;\" looks like a spreadsheet's separator line"},
      {"standard", "3 1\nS.G", "1:1: \"3 1\" looks like a size line"},
      {"standard", "1x3\nS.G", "1:1: \"1x3\" looks like a size line"},
      {"forest", "1\n1 3\npra", "1:1: \"1\" looks like a size line"},
      {"curling", "3 1\n2 0 3", "1:1: \"3 1\" looks like a size line"},
      {"curling", "2 1\n2 3", "1:1: \"2 1\" looks like a size line"},
      {"curling", "2,0,10,3\n0,0,11,0", "1:6: separators stand between only some"},
      {"standard", "2 0 3\n0 0 0", "1:1: unknown character"},
      {"curling", "NaN,2,3\n0,0,0", "1:1: unknown character"},
      {"standard", "prra\nrrrr", "1:1: unknown character"},
      {"standard", "S.Q\n..G", "1:3: unknown character"}};
  for (const auto& row : cases)
    EXPECT_THAT(error_of([&] { read_map(row[1], load_rules(row[0])); }), StartsWith(row[2]));
}

TEST(PlainMap, HoldsManyMapsUnderTitles) {
  const LevelSet set = read_levels(
      "SG\n\n; a comment\n;; lives = 3 \n\nS.G\r\n; bad\nS?G\n;last,,\nS,.,.,G\n,,,\n; no map\n",
      "m");
  std::vector<std::string> found;
  for (const NamedLevel& entry : set.levels)
    found.push_back(std::to_string(entry.position) + entry.name + write_map(entry.level));
  EXPECT_THAT(found, testing::ElementsAre("1m#1SG\n", "2lives = 3S.G\n", "4lastS..G\n"));
  ASSERT_EQ(set.errors.size(), 2);
  EXPECT_EQ(set.errors[0].name(), "bad");
  EXPECT_THAT(set.errors[0].what(), StartsWith("m:8:2: unknown character"));
  EXPECT_THAT(set.errors[1].what(), StartsWith("m:12:1: a line that starts with \";\" names"));
  EXPECT_EQ(read_levels(";1\n2;0;3\n; 2\n23", "m", {"curling"}).levels.at(1).name, "2");
}

TEST(PlainMap, IgnoresVariationSelectorsInRulesAndMaps) {
  for (const std::string key : {"\u2744", "\u2744\uFE0F"}) {
    const std::string rules = "tiles.'" + key + "' = { slippery = true }";
    EXPECT_EQ(write_map(level_of("S\u2744\uFE0F\u2744G", rules)), "S\u2744\u2744G\n");
  }
  EXPECT_THAT(error_of([] { level_of("SG", "tiles = { '\u2744' = {}, '\u2744\uFE0F' = {} }"); }),
              HasSubstr("defined twice"));
}

TEST(PlainMap, KeepsEveryCharacterThatTheRulesMakeATile) {
  const std::string rules = "tiles = { ';' = {}, '\"' = {}, '\uFE0F' = {} }";
  EXPECT_EQ(write_map(level_of(";SG/\"\uFE0F\"", rules)), ";SG\n\"\uFE0F\"\n");
}

TEST(PlainMap, TakesAnyCodePointAsATile) {
  const std::string rules =
      "tiles.'\U0001F332' = {solid = true}\ntiles.'\u0436' = {damage = 1}\ntiles.' ' = "
      "{}\ntiles.',' = {slippery = true}";
  EXPECT_EQ(write_map(level_of("S\U0001F332 /\u0416,G", rules)), "S\U0001F332 \n\u0436,G\n");
  EXPECT_FALSE(level_of("SgG", "tiles.g = {}").tile_at(1).goal);
}

TEST(Moves, AreReadInEitherCaseWithAnySeparators) {
  EXPECT_EQ(to_string(read_moves("u, d;L r-U\r\n")), "UDLRU");
  EXPECT_EQ(error_of([] { read_moves("UD\nx"); }),
            "moves:2:1: \"x\" is no move: use U, D, L and R");
}

TEST(Rows, HaveOneCharacterForEachCellAndNoSeparators) {
  const auto rules = read_rules("tiles.'\u2744' = { slippery = true }");
  const auto read = [&](const std::vector<std::string_view>& rows) {
    std::string map;
    const std::string error = error_of([&] { map = write_map(read_rows(rows, *rules), *rules); });
    return map.empty() ? error : map;
  };
  EXPECT_EQ(read({"s\u2744\uFE0F", ".G"}), "S\u2744\n.G\n");
  EXPECT_EQ(read({"S.", "\u2744 "}), R"(2:2: the rules have no tile " ")");
  EXPECT_EQ(read({"S.", "G"}), "2:2: this row has 1 cell, but the first has 2");
  EXPECT_EQ(read({"S\xFF"}), "1:1: this row is not UTF-8 text");
}

}  // namespace
}  // namespace tilesolve::test
