#include "tilesolve/puzzle_reports.hpp"

#include <utility>

#include "report/comparison.hpp"
#include "report/search_json.hpp"
#include "report/verification.hpp"
#include "support/text.hpp"

namespace tilesolve {
namespace {

struct PuzzleWording {
  static std::string write(const MoveNames& moves) { return to_string(moves); }
  static void for_each_total(PuzzleCost cost, auto add) {
    add("moves", cost.moves);
    add("cost", cost.cost);
  }
};

Json analysis_json(std::string_view name, const PuzzleAnalysis& analysis) {
  Json report = play_json(name, PuzzleWording{}, analysis);
  report["fatal_moves"] = or_null(analysis.fatal_moves, [](const std::vector<FatalMove>& all) {
    return array_of(
        all, [](const FatalMove& one) { return Json{{"after", one.after}, {"move", one.move}}; });
  });
  add_reasons(report, analysis.stops);
  return report;
}

class PuzzleReferee : public Referee {
 public:
  PuzzleReferee(const Puzzle& puzzle, const Limits& limits) : puzzle_(puzzle), limits_(limits) {}

  [[nodiscard]] std::string minimized() const override { return "cost"; }
  [[nodiscard]] std::string respell(const std::string& moves) const override {
    return to_string(read_move_names(moves));
  }
  [[nodiscard]] std::size_t count(const std::string& moves) const override {
    return read_move_names(moves).size();
  }
  [[nodiscard]] Json totals_of_win(const std::string& moves) const override {
    const PuzzleReplay record = replay(puzzle_, read_move_names(moves));
    return record.verdict == Verdict::Wins ? totals_json(PuzzleWording{}, record.cost) : Json();
  }
  [[nodiscard]] std::optional<bool> get_stuck(const std::string& text) const override {
    const MoveNames moves = read_move_names(text);
    if (replay(puzzle_, moves).verdict != Verdict::Unfinished) return false;
    const Status status = decide(puzzle_.after(moves), limits_).status;
    return status == Status::Unknown ? std::nullopt : std::optional(status == Status::Unsolvable);
  }

 private:
  const Puzzle& puzzle_;
  const Limits& limits_;
};

std::string describe_verdict(const MoveNames& moves, const PuzzleReplay& record) {
  const auto [made, cost] = record.cost;
  if (record.verdict == Verdict::Wins) {
    return "wins in " + count_of(made, "move") +
           (cost == made ? "" : fmt::format(" with a cost of {}", cost));
  }
  if (record.verdict == Verdict::Unfinished) return "does not win: the moves end too soon";
  if (record.verdict == Verdict::MovesAfterWin)
    return fmt::format("move {} is one too many: the game is already won", made + 1);
  return fmt::format("move {} ({}) is not among the moves of its state", made + 1,
                     printable(moves[static_cast<std::size_t>(made)]));
}

}  // namespace

PuzzleVerification verify(const Puzzle& puzzle, const MoveNames& moves, const Limits& limits) {
  PuzzleVerification found{.record = replay(puzzle, moves), .is_best = false};
  found.message = describe_verdict(moves, found.record);
  grade(found, puzzle, moves, limits, [&] {
    const PuzzleOutcome& best = found.best;
    const auto rank = [](PuzzleCost cost) { return std::pair(cost.cost, cost.moves); };
    if (best.status == Status::Unsolvable ||
        (best.status == Status::Solved && rank(found.record.cost) < rank(best.cost))) {
      throw PuzzleError(
          moves,
          "this wins, but the search could not get here so cheaply. States that differ "
          "must not be equal, or have one key");
    }
    judge_win(found, moves, rank);
  });
  return found;
}

PuzzleCheck check(const NamedPuzzle& entry, const Limits& limits, CheckOptions options) {
  const std::vector<Expected> expect = normalize_puzzle_expect(entry.expect);
  return check_game(entry.puzzle, expect, limits, options, [&](const PuzzleAnalysis& analysis) {
    return compare(expect, analysis_json(entry.name, analysis),
                   PuzzleReferee(entry.puzzle, limits));
  });
}

std::string to_json(std::string_view name, const PuzzleOutcome& outcome) {
  return write_outcome(name, PuzzleWording{}, outcome);
}

std::string to_json(std::string_view name, const PuzzleAnalysis& analysis) {
  return dump(analysis_json(name, analysis));
}

std::string to_json(std::string_view name, const PuzzleVerification& verification) {
  return write_verification(name, PuzzleWording{}, verification);
}

std::string to_json(std::string_view name, const PuzzleCheck& check) {
  return write_check(to_json(name, check.outcome), check, name_of(check.match));
}

}  // namespace tilesolve
