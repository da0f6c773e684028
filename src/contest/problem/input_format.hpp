// The one description of a problem's input. The reader (data_sets.hpp), the splitter
// (split_data_sets.hpp), the validator (data/validate.hpp) and the writer (data/data_set.hpp) all
// follow it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "contest/problem/sum.hpp"
#include "contest/simd_row_parser.hpp"
#include "tilesolve/placement.hpp"

namespace tilesolve::contest {

/// How data sets make up an input.
enum class Framing : std::uint8_t {
  One,
  /// The number of data sets comes first.
  Counted,
  /// Data sets go on until a first line of zeros.
  UntilZeros,
  UntilEnd,
};

/// The least and the greatest value of a number.
struct Interval {
  std::int64_t least = -maximum::amount;
  std::int64_t most = maximum::amount;

  [[nodiscard]] bool contains(std::int64_t number) const {
    return number >= least && number <= most;
  }
};

/// An interval that may depend on the numbers of a data set.
struct Bounds {
  Sum least;
  Sum most;

  Interval operator()(const Numbers& numbers) const { return {least(numbers), most(numbers)}; }
};

/// One of the numbers of a data set.
struct Parameter {
  /// What the messages of `judge` call it: "the width", or else its name.
  std::string noun;
  /// What `judge` reads: all that the rules can take.
  Interval readable;
  /// What the contest allows. The bounds use only earlier names.
  std::optional<Bounds> limits;
  /// The text on either side of it, such as the space or the line end that follows it.
  std::string before;
  std::string after;
  /// Whether the input does not write it: it is the length of a list, or a side of the grid.
  bool is_measured = false;
  /// The index of the list whose entries each have this number.
  std::optional<std::size_t> list;
};

/// The names from `first` up to, but not including, `end`.
struct NameRange {
  std::size_t first = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - first; }
};

/// One part of a data set.
struct LayoutItem {
  enum class Kind : std::uint8_t { Line, Grid, List };

  Kind kind;
  /// A grid's are those of its sides that are measured.
  NameRange names;
  /// For a list, its index.
  std::size_t list = 0;
};

/// Numbers that a data set has again and again.
struct List {
  NameRange names;
  Sum length;
  /// The name of the length, if the input does not write it.
  std::optional<std::size_t> measured_name;
  /// The text before the first entry, between two, and after the last.
  std::string before;
  std::string between = "\n";
  std::string after = "\n";
  /// Whether each entry is a query, which has an answer of its own.
  bool has_queries = false;
  /// Whether the contest promises that no two entries are the same.
  bool is_distinct = false;
  /// The tile that each entry puts on the board, and where.
  std::optional<char> tile;
  Sum row;
  Sum column;

  [[nodiscard]] std::size_t length_of(const Numbers& entries) const {
    return entries.size() / names.size();
  }
  /// An empty list of lines takes no line.
  [[nodiscard]] bool has_text_after(std::size_t count) const {
    return count > 0 || between != "\n";
  }
  /// Gives the list's names the values of one entry.
  void load(const Numbers& entries, std::size_t index, Numbers& numbers) const {
    std::copy_n(&entries[index * names.size()], names.size(), &numbers[names.first]);
  }
  /// The reverse: appends an entry.
  void append(const Numbers& numbers, Numbers& entries) const {
    entries.insert(entries.end(), &numbers[names.first], &numbers[names.first] + names.size());
  }
};

/// The entries of each list of a data set, one after another.
using Lists = std::vector<Numbers>;

/// A limit on a sum of several numbers, such as "n * m".
struct SumLimit {
  Sum sum;
  Bounds bounds;
};

/// Runs of symbols, such as keys and their locks. A board has the first few of each run once, as
/// many of one run as of another, and none of the rest.
struct Series {
  std::vector<std::string> runs;
  Bounds length;
};

/// Where the floors of a grid have blank lines.
enum class FloorGap : std::uint8_t { After, Between, None };

/// How often the contest lets a symbol occur on one board.
struct SymbolCount {
  char symbol;
  Bounds bounds;
};

/// The text around and between the cells of a grid.
struct GridText {
  std::string_view before;
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string_view between_rows;
  std::string_view after;
};

struct InputFormat {
  Framing framing = Framing::One;
  /// The names of the layout, and what is known about each.
  std::vector<std::string> names;
  std::vector<Parameter> parameters;
  std::vector<LayoutItem> layout;
  std::vector<List> lists;
  bool is_json = false;
  /// The height is that of one floor.
  Sum height = 1;
  Sum width = 1;
  std::optional<Sum> floors;
  FloorGap floor_gap = FloorGap::After;
  /// The names of the sides that the grid itself gives.
  std::optional<std::size_t> measured_height;
  std::optional<std::size_t> measured_width;
  /// If the layout has no grid, the symbol of every cell that no list puts a tile on.
  std::optional<char> fill;
  Notation notation;
  /// Whether JSON has cells as numbers, and not as strings.
  bool has_number_cells = false;
  /// If set, cells are whole numbers in this range, and no symbols.
  std::optional<Bounds> values;

  // The rest is what the contest promises. `judge` asks for none of it.

  /// How many data sets a file holds.
  Interval cases{1, maximum::amount};
  /// Whether a blank line stands between data sets.
  bool has_blank_lines = false;
  std::vector<SumLimit> sum_limits;
  /// Limits on a sum over all the data sets of a file. Only their greatest values count.
  std::vector<SumLimit> totals;
  std::vector<SymbolCount> counts;
  std::optional<Series> series;
  /// For each Thing, the symbols that may lie under it. If there are none, any may.
  std::array<std::string, thing_names.size()> under;
  /// Whether `judge` too refuses a board that breaks `under`.
  bool is_strict_under = false;
  /// The symbol of all the outermost cells.
  std::optional<char> border;
  /// The symbols that stand in the border and nowhere else, though never in a corner.
  std::string exits;
  /// Whether placed things are all on different cells.
  bool places_differ = false;
  /// Why the limits are a guess, if they are.
  std::string caveat;
  /// Where the file gives the limits, or should.
  Location limits_place;

  /// The number of rows in all the floors together.
  [[nodiscard]] std::int64_t rows(const Numbers& numbers) const;
  [[nodiscard]] GridText grid_text() const;
  /// Whether a blank line follows this floor, which counts from 1, of so many.
  [[nodiscard]] bool has_gap_after(std::int64_t floor, std::int64_t count) const {
    return floors && floor_gap != FloorGap::None && (floor < count || floor_gap == FloorGap::After);
  }
  /// The list of queries, or null.
  [[nodiscard]] const List* queries() const;
  [[nodiscard]] std::size_t index_of(const List& list) const {
    return static_cast<std::size_t>(&list - lists.data());
  }
  /// Whether only a blank line or the end of the input tells where the item ends.
  [[nodiscard]] bool is_open_ended(const LayoutItem& item) const;
  /// Whether the layout is one grid of a stated size and lines of numbers, all set apart by white
  /// space alone.
  [[nodiscard]] bool is_plain() const;
  /// Gives the names of each list the values of its first entry, or 0 if it has none.
  void load_first_entries(const Lists& entries, Numbers& numbers) const;
  /// Whether these numbers, which start with a first line, close the file.
  [[nodiscard]] bool is_closing(const Numbers& numbers) const;
  [[nodiscard]] const std::string& symbols_under(Thing thing) const {
    return under.at(static_cast<std::size_t>(thing));
  }
};

/// Puts the limits in words, such as "w 2..20, h 1..20, at most 100 data sets".
std::string describe_limits(const InputFormat& format);

}  // namespace tilesolve::contest
