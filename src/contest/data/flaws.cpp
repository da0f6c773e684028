#include "contest/data/flaws.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

std::optional<Flaw> flaw_of_count(const Problem& problem, const DataSet& set,
                                  const SymbolCount& count) {
  const Interval allowed = count.bounds(set.numbers);
  const std::int64_t found = std::ranges::count(set.cells, count.symbol);
  if (allowed.contains(found)) return std::nullopt;

  const Tile& tile = problem.tile_of(count.symbol);
  const std::string role = tile.goal ? "goal" : printable(name_of(tile));
  const std::string name = fmt::format("{} ({})", tile.start ? "start" : role, count.symbol);
  if (found == 0) return Flaw{"the board has no " + name};
  if (found < allowed.least) {
    return Flaw{fmt::format("the board has {} of the {}, and needs at least {}", found, name,
                            allowed.least)};
  }
  std::size_t excess = set.cells.find(count.symbol);
  for (std::int64_t seen = 0; seen < allowed.most; ++seen)
    excess = set.cells.find(count.symbol, excess + 1);
  return Flaw{.cause = allowed.most == 1 ? "a second " + name
                                         : fmt::format("one {} too many: a board has at most {}",
                                                       name, allowed.most),
              .cell = set.point_of(excess)};
}

std::optional<Flaw> flaw_of_series(const Problem& problem, const DataSet& set) {
  const Series& series = *problem.input.series;
  const std::int64_t length = series_length(series, set);
  if (const Interval allowed = series.length(set.numbers); !allowed.contains(length)) {
    return Flaw{fmt::format("the board has {} of the symbols {}, but must have from {} to {}",
                            length, series.runs.front(), allowed.least, allowed.most)};
  }
  for (const std::string& run : series.runs) {
    for (std::size_t index = 0; index < run.size(); ++index) {
      const std::int64_t wanted = std::cmp_less(index, length) ? 1 : 0;
      if (auto flaw = flaw_of_count(problem, set, {run[index], {wanted, wanted}})) return flaw;
    }
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_of_border(const InputFormat& format, const DataSet& set) {
  for (std::size_t index = 0; index < set.cells.size(); ++index) {
    const Point point = set.point_of(index);
    if (format.exits.find(set[point]) != std::string::npos) {
      if (set.sides_at(point) == 1) continue;
      return Flaw{.cause = "an exit must be in the border, and in no corner", .cell = point};
    }
    if (!set.is_outermost(point) || set[point] == format.border) continue;
    return Flaw{.cause = fmt::format("a cell of the border must be {}, or one of \"exits\"",
                                     *format.border),
                .cell = point};
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_of_values(const Bounds& bounds, const DataSet& set) {
  const Interval allowed = bounds(set.numbers);
  for (std::size_t index = 0; index < set.values.size(); ++index) {
    if (allowed.contains(set.values[index])) continue;
    return Flaw{.cause = fmt::format("a cell must be from {} to {}, not {}", allowed.least,
                                     allowed.most, set.values[index]),
                .cell = set.point_of(index)};
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_of_cells(const Problem& problem, const DataSet& set) {
  const InputFormat& format = problem.input;
  if (format.values) return flaw_of_values(*format.values, set);
  if (format.fill) return std::nullopt;
  for (const SymbolCount& count : format.counts) {
    if (auto flaw = flaw_of_count(problem, set, count)) return flaw;
  }
  if (auto flaw = format.series ? flaw_of_series(problem, set) : std::nullopt) return flaw;
  return format.border ? flaw_of_border(format, set) : std::nullopt;
}

std::optional<Flaw> flaw_of_sums(const InputFormat& format, const Numbers& numbers) {
  for (const auto* limits : {&format.sum_limits, &format.totals}) {
    for (const auto& [sum, bounds] : *limits) {
      const Interval allowed = bounds(numbers);
      if (allowed.contains(sum(numbers))) continue;
      return Flaw{fmt::format("{} must be from {} to {}, not {}", sum.write(format.names),
                              allowed.least, allowed.most, sum(numbers)),
                  sum.last_name()};
    }
  }
  return std::nullopt;
}

/// Calls `find(numbers)` with each entry of the list loaded, until it returns a flaw.
template <typename Find>
std::optional<Flaw> find_in_entries(const InputFormat& format, const List& list, const DataSet& set,
                                    Find find) {
  const Numbers& entries = set.lists[format.index_of(list)];
  Numbers numbers = set.numbers;
  for (std::size_t index = 0; index < list.length_of(entries); ++index) {
    list.load(entries, index, numbers);
    std::optional<Flaw> flaw = find(numbers);
    if (!flaw) continue;
    // The board is the same for every entry, so the entry is to blame.
    if (!flaw->name) flaw->name = list.names.first;
    flaw->entry = index;
    return flaw;
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_of_list(const InputFormat& format, const List& list, const DataSet& set) {
  std::set<Numbers> seen;
  return find_in_entries(format, list, set, [&](const Numbers& numbers) -> std::optional<Flaw> {
    if (list.tile && !point_of_entry(format, list, numbers))
      return Flaw{"this entry is off the board"};
    if (list.is_distinct && !seen.insert(numbers).second)
      return Flaw{"this entry is the same as an earlier one"};
    return std::nullopt;
  });
}

std::optional<Flaw> flaw_of_places(const Problem& problem, const Numbers& numbers,
                                   const Board& board) {
  if (auto fault = find_number_fault(problem, numbers))
    return Flaw{std::move(fault->cause), fault->name};
  if (const Placing* placing = find_misplaced(problem, numbers, board)) {
    const Point point = (*placing)(numbers);
    const bool is_end = placing->thing == Thing::Start || placing->thing == Thing::Goal;
    const bool is_corner = board.cell_at(point) == 0 || board.cell_at(point) == board.size() - 1;
    return Flaw{.cause = fmt::format(
                    "this {}, and must be {}",
                    is_end && is_corner ? "corner is an end of the route"
                                        : fmt::format("cell has the {}", name_of(placing->thing)),
                    fmt::join(problem.input.symbols_under(placing->thing), " or ")),
                .cell = point};
  }
  if (!problem.input.places_differ) return std::nullopt;
  for (const Placing& later : problem.placings) {
    for (const Placing& earlier : std::span(problem.placings.data(), &later)) {
      if (earlier(numbers) != later(numbers)) continue;
      return Flaw{fmt::format("the {} is on the same cell as the {}", name_of(later.thing),
                              name_of(earlier.thing)),
                  later.row.last_name()};
    }
  }
  return std::nullopt;
}

std::optional<Flaw> flaw_of_level(const Problem& problem, const Numbers& numbers, Board board,
                                  const Limits& limits) try {
  const Level level = make_level(problem, numbers, std::move(board));
  if (problem.unsolvable) return std::nullopt;
  const Outcome outcome = solvability(level, limits);
  if (outcome.status == Status::Solved) return std::nullopt;
  return Flaw{outcome.status == Status::Unsolvable
                  ? "the board has no solution, but the problem promises one"
                  : fmt::format("whether the board has the promised solution is unknown ({})",
                                name_of(outcome.stop))};
} catch (const InputError& error) {
  const Location& cell = error.where();
  if (cell.line == 0) return Flaw{error.cause()};
  return Flaw{.cause = error.cause(),
              .cell = Point{static_cast<int>(cell.column) - 1, static_cast<int>(cell.line) - 1}};
}

}  // namespace

void require_limits(const Problem& problem) {
  const InputFormat& format = problem.input;
  for (std::size_t name = 0; name < format.names.size(); ++name) {
    const bool is_coordinate = !format.height.uses(name) && !format.width.uses(name) &&
                               std::ranges::any_of(problem.placings, [&](const Placing& placing) {
                                 return placing.row.uses(name) || placing.column.uses(name);
                               });
    const Parameter& parameter = format.parameters[name];
    if (parameter.limits || parameter.is_measured || (is_coordinate && !parameter.list)) continue;
    throw InputError(format.limits_place,
                     fmt::format("{0} has no limits, which only judge can do without: add "
                                 "{0} = [LEAST, GREATEST] to \"limits\"",
                                 format.names[name]));
  }
}

Interval limits_of(const InputFormat& format, std::size_t name, const Numbers& numbers) {
  const Parameter& parameter = format.parameters[name];
  if (!parameter.limits) return parameter.readable;
  const auto [least, most] = (*parameter.limits)(numbers);
  return {std::max(least, parameter.readable.least), std::min(most, parameter.readable.most)};
}

std::int64_t series_length(const Series& series, const DataSet& set) {
  return std::ranges::count_if(series.runs.front(), [&](char symbol) {
    return set.cells.find(symbol) != std::string::npos;
  });
}

std::optional<Flaw> find_query_flaw(const Problem& problem, const Numbers& numbers,
                                    const Board& board) {
  if (auto flaw = flaw_of_places(problem, numbers, board)) return flaw;
  const auto start = std::ranges::find(problem.placings, Thing::Start, &Placing::thing);
  if (start == problem.placings.end() || problem.may_start_blocked ||
      !blocks_start(problem.rules->tiles[board[board.cell_at((*start)(numbers))]]))
    return std::nullopt;
  return Flaw{"the start is on a solid or deadly tile"};
}

std::optional<Flaw> find_flaw(const Problem& problem, const DataSet& set, const Limits& limits) {
  const InputFormat& format = problem.input;
  if (format.is_closing(set.numbers)) return Flaw{"a first line of zeros closes the file", 0};
  if (auto fault = find_number_fault(problem, set.numbers))
    return Flaw{std::move(fault->cause), fault->name};
  if (auto flaw = flaw_of_sums(format, set.numbers)) return flaw;
  if (auto flaw = flaw_of_cells(problem, set)) return flaw;
  for (const List& list : format.lists) {
    if (auto flaw = flaw_of_list(format, list, set)) return flaw;
  }
  if (!problem.has_rules && problem.placings.empty()) return std::nullopt;

  Board board = board_of(problem, set);
  if (const List* queries = format.queries()) {
    auto flaw = find_in_entries(format, *queries, set, [&](const Numbers& numbers) {
      const auto found = find_query_flaw(problem, numbers, board);
      const bool needs_search = problem.has_rules && !problem.unsolvable;
      return found || !needs_search ? found : flaw_of_level(problem, numbers, board, limits);
    });
    if (flaw) return flaw;
  }
  if (auto flaw = flaw_of_places(problem, set.numbers, board); flaw || !problem.has_rules)
    return flaw;
  return flaw_of_level(problem, set.numbers, std::move(board), limits);
}

}  // namespace tilesolve::contest
