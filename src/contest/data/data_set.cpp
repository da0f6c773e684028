#include "contest/data/data_set.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace tilesolve::contest {
namespace {

void write_line(const InputFormat& format, NameRange names, const Numbers& numbers,
                std::string& text) {
  for (std::size_t name = names.first; name < names.end; ++name) {
    text += format.parameters[name].before;
    append_number(numbers[name], text);
    text += format.parameters[name].after;
  }
}

void write_grid(const InputFormat& format, const DataSet& set, std::string& text) {
  const GridText around = format.grid_text();
  const int rows = set.size().height;
  text += around.before;
  for (int y = 0; y < set.height; ++y) {
    if (y > 0) text += around.between_rows;
    text += around.before_row;
    for (int x = 0; x < set.width; ++x) {
      if (x > 0 && !around.between_cells.empty()) text += around.between_cells;
      format.values ? append_number(set.values[set.index_of({x, y})], text)
                    : text.push_back(set[{x, y}]);
    }
    text += around.after_row;
    if ((y + 1) % rows == 0 && format.has_gap_after((y + 1) / rows, set.floors)) text += '\n';
  }
  text += around.after;
}

void write_list(const InputFormat& format, const List& list, const DataSet& set,
                std::string& text) {
  const Numbers& entries = set.lists[format.index_of(list)];
  Numbers numbers = set.numbers;
  text += list.before;
  for (std::size_t index = 0; index < list.length_of(entries); ++index) {
    if (index > 0) text += list.between;
    list.load(entries, index, numbers);
    write_line(format, list.names, numbers, text);
  }
  if (list.has_text_after(list.length_of(entries))) text += list.after;
}

void write_data_set(const InputFormat& format, const DataSet& set, std::string& text) {
  for (const LayoutItem& item : format.layout) {
    switch (item.kind) {
      case LayoutItem::Kind::Line: write_line(format, item.names, set.numbers, text); break;
      case LayoutItem::Kind::Grid: write_grid(format, set, text); break;
      case LayoutItem::Kind::List: write_list(format, format.lists[item.list], set, text); break;
    }
    if (&item != &format.layout.back() && format.is_open_ended(item)) text += '\n';
  }
}

}  // namespace

std::size_t DataSet::weight() const {
  std::size_t total = cells.size();
  for (const Numbers& entries : lists) total += entries.size();
  return total;
}

std::size_t weight_of(const Input& input) {
  std::size_t total = 0;
  for (const DataSet& set : input) total += set.weight();
  return total;
}

DataSet transposed(const DataSet& set) {
  DataSet turned = set;
  std::swap(turned.width, turned.height);
  for (int y = 0; y < set.height; ++y) {
    for (int x = 0; x < set.width; ++x) {
      turned[{y, x}] = set[{x, y}];
      if (!set.values.empty())
        turned.values[turned.index_of({y, x})] = set.values[set.index_of({x, y})];
    }
  }
  for (Point& point : turned.places) std::swap(point.x, point.y);
  return turned;
}

std::string write_input(const InputFormat& format, const Input& input) {
  std::string text = format.framing == Framing::Counted ? fmt::format("{}\n", input.size()) : "";
  for (const DataSet& set : input) {
    if (format.has_blank_lines && &set != &input.front()) text += '\n';
    write_data_set(format, set, text);
  }
  return text + closing_line(format);
}

std::string closing_line(const InputFormat& format) {
  std::string text;
  if (format.framing == Framing::UntilZeros)
    write_line(format, format.layout.front().names, Numbers(format.names.size()), text);
  return text;
}

Board board_of(const Problem& problem, const DataSet& set) {
  Board board(set.width, set.height, 0);
  for (Cell cell = 0; cell < board.size(); ++cell)
    board[cell] = problem.input.notation.tile_of(set.cells[cell]).value();
  put_listed_tiles(problem.input, set.numbers, set.lists, board);
  return board;
}

Level level_of(const Problem& problem, const DataSet& set) {
  return make_level(problem, set.numbers, board_of(problem, set));
}

Instance instance_of(const Problem& problem, const DataSet& set, std::size_t index) {
  return {level_of(problem, set), static_cast<std::int64_t>(index) + 1, set.numbers,
          problem.input.queries() != nullptr ? 1 : 0};
}

Limits test_limits(const DataSet& set) { return {.nodes = 200'000 + 64 * set.cells.size()}; }

}  // namespace tilesolve::contest
