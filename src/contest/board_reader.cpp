#include "contest/board_reader.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// Makes room for `more` cells. The capacity grows fourfold, but never past the whole board.
void make_room(std::vector<TileId>& cells, std::size_t more, std::size_t whole) {
  if (cells.size() + more + Board::padding <= cells.capacity()) return;
  cells.reserve(std::min(whole, 4 * (cells.size() + more)) + Board::padding);
}

}  // namespace

std::string refuse_symbol(const Notation& notation, std::string_view text) {
  if (starts_as_non_utf8(text)) return std::string(not_utf8);
  return fmt::format("{} is no cell: the symbols are {}", quote(text),
                     fmt::join(notation.symbols(), " "));
}

Board BoardReader::adopt(UnsizedGrid grid) {
  unsized_rows_ = std::move(grid.rows);
  return std::move(grid.board);
}

Board BoardReader::read_board(std::int64_t width, std::int64_t height, const Notation& notation) {
  try {
    check_board_size(width, height);
  } catch (const InputError& error) {
    scanner_.refuse(error.cause());
  }
  width_ = static_cast<std::size_t>(width);
  height_ = static_cast<std::size_t>(height);
  is_spaced_ = notation.is_spaced();
  starts_a_line_ = !scanner_.line_goes_on();
  anchors_.clear();
  unsized_rows_.clear();
  slow_reads_ = {};

  std::vector<TileId> cells;
  notation.has_space_cells() ? read_lines(notation, cells) : read_rows(notation, cells);
  return {static_cast<int>(width), static_cast<int>(height), std::move(cells)};
}

void BoardReader::read_rows(const Notation& notation, std::vector<TileId>& cells) {
  bool ends_a_line = true;
  bool was_clean = true;
  for (std::size_t row = 0; row < height_;) {
    const std::size_t before = cells.size();
    expect_token(before);
    // Resizing writes zeros to the new cells, so ask for few rows at a time while rows are
    // irregular.
    const std::size_t most_rows =
        std::min(was_clean ? height_ - row : 1, scanner_.buffered().size() / width_);
    make_room(cells, most_rows * width_, width_ * height_);
    cells.resize(before + most_rows * width_ + Board::padding);
    const Extent clean =
        parse_regular_rows(scanner_.buffered(), notation, width_, most_rows, &cells[before]);
    cells.resize(before + clean.line_ends * width_);

    was_clean = clean.line_ends > 0;
    if (was_clean) {
      anchors_.push_back({before, scanner_.line(), scanner_.column()});
      scanner_.skip_lines(clean, is_spaced_ ? 2 * (width_ - 1) : 0);
    } else {
      is_spaced_ ? read_spaced_row(notation, cells) : read_packed_row(notation, cells);
    }
    ends_a_line = was_clean || !scanner_.line_goes_on();
    if (is_spaced_ && !ends_a_line) suspect_line(scanner_.line(), "more");
    row += std::max<std::size_t>(clean.line_ends, 1);
  }
  if (ends_a_line) suspect_line_.reset();
}

/// Each row is the next line, on which tokens lie by their columns. The rest of it is spaces.
void BoardReader::read_lines(const Notation& notation, std::vector<TileId>& cells) {
  const bool follows_numbers = scanner_.is_after_token();
  const std::size_t line_before = scanner_.line();
  scanner_.find_token();
  const std::size_t first_line = follows_numbers ? line_before + 1 : scanner_.line();
  if (scanner_.line() < first_line) scanner_.refuse("the grid must start on a line of its own");
  for (std::size_t line = first_line; line < first_line + height_; ++line) {
    const std::size_t row_start = cells.size();
    const auto pad_to = [&](std::size_t length) {
      cells.resize(row_start + std::min(length, width_), notation.tile_of(' ').value());
    };
    scanner_.find_token();
    if (scanner_.line() <= line) expect_token(row_start);
    anchors_.push_back({row_start, line, 1});
    while (scanner_.line() == line && scanner_.find_token_on_line()) {
      pad_to(scanner_.column() - 1);
      const std::size_t length = read_run(notation, scanner_.column() - 1, cells);
      if (length > width_) refuse_length(length);
    }
    pad_to(width_);
  }
}

