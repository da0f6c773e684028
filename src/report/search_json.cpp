#include "report/search_json.hpp"

#include <utility>

#include "formats/expect.hpp"

namespace tilesolve {

void add_reasons(Json& report, const PartStops& stops) {
  Json reasons;
  for (const auto& [field, value] : report.items()) {
    if (!value.is_null()) continue;
    if (const auto stop = stop_for(field, stops)) reasons[field] = name_of(*stop);
  }
  if (!reasons.is_null()) report["reasons"] = std::move(reasons);
}

std::string write_check(const std::string& outcome, const CheckedFields& check,
                        std::string_view result) {
  Json report = parse_json(outcome);
  if (check.stopped_at_a_win) report = {{"name", report["name"]}, {"status", report["status"]}};
  report["check"] = result;
  Json fields = Json::array();
  for (const auto& [field, expected, found, match] : check.fields) {
    const Json value = found.empty() ? Json() : parse_json(found);
    report["expected"][field] = parse_json(expected);
    if (!found.empty() && !report.contains(field)) report[field] = value;
    fields.push_back({{"field", field},
                      {"result", name_of(match)},
                      {"expected", parse_json(expected)},
                      {"found", value}});
  }
  report["result"] = result;
  report["fields"] = std::move(fields);
  report["passing"] = or_null(check.passing, expect_json);
  return dump(report);
}

Json expect_json(std::span<const Expected> expect) {
  Json object = Json::object();
  for (const Expected& expected : expect) object[expected.field] = parse_json(expected.value);
  return object;
}

}  // namespace tilesolve
