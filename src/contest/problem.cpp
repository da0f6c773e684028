#include "contest/problem.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "contest/floors.hpp"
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
constexpr char32_t lost_start_symbol = U'⊘';
/// By LostStart.
constexpr std::array<std::string_view, 3> lost_start_names{"blocked start", "fatal start",
                                                           "start with no goal"};

/// Makes the board a level with no solution, even if the goal is on the same cell: no move is
/// allowed, and the start is on a target, which no crate can then cover.
void lose_at_start(Layout& map, Cell start, LostStart cause) {
  auto rules = std::make_shared<Rules>(*map.rules);
  const Tile& ground = map.rules->tiles[map.board[start]];
  rules->max_moves = 0;
  rules->win.targets = true;
  map.board[start] =
      rules->define({.symbol = lost_start_symbol,
                     .start = ground.start,
                     .goal = ground.goal || cause == LostStart::NoGoal,
                     .damage = ground.damage,
                     .name = std::string(lost_start_names.at(static_cast<std::size_t>(cause))),
                     .target = true});
  map.rules = std::move(rules);
}

std::optional<Cell> find_start(const Layout& map) {
  const auto placed = std::ranges::find(map.placed, Thing::Start, &Placed::thing);
  if (placed != map.placed.end()) return map.board.cell_at(placed->point);
  for (Cell cell = 0; cell < map.board.size(); ++cell) {
    if (map.rules->tiles[map.board[cell]].start) return cell;
  }
  return std::nullopt;
}

void place_ends(TileId ends, Layout& map) {
  if (const auto count = std::ranges::count(map.board.cells(), ends); count != 2) {
    throw InputError(
        fmt::format("the board needs {} twice, for the start and the goal, but has it {}",
                    quote(map.rules->tiles[ends].symbol), count_of(count, "time")));
  }
  Thing thing = Thing::Start;
  for (auto cell = map.board.find(ends); cell; cell = map.board.find(ends, *cell + 1))
    map.placed.push_back({std::exchange(thing, Thing::Goal), map.board.point_of(*cell)});
}

/// Returns whether any cell became a goal.
bool place_border_goals(BorderGoals which, Cell start, Layout& map) {
  const std::size_t before = map.placed.size();
  const int last_column = map.board.width() - 1;
  for (int y = 0; y < map.board.height(); ++y) {
    const bool is_whole_row = y == 0 || y == map.board.height() - 1 || last_column == 0;
    for (int x = 0; x <= last_column; x += is_whole_row ? 1 : last_column) {
      const Cell cell = map.board.cell_at({x, y});
      const Tile& tile = map.rules->tiles[map.board[cell]];
      if (!blocks_start(tile) && !tile.fire && (cell != start || which == BorderGoals::All))
        map.placed.push_back({Thing::Goal, {x, y}});
    }
  }
  return map.placed.size() > before;
}

/// Settles all that depends on the start's own cell.
void settle_start(const Problem& problem, Cell start, Layout& map) {
  const Tile ground = map.rules->tiles[map.board[start]];
  if (problem.border_goals != BorderGoals::None &&
      !place_border_goals(problem.border_goals, start, map))
    lose_at_start(map, start, LostStart::NoGoal);

  if (blocks_start(ground)) {
    if (problem.may_start_blocked) return lose_at_start(map, start, LostStart::Blocked);
    const Point point = map.board.point_of(start);
    throw InputError(
        {"", static_cast<std::size_t>(point.y) + 1, static_cast<std::size_t>(point.x) + 1},
        fmt::format("the start is on {}, which is {}; if such a board has no solution, put {} in "
                    "the problem's [output]",
                    quote(ground.symbol), ground.solid ? "solid" : "deadly",
                    blocked_start_setting));
  }
  if (!problem.start_counts || !map.rules->lives || ground.damage == 0) return;
  if (ground.damage >= map.rules->lives) return lose_at_start(map, start, LostStart::OutOfLives);
  auto rules = std::make_shared<Rules>(*map.rules);
  *rules->lives -= ground.damage;
  map.rules = std::move(rules);
}

}  // namespace

bool Problem::places(Thing thing) const {
  return std::ranges::count(placings, thing, &Placing::thing) > 0;
}

bool Problem::can_have(Thing thing) const {
  if (ends && (thing == Thing::Start || thing == Thing::Goal)) return true;
  if (border_goals != BorderGoals::None && thing == Thing::Goal) return true;
  return places(thing) || std::ranges::any_of(input.notation.symbols(), [&](char symbol) {
           return has(tile_of(symbol), thing);
         });
}

void require_rules(const Problem& problem) {
  if (problem.has_rules) return;
  throw InputError({problem.input.limits_place.file},
                   "this problem has no [output], and so no rules to answer by; validate works "
                   "without them, and so do stress and tests with --reference");
}

std::optional<LostStart> find_lost_start(const Level& level) {
  const Tile& tile = level.tile_at(level.start());
  if (tile.symbol != lost_start_symbol) return std::nullopt;
  const std::string& name = tile.placed_on ? level.rules().tiles[*tile.placed_on].name : tile.name;
  return static_cast<LostStart>(std::ranges::find(lost_start_names, name) -
                                lost_start_names.begin());
}

std::optional<NumberFault> find_number_fault(const Problem& problem, const Numbers& numbers) {
  for (const RuleSum& rule : problem.rule_sums) {
    if (!rule.range.contains(rule.sum(numbers)))
      return out_of_range(problem, rule.key, rule.sum, numbers, rule.range);
  }
  for (const auto& [thing, row, column] : problem.placings) {
    const Interval rows{1, problem.input.rows(numbers)};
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

std::optional<Point> point_of_entry(const InputFormat& format, const List& list,
                                    const Numbers& numbers) {
  const std::int64_t row = list.row(numbers);
  const std::int64_t column = list.column(numbers);
  if (row < 1 || row > format.rows(numbers) || column < 1 || column > format.width(numbers))
    return std::nullopt;
  return Point{static_cast<int>(column - 1), static_cast<int>(row - 1)};
}

void put_listed_tiles(const InputFormat& format, Numbers numbers, const Lists& lists,
                      Board& board) {
  for (const List& list : format.lists) {
    const Numbers& entries = lists[format.index_of(list)];
    for (std::size_t index = 0; list.tile && index < list.length_of(entries); ++index) {
      list.load(entries, index, numbers);
      board[board.cell_at(point_of_entry(format, list, numbers).value())] =
          format.notation.tile_of(*list.tile).value();
    }
  }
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
  const InputFormat& format = problem.input;
  if (problem.placings.empty() && !problem.may_start_won && !problem.ends && !format.floors &&
      !problem.start_counts && problem.border_goals == BorderGoals::None)
    return {make_rules(problem, numbers), std::move(board)};
  Layout map{make_rules(problem, numbers), std::move(board)};
  for (const Placing& placing : problem.placings)
    map.placed.push_back({placing.thing, placing(numbers)});
  if (problem.ends) place_ends(format.notation.tile_of(*problem.ends).value(), map);
  if (problem.may_start_won && !has_something_to_win(map)) win_at_start(map);
  if (const auto start = find_start(map)) settle_start(problem, *start, map);
  if (format.floors) return stack_floors(std::move(map), static_cast<int>(format.height(numbers)));
  return place(std::move(map));
}

const AnswerTemplate& template_for(const Problem& problem, const Outcome& outcome) {
  if (outcome.status == Status::Solved) return problem.solved;
  if (problem.unsolvable) return *problem.unsolvable;
  throw InputError("the board has no solution, and the problem has no output for that");
}

}  // namespace tilesolve::contest
