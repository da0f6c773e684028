#include "report/json_report.hpp"

#include <optional>
#include <vector>

#include "report/search_json.hpp"
#include "report/totals.hpp"
#include "support/text.hpp"
#include "tilesolve/json.hpp"
#include "tilesolve/placement.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace {

struct LevelWording {
  /// Without it, the moves stand apart only if one of them takes more than a letter.
  const Level* level;
  bool has_pushes = reports_pushes(*level);
  bool has_cost = level != nullptr && level->rules().minimize == Objective::Cost;

  [[nodiscard]] std::string write(const Moves& moves) const {
    return level == nullptr ? to_string(moves) : to_string(*level, moves);
  }
  void for_each_total(const Cost& cost, auto add) const {
    add("moves", cost.moves);
    add("distance", cost.distance);
    add("damage", cost.damage);
    if (has_pushes) add("pushes", cost.pushes);
    if (has_cost) add("cost", cost.cost);
  }
};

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

Json cost_json(const Level& level, const Cost& cost) {
  return totals_json(LevelWording{&level}, cost);
}

Json report_json(std::string_view name, const Level& level, const Outcome& outcome) {
  return parse_json(to_json(name, level, outcome));
}

Json report_json(std::string_view name, const Level& level, const Analysis& analysis) {
  const auto cells = [&](const std::vector<Cell>& all) {
    return array_of(all, [&](Cell cell) { return cell_json(level.board(), cell); });
  };
  const auto trade_off = [](TradeOff one) {
    return Json{{"damage", one.damage}, {"moves", one.moves}};
  };
  const auto tile_name = [&](TileId tile) { return name_of(level.rules().tiles[tile]); };

  Json report = play_json(name, LevelWording{&level}, analysis);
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
  report["every_win_uses"] = or_null(analysis.used_mechanics, [&](const auto& use) {
    return array_of(use.by_every_win, tile_name);
  });
  report["every_best_win_uses"] = or_null(analysis.used_mechanics, [&](const auto& use) {
    return array_of(use.by_every_best_win, tile_name);
  });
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
  return write_outcome(name, LevelWording{&level}, outcome);
}

std::string to_json(std::string_view name, const Outcome& outcome) {
  const Cost& cost = outcome.best_found ? outcome.best_found->cost : outcome.cost;
  return write_outcome(name, LevelWording{nullptr, cost.pushes > 0}, outcome);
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
  return write_verification(name, LevelWording{&level}, verification);
}

std::string to_json(std::string_view name, const Level& level, const Check& check,
                    std::string_view result) {
  return write_check(to_json(name, level, check.outcome), check,
                     result.empty() ? name_of(check.match) : result);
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
