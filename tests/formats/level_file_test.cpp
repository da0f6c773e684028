#include <array>

#include <gmock/gmock.h>

#include "helpers/levels.hpp"
#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string first_error(const std::string& text) {
  return error_of([&] {
    const LevelSet set = read_levels(text, "f.toml");
    if (!set.errors.empty()) throw InputError(set.errors.front());
  });
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(LevelFile, TextThatTomlPlusPlusTakesForImpossibleIsAnError) {
  for (const char* text :
       {"[\nmap = 'SG'", "[[ ]]", "[=]", "\u03E2 = 1", "map = 'SG' \u00E9", "[\u0400]"})
    EXPECT_THAT(first_error(text), StartsWith("f.toml:1:")) << text;
}

TEST(LevelFile, RulesAloneNeverLoseAPlace) {
  const Sandbox box;
  box.write("gem.toml", "place = { gem = [[2, 1]] }");
  box.write("more.toml", "extends = 'gem.toml'");
  EXPECT_THAT(error_of([&] { load_rules(box.path("more.toml")); }), HasSubstr("gem.toml:1:"));
  EXPECT_EQ(box.run("tilesolve generate --rules gem.toml").status, 2);
}

TEST(LevelFile, FindsOtherFilesInTheSourceThatItIsGiven) {
  struct OneFile : FileSource {
    [[nodiscard]] std::optional<std::filesystem::path> find(
        const std::filesystem::path& path) const override {
      return path == "packs/rules.toml" ? std::optional(path) : std::nullopt;
    }
    [[nodiscard]] std::vector<std::string> list(
        const std::filesystem::path& /*folder*/) const override {
      return {};
    }
    [[nodiscard]] std::string read(const std::filesystem::path& /*file*/,
                                   std::size_t /*most_bytes*/) const override {
      return "lives = 7";
    }
  };
  const OneFile source;
  const auto read = [&](const std::string& name) {
    return read_levels("extends = '" + name + "'\nmap = 'SG'", "packs/a.toml", {.source = &source});
  };
  EXPECT_EQ(read("rules.toml").levels.at(0).level.rules().lives, 7);
  EXPECT_THAT(error_of([&] { read(project_path("rules/ice.toml")); }),
              HasSubstr("there is no rule file"));
}

