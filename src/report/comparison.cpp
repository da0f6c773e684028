#include "report/comparison.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <nlohmann/json.hpp>

namespace tilesolve {
namespace {

class Comparison {
 public:
  Comparison(std::span<const Expected> expect, const Json& report, const Referee& referee)
      : expect_(expect), report_(report), referee_(referee) {}

  [[nodiscard]] CheckedFields run() const {
    CheckedFields result;
    const std::array solvable{expect_solved()};
    for (const Expected& expected :
         expect_.empty() ? std::span<const Expected>(solvable) : expect_) {
      const auto found = report_.find(expected.field);
      FieldCheck field{expected.field, expected.value, found == report_.end() ? "" : dump(*found),
                       match(expected.field, parse_json(expected.value))};
      if (field.match == Match::Unknown) field.found = "null";
      if (expected.field == "status" && field.match == Match::Differs && has_best_found_)
        field.found = expect_solved().value;
      if (field.match == Match::Same) field.found = field.expected;
      result.match = std::max(result.match, field.match);
      result.fields.push_back(std::move(field));
    }
    const bool is_open = status_ == "unknown" ||
                         std::ranges::count(result.fields, Match::Unknown, &FieldCheck::match) > 0;
    const bool is_broken = status_ == "unsolvable" && expected_value("status") != "unsolvable";
    result.has_shortcut = has_shortcut();
    if (!is_open && !is_broken) result.passing = passing(result.fields);
    return result;
  }

 private:
  static Match same_if(bool is_same) { return is_same ? Match::Same : Match::Differs; }

  [[nodiscard]] Match match(const std::string& field, const Json& wanted) const {
    const auto found = report_.find(field);
    const bool is_unknown = status_ == "unknown";
    if (has_best_found_ && is_ruled_out(field, wanted)) return Match::Differs;
    if (found == report_.end())
      return is_unknown && field != "stuck_after" ? Match::Unknown : Match::Differs;
    // Plain JSON objects are equal whatever the order of their keys.
    if (nlohmann::json(*found) == nlohmann::json(wanted)) return Match::Same;
    if (field == "status" && has_best_found_) return Match::Same;
    if (found->is_null() || (is_unknown && field == "status")) return Match::Unknown;
    if (field == "solution") return same_if(is_best(wanted));
    if (field == "stuck_after") return match_dead_end(wanted, *found);
    if (field == "first_solutions") return same_if(respelt(wanted) == *found);
    if (field == "route") return same_if(respelt(Json::array({wanted})).front() == *found);
    constexpr std::array sets{"every_win_uses",   "every_best_win_uses", "needed_mechanics",
                              "unused_mechanics", "untouched",           "removable",
                              "fatal_moves"};
    return same_if(std::ranges::count(sets, field) > 0 &&
                   std::ranges::is_permutation(wanted, *found));
  }

  /// Whether the win that was found already shows the expected value to be wrong.
  [[nodiscard]] bool is_ruled_out(const std::string& field, const Json& wanted) const {
    if (field == "status") return wanted == "unsolvable";
    return field == minimized_ && report_.at("best_found").at(field) < wanted;
  }

  /// Returns a list of move strings as reports write them. Anything else comes back as it is.
  [[nodiscard]] Json respelt(const Json& solutions) const try {
    Json list = Json::array();
    for (const Json& moves : solutions) {
      if (!moves.is_string()) return solutions;
      list.push_back(referee_.respell(moves));
    }
    return list;
  } catch (const InputError&) {
    return solutions;
  }

  [[nodiscard]] bool is_best(const std::string& moves) const {
    const Json totals = referee_.totals_of_win(moves);
    return !totals.is_null() && totals.at("moves") == report_.at("moves") &&
           totals.at(minimized_) == report_.at(minimized_);
  }

  /// Accepts any shortest way into a dead end, not only the one that was found.
  [[nodiscard]] Match match_dead_end(const std::string& wanted, const std::string& found) const {
    if (referee_.count(wanted) != referee_.count(found)) return Match::Differs;
    const std::optional<bool> is_stuck = referee_.get_stuck(wanted);
    return is_stuck ? same_if(*is_stuck) : Match::Unknown;
  }

  /// Returns null if the field is not expected.
  [[nodiscard]] Json expected_value(std::string_view field) const {
    const auto found = std::ranges::find(expect_, field, &Expected::field);
    return found == expect_.end() ? Json() : parse_json(found->value);
  }

  /// Compares as `minimize` does: by the minimized total, and by moves only if that is tied.
  [[nodiscard]] bool has_shortcut() const {
    if (status_ != "solved") return false;
    if (expected_value("status") == "unsolvable") return true;
    Json total = expected_value(minimized_);
    Json moves = expected_value("moves");
    if (const Json solution = expected_value("solution"); !solution.is_null()) {
      const Json totals = referee_.totals_of_win(solution);
      if (total.is_null() && !totals.is_null()) total = totals.at(minimized_);
      if (moves.is_null()) moves = referee_.count(solution);
    }
    if (!total.is_null() && total != report_.at(minimized_)) return report_.at(minimized_) < total;
    return !moves.is_null() && report_.at("moves") < moves;
  }

  /// Returns the expected fields that still apply, with the found values. The status and the best
  /// totals join them when there were none, or when the status changed.
  [[nodiscard]] std::vector<Expected> passing(const std::vector<FieldCheck>& fields) const {
    std::vector<Expected> expect;
    bool wants_basics = expect_.empty();
    for (const FieldCheck& field : fields) {
      if (!field.found.empty()) expect.push_back({field.field, field.found});
      if (field.found.empty() || (field.field == "status" && field.match == Match::Differs))
        wants_basics = true;
    }
    for (const std::string& basic : std::array<std::string, 3>{"status", "moves", minimized_}) {
      if (wants_basics && report_.contains(basic) &&
          std::ranges::count(expect, basic, &Expected::field) == 0) {
        expect.push_back({basic, dump(report_.at(basic))});
      }
    }
    return expect;
  }

  std::span<const Expected> expect_;
  const Json& report_;
  const Referee& referee_;
  std::string minimized_ = referee_.minimized();
  std::string status_ = report_.at("status");
  bool has_best_found_ = report_.contains("best_found");
};

}  // namespace

Expected expect_solved() { return {"status", R"("solved")"}; }

bool needs_only_a_win(std::span<const Expected> expect, CheckOptions options) {
  if (expect.empty()) return !options.wants_totals;
  return std::ranges::all_of(expect, [](const Expected& expected) {
    return expected.field == "status" && expected.value == expect_solved().value;
  });
}

CheckedFields compare(std::span<const Expected> expect, const Json& report,
                      const Referee& referee) {
  return Comparison(expect, report, referee).run();
}

}  // namespace tilesolve
