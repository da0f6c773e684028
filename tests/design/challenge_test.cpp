#include <gmock/gmock.h>

#include "helpers/levels.hpp"
#include "helpers/plain_challenge.hpp"

namespace tilesolve::test {
namespace {

using testing::ElementsAre;

Challenge challenge_of(const Level& level) {
  return analyze(level, {}, {.challenge = true}).challenge.value();
}

std::vector<std::string> names_of_needed(const Level& level) {
  const Analysis analysis = analyze(level, {}, {.needed_mechanics = true});
  std::vector<std::string> names;
  for (const TileId tile : analysis.needed_mechanics.value())
    names.push_back(name_of(level.rules().tiles[tile]));
  return names;
}

TEST(Challenge, AgreesWithBruteForce) {
  Random random(20);
  std::int64_t traps = 0;
  std::int64_t detours = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const auto [level, truth] = random_sample(random);
    if (!truth.is_solvable) continue;
    SCOPED_TRACE(show(level));
    const Analysis analysis = analyze(level, {}, {.challenge = true, .needed_mechanics = true});
    const Challenge expected = plain_challenge(level);
    EXPECT_EQ(to_string(analysis.challenge.value().route), to_string(expected.route));
    EXPECT_EQ(analysis.challenge.value().tempting, expected.tempting);
    EXPECT_EQ(std::ssize(expected.route), truth.moves);
    if (layout_of(level).placed.empty()) {
      EXPECT_EQ(analysis.needed_mechanics, plain_needed_mechanics(level));
    }
    traps += expected.traps();
    detours += expected.detours();
  }
  EXPECT_GT(std::min(traps, detours), 10);
}

TEST(Challenge, ErrandsHaveNoDecisions) {
  for (const char* rows : {"S......G", "S.#G/.##./....", "*....S.G", "K..S..DG", "S.~../....G"})
    EXPECT_EQ(challenge_of(level_of(rows)).decisions(), 0) << rows;
  EXPECT_EQ(challenge_of(level_of("S../##./G..", "extends = 'ice'")).decisions(), 0);
}

TEST(Challenge, TellsTrapsFromDetours) {
  const Challenge spikes = challenge_of(level_of("S!!!G/.###./....."));
  EXPECT_THAT(spikes.tempting, ElementsAre(TemptingMove{0, read_moves("R"), false}));
  const Challenge door = challenge_of(level_of("KD.#G/S###D/....."));
  EXPECT_THAT(door.tempting, ElementsAre(TemptingMove{1, read_moves("R"), true}));
  EXPECT_EQ(door.difficulty(), 2);
}

TEST(NeededMechanics, CountWhatIsPlacedOnceOnAnyGround) {
  const auto level = [](const std::string& place, const std::string& map) {
    return read_levels("place = {" + place + "}\nmap = \"" + map + '"').levels.at(0).level;
  };
  EXPECT_THAT(names_of_needed(level("gem = [[2, 1], [2, 3]]", "S.G\\n..~")), ElementsAre("gem"));
  EXPECT_THAT(names_of_needed(level("gem = [[2, 1]]", "S.G\\n.*.")), ElementsAre("gem"));
  EXPECT_THAT(names_of_needed(level("gem = [[1, 2]]", "S~.G")), ElementsAre("ice"));

  const Level idle = level("start = [[1, 1]], crate = [[3, 1], [3, 2]]", "!.G\\n...\\n.~.");
  std::vector<std::string> unused;
  const Analysis analysis = analyze(idle, {}, {.solutions = true});
  for (const TileId id : analysis.solutions.value().unused_mechanics)
    unused.push_back(name_of(idle.rules().tiles[id]));
  EXPECT_THAT(unused, testing::UnorderedElementsAre("spikes", "crate", "ice"));
}

TEST(NeededMechanics, AreThoseThatChangeThePar) {
  EXPECT_THAT(names_of_needed(level_of("KS.DG/+####")), ElementsAre("key", "door"));
  EXPECT_THAT(names_of_needed(level_of("S*G")), ElementsAre());
  EXPECT_THAT(names_of_needed(level_of("S..", "extends = 'paint'")), ElementsAre("unpainted"));
  const auto cornered =
      read_levels("extends = 'robots'\nmap = '.J.'\nplace = { start = [[1, 1]], goal = [[1, 2]] }");
  EXPECT_THAT(names_of_needed(cornered.levels.at(0).level), ElementsAre("fence corner"));
}

}  // namespace
}  // namespace tilesolve::test
