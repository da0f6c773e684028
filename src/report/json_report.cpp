#include "report/json_report.hpp"

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/expect.hpp"
#include "report/totals.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"
#include "tilesolve/placement.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace {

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

/// Calls `add(field, total)` for each total that a report has.
template <typename Add>
void for_each_total(const Cost& cost, bool has_pushes, Add add) {
  add("moves", cost.moves);
  add("distance", cost.distance);
  add("damage", cost.damage);
  if (has_pushes) add("pushes", cost.pushes);
}

Wording wording_of(const Level& level) {
  return {[&level](const Moves& moves) { return to_string(level, moves); }, reports_pushes(level)};
}

/// Writes an outcome straight as text, since building a `Json` takes longer than a small search.
std::string write_outcome(std::string_view name, const Wording& wording, const Outcome& outcome) {
  std::string json;
  const auto add = [&](const auto&... parts) { (json.append(parts), ...); };
  const auto add_win = [&](const Moves& moves, const Cost& cost) {
    for_each_total(cost, wording.has_pushes, [&](std::string_view field, std::int64_t total) {
      add("\"", field, "\":", fmt::format_int(total).c_str(), ",");
    });
    add(R"("solution":)", dump_string(wording.write_moves(moves)));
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

void add_challenge(Json& report, const Level& level, const std::optional<Challenge>& challenge) {
  const auto tempting_move = [&](const TemptingMove& move) {
    return Json{{"after", move.after},
                {"moves", to_string(level, move.moves)},
                {"kind", move.is_trap ? "trap" : "detour"}};
  };
  report["decisions"] = or_null(challenge, &Challenge::decisions);
  report["traps"] = or_null(challenge, &Challenge::traps);
  report["detours"] = or_null(challenge, &Challenge::detours);
  report["difficulty"] = or_null(challenge, &Challenge::difficulty);
  report["route"] =
      or_null(challenge, [&](const auto& found) { return to_string(level, found.route); });
  report["tempting_moves"] = or_null(
      challenge, [&](const auto& found) { return array_of(found.tempting, tempting_move); });
}

}  // namespace

Json cell_json(const Board& board, Cell cell) {
  return {board.point_of(cell).y + 1, board.point_of(cell).x + 1};
}

Json report_json(std::string_view name, const Wording& wording, const Outcome& outcome) {
  return parse_json(write_outcome(name, wording, outcome));
}

void add_play_fields(Json& report, const Wording& wording, const Analysis& analysis) {
  const auto& dead_ends = analysis.dead_ends;
  report["solutions"] =
      or_null(analysis.solutions, [](const auto& best) { return count_json(best.count); });
  report["first_solutions"] = or_null(analysis.solutions, [&](const auto& best) {
    return array_of(best.first, wording.write_moves);
  });
  report["can_get_stuck"] = or_null(dead_ends, &DeadEnds::can_get_stuck);
  if (!dead_ends || dead_ends->can_get_stuck) {
    report["stuck_after"] = or_null(
        dead_ends, [&](const auto& found) { return wording.write_moves(found.stuck_after); });
  }
  report["reachable_states"] = or_null(analysis.census, &StateCensus::reachable);
  report["stuck_states"] = or_null(analysis.census, &StateCensus::stuck);
}

void add_reasons(Json& report, const PartStops& stops) {
  Json reasons;
  for (const auto& [field, value] : report.items()) {
    if (!value.is_null()) continue;
    if (const auto stop = stop_for(field, stops)) reasons[field] = name_of(*stop);
  }
  if (!reasons.is_null()) report["reasons"] = std::move(reasons);
}

void add_check(Json& report, const Check& check, std::string_view result) {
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
}

Json expect_json(std::span<const Expected> expect) {
  Json object = Json::object();
  for (const Expected& expected : expect) object[expected.field] = parse_json(expected.value);
  return object;
}

Json cost_json(const Level& level, const Cost& cost) {
  Json object;
  for_each_total(cost, reports_pushes(level),
                 [&](const char* field, std::int64_t total) { object[field] = total; });
  return object;
}

Json report_json(std::string_view name, const Level& level, const Outcome& outcome) {
  return report_json(name, wording_of(level), outcome);
}

Json report_json(std::string_view name, const Level& level, const Analysis& analysis) {
  const auto cells = [&](const std::vector<Cell>& all) {
    return array_of(all, [&](Cell cell) { return cell_json(level.board(), cell); });
  };
  const auto trade_off = [](TradeOff one) {
    return Json{{"damage", one.damage}, {"moves", one.moves}};
  };
  const auto tile_name = [&](TileId tile) { return name_of(level.rules().tiles[tile]); };

  Json report = report_json(name, level, analysis.outcome);
  add_play_fields(report, wording_of(level), analysis);
  report["untouched"] =
      or_null(analysis.census, [&](const auto& found) { return cells(found.untouched); });
  report["unused_mechanics"] = or_null(analysis.solutions, [&](const auto& best) {
    return array_of(best.unused_mechanics, tile_name);
  });
  report["removable"] = or_null(analysis.removable, cells);
  report["trade_offs"] =
      or_null(analysis.trade_offs, [&](const auto& front) { return array_of(front, trade_off); });
  report["needed_mechanics"] = or_null(
      analysis.needed_mechanics, [&](const auto& tiles) { return array_of(tiles, tile_name); });
  add_challenge(report, level, analysis.challenge);
  add_reasons(report, analysis.stops);
  return report;
}

Json suggestions_json(const Level& level, const Suggestions& suggestions) {
  const auto change = [&](Cell cell, TileId tile) {
    return Json{{"cell", cell_json(level.board(), cell)},
                {"from", to_utf8(level.tile_at(cell).symbol)},
                {"to", to_utf8(level.rules().tiles[tile].symbol)}};
  };
  const auto edit = [&](const Suggestion& suggestion) {
    Json object = change(suggestion.cell, suggestion.tile);
    if (const auto& origin = suggestion.moved_from) {
      object["moved_from"] = change(origin->cell, origin->tile);
      object["moved"] = name_of_moved(level, *origin);
      if (origin->is_placed) object["placed"] = true;
    }
    object.update(cost_json(level, suggestion.cost));
    object["solutions"] = or_null(suggestion.solutions, count_json);
    object["can_get_stuck"] = or_null(suggestion.can_get_stuck, std::identity{});
    return object;
  };
  return {{"edits", suggestions.edits},
          {"unsettled", suggestions.unsettled},
          {"make_solvable", array_of(suggestions.make_solvable, edit)},
          {"make_unique", array_of(suggestions.make_unique, edit)},
          {"remove_dead_ends", array_of(suggestions.remove_dead_ends, edit)},
          {"lengthen", array_of(suggestions.lengthen, edit)}};
}

std::string to_json(std::string_view name, const Level& level, const Outcome& outcome) {
  return write_outcome(name, wording_of(level), outcome);
}

std::string to_json(std::string_view name, const Outcome& outcome) {
  const Cost& cost = outcome.best_found ? outcome.best_found->cost : outcome.cost;
  return write_outcome(name, {[](const Moves& moves) { return to_string(moves); }, cost.pushes > 0},
                       outcome);
}

std::string to_json(std::string_view name, const Level& level, const Analysis& analysis,
                    const Suggestions* suggestions) {
  Json report = report_json(name, level, analysis);
  if (suggestions != nullptr) report["suggestions"] = suggestions_json(level, *suggestions);
  return dump(report);
}

std::string to_json(std::string_view name, const Level& level, const Review& review) {
  return to_json(name, level, review.analysis, review.suggestions ? &*review.suggestions : nullptr);
}

std::string to_json(std::string_view name, const Level& level, const Verification& verification) {
  constexpr std::array verdicts{"wins",    "unfinished",      "loses",
                                "no move", "moves after win", "too long"};
  const auto& [record, message, best, is_best] = verification;
  Json report{{"name", name},
              {"wins", record.verdict == Verdict::Wins},
              {"verdict", verdicts.at(static_cast<std::size_t>(record.verdict))},
              {"message", message}};
  if (const auto move = record.failed_move()) report["failed_move"] = *move;
  report.update(cost_json(level, record.cost));
  report["is_best"] = or_null(is_best, std::identity{});
  report["best"] = report_json(name, level, best);
  report["best"].erase("name");
  return dump(report);
}

std::string to_json(std::string_view name, const Level& level, const Check& check,
                    std::string_view result) {
  Json report = report_json(name, level, check.outcome);
  add_check(report, check, result.empty() ? name_of(check.match) : result);
  return dump(report);
}

std::string to_json(const Level& level, const Cost& cost) { return dump(cost_json(level, cost)); }

std::string to_json(const NamedLevel& entry) {
  Json level{{"name", entry.name},
             {"rules", write_rules(entry.level.rules())},
             {"map", write_map(entry.level)}};
  for (const auto& [thing, point] : layout_of(entry.level).placed)
    level["place"][std::string(name_of(thing))].push_back({point.y + 1, point.x + 1});
  if (!entry.expect.empty()) level["expect"] = expect_json(entry.expect);
  return dump(level);
}

std::string to_json(std::span<const Expected> expect) { return dump(expect_json(expect)); }

}  // namespace tilesolve
