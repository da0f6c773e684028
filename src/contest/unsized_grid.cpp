#include "contest/unsized_grid.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "contest/board_reader.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

class RowCollector {
 public:
  RowCollector(Scanner& scanner, const Notation& notation)
      : scanner_(scanner), notation_(notation) {}

  [[nodiscard]] std::int64_t rows() const { return std::ssize(places_); }
  [[nodiscard]] std::size_t length() const { return cells_.size() - starts_.back(); }

  void begin_row(RowPlace place) {
    places_.push_back(place);
    starts_.push_back(cells_.size());
  }

  /// Takes the next byte as a cell. It must not be white space.
  void take_cell() {
    const Location place = scanner_.place(scanner_.line(), scanner_.column());
    const auto symbol = static_cast<char>(scanner_.take_byte());
    if (!notation_.tile_of(symbol)) {
      throw InputError(place,
                       refuse_symbol(notation_, symbol + (static_cast<unsigned char>(symbol) >= 0x80
                                                              ? scanner_.take_token()
                                                              : "")));
    }
    add(symbol);
  }

  /// Skips to the next token of the line. The spaces before it are cells, if a space is a tile.
  bool take_spaces() {
    const std::size_t column = scanner_.column();
    if (!scanner_.find_token_on_line()) return false;
    if (scanner_.column() > column && !notation_.has_space_cells())
      scanner_.refuse("a row cannot have white space between its cells");
    add_spaces(scanner_.column() - column);
    return true;
  }

  void add_spaces(std::size_t count) {
    for (; count > 0; --count) add(' ');
  }

  void end_row() {
    if (rows() > 1 && length() != width_ && !notation_.has_space_cells()) {
      throw InputError(scanner_.place(places_.back().line, places_.back().column),
                       fmt::format("this row has {}, but the first has {}",
                                   count_of(static_cast<std::int64_t>(length()), "cell"), width_));
    }
    width_ = std::max(width_, length());
  }

  /// Pads short rows with spaces.
  UnsizedGrid finish() && {
    check_size(static_cast<std::int64_t>(width_));
    Board board(static_cast<int>(width_), static_cast<int>(rows()),
                notation_.tile_of(' ').value_or(0));
    starts_.push_back(cells_.size());
    for (std::size_t row = 0; row < places_.size(); ++row) {
      std::copy(cells_.data() + starts_[row], cells_.data() + starts_[row + 1],
                &board[static_cast<Cell>(row * width_)]);
    }
    return {std::move(board), std::move(places_)};
  }

 private:
  void add(char symbol) {
    cells_.push_back(notation_.tile_of(symbol).value());
    if (std::ssize(cells_) > maximum::cells) check_size(std::ssize(cells_));
  }

  void check_size(std::int64_t width) const try {
    check_board_size(width, rows());
  } catch (const InputError& error) {
    scanner_.refuse(error.cause());
  }

  Scanner& scanner_;
  const Notation& notation_;
  std::vector<TileId> cells_;
  std::vector<std::size_t> starts_;
  std::vector<RowPlace> places_;
  std::size_t width_ = 0;
};

void read_text_row(Scanner& scanner, const Notation& notation, RowCollector& rows) {
  const std::size_t indent = notation.has_space_cells() ? scanner.column() - 1 : 0;
  rows.begin_row({scanner.line(), scanner.column() - indent, notation.is_spaced() ? 2U : 1U});
  rows.add_spaces(indent);
  do {
    rows.take_cell();
    if (notation.is_spaced() && scanner.peek_byte() >= 0)
      scanner.refuse("a cell is one character, with white space after it");
  } while (notation.is_spaced() ? scanner.find_token_on_line()
                                : scanner.peek_byte() >= 0 || rows.take_spaces());
  rows.end_row();
}

/// Reads the cells of a string whose opening quote has been read.
void read_string(Scanner& scanner, RowCollector& rows) {
  while (true) {
    if (scanner.peek_byte() < 0 && !rows.take_spaces()) scanner.refuse("this string has no end");
    if (scanner.peek_byte() == '"') break;
    rows.take_cell();
  }
  scanner.take_byte();
}

void read_json_cell(Scanner& scanner, RowCollector& rows) {
  const std::size_t before = rows.length();
  if (scanner.accept('"')) {
    read_string(scanner, rows);
  } else if (std::isdigit(scanner.peek_byte()) != 0) {
    while (std::isdigit(scanner.peek_byte()) != 0) rows.take_cell();
  }
  if (rows.length() != before + 1)
    scanner.refuse("a cell is one digit, or one character in quotes");
}

void read_json_row(Scanner& scanner, RowCollector& rows) {
  if (scanner.accept('"')) {
    rows.begin_row({scanner.line(), scanner.column(), 1});
    read_string(scanner, rows);
  } else {
    scanner.expect("[");
    scanner.find_token();
    const std::size_t quote = scanner.peek_byte() == '"' ? 1 : 0;
    rows.begin_row({scanner.line(), scanner.column() + quote, 2 + 2 * quote});
    do {
      read_json_cell(scanner, rows);
    } while (scanner.accept(','));
    scanner.expect("]");
  }
  rows.end_row();
}

}  // namespace

UnsizedGrid read_text_grid(Scanner& scanner, const Notation& notation,
                           std::optional<std::int64_t> height) {
  RowCollector rows(scanner, notation);
  const auto expect_row = [&] {
    if (!scanner.find_token()) scanner.refuse("the input ends where a row of the grid should be");
    return true;
  };
  expect_row();
  do {
    read_text_row(scanner, notation, rows);
  } while (height ? rows.rows() < *height && expect_row() : scanner.find_token_on_next_line());
  return std::move(rows).finish();
}

UnsizedGrid read_json_grid(Scanner& scanner, const Notation& notation) {
  RowCollector rows(scanner, notation);
  scanner.expect("[");
  do {
    read_json_row(scanner, rows);
  } while (scanner.accept(','));
  scanner.expect("]");
  return std::move(rows).finish();
}

}  // namespace tilesolve::contest
