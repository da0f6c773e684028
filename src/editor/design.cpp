// What a designer wants to know of a level, each part sent as soon as it is known.
#include <algorithm>
#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "contest/problem.hpp"
#include "editor/level_text.hpp"
#include "editor/pictures.hpp"
#include "report/json_report.hpp"
#include "report/narration.hpp"
#include "report/totals.hpp"
#include "tilesolve/order_text.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve::editor {
namespace {

/// A route over more cells than this would hide the board, so it is not drawn.
constexpr std::int64_t longest_route_drawn = 5000;

/// A picture to lay over the board.
Json route_picture(const Level& level, const Outcome& outcome) {
  const Cost& cost = outcome.best_found ? outcome.best_found->cost : outcome.cost;
  if (outcome.known_win().empty() || std::max(cost.distance, cost.moves) > longest_route_drawn)
    return {};
  return draw_route(level, outcome.known_win());
}

Json cells_json(const std::vector<CellFacts>& cells) {
  Json stuck = Json::array();
  Json distances = Json::array();
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    const auto& [moves, can_be_stuck, loses_crate] = cells[cell];
    if (can_be_stuck) stuck.push_back(cell);
    if (moves > 0) distances.push_back({{"cell", cell}, {"moves", moves.value_or(0)}});
  }
  return {{"stuck", stuck}, {"distances", distances}};
}

Json layout_json(const Level& level) {
  const Layout layout = layout_of(level);
  Json placed = Json::array();
  for (const auto& [thing, point] : layout.placed)
    placed.push_back({{"thing", name_of(thing)}, {"x", point.x}, {"y", point.y}});
  return {{"rows", rows_of(layout.board, *layout.rules)}, {"placed", placed}};
}

/// Each suggestion also gets the level that it leaves, so that an editor need not know how to apply
/// it.
Json offers_json(const Level& level, const Suggestions& suggestions) {
  Json offers = suggestions_json(level, suggestions);
  for (const auto& [aim, list] : {std::pair("make_solvable", &suggestions.make_solvable),
                                  std::pair("make_unique", &suggestions.make_unique),
                                  std::pair("remove_dead_ends", &suggestions.remove_dead_ends),
                                  std::pair("lengthen", &suggestions.lengthen)}) {
    for (std::size_t index = 0; index < list->size(); ++index)
      offers.at(aim).at(index)["layout"] = layout_json(with_suggestion(level, list->at(index)));
  }
  return offers;
}

}  // namespace

std::string assess(const Level& level, const Limits& limits, const Notify& notify) {
  Limits watched = limits;
  watched.on_progress = [&](const Progress& progress) {
    notify(
        dump({{"report", report_json("", level, Outcome{.lower_bound = progress.lower_bound})}}));
  };
  const Outcome outcome = solve(level, watched);
  Json found{{"report", report_json("", level, outcome)}, {"route", route_picture(level, outcome)}};
  if (outcome.status == Status::Unknown) return dump(found);
  notify(dump(found));

  if (outcome.status == Status::Unsolvable) {
    const Diagnosis diagnosis = diagnose(level, query_of(level));
    if (diagnosis.moves_needed) found["movesNeeded"] = *diagnosis.moves_needed;
    if (diagnosis.damage_needed) found["damageNeeded"] = *diagnosis.damage_needed;
  }
  // The analysis searches again within a share of its time, and must not undo what is known.
  Analysis analysis = analyze(level, limits, {.solutions = true, .dead_ends = true});
  analysis.outcome = outcome;
  found["report"] = report_json("", level, analysis);
  return dump(found);
}

std::string judge(const Level& level, const std::string& problem, std::int64_t data_set,
                  const Limits& limits) {
  const contest::Problem kind = contest::find_problem(problem);
  const Outcome outcome = contest::solve_for(kind, level, limits);
  if (outcome.status == Status::Unknown) return dump(Json());
  // A level has lost the numbers of its layout, which no built-in problem prints.
  std::string answer;
  contest::template_for(kind, outcome).write({level, data_set}, outcome, answer);
  return dump(answer);
}

std::string improve(const Level& level, bool allows_new_tiles, const Limits& limits,
                    const Notify& notify) {
  const TimeShare time(limits);
  const Analysis analysis = analyze(level, time.take(0.4),
                                    {.solutions = true,
                                     .dead_ends = true,
                                     .census = true,
                                     .cells = true,
                                     .needed_mechanics = true,
                                     .used_mechanics = true});
  Json survey = cells_json(analysis.cells);
  survey["isComplete"] = analysis.census.has_value();
  notify(dump(survey));
  SuggestOptions options{.limits = time.take(), .most = 3};
  if (allows_new_tiles) options.tiles = read_tile_list("all", level.rules());
  return dump(offers_json(level, suggest(level, analysis, options)));
}

}  // namespace tilesolve::editor
