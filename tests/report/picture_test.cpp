#include <set>

#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "helpers/levels.hpp"
#include "helpers/random_move.hpp"
#include "lively_levels.hpp"
#include "report/legs.hpp"
#include "report/narration.hpp"
#include "report/svg/timeline.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string picture_of(const Level& level, PictureOptions options = {}) {
  return render_svg("", level, analyze(level, {}, {}), options);
}

TEST(Svg, ShowsAPackWithNamesParsAndDifficulties) {
  std::vector<SheetEntry> sheet;
  for (const char* rows : {"S.G", "S#G", "S!!!G/.###./.....", "SG", "S.G", "S..G"}) {
    const Level level = level_of(rows);
    sheet.push_back({"<b>" + std::string(10 * sheet.size(), 'x'), level,
                     analyze(level, {}, {.challenge = true})});
  }
  const std::string svg = render_sheet_svg("pack", sheet);
  EXPECT_TRUE(pugi::xml_document().load_string(svg.c_str()));
  for (const char* text : {">6 levels<", ">&lt;b&gt;<", "x…<", ">par 2 · difficulty 0<",
                           ">unsolvable<", ">par 8 · difficulty 1<"})
    EXPECT_THAT(svg, HasSubstr(text));
}

TEST(Svg, IsWellFormedAndKeepsNamesAsText) {
  const std::string markup = "</text><script>&\"\x1B[2J\xC2\x9B\xFF";
  Random random(16);
  for (int round = 0; round < 200; ++round) {
    const Level plain = random_sample(random).level;
    auto rules = std::make_shared<Rules>(plain.rules());
    for (Tile& tile : rules->tiles) {
      tile.name = markup;
      for (std::string* signal : {&tile.gate, &tile.flips, &tile.plate}) {
        if (!signal->empty()) *signal = (round % 4 == 0 ? markup : "<\x1B") + *signal;
      }
    }
    const Level level(rules, plain.board());
    const std::string svg = render_svg(markup, level, analyze(level, {}, {.cells = round % 3 == 0}),
                                       {.animate = round % 2 == 0});
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(svg.c_str())) << svg;
    EXPECT_TRUE(document.select_nodes("//script").empty());
    EXPECT_THAT(svg, Not(HasSubstr("\x1B")));
    EXPECT_STREQ(document.child("svg").child_value("title"),
                 "</text><script>&\"\\u001B[2J\\u009B\uFFFD");
    EXPECT_THAT(explain(level, solve(level), {}), Not(HasSubstr("\x1B")));
  }
}

TEST(Svg, NumbersEachMoveAndMarksWhatHappened) {
  const std::string svg = picture_of(level_of("S~B!G"));
  for (const char* text : {">3</text>", ">-1</text>", ">broken<", ">lives lost<", ">spikes<"})
    EXPECT_THAT(svg, HasSubstr(text));
  EXPECT_THAT(svg, Not(HasSubstr(">4</text>")));
  EXPECT_THROW(check_picture_size(Board(501, 500, 0)), InputError);
}

TEST(Svg, GivesEveryStandardTileAShapeOfItsOwn) {
  const auto rules = load_rules("standard");
  std::set<std::string> drawings;
  for (const Tile& tile : rules->tiles)
    EXPECT_TRUE(drawings.insert(render_tile_svg(tile)).second) << tile.name;
}

TEST(Svg, NumbersThePushesAndLeavesOutTheWalks) {
  const Level level = level_of("@-----/--$---/------/----.-", "extends = 'sokoban'");
  const std::vector<Leg> legs = legs_of(level, replay(level, read_moves("DRRRURDD")));
  ASSERT_EQ(legs.size(), 2);
  for (const Leg& leg : legs) {
    EXPECT_TRUE(leg.is_push);
    EXPECT_EQ(leg.strides.size(), 2);
  }
  const std::string svg = picture_of(level);
  EXPECT_THAT(svg, HasSubstr(">2</text>"));
  EXPECT_THAT(svg, Not(HasSubstr(">3</text>")));
}

TEST(Svg, ShowsTheBestWinThatWasFound) {
  const Level level = level_of("S.G");
  const Moves moves = read_moves("RLRR");
  const Outcome outcome{.lower_bound = 2, .best_found = Solution{moves, replay(level, moves).cost}};
  const std::string svg = render_svg("", level, {outcome});
  for (const char* text : {"between 2 and 4 moves", "not proved best", ">4</text>"})
    EXPECT_THAT(svg, HasSubstr(text));
}

TEST(Svg, AnimationEndsWhereTheGameDoes) {
  Random random(18);
  std::int64_t pushes = 0;
  for (int round = 0; round < 400; ++round) {
    const Level level = random_crowd(random);
    Moves moves;
    for (int tries = 0; tries < 20; ++tries) {
      moves.push_back(random_move(random, level));
      if (replay(level, moves).failed_move()) moves.pop_back();
    }
    SCOPED_TRACE(show(level) + to_string(moves));
    const Replay route = replay(level, moves);
    const svg::Timeline timeline = svg::timeline_of(level, route).value();
    const auto end_of = [&](const svg::Timeline::Track& track) {
      EXPECT_TRUE(std::ranges::is_sorted(track, {}, &svg::Timeline::Keyframe::time));
      return level.board().cell_at(track.back().point);
    };
    for (std::size_t piece = 0; piece <= level.helpers().size(); ++piece)
      EXPECT_EQ(end_of(timeline.pieces[piece]), route.state.cell_of(piece));
    std::vector<Cell> crates;
    for (const auto& crate : timeline.crates) {
      if (crate.is_there.is_shown_at_last()) crates.push_back(end_of(crate.track));
    }
    EXPECT_THAT(crates, testing::UnorderedElementsAreArray(route.state.crates));
    for (const auto& [cell, is_closed] : timeline.gates)
      EXPECT_EQ(is_closed.is_shown_at_last(), is_closed_gate(level, route.state, cell));
    pushes += route.cost.pushes;
  }
  EXPECT_GT(pushes, 50);
}

