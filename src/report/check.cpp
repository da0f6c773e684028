#include "tilesolve/check.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/expect.hpp"
#include "report/json_report.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {
namespace {

/// A level that only has to be solvable still gets a short search for the best, so that an easy
/// level's report has its totals.
constexpr std::uint64_t nodes_for_a_glance = 2000;
constexpr double share_for_a_glance = 0.1;

const Expected expect_solved{"status", R"("solved")"};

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

class Checker {
 public:
  Checker(const NamedLevel& entry, const Limits& limits, Analysis analysis)
      : entry_(entry),
        limits_(limits),
        analysis_(std::move(analysis)),
        report_(report_json(entry.name, entry.level, analysis_)) {
    // A level with no crates does not report its pushes, but may expect that there are none.
    if (analysis_.outcome.status == Status::Solved)
      report_["pushes"] = analysis_.outcome.cost.pushes;
  }

  [[nodiscard]] Check run() const {
    Check result{.outcome = analysis_.outcome};
    const std::vector<Expected> solvable{expect_solved};
    for (const Expected& expected : entry_.expect.empty() ? solvable : entry_.expect) {
      const Json wanted = parse_json(expected.value);
      const auto found = report_.find(expected.field);
      FieldCheck field{expected.field, expected.value, found == report_.end() ? "" : dump(*found),
                       compare(expected.field, wanted)};
      if (field.match == Match::Unknown) field.found = "null";
      if (expected.field == "status" && field.match == Match::Differs &&
          analysis_.outcome.best_found)
        field.found = expect_solved.value;
      if (field.match == Match::Same) field.found = field.expected;
      result.match = std::max(result.match, field.match);
      result.fields.push_back(std::move(field));
    }
    const bool is_open = analysis_.outcome.status == Status::Unknown ||
                         std::ranges::count(result.fields, Match::Unknown, &FieldCheck::match) > 0;
    const bool is_broken =
        analysis_.outcome.status == Status::Unsolvable && expected_value("status") != "unsolvable";
    result.has_shortcut = has_shortcut();
    if (!is_open && !is_broken) result.passing = passing(result.fields);
    return result;
  }

 private:
  [[nodiscard]] Match compare(const std::string& field, const Json& wanted) const {
    const auto found = report_.find(field);
    const bool is_unknown = analysis_.outcome.status == Status::Unknown;
    if (is_unknown && is_ruled_out(field, wanted)) return Match::Differs;
    if (found == report_.end())
      return is_unknown && field != "stuck_after" ? Match::Unknown : Match::Differs;
    // Plain JSON objects are equal whatever the order of their keys.
    if (nlohmann::json(*found) == nlohmann::json(wanted)) return Match::Same;
    if (field == "status" && analysis_.outcome.best_found) return Match::Same;
    if (found->is_null() || (is_unknown && field == "status")) return Match::Unknown;
    if (field == "solution")
      return is_best(read_moves(wanted.get<std::string>())) ? Match::Same : Match::Differs;
    if (field == "stuck_after") return compare_dead_end(read_moves(wanted.get<std::string>()));
    if (field == "first_solutions" && respelt(wanted) == *found) return Match::Same;
    if (field == "route" && respelt(Json::array({wanted})).front() == *found) return Match::Same;
    constexpr std::array sets{"needed_mechanics", "unused_mechanics", "untouched", "removable"};
    if (std::ranges::count(sets, field) > 0 && std::ranges::is_permutation(wanted, *found))
      return Match::Same;
    return Match::Differs;
  }

  /// Whether a win that was found already shows the expected value to be wrong.
  [[nodiscard]] bool is_ruled_out(const std::string& field, const Json& wanted) const {
    const Outcome& outcome = analysis_.outcome;
    if (field == "status") return outcome.best_found && wanted == "unsolvable";
    const Objective objective = entry_.level.rules().minimize;
    return field == name_of(objective) && outcome.best_found &&
           outcome.best_found->cost[objective] < wanted.get<std::int64_t>();
  }

  /// Returns a list of move strings as reports write them. Anything else comes back as it is.
  [[nodiscard]] Json respelt(const Json& solutions) const {
    Json list = Json::array();
    try {
      for (const Json& moves : solutions) {
        if (!moves.is_string()) return solutions;
        list.push_back(to_string(entry_.level, read_moves(moves.get<std::string>())));
      }
    } catch (const InputError&) {
      return solutions;
    }
    return list;
  }

  /// Returns nothing unless the moves win. They may name a helper that the level has since lost.
  [[nodiscard]] std::optional<Cost> cost_of_win(const Moves& moves) const {
    const auto is_lost = [&](Move move) { return move.piece > entry_.level.helpers().size(); };
    if (std::ranges::any_of(moves, is_lost)) return std::nullopt;
    const Replay record = replay(entry_.level, moves);
    return record.verdict == Verdict::Wins ? std::optional(record.cost) : std::nullopt;
  }

