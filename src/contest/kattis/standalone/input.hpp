// Reads an input byte for byte, and checks what the problem promises.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

using Number = long long;
using Numbers = std::vector<Number>;

constexpr Number any_number = 1000000000000;

struct DataSet {
  /// By the names of the layout. Those of a list have the entry that is being looked at.
  Numbers numbers;
  std::vector<std::vector<Numbers>> lists;
  /// The height is that of one floor. The cells are in reading order.
  int width = 0;
  int height = 0;
  int floors = 1;
  std::string cells;
  Numbers values;

  [[nodiscard]] int size() const { return width * height * floors; }
  /// On how many sides of its floor the cell lies.
  [[nodiscard]] int sides_at(int cell) const {
    const int x = cell % width;
    const int y = cell / width % height;
    return (x == 0 || x == width - 1 ? 1 : 0) + (y == 0 || y == height - 1 ? 1 : 0);
  }
  [[nodiscard]] Number count(char symbol) const {
    return std::count(cells.begin(), cells.end(), symbol);
  }
  void load(const Numbers& entry, int first_name) {
    std::copy(entry.begin(), entry.end(), numbers.begin() + first_name);
  }
};

/// The text around and between the cells of a grid.
struct GridText {
  std::string before, before_row, between_cells, after_row, between_rows, after;
  /// What stands between floors, and after the last.
  std::string between_floors, after_floors;
};

class Input {
 public:
  explicit Input(std::istream& stream) : text_(std::istreambuf_iterator<char>(stream), {}) {}

  /// Exits as a Kattis validator does for an input that is not valid.
  void require(bool holds, const std::string& what) const {
    if (holds) return;
    const auto line = 1 + std::count(text_.data(), text_.data() + at_, '\n');
    std::cerr << "at or before line " << line << ": expected " << what << '\n';
    std::exit(43);
  }
  void require_range(const char* name, Number value, Number least, Number most) const {
    if (value >= least && value <= most) return;
    require(false, std::string(name) + " from " + std::to_string(least) + " to " +
                       std::to_string(most) + ", not " + std::to_string(value));
  }

  [[nodiscard]] bool is_at_end() const { return at_ == text_.size(); }
  [[nodiscard]] bool is_at(const std::string& text) const {
    return text_.compare(at_, text.size(), text) == 0;
  }
  /// Whether the text comes next, and after it more than a line end.
  [[nodiscard]] bool goes_on_after(const std::string& text) const {
    return is_at(text) && at_ + text.size() < text_.size() && !is_at(text + '\n');
  }
  void expect(const std::string& text) {
    if (!is_at(text)) require(false, text == "\n" ? "a line end" : '"' + text + '"');
    at_ += text.size();
  }

  Number number() {
    const bool is_negative = text_[at_] == '-';
    const std::size_t first = at_ += is_negative ? 1 : 0;
    Number value = 0;
    for (; std::isdigit(static_cast<unsigned char>(text_[at_])) != 0 && value <= any_number; ++at_)
      value = 10 * value + (text_[at_] - '0');
    if (at_ == first || value > any_number ||
        (text_[first] == '0' && (is_negative || at_ > first + 1)))
      require(false, "a number with no leading zero");
    return is_negative ? -value : value;
  }

  /// With no symbols the cells are numbers. A height of 0 is found from the text, as is the width.
  void read_grid(const GridText& around, const std::string& symbols, DataSet& set) {
    expect(around.before);
    int rows = 0;
    do {
      if (rows > 0) expect(around.between_rows);
      if (rows > 0 && set.height > 0 && rows % set.height == 0) expect(around.between_floors);
      const int length = read_row(around, symbols, set);
      require(rows++ == 0 || length == set.width, "rows of one length");
      set.width = length;
    } while (set.height > 0 ? rows < Number{set.height} * set.floors
                            : goes_on_after(around.between_rows));
    expect(around.after_floors + around.after);
    set.height = rows / set.floors;
  }

  /// Returns the cell at a row and a column, which count from 1.
  [[nodiscard]] int cell_at(const DataSet& set, Number row, Number column) const {
    require_range("a row", row, 1, Number{set.height} * set.floors);
    require_range("a column", column, 1, set.width);
    return static_cast<int>((row - 1) * set.width + column - 1);
  }

  void require_border(const DataSet& set, char border, const std::string& exits) const {
    for (int cell = 0; cell < set.size(); ++cell) {
      const char symbol = set.cells[static_cast<std::size_t>(cell)];
      const bool is_exit = exits.find(symbol) != std::string::npos;
      if (is_exit ? set.sides_at(cell) != 1 : set.sides_at(cell) > 0 && symbol != border)
        require(false, "a whole border, with all exits in it");
    }
  }

  void require_series(const DataSet& set, const std::vector<std::string>& runs, Number least,
                      Number most) const {
    Number length = 0;
    for (const char symbol : runs.front()) length += set.count(symbol);
    require_range("a series of a length", length, least, most);
    for (const std::string& run : runs) {
      Number index = 0;
      for (const char symbol : run)
        require(set.count(symbol) == (index++ < length ? 1 : 0), "the first few of " + run);
    }
  }

  template <typename Item>
  void require_distinct(const std::vector<Item>& items, const char* what) const {
    require(std::set<Item>(items.begin(), items.end()).size() == items.size(), what);
  }

 private:
  int read_row(const GridText& around, const std::string& symbols, DataSet& set) {
    expect(around.before_row);
    int length = 0;
    do {
      if (length++ > 0) expect(around.between_cells);
      if (symbols.empty()) {
        set.values.push_back(number());
      } else if (!is_at_end() && symbols.find(text_[at_]) != std::string::npos) {
        set.cells += text_[at_++];
      } else {
        require(false, "one of the cells " + symbols);
      }
    } while (around.between_cells.empty() ? !is_at(around.after_row) : is_at(around.between_cells));
    expect(around.after_row);
    return length;
  }

  std::string text_;
  std::size_t at_ = 0;
};
