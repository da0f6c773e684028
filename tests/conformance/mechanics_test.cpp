// Runs every mechanic through every part of the project that has to know it. A new tile property
// or rule fails here until it has a row in the table, and then wherever it was forgotten.
#include <array>
#include <string>
#include <tuple>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "formats/rule_file.hpp"
#include "formats/tile_table.hpp"
#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "helpers/sandbox.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve::test {
namespace {

/// A level whose answer depends on one key of a level file. It extends `standard`.
struct Mechanic {
  std::string_view key;
  /// Rows are separated by "/".
  std::string_view map;
  /// The rules with the mechanic and without. A tile property is on the tile "x".
  std::string_view with;
  std::string_view without = "tiles.x = {}";
};

constexpr std::array mechanics{
    Mechanic{"start", "xy.G", "tiles = { x = { start = true }, y = {} }",
             "tiles = { x = {}, y = { start = true } }"},
    Mechanic{"goal", "Sx.G", "tiles.x = { goal = true }"},
    Mechanic{"solid", "SxG/...", "tiles.x = { solid = true }"},
    Mechanic{"slippery", "SxxG", "tiles.x = { slippery = true }"},
    Mechanic{"deadly", "SxG/...", "tiles.x = { deadly = true }"},
    Mechanic{"damage", "SxG/...", "tiles.x = { damage = 3 }"},
    Mechanic{"heal", "S!!x!G", "tiles.x = { heal = 1 }"},
    Mechanic{"enter", "SxG/...", "tiles.x = { enter = 'UL' }"},
    Mechanic{"arrow", "Sx/.G", "tiles.x = { arrow = 'D' }"},
    Mechanic{"breakable", "S~xG", "tiles.x = { breakable = true }"},
    Mechanic{"door", "KSxG", "tiles.x = { door = 'key' }"},
    Mechanic{"spends", "SKxxG", "tiles.x = { door = 'key', spends = false }",
             "tiles.x = { door = 'key' }"},
    Mechanic{"gives", "xSDG", "tiles.x = { gives = 'key' }"},
    Mechanic{"gem", "xSG", "tiles.x = { gem = true }"},
    Mechanic{"crumbles", "*xSG/...#", "tiles.x = { crumbles = true }"},
    Mechanic{"portal", "Sx#xG", "tiles.x = { portal = true }"},
    Mechanic{"helper", "S#x*/G###", "tiles.x = { helper = true }"},
    Mechanic{"crate", "Sx:/G..", "tiles.x = { crate = true }"},
    Mechanic{"target", "S$x/G..", "tiles.x = { target = true }"},
    Mechanic{"fills", "S$xG", "tiles.x = { deadly = true, fills = true }",
             "tiles.x = { deadly = true }"},
    Mechanic{"fence", "SxG/...", "tiles.x = { fence = 'L' }"},
    Mechanic{"gate", "SxG/...", "tiles.x = { gate = 'red' }"},
    Mechanic{"inverted", "SxG/...", "tiles.x = { gate = 'red', inverted = true }",
             "tiles.x = { gate = 'red' }"},
    Mechanic{"switch", "xS[G", "tiles.x = { switch = 'red' }"},
    Mechanic{"plate", "x$S[G", "tiles.x = { plate = 'red' }"},
    Mechanic{"solid", "SxG/...", "tiles.x = { solid = 'pieces' }"},
    Mechanic{"solid", "S$x/.G.", "tiles.x = { solid = 'crates' }\nplace.goal = [[1, 2]]",
             "tiles.x = {}\nplace.goal = [[1, 2]]"},
    Mechanic{"cost", "SxG/...", "minimize = 'cost'\ntiles.x = { cost = 3 }",
             "minimize = 'cost'\ntiles.x = {}"},
    Mechanic{"fire", "S..G.x", "tiles.x = { fire = true }"},
    Mechanic{"fireproof", "S..Gxf", "tiles = { x = { fireproof = true }, f = { fire = true } }",
             "tiles = { x = {}, f = { fire = true } }"},
    Mechanic{"becomes", "*xSG/...#", "tiles.x = { becomes = { leave = '#' } }"},
    Mechanic{"becomes", "S.xG/....",
             "tiles = { x = { becomes = { tick = 'y' } }, y = { deadly = true, becomes = { tick = "
             "'x' } } }"},
    Mechanic{"edge", "S..G", "edge = 'exit'", ""},
    Mechanic{"movement", "S./.G", "movement = [{ steps = 'diagonal' }]", ""},
    Mechanic{"movement", "S../..G", "movement = [{ steps = 'knight' }]", ""},
    Mechanic{"movement", "S...G", "movement = [{ steps = 'straight', range = [2, 3] }]", ""},
    Mechanic{"movement", "S....G",
             "movement = [{ steps = 'straight' }, { steps = [[0, 2]], uses = 1 }]", ""},
    Mechanic{
        "movement", "S#G/...",
        "minimize = 'cost'\nmovement = [{ steps = 'straight' }, { steps = [[0, 2]], cost = 5 }]",
        "minimize = 'cost'\nmovement = [{ steps = 'straight' }, { steps = [[0, 2]] }]"},
    Mechanic{"movement", "SxG",
             "movement = [{ steps = 'straight' }, { steps = 'wait' }]\n"
             "tiles.x = { solid = true, becomes = { tick = '.' } }",
             "tiles.x = { solid = true, becomes = { tick = '#' } }"},
    Mechanic{"turns", "*SG/...", "turns = { back = 'never' }", ""},
    Mechanic{"facing", ".SG/...", "turns = { back = 'never' }\nfacing = 'L'",
             "turns = { back = 'never' }"},
    Mechanic{"lives", "S!G/...", "lives = 1", ""},
    Mechanic{"edge", "S~~/..G", "edge = 'fall'", ""},
    Mechanic{"max_moves", "S!G/...", "minimize = 'damage'\nmax_moves = 3", "minimize = 'damage'"},
    Mechanic{"minimize", "S!G/...", "minimize = 'damage'", ""},
    Mechanic{"minimize", "S~~~~/.###~/.###~/.G~~~", "minimize = 'distance'", ""},
    Mechanic{"minimize", "S$../..G.", "minimize = 'pushes'\nplace.goal = [[1, 2], [1, 3]]",
             "place.goal = [[1, 2], [1, 3]]"},
    Mechanic{"items", "SDG", "items = { key = 1 }", ""},
    Mechanic{"win", "*S.G", "win = ['gems']", ""},
    Mechanic{"win", "GS$:", "win = ['targets']", ""},
    Mechanic{"push", "S$.:", "win = ['targets']\npush = 'stay'", "win = ['targets']"},
    Mechanic{"crate_travel", "S$..:", "win = ['targets']\ncrate_travel = 'slide'",
             "win = ['targets']"},
    Mechanic{"crate_travel", "S$~~:", "win = ['targets']\ncrate_travel = 'step'",
             "win = ['targets']"},
    Mechanic{"place", "~~~~/.@#@", "place = { start = [[1, 1]], goal = [[2, 2]], gem = [[1, 4]] }",
             "place = { start = [[1, 1]], goal = [[1, 4]] }"},
    Mechanic{"place", "S@../G#@.",
             "place = { crate = [[1, 2]], target = [[1, 3]], helper = [[2, 4]] }", ""},
};

Level level_under(std::string_view rules, std::string_view rows) {
  std::string map(rows);
  std::ranges::replace(map, '/', '\n');
  const LevelSet set = read_levels(fmt::format("{}\nmap = '''\n{}'''", rules, map), "test.toml");
  if (!set.errors.empty()) throw InputError(set.errors.front());
  return set.levels.at(0).level;
}

void expect_same_level(const Level& back, const Level& level) {
  EXPECT_EQ(back.rules(), level.rules()) << show(back);
  EXPECT_EQ(back.board(), level.board()) << show(back);
}

void expect_solved_as_by_brute_force(const Level& level) {
  const Truth truth = brute_force(level);
  const Status status = truth.is_solvable ? Status::Solved : Status::Unsolvable;
  const auto expect_true_under = [&](const Tuning& tuning) {
    const Outcome outcome = solve(level, {.tuning = &tuning});
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.cost.moves, truth.moves);
    EXPECT_EQ(outcome.cost[level.rules().minimize], truth.total);
    EXPECT_EQ(decide(level, {.tuning = &tuning}).status, status);
  };
  // One more technique goes each time, so that every engine that fits gets its turn.
  Tuning tuning;
  expect_true_under(tuning);
  for (const Technique& technique : all_techniques) {
    tuning.off.push_back(technique.name);
    expect_true_under(tuning);
  }
  if (truth.is_solvable) expect_admissible_along(level, solve(level).solution);
}

