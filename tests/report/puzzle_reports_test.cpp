// `verify`, `check` and JSON for a puzzle in the user's own code.
#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

/// From 1 to 6, by adding one or by doubling. Going past it is a dead end.
struct ReachSix {
  static int start() { return 1; }
  static bool is_won(int number) { return number == 6; }
  static void moves(int number, auto add) {
    if (number > 6) return;
    add("+1", number + 1);
    add("x2", 2 * number, 2);
  }
};

TEST(PuzzleReports, HaveTheFieldsOfALevelsThatNeedNoBoard) {
  EXPECT_EQ(to_json("six", analyze(ReachSix{})),
            R"({"name":"six","status":"solved","moves":3,"cost":4,"solution":"+1 +1 x2",)"
            R"("solutions":1,"first_solutions":["+1 +1 x2"],"can_get_stuck":true,)"
            R"("stuck_after":"+1 x2 x2","reachable_states":8,"stuck_states":2,"fatal_moves":[]})");
  EXPECT_THAT(to_json("six", analyze(ReachSix{}, {.nodes = 1})),
              testing::HasSubstr(R"("fatal_moves":"node limit")"));
}

TEST(PuzzleReports, VerifyComparesWithTheBestOrLeavesThatOpen) {
  const auto verified = [](std::string_view moves, const Limits& limits = {}) {
    const PuzzleVerification found = verify(ReachSix{}, read_move_names(moves), limits);
    return std::pair(found.message, found.is_best);
  };
  using testing::Pair;
  EXPECT_THAT(verified("+1 +1 x2"), Pair("wins in 3 moves with a cost of 4", true));
  EXPECT_THAT(verified("+1 +1 +1 +1 +1"), Pair("wins in 5 moves", false));
  EXPECT_THAT(verified("+1 +1 +1 +1 +1", {.nodes = 1}), Pair("wins in 5 moves", std::nullopt));
  EXPECT_THAT(verified("+1 x3"), Pair("move 2 (x3) is not among the moves of its state", false));
}

TEST(PuzzleReports, AWinThatTheSearchMissedShowsThatAKeyHidesSomething) {
  /// "ax" and "bx" have one key, and only the second leads on.
  struct Forgetful {
    static std::string start() { return "."; }
    static std::string key(const std::string& path) { return path.substr(path.size() - 1); }
    static bool is_won(const std::string& path) { return path.back() == '!'; }
    static void moves(const std::string& path,
                      const std::function<void(char, const std::string&)>& add) {
      for (const char way : std::string(path == "." ? "ab" : path == ".bx" ? "!" : "x"))
        add(way, path + way);
    }
  };
  EXPECT_THAT(error_of([] { verify(Forgetful{}, {"b", "x", "!"}); }),
              testing::HasSubstr("one key"));
}

TEST(PuzzleReports, CheckAcceptsAnyShortestWayIntoADeadEnd) {
  const auto match = [](const std::vector<Expected>& expect) {
    return check({"six", ReachSix{}, expect}).match;
  };
  EXPECT_EQ(match({}), Match::Same);
  EXPECT_EQ(match({{"cost", "4"}, {"stuck_after", R"("x2 x2  x2")"}}), Match::Same);
  EXPECT_EQ(match({{"stuck_after", R"("+1 +1 +1")"}}), Match::Differs);
  EXPECT_EQ(match({{"solution", R"("x2 +1 x2")"}}), Match::Differs);
  EXPECT_THAT(error_of([&] { match({{"pushes", "0"}}); }), testing::HasSubstr("pushes"));
}

}  // namespace
}  // namespace tilesolve::test