TEST(Svg, GivesEveryNewerPropertyAShapeOfItsOwn) {
  std::set<std::string> drawings;
  for (const Tile& tile : std::vector<Tile>{{},
                                            {.stops_pieces = true},
                                            {.stops_crates = true},
                                            {.fire = true},
                                            {.fireproof = true},
                                            {.cost = 1},
                                            {.cost = 2},
                                            {.on_leave = U'<'},
                                            {.on_leave = U'b'},
                                            {.on_tick = U'<'}}) {
    const std::string svg = render_tile_svg(tile);
    EXPECT_TRUE(pugi::xml_document().load_string(svg.c_str())) << svg;
    EXPECT_TRUE(drawings.insert(svg).second) << svg;
  }
}

TEST(Svg, ExplainsWaitsExitsFireAndLaterTiles) {
  const std::string svg = picture_of(level_of("#####/#Sa../#####/F....", R"(edge = 'exit'
movement = [{ steps = 'straight' }, { steps = 'wait' }]
tiles.F = { fire = true }
tiles.a = { name = 'shutter', solid = true, becomes = { tick = 'b' } }
tiles.b = { name = 'gap' })"));
  for (const char* text : {">wait<", ">way out<", ">burning at the end<", ">5</text>",
                           ">shutter (gap after a move)<", ">gap<"})
    EXPECT_THAT(svg, HasSubstr(text));
}

/// The cell's tile and gem, and whether it burns, as the animation shows them at its end.
std::pair<svg::Timeline::Look, bool> shown_at_last(const Level& level,
                                                   const svg::Timeline& timeline, Cell cell) {
  const State start = initial_state(level);
  svg::Timeline::Look shown{tile_now(level, start, cell), has_gem(level, start, cell)};
  for (const auto& [cells, looks] : timeline.changing) {
    for (const auto& [look, blinker] : looks) {
      if (blinker.is_shown_at_last() && std::ranges::count(cells, cell) > 0) shown = look;
    }
  }
  const auto lights = [&](const auto& ignition) {
    return std::ranges::count(ignition.cells, cell) > 0;
  };
  return {shown, level.tile_at(cell).fire || std::ranges::any_of(timeline.ignitions, lights)};
}

TEST(Svg, AnimatesFireAndTilesAsTheyAreAtEachMove) {
  Random random(22);
  std::size_t changes = 0;
  for (int round = 0; round < 150; ++round) {
    const Level level = random_lively_level(random);
    Moves moves;
    for (int tries = 0; tries < 20; ++tries) {
      moves.push_back(any_move(random, level));
      SCOPED_TRACE(show(level) + to_string(moves));
      const Replay route = replay(level, moves);
      if (route.failed_move()) {
        moves.pop_back();
        continue;
      }
      const svg::Timeline timeline = svg::timeline_of(level, route).value();
      changes += route.state.replaced.size();
      for (Cell cell = 0; cell < level.board().size(); ++cell) {
        const svg::Timeline::Look look{tile_now(level, route.state, cell),
                                       has_gem(level, route.state, cell)};
        ASSERT_EQ(shown_at_last(level, timeline, cell),
                  std::pair(look, is_burning(level, route.state, cell)));
      }
      EXPECT_EQ(timeline.is_hero_there.is_shown_at_last(), !route.state.has_left);
    }
    const Outcome outcome{.best_found = Solution{moves, replay(level, moves).cost}};
    const std::string svg = render_svg("", level, {outcome}, {.animate = round % 2 == 0});
    EXPECT_TRUE(pugi::xml_document().load_string(svg.c_str()));
    EXPECT_THAT(svg, Not(HasSubstr("nan")));
  }
  EXPECT_GT(changes, 100);
}

TEST(Svg, KeepsALargeAnalysisSmall) {
  Random random(19);
  const Level level = random_board(random, "", 500, 500, "...#");
  Analysis analysis;
  for (Cell cell = 0; cell < level.board().size(); ++cell)
    analysis.cells.push_back({.moves_to_win = cell % 997, .can_be_stuck = random.below(4) == 0});
  EXPECT_LT(render_svg("", level, analysis).size(), 4'000'000);
}

TEST(Picture, LeavesOutARouteThatIsTooLongToDraw) {
  const Level level = level_of("S.G");
  const Moves moves = read_moves("125000(RL)RR");
  const Solution found{moves, replay(level, moves, Keep::LastMove).cost};
  const std::string picture = render_svg("long", level, {{.best_found = found}});
  EXPECT_THAT(picture, HasSubstr("the route is too long to draw"));
  EXPECT_LT(picture.size(), 10'000U);
}

}  // namespace
}  // namespace tilesolve::test