void expect_round_trips(const Level& level) {
  const std::array levels{NamedLevel{"level", level}};
  expect_same_level(read_levels(write_levels(levels), "back.toml").levels.at(0).level, level);
  const Sandbox box;
  for (const char* name : {"back.tmx", "back.tmj"}) {
    save_tiled_maps(levels, box.path(name));
    expect_same_level(open_levels(box.path(name)).levels.at(0).level, level);
  }
}

void expect_other_picture(const Level& level, const Level& plain) {
  for (const bool animate : {false, true}) {
    const auto draw = [&](const Level& shown) {
      return render_svg("", shown, analyze(shown, {}, {}), {.animate = animate});
    };
    EXPECT_NE(draw(level), draw(plain));
  }
  if (const auto id = level.rules().find_tile(U'x')) {
    EXPECT_NE(render_tile_svg(level.rules().tiles[*id]), render_tile_svg(plain.rules().tiles[*id]));
  }
}

TEST(Conformance, EachMechanicIsKnownEverywhere) {
  for (const auto& [key, map, with, without] : mechanics) {
    SCOPED_TRACE(with);
    const Level level = level_under(with, map);
    const Level plain = level_under(without, map);
    // Or else a part that forgot the mechanic would still give the right answer.
    const auto answer_to = [](const Truth& truth) {
      return std::tuple(truth.is_solvable, truth.moves);
    };
    EXPECT_NE(answer_to(brute_force(level)), answer_to(brute_force(plain)));

    Level turned = level;
    for (int turn = 0; turn < 8; ++turn) {
      expect_solved_as_by_brute_force(turned);
      turned = mirrored(turned, turn % 2 == 0);
    }
    expect_round_trips(level);
    expect_other_picture(level, plain);
  }
}

TEST(Conformance, TheTableHasEveryMechanic) {
  for (const auto keys : {tile_keys(), std::span<const std::string_view>(rule_keys)}) {
    for (const std::string_view key : keys) {
      const bool is_mechanic = key != "name" && key != "tiles";
      EXPECT_EQ(std::ranges::count(mechanics, key, &Mechanic::key) > 0, is_mechanic) << key;
    }
  }
  Mechanics used;
  for (const Mechanic& row : mechanics) {
    const Level level = level_under(row.with, row.map);
    used |= tile_mechanics_of(level) | mechanics_of(level.rules());
  }
  EXPECT_TRUE(mechanic::known.has_only(used));
}

}  // namespace
}  // namespace tilesolve::test
