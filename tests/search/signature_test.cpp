// The node signature: how many nodes the searches expand on fixed levels. It is the same on every
// machine, so it shows a change to a search where timings are too noisy to. A change that is meant
// updates the figures, and its commit says why they moved.
#include <gtest/gtest.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

enum class Question : std::uint8_t { Solve, Decide };

std::uint64_t nodes_of(const std::string& rules, int size, std::string_view fill,
                       Question question = Question::Solve) {
  Random random(1);
  std::uint64_t nodes = 0;
  for (int round = 0; round < 100; ++round) {
    const Level level = random_board(random, rules, size, size, fill);
    nodes += (question == Question::Solve ? solve(level) : solvability(level)).nodes;
  }
  return nodes;
}

/// On boards of this width that are these cells, shuffled.
std::uint64_t nodes_of_shuffled(const std::string& rules, std::size_t width, std::string cells,
                                Question question = Question::Solve) {
  Random random(1);
  std::uint64_t nodes = 0;
  for (int round = 0; round < 40; ++round) {
    random.shuffle(cells);
    std::string map;
    for (std::size_t row = 0; row < cells.size(); row += width)
      map += cells.substr(row, width) + '/';
    const Level level = level_of(map, rules);
    nodes += (question == Question::Solve ? solve(level) : solvability(level)).nodes;
  }
  return nodes;
}

TEST(NodeSignature, IsUnchanged) {
  const std::string rink = "SHHG||||____JJ" + std::string(50, '.');
  const std::string warehouse = "@$$$...###" + std::string(90, '-');
  EXPECT_EQ(nodes_of_shuffled("extends = 'robots'", 8, rink), 66909U);
  EXPECT_EQ(nodes_of_shuffled("extends = 'robots'", 8, rink, Question::Decide), 23734U);
  EXPECT_EQ(nodes_of_shuffled("extends = 'sokoban'", 10, warehouse), 21895U);
  EXPECT_EQ(nodes_of_shuffled("extends = 'sokoban'", 10, warehouse, Question::Decide), 237U);
  EXPECT_EQ(nodes_of("extends = 'curling'", 20, "001"), 1065U);
  EXPECT_EQ(nodes_of("", 38, "....!X", Question::Decide), 1420U);
  EXPECT_EQ(nodes_of("", 38, "....!X"), 15457U);
  EXPECT_EQ(nodes_of("", 40, "~~~~~~~~~#"), 10345U);
  EXPECT_EQ(nodes_of("", 8, std::string(36, '.') + "####~~~B!!KD*%+>"), 998U);
}

}  // namespace
}  // namespace tilesolve::test
