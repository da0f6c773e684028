#include <map>

#include <gtest/gtest.h>

#include "helpers/engines.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

std::string key_of(std::string_view rows, const std::string& rules = "") {
  return canonical_key(level_of(rows, rules));
}

TEST(CanonicalKey, IsTheSameInEveryView) {
  Random random(70);
  for (int round = 0; round < rounds(600) && !HasFailure(); ++round) {
    const Level level = random_extended(random);
    const Level turned = mirrored(mirrored(level, false), true);
    EXPECT_EQ(canonical_key(level), canonical_key(turned)) << show(level);
    EXPECT_EQ(canonical_key(level), canonical_key(mirrored(level, true))) << show(level);
  }
}

TEST(CanonicalKey, IsSharedOnlyByLevelsThatPlayAlike) {
  Random random(71);
  std::map<std::string, std::pair<std::int64_t, std::uint64_t>> known;
  int twins = 0;
  for (int round = 0; round < rounds(4000) && !HasFailure(); ++round) {
    const Level level = random_board(random, round % 2 == 0 ? "" : "edge = 'fall'",
                                     random.between(2, 3), random.between(1, 2), "..##~>v|_");
    const Truth truth = brute_force(level);
    const std::pair facts(truth.moves, truth.reachable_states);
    const auto [first, is_new] = known.try_emplace(canonical_key(level), facts);
    EXPECT_EQ(first->second, facts) << show(level);
    twins += is_new ? 0 : 1;
  }
  EXPECT_GT(twins, 1000);
}

TEST(CanonicalKey, IgnoresWhatCannotBeReachedAndHowATileIsWritten) {
  EXPECT_EQ(key_of("S.G"), key_of("#####~/#G.S#K/#####."));
  EXPECT_EQ(key_of("@$-./####", "extends = 'sokoban'"), key_of("._$@#*", "extends = 'sokoban'"));
  EXPECT_EQ(key_of("S|./..G"), key_of("S.L/..G", "tiles.L = {fence = 'L'}"));
}

TEST(CanonicalKey, TellsApartWhatPlaysDifferently) {
  EXPECT_NE(key_of("S>.G"), key_of("S<.G"));
  EXPECT_NE(key_of("S~G", "edge = 'fall'"), key_of("S~G/###", "edge = 'fall'"));
  EXPECT_NE(key_of("S!G", "lives = 1"), key_of("S!G", "lives = 2"));
  const std::string portals = "tiles.P = {portal = true}";
  EXPECT_NE(key_of("S@P.@PG", portals), key_of("S@P.P@G", portals));
  const std::string rightward = "movement = [{steps = [[0, 1], [1, 0]]}]";
  EXPECT_NE(key_of("S.G", rightward), key_of("G.S", rightward));
}

}  // namespace
}  // namespace tilesolve::test
