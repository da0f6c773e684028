#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "helpers/levels.hpp"
#include "report/comparison.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

Check check_with(const std::string& expect, const Limits& limits = {}) {
  return check(
      read_levels("map = \"S.%.\\n..##\\n.G##\"\nexpect = { " + expect + " }").levels.at(0),
      limits);
}

TEST(Check, ComparesEveryField) {
  for (const char* expect :
       {"", "status = 'solved', moves = 3", "solution = 'r d d'", "solution = 'DRD'",
        "solutions = 3", "solutions = '3'", "can_get_stuck = true, stuck_after = 'RRR'",
        "untouched = [[3, 3], [3, 4]]", "trade_offs = [{ moves = 3, damage = 0 }]",
        "unused_mechanics = ['cracked']", "stuck_states = 1", "needed_mechanics = []",
        "decisions = 0, traps = 0, detours = 0, difficulty = 0", "route = 'd r d'",
        "tempting_moves = []"}) {
    EXPECT_EQ(check_with(expect).match, Match::Same) << expect;
  }
  for (const char* expect :
       {"status = 'unsolvable'", "moves = 2", "solution = 'RLRDD'", "solution = 'DDD'",
        "solutions = 1", "can_get_stuck = false", "stuck_after = 'DDU'", "stuck_after = 'DURRR'",
        "reachable_states = 1", "removable = [[1, 1]]", "lower_bound = 3",
        "needed_mechanics = ['cracked']", "decisions = 1", "traps = 1", "detours = 1",
        "difficulty = 1", "route = 'DDD'"}) {
    EXPECT_EQ(check_with(expect).match, Match::Differs) << expect;
  }
}

TEST(Check, NeverGuessesAtALimit) {
  const Check cut = check_with("status = 'solved', moves = 3, solutions = 3", {.nodes = 0});
  EXPECT_EQ(cut.match, Match::Unknown);
  EXPECT_FALSE(cut.passing);
}

TEST(Check, RefusesATotalThatIsLeftOpen) {
  EXPECT_THAT(error_of([] { check_with("distance = 3"); }),
              HasSubstr("2:12: cannot compare distance"));
}

TEST(Check, ComparesPushesAndHelpersMoves) {
  const auto match = [](const std::string& text) {
    return check(read_levels(text).levels.at(0)).match;
  };
  EXPECT_EQ(match("minimize = 'pushes'\nmap = 'S$G.'\nexpect.pushes = 2"), Match::Same);
  EXPECT_EQ(match("minimize = 'pushes'\nmap = 'S$G.'\nexpect.pushes = 1"), Match::Differs);
  EXPECT_EQ(match("map = 'SG'\nexpect.pushes = 0"), Match::Same);
  EXPECT_THAT(error_of([&] { match("map = 'S$G.'\nexpect.pushes = 2"); }),
              HasSubstr("cannot compare pushes"));
  EXPECT_EQ(match("map = 'S&G.'\nexpect.solution = '1:R1:RRR'"), Match::Same);
  EXPECT_EQ(match("map = '&S.G'\nexpect.first_solutions = ['RR']"), Match::Same);
}

/// Any order takes all the gems, but it is hard to share them best among three pieces.
NamedLevel scattered_gems(std::vector<Expected> expect = {}) {
  return {
      .name = "gems",
      .level = level_of("S..*...*./.*...&.../...#..*../*..#....*/..*..##../&.....*../.*..*...G"),
      .expect = std::move(expect)};
}

/// Limits within which a search of that level finds a win, but does not prove it best.
Limits enough_for_some_win() {
  Limits limits{.nodes = 100};
  for (Outcome found; found.status == Status::Unknown && !found.best_found;) {
    *limits.nodes *= 2;
    found = solve(scattered_gems().level, limits);
  }
  return limits;
}

TEST(Check, NeedsOnlySomeWinOfALevelThatMustBeSolvable) {
  const Limits limits = enough_for_some_win();
  for (const auto& expect : {std::vector<Expected>{}, {{"status", R"("solved")"}}}) {
    const Check found = check(scattered_gems(expect), limits);
    EXPECT_EQ(found.match, Match::Same);
    EXPECT_TRUE(found.stopped_at_a_win);
  }
  EXPECT_FALSE(check(scattered_gems(), limits, {.wants_totals = true}).passing);
  EXPECT_EQ(check_with("").outcome.cost.moves, 3);
}

TEST(Check, FailsWhatAWinThatWasFoundRefutes) {
  const Limits limits = enough_for_some_win();
  const auto match = [&](const Expected& expected) {
    return check(scattered_gems({expected}), limits).match;
  };
  EXPECT_EQ(match({"status", R"("unsolvable")"}), Match::Differs);
  EXPECT_EQ(match({"moves", "100000"}), Match::Differs);
  EXPECT_EQ(match({"solutions", "1"}), Match::Unknown);
}

TEST(Check, SeesAShortcut) {
  EXPECT_TRUE(check_with("moves = 5").has_shortcut);
  EXPECT_FALSE(check_with("moves = 2").has_shortcut);
}

