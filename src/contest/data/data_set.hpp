// Inputs in a form that is easy to make and to alter.
#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "contest/problem.hpp"

namespace tilesolve::contest {

struct DataSet {
  int width = 0;
  int height = 0;
  int allowance = 0;
  /// The symbols as the contest writes them, in reading order.
  std::string cells;

  bool operator==(const DataSet&) const = default;

  [[nodiscard]] std::size_t index_of(Point point) const {
    return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(point.x);
  }
  char operator[](Point point) const { return cells[index_of(point)]; }
  char& operator[](Point point) { return cells[index_of(point)]; }
};

using Input = std::vector<DataSet>;

/// Rows become columns.
DataSet transposed(const DataSet& set);

/// Whether it is within the contest's limits, and has its start and goal.
bool is_valid(const Format& format, const DataSet& set);

/// How many data sets go into a file that is made to be full.
std::size_t full_count(const Format& format);

/// Less is easier for a person to read: data sets, cells, obstacles, allowance.
using Bulk = std::tuple<std::size_t, std::size_t, std::size_t, int>;
Bulk bulk_of(const Format& format, const Input& input);

std::string write_input(const Problem& problem, const Input& input);

/// By way of its text and the problem's reader, so it is just what `judge` would see.
Level level_of(const Problem& problem, const DataSet& set);

/// Nothing if a limit was reached.
std::optional<std::string> answer_of(const Problem& problem, const Level& level,
                                     const Limits& limits = {});

/// An input with its right answers.
struct Test {
  Input input;
  std::string text;
  std::vector<std::string> answers;
};

Test make_test(const Problem& problem, Input input);

/// One answer a line.
std::string write_answers(const Test& test);

}  // namespace tilesolve::contest
