#include <gtest/gtest.h>
#include <pugixml.hpp>

#include "helpers/levels.hpp"
#include "helpers/sandbox.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve::test {
namespace {

TEST(TiledWriter, AnyLevelComesBackUnchanged) {
  const Sandbox box;
  Random random(8);
  for (int round = 0; round < 100; ++round) {
    const NamedLevel entry{"a level",
                           round % 4 < 2 ? random_mixture(random) : random_crowd(random)};
    const auto file = box.path(round % 2 == 0 ? "map.tmx" : "map.tmj");
    save_tiled_maps({&entry, 1}, file);
    const Level back = open_levels(file).levels.at(0).level;
    ASSERT_EQ(back.rules(), entry.level.rules()) << show(entry.level);
    ASSERT_EQ(back.board(), entry.level.board()) << show(entry.level);
  }
}

TEST(TiledWriter, AnotherParserReadsTheSameName) {
  const Sandbox box;
  const NamedLevel entry{"<a href=\"é\">&amp;'", read_map("S.G", load_rules("standard"))};
  save_tiled_maps({&entry, 1}, box.path("map.tmx"));
  pugi::xml_document map;
  ASSERT_TRUE(map.load_file(box.path("map.tmx").c_str()));
  EXPECT_EQ(map.select_node("//property[@name='name']/@value").attribute().value(), entry.name);
}

}  // namespace
}  // namespace tilesolve::test
