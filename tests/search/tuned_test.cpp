// Holds each tuned engine to the general one.
#include <array>
#include <map>

#include <gtest/gtest.h>

#include "helpers/engines.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

struct Family {
  std::vector<std::string> rules;
  std::vector<std::string> fills;
};

/// Random boards on both sides of each word boundary, wide and tall, some of them in mid-game.
template <typename Check>
void for_each_query(const Family& family, int count, Check check) {
  Random random(6);
  for (int round = 0; round < rounds(count) && !testing::Test::HasFailure(); ++round) {
    for (const int length : {1, 3, 5, 7, 31, 32, 33, 63, 64, 65, 129}) {
      const int other = random.between(2, 7);
      const bool is_wide = random.percent(70);
      const std::string rules = random.pick(family.rules);
      const Level level = random_board(random, rules, is_wide ? length : other,
                                       is_wide ? other : length, random.pick(family.fills));
      Query query = query_of(level);
      for (int moves = random.percent(20) ? 3 : 0; moves > 0; --moves) {
        State next = query.from;
        if (play(level, next, random.pick(all_directions)).ending == Ending::Rested)
          query.from = next;
      }
      check(level, query);
    }
  }
}

void hold_to_general(const Engine& engine, const Family& family, int count,
                     Want want = Want::Best) {
  Compared compared;
  for_each_query(family, count, [&](const Level& level, const Query& query) {
    if (!engine.fits(EngineSetup(level, query, want).task)) return;
    compared.add(expect_same_as_general(engine, level, query, want));
  });
  EXPECT_GT(compared.of_each(), count);
}

const std::string rink =
    "extends = 'curling'\ntiles.'#' = {solid = true}\ntiles.X = {deadly = true}\ntiles.'.' = {}\n";

TEST(Tuned, ThrowsAgreeWithGeneral) {
  hold_to_general(throws_engine,
                  {{rink, rink + "max_moves = 4", rink + "max_moves = 13", rink + "edge = 'wall'"},
                   {"01", "001", "00011", "011", "0000001", "0000000000000000000000000000001",
                    "000000000111111113", "0000001111#", "000011#X", "000000011#."}},
                  250);
}

TEST(Tuned, ThrowsAgreeWithGeneralWithNoMoveLimit) {
  Random random(7);
  Compared compared;
  for (int round = 0; round < rounds(6000) && !HasFailure(); ++round) {
    const int width = random.between(2, 7);
    const Level level = random_board(
        random, rink + "max_moves = 'none'" + (round % 3 == 0 ? "\nedge = 'wall'" : ""), width,
        random.between(1, 7), random.pick(std::array{"01", "00011", "00000111#", "00000111.X"}));
    if (throws_engine.fits(EngineSetup(level).task)) {
      const Tuning tuning = round % 2 == 0 ? Tuning{} : miniature(random);
      compared.add(
          expect_same_as_general(throws_engine, level, query_of(level), Want::Best, tuning));
    }
  }
  EXPECT_GT(compared.of_each(), 1000);
}

TEST(Tuned, WalkAgreesWithGeneral) {
  hold_to_general(walk_engine,
                  {{"", "lives = 1", "lives = 9", "lives = 40", "lives = 'unlimited'",
                    "max_moves = 12\nedge = 'fall'", "minimize = 'distance'",
                    "lives = 5\ntiles.'!' = {damage = 2}\ntiles.'+' = {damage = 1, heal = 3}",
                    "lives = 100000\ntiles.'!' = {damage = 9000}\ntiles.'+' = {heal = 20000}",
                    "tiles.G = {goal = true, damage = 1}"},
                   {"...!", "..!!#", "....!!X+", "!!!+", "......##XK", "..........!!!!!!!!###G",
                    std::string(60, '.') + std::string(30, '!') + std::string(20, '#') + "G"}},
                  120);
}

