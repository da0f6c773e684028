#include "tilesolve/check.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/expect.hpp"
#include "report/comparison.hpp"
#include "report/json_report.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {
namespace {

/// A level that only has to be solvable still gets a short search for the best, so that an easy
/// level's report has its totals.
constexpr std::uint64_t nodes_for_a_glance = 2000;
constexpr double share_for_a_glance = 0.1;

/// Refuses to compare a total in which best solutions may differ: any but moves and the minimized.
void refuse_open_totals(const NamedLevel& entry) {
  const std::string_view minimized = name_of(entry.level.rules().minimize);
  for (const Expected& expected : entry.expect) {
    const bool may_differ = expected.field == "distance" || expected.field == "damage" ||
                            (expected.field == "pushes" && !entry.level.crates().empty());
    if (may_differ && expected.field != minimized) {
      throw InputError(
          expected.where,
          fmt::format("cannot compare {0}: with minimize = \"{1}\", best solutions may differ "
                      "in it. Remove it, or set minimize = \"{0}\"",
                      expected.field, minimized));
    }
  }
}

class LevelReferee : public Referee {
 public:
  LevelReferee(const Level& level, const Limits& limits) : level_(level), limits_(limits) {}

  [[nodiscard]] std::string minimized() const override {
    return std::string(name_of(level_.rules().minimize));
  }
  [[nodiscard]] std::string respell(const std::string& moves) const override {
    return to_string(level_, read_moves(moves));
  }
  [[nodiscard]] std::size_t count(const std::string& moves) const override {
    return read_moves(moves).size();
  }
  [[nodiscard]] Json totals_of_win(const std::string& text) const override {
    const Moves moves = read_moves(text);
    // They may name a helper that the level has since lost.
    const auto is_lost = [&](Move move) { return move.piece > level_.helpers().size(); };
    if (std::ranges::any_of(moves, is_lost)) return {};
    const Replay record = replay(level_, moves, Keep::LastMove);
    return record.verdict == Verdict::Wins ? cost_json(level_, record.cost) : Json();
  }
  [[nodiscard]] std::optional<bool> get_stuck(const std::string& moves) const override {
    return leads_to_dead_end(level_, read_moves(moves), limits_);
  }

 private:
  const Level& level_;
  const Limits& limits_;
};

Check check_against(const NamedLevel& entry, const Limits& limits, const Analysis& analysis) {
  Json report = report_json(entry.name, entry.level, analysis);
  // A level with no crates does not report its pushes, but may expect that there are none.
  if (analysis.outcome.status == Status::Solved) report["pushes"] = analysis.outcome.cost.pushes;
  Check found = compare(entry.expect, report, LevelReferee(entry.level, limits));
  found.outcome = analysis.outcome;
  return found;
}

bool needs_only_a_win(const NamedLevel& entry, CheckOptions options) {
  if (entry.expect.empty()) return !options.wants_totals;
  return std::ranges::all_of(entry.expect, [](const Expected& expected) {
    return expected.field == "status" && expected.value == expect_solved().value;
  });
}

Check check_solvable(const NamedLevel& entry, const Limits& limits) {
  const TimeShare time(limits);
  Limits glance = time.take(share_for_a_glance);
  glance.nodes = std::min(limits.nodes.value_or(nodes_for_a_glance), nodes_for_a_glance);
  Outcome outcome = solve(entry.level, glance);
  if (outcome.status != Status::Unknown) return check_against(entry, limits, {outcome});

  if (!outcome.best_found) {
    const Outcome decided = decide(entry.level, time.take());
    outcome.status = decided.status;
    outcome.stop = decided.stop;
    if (decided.status != Status::Solved) return check_against(entry, limits, {outcome});
  }
  const Expected solved = expect_solved();
  return {.fields = {{solved.field, solved.value, solved.value, Match::Same}},
          .outcome = {.status = Status::Solved},
          .passing = std::vector{solved},
          .stopped_at_a_win = true};
}

}  // namespace

Check check(const NamedLevel& entry, const Limits& limits, CheckOptions options) {
  refuse_open_totals(entry);
  if (needs_only_a_win(entry, options)) return check_solvable(entry, limits);
  return check_against(entry, limits, analyze(entry.level, limits, parts_for(entry.expect)));
}

}  // namespace tilesolve