TEST(Check, JudgesAShortcutByTheMinimizedTotalFirst) {
  const auto has_shortcut = [](const std::string& map, const std::string& expect) {
    const std::string text = "minimize = 'damage'\nmap = " + map + "\nexpect = { " + expect + " }";
    return check(read_levels(text).levels.at(0)).has_shortcut;
  };
  EXPECT_FALSE(has_shortcut("'S!G'", "moves = 6, damage = 0"));
  EXPECT_FALSE(has_shortcut("'S!G'", "solution = 'DRRU', damage = 0"));
  EXPECT_TRUE(has_shortcut("'S!G'", "moves = 6, damage = 1"));
  EXPECT_TRUE(has_shortcut("'S!G'", "moves = 1, damage = 2"));
  EXPECT_TRUE(has_shortcut(R"("S!G\n...")", "solution = 'RR'"));
}

TEST(Check, OffersNoExpectForALevelThatBecameUnsolvable) {
  for (const std::string expect : {"", "moves = 2", "status = 'solved'", "solutions = 1"}) {
    const Check found = check(read_levels("map = 'S#G'\nexpect = {" + expect + "}").levels.at(0));
    EXPECT_EQ(found.match, Match::Differs) << expect;
    EXPECT_FALSE(found.passing) << expect;
  }
}

std::string updated(const std::string& text) {
  ExpectUpdates updates;
  for (const NamedLevel& entry : read_levels(text).levels)
    updates[entry.position] = check(entry).passing.value();
  return update_expect(text, "f", updates);
}

TEST(Update, ChangesOnlyTheValues) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"# é\nexpect = {moves=9}  # par\nmap = 'SG'", "# é\nexpect = {moves=1}  # par\nmap = 'SG'"},
      {"\xEF\xBB\xBFmap = 'SG'\r\n",
       "\xEF\xBB\xBF"
       "expect = { status = \"solved\", moves = 1 }\r\nmap = 'SG'\r\n"},
      {"[[level]]\n  # why\n  map = 'SG'\n",
       "[[level]]\n  # why\n  expect = { status = \"solved\", moves = 1 }\n  map = 'SG'\n"},
      {"level = [{ name = 'é', map = 'SG' }]",
       "level = [{ name = 'é', expect = { status = \"solved\", moves = 1 }, map = 'SG' }]"},
      {"map = 'S#G'\nexpect = { status = 'unsolvable', moves = 2 } # x",
       "map = 'S#G'\nexpect = { status = \"unsolvable\" } # x"},
      {"map = 'S#G'\nexpect.status = 'unsolvable'\nexpect.moves = 2 # par\nexpect.solution = "
       "'RR'\n",
       "map = 'S#G'\nexpect.status = 'unsolvable'\n# par\n"},
      {"[[level]]\nmap = 'SG'\n[level.expect]\nstatus = 'unsolvable' # hm\n",
       "[[level]]\nmap = 'SG'\n[level.expect]\nmoves = 1\nstatus = \"solved\" # hm\n"},
      {"map = 'SG'\n[expect] # none yet\n",
       "map = 'SG'\n[expect] # none yet\nstatus = \"solved\"\nmoves = 1\n"}};
  for (const auto& [before, after] : cases) EXPECT_EQ(updated(before), after);
}

TEST(Check, AStaleOrReorderedExpectIsNoBadInput) {
  const auto match = [](const std::string& expect) {
    return check(read_levels("map = 'SG!+'\nexpect = {" + expect + "}").levels.at(0)).match;
  };
  EXPECT_EQ(match("solution = '1:R'"), Match::Differs);
  EXPECT_EQ(match("unused_mechanics = ['heart', 'spikes']"), Match::Same);
  EXPECT_EQ(match("unused_mechanics = ['spikes', 'heart']"), Match::Same);
  EXPECT_EQ(match("untouched = [[1, 4], [1, 3]]"), Match::Same);
  EXPECT_EQ(match("untouched = [[1, 4]]"), Match::Differs);
}

TEST(Check, ComparesAGameThatHasNoBoard) {
  struct Words : Referee {
    [[nodiscard]] std::string minimized() const override { return "moves"; }
    [[nodiscard]] std::string respell(const std::string& moves) const override { return moves; }
    [[nodiscard]] std::size_t count(const std::string& moves) const override {
      return static_cast<std::size_t>(std::ranges::count(moves, ' ')) + 1;
    }
    [[nodiscard]] Json totals_of_win(const std::string& moves) const override {
      return moves.ends_with("out") ? Json{{"moves", count(moves)}} : Json();
    }
    [[nodiscard]] std::optional<bool> get_stuck(const std::string&) const override { return {}; }
  };
  const Json report{{"status", "solved"}, {"moves", 2}, {"solution", "left out"}};
  const auto with_solution = [&](const std::string& moves) {
    return compare(std::array{Expected{"solution", dump(moves)}}, report, Words());
  };
  EXPECT_EQ(with_solution("right out").match, Match::Same);
  EXPECT_EQ(with_solution("right in").match, Match::Differs);
  EXPECT_TRUE(with_solution("left right out").has_shortcut);
}

}  // namespace
}  // namespace tilesolve::test
