// Test data. A DataSet is one board of a contest input, in a form that is easy to make and to
// alter. input_space.hpp knows which data sets a problem allows, board_maker.hpp makes them at
// random, mistakes.hpp models wrong programs, counterexamples.hpp finds boards that such a program
// gets wrong, and test_set.hpp collects those into a problem's tests.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "contest/problem.hpp"

namespace tilesolve::contest {

struct Size {
  int width = 0;
  /// Of one floor.
  int height = 0;
  int floors = 1;

  bool operator==(const Size&) const = default;
  [[nodiscard]] std::size_t area() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height) *
           static_cast<std::size_t>(floors);
  }
};

struct DataSet {
  int width = 0;
  /// Of all the floors, one below another.
  int height = 0;
  /// The symbols as the contest writes them, in reading order.
  std::string cells;
  /// Where each of the problem's placed things is.
  std::vector<Point> places;
  /// After a change of size or places, InputSpace::repair brings the numbers into line. The names
  /// of a list have the values of its first entry.
  Numbers numbers;
  Lists lists;
  /// Where cells are numbers: each cell's. `cells` then has one symbol throughout.
  Numbers values;
  int floors = 1;

  bool operator==(const DataSet&) const = default;

  [[nodiscard]] Size size() const { return {width, height / floors, floors}; }
  /// How many cells and numbers of lists it has.
  [[nodiscard]] std::size_t weight() const;
  [[nodiscard]] std::size_t index_of(Point point) const {
    return Size{width, point.y}.area() + static_cast<std::size_t>(point.x);
  }
  [[nodiscard]] Point point_of(std::size_t index) const {
    return {static_cast<int>(index) % width, static_cast<int>(index) / width};
  }
  [[nodiscard]] bool is_outermost(Point point) const { return sides_at(point) > 0; }
  /// On how many sides of its floor the cell lies. A corner has two.
  [[nodiscard]] int sides_at(Point point) const {
    const int rows = height / floors;
    return (point.x == 0 || point.x == width - 1 ? 1 : 0) +
           (point.y % rows == 0 || point.y % rows == rows - 1 ? 1 : 0);
  }
  char operator[](Point point) const { return cells[index_of(point)]; }
  char& operator[](Point point) { return cells[index_of(point)]; }
};

using Input = std::vector<DataSet>;

std::size_t weight_of(const Input& input);

/// Returns the data set with its rows as columns.
DataSet transposed(const DataSet& set);

std::string write_input(const InputFormat& format, const Input& input);
/// The line of zeros that closes a file, if the format has one.
std::string closing_line(const InputFormat& format);

/// The board, with the tiles that lists put on it. Their entries must lie on the board.
Board board_of(const Problem& problem, const DataSet& set);
/// Where there are queries, it is that of the first. Throws InputError if the data set is no level.
Level level_of(const Problem& problem, const DataSet& set);
/// `index` is the data set's place in its input, from 0.
Instance instance_of(const Problem& problem, const DataSet& set, std::size_t index = 0);

/// What a search for a test's answer may spend. It counts nodes and not time, so that a seed gives
/// the same tests on every machine.
Limits test_limits(const DataSet& set);

}  // namespace tilesolve::contest