TEST(Tuned, SlidesAgreeWithGeneral) {
  hold_to_general(
      slides_engine,
      {{"", "edge = 'fall'", "max_moves = 4",
        "tiles.G = {goal = true, slippery = true}\ntiles.S = {start = true, slippery = true}",
        "tiles.S = {start = true, solid = true}", "tiles.S = {start = true, deadly = true}"},
       {"~", "~~~~#", "~~~~~~~~#.X", "~~.#", std::string(200, '~') + "#.", "~~~~~~~~~~#^<>vK",
        std::string(60, '~') + "#####G"}},
      300);
}

/// Only large boards are masked, or searched in layers.
TEST(Tuned, SlidesAgreeWithGeneralOnLargeBoardsWithAFewChanges) {
  Random random(8);
  Compared compared;
  for (int round = 0; round < rounds(120) && !HasFailure(); ++round) {
    const std::string ground = random.pick(std::array{
        std::string(150, '~') + "#", std::string(40, '~') + "####.X", std::string("~~.......###")});
    const Level plain = random_board(random, round % 5 == 0 ? "edge = 'fall'" : "",
                                     random.pick(std::array{64, 65, 129}),
                                     random.pick(std::array{64, 65, 129}), ground);
    Board board = plain.board();
    const Point start = board.point_of(plain.start());
    for (const char symbol :
         std::string_view(random.pick(std::array{"", "*", "KDDD", "BBB", "%%*", "!!!!+^<"}))) {
      const Cell near = board.cell_at({random.between(0, board.width() - 1), start.y});
      if (near == plain.start() || near == plain.first_goal()) continue;
      board[near] = plain.rules().find_tile(static_cast<char32_t>(symbol)).value();
    }
    const Level level(plain.shared_rules(), board);
    compared.add(expect_same_as_general(slides_engine, level, query_of(level)));
  }
  EXPECT_GT(compared.solved, 20);
}

/// Whatever an engine declares, it gets right. Slides are also tried where they would not be
/// chosen.
TEST(Tuned, EveryEngineAgreesWithGeneralOnTheMixturesThatItFits) {
  Random random(9);
  Engine eager_slides = slides_engine;
  eager_slides.accepts = [](const Task&) { return true; };
  std::map<const Engine*, Compared> engines{{&eager_slides, {}}};
  for (const Engine* engine : tuned_engines()) engines[engine] = {};
  for (int round = 0; round < rounds(6000) && !HasFailure(); ++round) {
    const Level level = round % 2 == 0 ? random_level(random) : random_extended(random);
    if (has_won(level, initial_state(level))) continue;
    const Want want = round % 3 == 0 ? Want::AnyWin : Want::Best;
    const EngineSetup setup(level, want);
    for (auto& [engine, compared] : engines) {
      if (engine->fits(setup.task))
        compared.add(expect_same_as_general(*engine, level, setup.query, want));
    }
  }
  for (const auto& [engine, compared] : engines)
    EXPECT_GT(compared.solved + compared.unsolvable, 0) << engine->technique.name;
}

TEST(Tuned, FloodAgreesWithGeneral) {
  hold_to_general(flood_engine,
                  {{"lives = 1", "lives = 2", "lives = 7", "lives = 'unlimited'",
                    "tiles.G = {goal = true, damage = 1}", "tiles.S = {start = true, damage = 1}",
                    "tiles.G = {goal = true, deadly = true}"},
                   {"....!X", "..!", "...!!#", "!", ".........X", "..........!!!!!!!!###G"}},
                  200, Want::AnyWin);
}

TEST(Tuned, EnginesAreChosenByTheMechanicsThatMatter) {
  const auto fits = [](const Engine& engine, const char* map) {
    const Level level = level_of(map);
    return engine.fits(EngineSetup(level, Want::AnyWin).task);
  };
  EXPECT_TRUE(fits(walk_engine, "S.!#G"));
  EXPECT_FALSE(fits(walk_engine, "S.~#G"));
  EXPECT_TRUE(fits(slides_engine, "S.~#G"));
  EXPECT_FALSE(fits(slides_engine, "S.~*G"));
  EXPECT_FALSE(fits(flood_engine, "S!+G"));
  EXPECT_TRUE(fits(flood_engine, "S.+KG"));
  EXPECT_FALSE(fits(flood_engine, "S.KDG"));
}

}  // namespace
}  // namespace tilesolve::test