void BoardReader::read_packed_row(const Notation& notation, std::vector<TileId>& cells) {
  const std::size_t length = read_run(notation, 0, cells);
  if (length != width_) refuse_length(length);
}

std::size_t BoardReader::read_run(const Notation& notation, std::size_t length,
                                  std::vector<TileId>& cells) {
  for (int byte = 0; (byte = scanner_.take_byte()) >= 0;) {
    const auto symbol = static_cast<char>(byte);
    if (!notation.tile_of(symbol)) {
      const Location place = scanner_.place(scanner_.line(), scanner_.column() - 1);
      throw InputError(place,
                       refuse_symbol(notation, byte < 0x80 ? std::string(1, symbol)
                                                           : symbol + scanner_.take_token()));
    }
    if (++length <= width_) add_cell(notation, symbol, cells);
  }
  return length;
}

void BoardReader::refuse_length(std::size_t length) const {
  scanner_.refuse(fmt::format("this row has {}, but the board is {} wide",
                              count_of(static_cast<std::int64_t>(length), "cell"), width_));
}

void BoardReader::read_spaced_row(const Notation& notation, std::vector<TileId>& cells) {
  const std::size_t line = scanner_.line();
  for (std::size_t x = 0; x < width_; ++x) {
    expect_token(cells.size());
    if (scanner_.line() != line) suspect_line(line, "fewer");
    const std::string token = scanner_.take_token();
    if (token.size() != 1 || !notation.tile_of(token.front()))
      scanner_.refuse(refuse_symbol(notation, token));
    add_cell(notation, token.front(), cells);
  }
}

void BoardReader::add_cell(const Notation& notation, char symbol, std::vector<TileId>& cells) {
  const TileId tile = notation.tile_of(symbol).value();
  if (slow_reads_[tile] < 3) {
    ++slow_reads_[tile];
    anchors_.push_back({cells.size(), scanner_.line(), scanner_.column() - 1});
  }
  make_room(cells, 1, width_ * height_);
  cells.push_back(tile);
}

void BoardReader::expect_token(std::size_t cells_read) {
  if (scanner_.find_token()) return;
  scanner_.refuse(
      fmt::format("the input ends after {} of the board's {} cells", cells_read, width_ * height_));
}

void BoardReader::suspect_line(std::size_t line, std::string_view comparison) {
  if (suspect_line_ || !starts_a_line_) return;
  suspect_line_.emplace(
      scanner_.place(line, 1),
      fmt::format("the row on line {} has {} numbers than the board's width of {}", line,
                  comparison, width_));
}

Location BoardReader::locate(const Location& cell) const {
  const std::size_t row = std::max<std::size_t>(cell.line, 1) - 1;
  const std::size_t column = std::max<std::size_t>(cell.column, 1) - 1;
  if (!unsized_rows_.empty()) {
    const RowPlace& place = unsized_rows_[std::min(row, unsized_rows_.size() - 1)];
    return scanner_.place(place.line, place.column + column * place.stride);
  }
  if (anchors_.empty()) return scanner_.place(scanner_.line(), 1);  // The layout has no grid.
  const Anchor& mark =
      *--std::ranges::upper_bound(anchors_, row * width_ + column, {}, &Anchor::cell);
  const std::size_t rows_on = row - mark.cell / width_;
  const std::size_t cells_on = rows_on == 0 ? column - mark.cell % width_ : column;
  return scanner_.place(mark.line + rows_on,
                        (rows_on == 0 ? mark.column : 1) + cells_on * (is_spaced_ ? 2 : 1));
}

}  // namespace tilesolve::contest
