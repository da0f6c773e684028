// Fire and changing tiles, at sizes that the random levels do not reach.
#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

TEST(Fire, KeepsItsPaceAlongAnyCorridor) {
  const Level level =
      level_of("F" + std::string(70'000, '.') + "SG#.", "tiles.F = { fire = true }");
  State state = initial_state(level);
  for (const Cell front : {0U, 65'532U, 65'533U, 65'534U, 65'535U, 70'001U}) {
    state.spread = front;
    EXPECT_TRUE(is_burning(level, state, front));
    EXPECT_FALSE(is_burning(level, state, front + 1));
    EXPECT_FALSE(is_burning(level, state, 70'003) || is_burning(level, state, 70'004));
  }
}

/// Each arrow turns as it is left, so the piece takes twice as long to pass each one more.
Level binary_counter(std::size_t digits) {
  return level_of("S>" + std::string(digits, 'a') + "G/#^" + std::string(digits, '<') + "#", R"(
      tiles.a = { arrow = "D", becomes = { leave = "b" } }
      tiles.b = { arrow = "R", becomes = { leave = "a" } })");
}

TEST(ChangingArrows, MayBringAPieceBackThousandsOfTimesBeforeItStops) {
  const Outcome outcome = solve(binary_counter(12));
  EXPECT_EQ(outcome.cost.moves, 1);
  EXPECT_GT(outcome.cost.distance, 4 << 12);
}

TEST(ChangingArrows, ThatWouldTakeForEverAreRefused) {
  EXPECT_THAT(error_of([] {
                const Level level = binary_counter(40);
                State state = initial_state(level);
                play(level, state, Direction::Right);
              }),
              testing::HasSubstr("has neither stopped nor repeated"));
}

TEST(ChangingArrows, ThatRepeatNeverStop) {
  const Level level = level_of("S>av#G/#^<<##", R"(
      tiles.a = { arrow = "D", becomes = { leave = "b" } }
      tiles.b = { arrow = "R", becomes = { leave = "a" } })");
  State state = initial_state(level);
  EXPECT_EQ(play(level, state, Direction::Right).ending, Ending::NeverStops);
}

}  // namespace
}  // namespace tilesolve::test