  [[nodiscard]] bool is_best(const Moves& moves) const {
    const auto cost = cost_of_win(moves);
    return cost && are_tied(entry_.level, *cost, analysis_.outcome.cost);
  }

  /// Accepts any shortest way into a dead end, not only the one that was found.
  [[nodiscard]] Match compare_dead_end(const Moves& moves) const {
    if (moves.size() != analysis_.dead_ends.value().stuck_after.size()) return Match::Differs;
    const std::optional<bool> is_stuck = leads_to_dead_end(entry_.level, moves, limits_);
    if (!is_stuck) return Match::Unknown;
    return *is_stuck ? Match::Same : Match::Differs;
  }

  /// Returns null if the level does not expect the field.
  [[nodiscard]] Json expected_value(std::string_view field) const {
    const auto found = std::ranges::find(entry_.expect, field, &Expected::field);
    return found == entry_.expect.end() ? Json() : parse_json(found->value);
  }

  /// Compares as `minimize` does: by the minimized total, and by moves only if that is tied.
  [[nodiscard]] bool has_shortcut() const {
    if (analysis_.outcome.status != Status::Solved) return false;
    if (expected_value("status") == "unsolvable") return true;
    const Objective objective = entry_.level.rules().minimize;
    Json total = expected_value(name_of(objective));
    Json moves = expected_value("moves");
    if (const Json solution = expected_value("solution"); !solution.is_null()) {
      const Moves route = read_moves(solution.get<std::string>());
      if (const auto cost = cost_of_win(route); cost && total.is_null()) total = (*cost)[objective];
      if (moves.is_null()) moves = route.size();
    }
    const Cost& best = analysis_.outcome.cost;
    if (!total.is_null() && total != best[objective])
      return best[objective] < total.get<std::int64_t>();
    return !moves.is_null() && best.moves < moves.get<std::int64_t>();
  }

  /// Returns the expected fields that still apply, with the found values. The status and the best
  /// totals join them when there were none, or when the status changed.
  [[nodiscard]] std::vector<Expected> passing(const std::vector<FieldCheck>& fields) const {
    std::vector<Expected> expect;
    bool wants_basics = entry_.expect.empty();
    for (const FieldCheck& field : fields) {
      if (!field.found.empty()) expect.push_back({field.field, field.found});
      if (field.found.empty() || (field.field == "status" && field.match == Match::Differs))
        wants_basics = true;
    }
    for (const std::string_view basic : std::array<std::string_view, 3>{
             "status", "moves", name_of(entry_.level.rules().minimize)}) {
      if (wants_basics && report_.contains(basic) &&
          std::ranges::count(expect, basic, &Expected::field) == 0) {
        expect.push_back({std::string(basic), dump(report_[std::string(basic)])});
      }
    }
    return expect;
  }

  const NamedLevel& entry_;
  const Limits& limits_;
  Analysis analysis_;
  Json report_;
};

bool needs_only_a_win(const NamedLevel& entry, CheckOptions options) {
  if (entry.expect.empty()) return !options.wants_totals;
  return std::ranges::all_of(entry.expect, [](const Expected& expected) {
    return expected.field == expect_solved.field && expected.value == expect_solved.value;
  });
}

Check check_solvable(const NamedLevel& entry, const Limits& limits) {
  const TimeShare time(limits);
  Limits glance = time.take(share_for_a_glance);
  glance.nodes = std::min(limits.nodes.value_or(nodes_for_a_glance), nodes_for_a_glance);
  Outcome outcome = solve(entry.level, glance);
  if (outcome.status != Status::Unknown) return Checker(entry, limits, {outcome}).run();

  if (!outcome.best_found) {
    const Outcome decided = decide(entry.level, time.take());
    outcome.status = decided.status;
    outcome.stop = decided.stop;
    if (decided.status != Status::Solved) return Checker(entry, limits, {outcome}).run();
  }
  return {.fields = {{expect_solved.field, expect_solved.value, expect_solved.value, Match::Same}},
          .outcome = {.status = Status::Solved},
          .passing = std::vector{expect_solved},
          .stopped_at_a_win = true};
}

}  // namespace

Check check(const NamedLevel& entry, const Limits& limits, CheckOptions options) {
  refuse_open_totals(entry);
  if (needs_only_a_win(entry, options)) return check_solvable(entry, limits);
  return Checker(entry, limits, analyze(entry.level, limits, parts_for(entry.expect))).run();
}

}  // namespace tilesolve
