#include <algorithm>
#include <array>
#include <set>

#include <gmock/gmock.h>

#include "design/suggest/edits.hpp"
#include "helpers/brute_force.hpp"
#include "helpers/levels.hpp"
#include "tilesolve/order_text.hpp"

namespace tilesolve::test {
namespace {

/// Checks what the suggestion claims, and returns the truth about the edited level.
Truth verify(const Level& level, const Suggestion& edit) {
  const Truth truth = brute_force(with_suggestion(level, edit));
  EXPECT_TRUE(truth.is_solvable);
  EXPECT_EQ(edit.cost.moves, truth.moves);
  EXPECT_EQ(edit.solutions, std::to_string(truth.solutions));
  EXPECT_EQ(edit.can_get_stuck, truth.stuck_states > 0);
  return truth;
}

std::vector<Suggestion> all_in(const Suggestions& found) {
  std::vector<Suggestion> all;
  for (const auto& list :
       {found.make_solvable, found.make_unique, found.remove_dead_ends, found.lengthen})
    all.insert(all.end(), list.begin(), list.end());
  return all;
}

/// Holds each list to what it is for.
Suggestions suggest_and_verify(const Level& level, const SuggestOptions& options = {.threads = 1}) {
  SCOPED_TRACE(show(level));
  const Truth before = brute_force(level);
  Suggestions found = suggest(level, analyze(level), options);
  EXPECT_EQ(found.unsettled, 0);
  for (const Suggestion& edit : found.make_solvable)
    EXPECT_NE(verify(level, edit).is_solvable, before.is_solvable);
  for (const Suggestion& edit : found.make_unique)
    EXPECT_TRUE(verify(level, edit).solutions == 1 && before.solutions > 1);
  for (const Suggestion& edit : found.remove_dead_ends)
    EXPECT_TRUE(verify(level, edit).stuck_states == 0 && before.stuck_states > 0);
  for (const Suggestion& edit : found.lengthen) {
    const Truth after = verify(level, edit);
    EXPECT_GT(Par(after.total, after.moves), Par(before.total, before.moves));
  }
  return found;
}

TEST(Suggest, EverySuggestionDoesWhatItSays) {
  Random random(14);
  std::array<std::size_t, 4> seen{};
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    const Suggestions found = suggest_and_verify(random_sample(random).level);
    seen[0] += found.make_solvable.size();
    seen[1] += found.make_unique.size();
    seen[2] += found.remove_dead_ends.size();
    seen[3] += found.lengthen.size();
  }
  EXPECT_GT(std::ranges::min(seen), 0);
}

TEST(Suggest, HelpsUnderEveryRuleSetWithOnlyItsOwnTiles) {
  for (const auto& [rules, rows] : {std::pair("curling", "02001/10000/00310"),
                                    {"forest", "prd/rkr/rra"},
                                    {"ice", "S..#/..../#.G./...."},
                                    {"standard", "S=[./$#../..]G"},
                                    {"sokoban", "@---/-$*-/--.-/----"},
                                    {"robots", "S.|./..G./H..."},
                                    {"paint", "S.../.#../...."}}) {
    const Level level = level_of(rows, "extends = '" + std::string(rules) + "'");
    const std::vector<Suggestion> edits = all_in(suggest_and_verify(level));
    EXPECT_FALSE(edits.empty()) << rules;
    for (const Suggestion& edit : edits) {
      const Tile& tile = level.rules().tiles[edit.tile];
      EXPECT_TRUE(edit.moved_from || level.board().find(edit.tile) || tile.solid) << show(level);
    }
  }
}

bool keeps_mechanics(const Level& level, const Level& edited) {
  // A name for each mechanic that changes par, and another for each of those that every win uses.
  const auto marks_of = [](const Level& one) {
    const Analysis found = analyze(one, {}, {.needed_mechanics = true, .used_mechanics = true});
    std::set<std::string> marks;
    for (const TileId tile : found.needed_mechanics.value()) {
      marks.insert(name_of(one.rules().tiles[tile]));
      if (std::ranges::count(found.used_mechanics->by_every_win, tile) > 0)
        marks.insert(name_of(one.rules().tiles[tile]) + "!");
    }
    return marks;
  };
  return std::ranges::includes(marks_of(edited), marks_of(level));
}

TEST(Suggest, MissesNoEditThatBruteForceFinds) {
  Random random(15);
  for (int round = 0; round < 25; ++round) {
    const auto [level, before] = random_sample(random);
    SCOPED_TRACE(show(level));
    const SuggestOptions options{.threads = 1, .most = level.board().size()};
    const Suggestions found = suggest(level, analyze(level), options);
    std::vector<Suggestion> edits;
    const EditLister lister(level, options);
    for (Cell cell = 0; cell < level.board().size(); ++cell) lister.add_edits_of(cell, edits);
    EXPECT_EQ(found.edits, edits.size());
    for (const Suggestion& edit : edits) {
      const auto is_in = [&](const std::vector<Suggestion>& list) {
        return std::ranges::count(list, edit.cell, &Suggestion::cell) == 1;
      };
      const auto after = brute_force_within(with_suggestion(level, edit), 300);
      if (!after || !after->is_solvable || after->moves == 0) continue;
      EXPECT_TRUE(before.is_solvable || is_in(found.make_solvable));
      if (!before.is_solvable) continue;
      const bool keeps_level = 2 * after->total >= before.total &&
                               2 * after->moves >= before.moves &&
                               keeps_mechanics(level, with_suggestion(level, edit));
      EXPECT_TRUE(!keeps_level || before.solutions == 1 || after->solutions > 1 ||
                  is_in(found.make_unique));
      EXPECT_TRUE(!keeps_level || before.stuck_states == 0 || after->stuck_states > 0 ||
                  is_in(found.remove_dead_ends));
      EXPECT_TRUE(Par(after->total, after->moves) <= Par(before.total, before.moves) ||
                  is_in(found.lengthen));
    }
  }
}

TEST(Suggest, AddsOtherTilesOnlyIfAllowed) {
  const Level level = level_of("S..../....G");
  const auto adds_gem = [&](const SuggestOptions& options) {
    return std::ranges::count(all_in(suggest_and_verify(level, options)),
                              level.rules().find_tile(U'*').value(), &Suggestion::tile) > 0;
  };
  EXPECT_FALSE(adds_gem({}));
  EXPECT_TRUE(adds_gem({.tiles = read_tile_list("gem", level.rules())}));
}

TEST(Suggest, LeavesLockedCellsAlone) {
  const Level level = level_of("S.#../..#.G/..#..");
  const std::vector<Cell> locked = read_cells("1..2, 3; 1,1 2,5", level.board());
  EXPECT_THAT(locked, testing::ElementsAre(0, 2, 7, 9));
  const std::vector<Suggestion> edits = all_in(suggest_and_verify(level, {.locked = locked}));
  EXPECT_FALSE(edits.empty());
  for (const Suggestion& edit : edits) {
    const Level edited = with_suggestion(level, edit);
    for (const Cell cell : locked) EXPECT_EQ(edited.board()[cell], level.board()[cell]);
  }
  for (const char* bad : {"", "2", "0,1", "4,1", "1,6", "1,2,3", "a,b"})
    EXPECT_NE(error_of([&] { read_cells(bad, level.board()); }), "no error") << bad;
}

TEST(Suggest, MovesACrateOffItsTargetAndAPlacedPiece) {
  const auto moved = [](const std::string& file) {
    const Level level = read_levels(file).levels.at(0).level;
    std::set<std::string> names;
    for (const Suggestion& edit : all_in(suggest_and_verify(level, {.most = 12}))) {
      if (edit.moved_from) names.insert(name_of_moved(level, *edit.moved_from));
    }
    return names;
  };
  EXPECT_THAT(moved("extends = 'sokoban'\nmap = \"----\\n-*--\\n--$.\\n@---\""),
              testing::IsSupersetOf({"crate", "target"}));
  EXPECT_THAT(moved("extends = 'robots'\nmap = \"...\\n.J.\\n...\"\n"
                    "place = { start = [[1, 1]], helper = [[3, 1]], goal = [[2, 2]] }"),
              testing::IsSupersetOf({"start", "helper"}));
}

TEST(Suggest, OffersNoLevelThatStartsWon) {
  const Level level = level_of("######/#$@ .#/######", "extends = 'sokoban'");
  const Suggestions found = suggest(level, analyze(level));
  EXPECT_FALSE(found.make_solvable.empty());
  for (const Suggestion& edit : found.make_solvable) EXPECT_GT(edit.cost.moves, 0);
}

TEST(Suggest, ShowsEditsOfDifferentKinds) {
  const Level level = level_of("S..#../....../.#..../....#./..G...", "extends = 'ice'");
  std::set<std::pair<bool, TileId>> kinds;
  for (const Suggestion& edit : suggest_and_verify(level).make_unique)
    kinds.emplace(edit.moved_from.has_value(), edit.tile);
  EXPECT_EQ(kinds.size(), 5);
}

TEST(Suggest, TriesTheLikelyCellsFirst) {
  const Level shut = level_of("S.#..../..#.#../###...G");
  EXPECT_THAT(cells_by_promise(shut, analyze(shut)).front(), testing::AnyOf(2, 9));
  const Level open = level_of("...../...../..S.G");
  EXPECT_THAT(cells_by_promise(open, analyze(open)).front(), testing::AnyOf(12, 13, 14));
}

TEST(Suggest, FindsTheLongestEditAndPutsNewGoalsLast) {
  const Level open = level_of("S.G/.#./...");
  EXPECT_EQ(suggest(open, analyze(open)).lengthen.front().cost.moves, 6);
  const Level shut = level_of("S.#G");
  const Suggestion best =
      suggest(shut, analyze(shut), {.allows_moving = false}).make_solvable.front();
  EXPECT_EQ(best.cell, 2);
  EXPECT_FALSE(shut.rules().tiles[best.tile].goal);
}

TEST(Suggest, OffersEachCellOnce) {
  const Level level = level_of("S.#../..#.G");
  std::vector<Cell> cells;
  const Suggestions found = suggest(level, analyze(level));
  for (const Suggestion& edit : found.make_solvable) cells.push_back(edit.cell);
  EXPECT_EQ(std::set(cells.begin(), cells.end()).size(), cells.size());
  EXPECT_EQ(cells.size(), 5);
}

TEST(Suggest, IsTheSameOnAnyNumberOfThreads) {
  const Level level = level_of("S~~.#/~#~~./.~%~G");
  const Analysis analysis = analyze(level);
  const auto report = [&](unsigned threads) {
    const Suggestions found = suggest(level, analysis, {.threads = threads});
    return to_json("", level, analysis, &found);
  };
  EXPECT_EQ(report(1), report(4));
}

TEST(Suggest, CountsWhatALimitLeftOpen) {
  const Level level = level_of("S.../...G");
  const Suggestions found = suggest(level, analyze(level), {.limits = {.nodes = 1}});
  EXPECT_GT(found.unsettled, 0);
  for (const Suggestion& edit : found.make_unique) EXPECT_EQ(edit.can_get_stuck, std::nullopt);
}

TEST(Suggest, WithTileChangesOneCellOfAValidLevel) {
  const Level level = level_of("S#G");
  const TileId floor = level.rules().find_tile(U'.').value();
  EXPECT_EQ(solve(with_tile(level, 1, floor)).cost.moves, 2);
  EXPECT_THROW(with_tile(level, 0, floor), InputError);
}

TEST(Suggest, ACureKeepsHalfTheParAndTheMechanics) {
  // A goal beside the start would end every dead end, and the level with them.
  const Level level = level_of("S.$..(G/....###");
  const Review found = review(level);
  for (const auto* cures :
       {&found.suggestions->remove_dead_ends, &found.suggestions->make_unique}) {
    for (const Suggestion& cure : *cures) {
      EXPECT_GE(2 * cure.cost.moves, found.analysis.outcome.cost.moves);
      EXPECT_EQ(analyze(with_suggestion(level, cure)).used_mechanics->by_every_win,
                found.analysis.used_mechanics->by_every_win);
    }
  }
  EXPECT_FALSE(found.suggestions->remove_dead_ends.empty());
}

}  // namespace
}  // namespace tilesolve::test
