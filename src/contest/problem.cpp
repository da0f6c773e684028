#include "contest/problem.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

NumberFault out_of_range(const Problem& problem, std::string_view what, const Sum& sum,
                         const Numbers& numbers, Interval range) {
  const std::string formula = sum.terms().empty() ? "" : sum.write(problem.input.names) + " = ";
  return {fmt::format("{} must be from {} to {}, not {}{}", what, range.least, range.most, formula,
                      sum(numbers)),
          sum.last_name()};
}

bool has_something_to_win(const Layout& map) {
  const Rules& rules = *map.rules;
  const auto is_there = [&](Thing thing) {
    for (std::size_t id = 0; id < rules.tiles.size(); ++id) {
      if (has(rules.tiles[id], thing) && map.board.find(static_cast<TileId>(id))) return true;
    }
    return std::ranges::count(map.placed, thing, &Placed::thing) > 0;
  };
  return (rules.win.gems && is_there(Thing::Gem)) || (rules.win.targets && is_there(Thing::Target));
}

/// A level needs something to win by, so a board that has nothing gets a goal under its start.
void win_at_start(Layout& map) {
  auto rules = std::make_shared<Rules>(*map.rules);
  rules->win.goal = true;
  for (Tile& tile : rules->tiles) tile.goal = tile.goal || tile.start;
  map.rules = std::move(rules);
  const auto start = std::ranges::find(map.placed, Thing::Start, &Placed::thing);
  if (start != map.placed.end()) map.placed.push_back({Thing::Goal, start->point});
}

/// No cell of a contest's input has this symbol, since those are ASCII.
constexpr char32_t blocked_start_symbol = U'⊘';

/// Makes the board a level with no solution, even if the goal is on the same cell: no move is
/// allowed, and the start is on a target, which no crate can then cover.
void lose_at_start(Layout& map, Cell start) {
  auto rules = std::make_shared<Rules>(*map.rules);
  const Tile& ground = map.rules->tiles[map.board[start]];
  rules->max_moves = 0;
  rules->win.targets = true;
  map.board[start] = rules->define({.symbol = blocked_start_symbol,
                                    .goal = ground.goal,
                                    .damage = ground.damage,
                                    .name = "blocked start",
                                    .target = true});
  map.rules = std::move(rules);
}

void settle_blocked_start(const Problem& problem, Layout& map) {
  const auto start = std::ranges::find(map.placed, Thing::Start, &Placed::thing);
  if (start == map.placed.end()) return;
  const Cell cell = map.board.cell_at(start->point);
  const Tile& ground = map.rules->tiles[map.board[cell]];
  if (!blocks_start(ground)) return;
  if (problem.may_start_blocked) return lose_at_start(map, cell);
  throw InputError(
      {"", static_cast<std::size_t>(start->point.y) + 1,
       static_cast<std::size_t>(start->point.x) + 1},
      fmt::format("the start is on {}, which is {}; if such a board has no solution, put {} in the "
                  "problem's [output]",
                  quote(ground.symbol), ground.solid ? "solid" : "deadly", blocked_start_setting));
}

}  // namespace

bool has_blocked_start(const Level& level) {
  return level.tile_at(level.start()).symbol == blocked_start_symbol;
}

std::optional<NumberFault> find_number_fault(const Problem& problem, const Numbers& numbers) {
  for (const RuleSum& rule : problem.rule_sums) {
    if (!rule.range.contains(rule.sum(numbers)))
      return out_of_range(problem, rule.key, rule.sum, numbers, rule.range);
  }
  for (const auto& [thing, row, column] : problem.placings) {
    const Interval rows{1, problem.input.height(numbers)};
    const Interval columns{1, problem.input.width(numbers)};
    const bool is_row = !rows.contains(row(numbers));
    if (is_row || !columns.contains(column(numbers))) {
      return out_of_range(problem,
                          fmt::format("the {}'s {}", name_of(thing), is_row ? "row" : "column"),
                          is_row ? row : column, numbers, is_row ? rows : columns);
    }
  }
  return std::nullopt;
}

const Placing* find_misplaced(const Problem& problem, const Numbers& numbers, const Board& board) {
  for (const Placing& placing : problem.placings) {
    const std::string& allowed = problem.input.symbols_under(placing.thing);
    const char32_t symbol = problem.rules->tiles[board[board.cell_at(placing(numbers))]].symbol;
    if (!allowed.empty() && allowed.find(static_cast<char>(symbol)) == std::string::npos)
      return &placing;
  }
  return nullptr;
}

std::shared_ptr<const Rules> make_rules(const Problem& problem, const Numbers& numbers) {
  if (problem.rule_sums.empty()) return problem.rules;
  auto rules = std::make_shared<Rules>(*problem.rules);
  for (const RuleSum& rule : problem.rule_sums) rule.set(*rules, rule.sum(numbers));
  return rules;
}

Level make_level(const Problem& problem, const Numbers& numbers, Board board) {
  if (problem.placings.empty() && !problem.may_start_won)
    return {make_rules(problem, numbers), std::move(board)};
  Layout map{make_rules(problem, numbers), std::move(board)};
  for (const Placing& placing : problem.placings)
    map.placed.push_back({placing.thing, placing(numbers)});
  if (problem.may_start_won && !has_something_to_win(map)) win_at_start(map);
  settle_blocked_start(problem, map);
  return place(std::move(map));
}

const AnswerTemplate& template_for(const Problem& problem, const Outcome& outcome) {
  if (outcome.status == Status::Solved) return problem.solved;
  if (problem.unsolvable) return *problem.unsolvable;
  throw InputError("the board has no solution, and the problem has no output for that");
}

}  // namespace tilesolve::contest
