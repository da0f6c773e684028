#include "contest/problem/output_table.hpp"

#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "contest/problem/fields.hpp"
#include "support/text.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::contest {
namespace {

AnswerTemplate read_template(const TomlField& field, const Problem& problem,
                             RouteFormat route_format = {}) {
  const std::string& text = field.text();
  const InputFormat& format = problem.input;
  AnswerTemplate answer =
      at_value(field, [&] { return AnswerTemplate(text, format.names, std::move(route_format)); });
  for (std::size_t name = 0; name < format.names.size(); ++name) {
    const auto list = format.parameters[name].list;
    if (list && !format.lists[*list].has_queries && answer.prints_layout_number(name))
      refuse_at_value(field, fmt::format("{} is a name of a list", quote(format.names[name])));
  }
  return answer;
}

SumText read_cell_text(const TomlField& field, const Problem& problem) {
  if (problem.can_have(Thing::Helper) || problem.rules->edge == Edge::Exit || problem.input.floors)
    field.refuse_key("cells cannot tell a route with helpers, with floors, or off the board");
  const std::array<std::string, 2> names{"row", "column"};
  const std::string_view source = trim(field.text());
  SumText text = at_value(field, [&] { return SumText(source, names); });
  if (text.has_route() || !text.uses(0) || !text.uses(1))
    field.refuse_value("a text with the row and the column, such as \"{row} {column}\"");
  return text;
}

std::map<std::string, std::string> read_move_names(const TomlField& table) {
  std::map<std::string, std::string> names;
  std::set<std::string_view> taken;
  for (const TomlField& field : fields_of(table.table())) {
    const Moves moves = at_value(field, [&] { return read_moves(field.key()); });
    if (moves.size() != 1) field.refuse_key(fmt::format("{} is not one move", quote(field.key())));
    const std::string_view name = trim(field.text());
    if (name.empty() || !taken.insert(name).second) field.refuse_value("a word of its own");
    names[to_string(moves)] = name;
  }
  return names;
}

RouteFormat read_route_format(const TomlField& output, const Problem& problem) {
  RouteFormat format;
  if (const auto field = find_field(output.table(), "any_route"))
    format.accepts_any = field->flag();
  const auto route = find_field(output.table(), "route");
  if (!route) return format;
  const toml::table& table = route->table();
  require_known_keys(table, {"cell", "moves", "separator"});
  if (const auto field = find_field(table, "cell")) format.cell = read_cell_text(*field, problem);
  if (const auto field = find_field(table, "moves")) {
    if (format.cell) field->refuse_key("a route is told either by \"cell\" or by \"moves\"");
    format.names = read_move_names(*field);
  }
  if (const auto field = find_field(table, "separator")) format.separator = field->text();
  return format;
}

}  // namespace

void read_output(const TomlField& output, Problem& problem) {
  require_known_keys(output.table(),
                     {"solved", "unsolvable", "blocked_start", "route", "any_route"});
  const TomlField solved = require_field(output, "solved", "\"{moves}\"");
  problem.solved = read_template(solved, problem, read_route_format(output, problem));
  if (problem.solved.prints_route() && problem.input.queries() != nullptr)
    refuse_at_value(solved, "the answer to a query cannot have a route");
  problem.needs_best = problem.solved.needs_best();
  for (const Objective total :
       {Objective::Distance, Objective::Damage, Objective::Pushes, Objective::Cost}) {
    if (problem.solved.prints(total) && total != problem.rules->minimize) {
      refuse_at_value(solved, fmt::format("{0} cannot be printed, since best solutions may differ "
                                          "in it; it needs minimize = \"{0}\"",
                                          name_of(total)));
    }
  }
  if (const auto unsolvable = find_field(output.table(), "unsolvable")) {
    problem.unsolvable = read_template(*unsolvable, problem);
    if (problem.unsolvable->needs_best()) {
      refuse_at_value(*unsolvable,
                      "an unsolvable board has no route to print, and no moves or other totals");
    }
  }
  if (const auto blocked = find_field(output.table(), "blocked_start")) {
    constexpr std::array<std::string_view, 2> names{"error", "unsolvable"};
    problem.may_start_blocked = blocked->choice(names) == 1;
    if (problem.may_start_blocked && !problem.unsolvable)
      refuse_at_value(*blocked, "this needs the answer for such a board: add \"unsolvable\"");
  }
}

}  // namespace tilesolve::contest
