// The parts of the JSON reports that any game has, with a board or without. A `wording` knows the
// game: `write(moves)` spells moves, and `for_each_total(cost, add)` calls `add(field, total)`.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "tilesolve/check.hpp"

namespace tilesolve {

template <typename Element, typename Convert>
Json array_of(const std::vector<Element>& elements, Convert convert) {
  Json list = Json::array();
  for (const Element& element : elements) list.push_back(convert(element));
  return list;
}

template <typename Part, typename Convert>
Json or_null(const std::optional<Part>& part, Convert convert) {
  return part ? Json(std::invoke(convert, *part)) : Json();
}

Json totals_json(const auto& wording, const auto& cost) {
  Json object;
  wording.for_each_total(cost,
                         [&](const char* field, std::int64_t total) { object[field] = total; });
  return object;
}

/// Writes an outcome straight as text, since building a `Json` takes longer than a small search.
std::string write_outcome(std::string_view name, const auto& wording, const auto& outcome) {
  std::string json;
  const auto add = [&](const auto&... parts) { (json.append(parts), ...); };
  const auto add_win = [&](const auto& moves, const auto& cost) {
    wording.for_each_total(cost, [&](std::string_view field, std::int64_t total) {
      add("\"", field, "\":", fmt::format_int(total).c_str(), ",");
    });
    add(R"("solution":)", dump_string(wording.write(moves)));
  };
  json.reserve(128);
  add(R"({"name":)", dump_string(name), R"(,"status":")", name_of(outcome.status), "\"");
  if (outcome.status == Status::Solved) {
    add(",");
    add_win(outcome.solution, outcome.cost);
  } else if (outcome.status == Status::Unknown) {
    add(R"(,"reason":")", name_of(outcome.stop), R"(","lower_bound":)",
        std::to_string(outcome.lower_bound));
    if (const auto& found = outcome.best_found) {
      add(R"(,"best_found":{)");
      add_win(found->moves, found->cost);
      add("}");
    }
  }
  add("}");
  return json;
}

/// An analysis' outcome, best solutions, dead ends and counts of states.
Json play_json(std::string_view name, const auto& wording, const auto& analysis) {
  const auto write = [&](const auto& moves) { return wording.write(moves); };
  const auto& dead_ends = analysis.dead_ends;
  Json report = parse_json(write_outcome(name, wording, analysis.outcome));
  report["solutions"] =
      or_null(analysis.solutions, [](const auto& best) { return count_json(best.count); });
  report["first_solutions"] =
      or_null(analysis.solutions, [&](const auto& best) { return array_of(best.first, write); });
  report["can_get_stuck"] =
      or_null(dead_ends, [](const auto& found) { return found.can_get_stuck; });
  if (!dead_ends || dead_ends->can_get_stuck) {
    report["stuck_after"] =
        or_null(dead_ends, [&](const auto& found) { return write(found.stuck_after); });
  }
  report["reachable_states"] =
      or_null(analysis.census, [](const auto& all) { return all.reachable; });
  report["stuck_states"] = or_null(analysis.census, [](const auto& all) { return all.stuck; });
  return report;
}

std::string write_verification(std::string_view name, const auto& wording,
                               const auto& verification) {
  constexpr std::array verdicts{"wins",    "unfinished",      "loses",
                                "no move", "moves after win", "too long"};
  const auto& [record, message, best, is_best, wasted, fatal] = verification;
  const std::string_view verdict = verdicts.at(static_cast<std::size_t>(record.verdict));
  Json report{
      {"name", name}, {"wins", verdict == "wins"}, {"verdict", verdict}, {"message", message}};
  if (const auto move = record.failed_move()) report["failed_move"] = *move;
  report.update(totals_json(wording, record.cost));
  report["is_best"] = or_null(is_best, std::identity{});
  report["best"] = parse_json(write_outcome(name, wording, best));
  report["best"].erase("name");
  Json reasons;
  for (const auto& [field, move] :
       {std::pair("first_wasted_move", wasted), std::pair("first_fatal_move", fatal)}) {
    report[field] = or_null(move.number, std::identity{});
    if (move.stop) reasons[field] = name_of(*move.stop);
  }
  if (!is_best) reasons["is_best"] = name_of(best.stop);
  if (!reasons.is_null()) report["reasons"] = std::move(reasons);
  return dump(report);
}

/// Names the limit for each field that one left open.
void add_reasons(Json& report, const PartStops& stops);
/// Adds a check's fields to the report of its outcome.
std::string write_check(const std::string& outcome, const CheckedFields& check,
                        std::string_view result);
Json expect_json(std::span<const Expected> expect);

}  // namespace tilesolve
