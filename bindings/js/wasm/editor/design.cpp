// What a designer wants to know of a level, each part sent as soon as it is known.
#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "contest/problem.hpp"
#include "editor/commands.hpp"
#include "editor/level_text.hpp"
#include "library/values.hpp"
#include "report/json_report.hpp"
#include "report/narration.hpp"
#include "report/svg/route_art.hpp"
#include "report/totals.hpp"
#include "tilesolve/order_text.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve::js {
namespace {

/// A route over more cells than this would hide the board, so it is not drawn.
constexpr std::int64_t longest_route_drawn = 5000;

/// A picture to lay over the board.
Json route_picture(const Level& level, const Outcome& outcome) {
  const Cost& cost = outcome.best_found ? outcome.best_found->cost : outcome.cost;
  if (known_win(outcome).empty() || cost.distance > longest_route_drawn) return {};
  return board_picture(level.board(), svg::draw_route(level, replay(level, known_win(outcome))));
}

Json cells_json(const std::vector<CellFacts>& cells) {
  Json stuck = Json::array();
  Json distances = Json::array();
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    const auto& [moves, can_be_stuck] = cells[cell];
    if (can_be_stuck) stuck.push_back(cell);
    if (moves > 0) distances.push_back({{"cell", cell}, {"moves", moves.value_or(0)}});
  }
  return {{"stuck", stuck}, {"distances", distances}};
}

Json layout_json(const Level& level) {
  const Layout layout = layout_of(level);
  return {{"rows", rows_of(layout.board, *layout.rules)}, {"placed", placed_json(layout.placed)}};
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

Reply assess_level(const Call& call) {
  const Level level = call.level().level;
  const Limits limits = call.limits();
  Limits watched = limits;
  watched.on_progress = [&](const Progress& progress) {
    Call::notify(
        {{"report", report_json("", level, Outcome{.lower_bound = progress.lower_bound})}});
  };
  const Outcome outcome = solve(level, watched);
  Json found{{"report", report_json("", level, outcome)}, {"route", route_picture(level, outcome)}};
  if (outcome.status == Status::Unknown) return found;
  Call::notify(found);

  if (outcome.status == Status::Unsolvable) {
    const Diagnosis diagnosis = diagnose(level, query_of(level));
    if (diagnosis.moves_needed) found["movesNeeded"] = *diagnosis.moves_needed;
    if (diagnosis.damage_needed) found["damageNeeded"] = *diagnosis.damage_needed;
  }
  // The analysis searches again within a share of its time, and must not undo what is known.
  Analysis analysis = analyze(level, limits, {.solutions = true, .dead_ends = true});
  analysis.outcome = outcome;
  found["report"] = report_json("", level, analysis);
  return found;
}

Reply judge_level(const Call& call) {
  const contest::Problem problem = contest::find_problem(call.request.at("problem"));
  // A level has lost the numbers of its layout, which no built-in problem prints.
  const contest::Instance instance{call.level().level, call.request.at("number")};
  const Outcome outcome = contest::solve_for(problem, instance.level, call.limits());
  if (outcome.status == Status::Unknown) return Json();
  std::string answer;
  contest::template_for(problem, outcome).write(instance, outcome, answer);
  return Json(answer);
}

Reply improve_level(const Call& call) {
  const Level level = call.level().level;
  const bool allows_new_tiles = call.options.flag("allowsNewTiles") == true;
  const TimeShare time(call.limits());
  const Analysis analysis = analyze(
      level, time.take(0.4), {.solutions = true, .dead_ends = true, .census = true, .cells = true});
  Json survey = cells_json(analysis.cells);
  survey["isComplete"] = analysis.census.has_value();
  Call::notify(survey);
  SuggestOptions options{.limits = time.take(), .most = 3};
  if (allows_new_tiles) options.tiles = read_tile_list("all", level.rules());
  return offers_json(level, suggest(level, analysis, options));
}

}  // namespace tilesolve::js