TEST(LevelFile, NamesThePlaceAndCauseOfAFault) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"livse = 2", R"(f.toml:1:1: unknown key "livse"; did you mean "lives"?)"},
      {"[tiles]\nx = { slipery = true }",
       R"(f.toml:2:7: unknown key "slipery"; did you mean "slippery"?)"},
      {"map = 'SG'\nexpect = { move = 1 }",
       R"(f.toml:2:12: unknown key "move"; did you mean "moves"?)"},
      {"lives = 0",
       R"(f.toml:1:9: "lives" must be a whole number from 1 to 1000000000000 or "unlimited", not 0)"},
      {"max_moves = 1.5", "f.toml:1:13: \"max_moves\" must be a whole number"},
      {"edge = 'cliff'", R"(f.toml:1:8: "edge" must be "wall", "fall" or "exit", not)"},
      {"tiles.x = { solid = 1 }", "f.toml:1:21: \"solid\" must be true, false, \"pieces\" or"},
      {"tiles.x = { damage = -1 }", "f.toml:1:22: \"damage\" must be a whole number from 0"},
      {"tiles.x = { enter = 'LX' }", "f.toml:1:21: \"enter\" must be some of the letters"},
      {"tiles.x = { gem = true, portal = true }",
       "f.toml:1:25: breakable, door and portal go with"},
      {"tiles.x = { start = true, crate = true }", "f.toml:1:27: a cell holds at most one of"},
      {"tiles.x = { crate = true, deadly = true }", "f.toml:1:27: a crate cannot stand on"},
      {"tiles.x = { fills = true }", "f.toml:1:13: fills needs deadly"},
      {"tiles.x = { spends = false }", "f.toml:1:13: spends needs a door"},
      {"tiles.x = { inverted = true }", "f.toml:1:13: inverted needs a gate"},
      {"tiles.x = { gate = true }", R"(f.toml:1:20: "gate" must be a signal's name)"},
      {"win = ['target']", R"(f.toml:1:8: "win" must be a list of one or more of)"},
      {"win = ['targets']\nmap = 'SG'", "f.toml:2:8: the board has no target"},
      {"place.crate = [1, 2]", "f.toml:1:16: each place is [row, column]"},
      {"place.crate = [[1, 4]]\nmap = 'S#G'", "f.toml:1:1: the crate placed at row 1, column 4 is"},
      {"place.crate = [[1, 2]]\nmap = 'S#G'", "f.toml:1:1: at row 1, column 2: a crate cannot"},
      {"place.start = [[1, 2]]\nmap = 'S.G'", "f.toml:1:1: at row 1, column 2: a second start"},
      {"tiles.xy = {}", "f.toml:1:7: a tile is one character"},
      {"extends = 'curlign'",
       R"(f.toml:1:11: unknown rule set "curlign"; did you mean "curling"?)"},
      {"extends = 'gone.toml'", "f.toml:1:11: there is no rule file gone.toml"},
      {"lives = 2", "f.toml:1:1: this file has rules but no map"},
      {"map = 'SG'\n[[level]]\nmap = 'SG'", "f.toml:1:1: in a file with [[level]]"},
      {"[level]\nmap = 'SG'", "f.toml:1:1: \"level\" must be a list of levels"},
      {"\n[[level]]\nname = 'a'", "f.toml:2:1: level \"a\" has no map"},
      {"map = '''\nS.\n.?\n'''", "f.toml:3:2: unknown character"},
      {"map = '''\r\nS.\r\n@G'''", "f.toml:3:1: a lone portal"},
      {"map = '''S?\n.G'''", "f.toml:1:11: unknown character"},
      {"map = 'S?G'", "f.toml:1:9: unknown character"},
      {R"(map = "S.\n?G")", "f.toml:1:7: line 2, column 1 of the map: unknown character"},
      {"map = ", "f.toml:1:"},
      {"[tiles]\n\"^\" = {}\nx = {}\n'^' = {}", R"(f.toml:4:7: "^" is already defined on line 2)"},
      {"[tiles]\n[tiles]", "f.toml:2:1: [tiles] already begins on line 1"},
      {"tiles.x = { solid = true, name = thorns }",
       R"(f.toml:1:35: text needs quotation marks: write "thorns")"},
      {"map = '''\nSG'''\nmap = '''\nGS'''", R"(f.toml:3:7: "map" is already defined on line 1)"},
      {"extends = “ice”", "f.toml:1:11: this line has a curly quotation mark"},
      {"[tiles]\n‘x’ = {}", "f.toml:2:1: this line has a curly quotation mark"},
      {"name = \"a”", "f.toml:1:11: this line has a curly quotation mark"},
      {"tiles.x = { name = '“a”', solid = yes } # it’s", R"(f.toml:1:35: text needs quotation)"},
      {"tiles.x = { solid = TRUE }", "f.toml:1:21: write true in lower case"},
      {"[tiles]\n^ = {}", R"(f.toml:2:1: this key needs quotation marks: write "^")"},
      {"[tiles]\nx = {}\nlives = 2", R"(f.toml:3:1: "lives" is a rule, not a tile: move it above)"},
      {"[tiles.x]\nedge = 'fall'", R"(f.toml:2:1: "edge" is a rule, not a tile)"},
      {repeated("a.", 100'000) + "a = 1",
       "f.toml:1:1: keys or values are nested more than 64 deep"},
      {"a = " + repeated("[", 100'000), "f.toml:1:1: keys or values are nested more than 64 deep"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(first_error(text), StartsWith(message));
}

TEST(LevelFile, KeepsEachLevelsRulesToItselfAndGoesOnPastABadOne) {
  const LevelSet set = read_levels(R"(
items = { key = 1, pick = 1 }
[[level]]
items = { key = 5 }
tiles.B = { damage = 2 }
map = 'SBG'
[[level]]
map = 'S'
[[level]]
map = 'SBG'
)",
                                   "folder/pack.toml");
  ASSERT_EQ(set.levels.size(), 2);
  EXPECT_EQ(set.errors.size(), 1);
  EXPECT_EQ(set.levels[0].level.rules().items.size(), 1);
  EXPECT_EQ(set.levels[0].level.tile_at(1), (Tile{.symbol = U'B', .damage = 2}));
  EXPECT_EQ(set.levels[1].level.tile_at(1).feature, Feature::Breakable);
  EXPECT_EQ(set.levels[1].name, "pack.toml#3");
}

TEST(LevelFile, ExtendsFromItsOwnFolderAndNeverInACircle) {
  const Sandbox box;
  box.write("a/level.toml", "extends = '../b/rules.toml'\nmap = '203'");
  box.write("b/rules.toml", "extends = 'base.toml'\nmax_moves = 3");
  box.write("b/base.toml", "extends = 'curling'\nlives = 7");
  const Rules rules = open_levels(box.path("a/level.toml")).levels.at(0).level.rules();
  EXPECT_TRUE(rules.max_moves == 3 && rules.lives == 7 && rules.edge == Edge::Fall);
  EXPECT_THAT(error_of([&] { open_levels(box.path("a/level.toml"), {"ice"}); }),
              HasSubstr("--rules cannot be given"));

  box.write("b/base.toml", "extends = './rules.toml'");
  EXPECT_THAT(error_of([&] { open_levels(box.path("a/level.toml")); }),
              HasSubstr("base.toml:1:11: a cycle in extends"));
  EXPECT_THAT(first_error("extends = '/dev/zero'"), HasSubstr("not a regular file"));
}

TEST(LevelFile, LinesUpRowsWhoseFirstLostItsIndentationToToml) {
  for (const char* text :
       {"map = '''S . G\n         . . .'''", "map = \"\"\"\\\n  S . G\n  . . .\n\"\"\""})
    EXPECT_EQ(write_map(read_levels(text).levels.at(0).level), "S.G\n...\n");
  EXPECT_THAT(first_error("map = '''\nS . G\n  . . .'''"), HasSubstr("not indented"));
}

TEST(LevelFile, IsToldFromAPlainMapByItsContent) {
  EXPECT_EQ(read_levels("[[level]]\nname = 'x'\nmap = 'SG'", "-").levels.at(0).name, "x");
  EXPECT_EQ(read_levels("pra", "-", {"forest"}).levels.at(0).name, "stdin");
}

void expect_round_trip(std::span<const NamedLevel> levels) {
  const std::string text = write_levels(levels);
  const LevelSet again = read_levels(text);
  ASSERT_EQ(again.levels.size(), levels.size()) << text;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    EXPECT_EQ(again.levels[i].name, levels[i].name);
    EXPECT_EQ(again.levels[i].level.rules(), levels[i].level.rules()) << text;
    EXPECT_EQ(again.levels[i].level.board(), levels[i].level.board()) << text;
  }
  EXPECT_EQ(write_levels(again.levels), text);
  EXPECT_EQ(text.find('\x1B'), std::string::npos);
}

TEST(LevelFile, ReadsBackAsItWasWritten) {
  Random random(15);
  std::vector<NamedLevel> levels{
      {"\"\\\x1B[31m'''\n",
       level_of(
           "S'''G/\x1B\"\\ .",
           R"(tiles = { "'" = {}, '"' = {}, '\' = {}, " " = {}, "\u001B" = { name = "\u001B" } })")},
      {"curling",
       level_of("2013", "extends = 'curling'\nmax_moves = 'none'"),
       {{"solutions", "\"99999999999999999999\""}}}};
  for (int round = 0; round < 50; ++round) levels.push_back({"mixture", random_mixture(random)});
  expect_round_trip(levels);
  for (const NamedLevel& one : levels) expect_round_trip(std::array{one});
}

}  // namespace
}  // namespace tilesolve::test
