#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "contest/scanner.hpp"
#include "contest/simd_row_parser.hpp"
#include "contest/unsized_grid.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve::contest {

/// Says that the text is no cell, and what the cells are.
std::string refuse_symbol(const Notation& notation, std::string_view text);

/// Reads the grid of a data set.
class BoardReader {
 public:
  explicit BoardReader(Scanner& scanner) : scanner_(scanner) {}

  /// Reads the cells. Memory is allocated as rows arrive, so a false size in a header costs none.
  Board read_board(std::int64_t width, std::int64_t height, const Notation& notation);
  /// Makes a grid that gave its own size the one that was read last.
  Board adopt(UnsizedGrid grid);
  /// Returns the place in the input of a cell of the board that was read last. The cell is given as
  /// in the errors of `Level`; one that names no cell gets the first.
  [[nodiscard]] Location locate(const Location& cell) const;

  /// Line ends mean nothing between numbers, so a row of the wrong length only shifts the later
  /// cells. If the last board began at the start of a line but ended in the middle of one, this
  /// returns an error that names the first line of the wrong length, once.
  std::optional<InputError> take_suspect_line() {
    return std::exchange(suspect_line_, std::nullopt);
  }

 private:
  /// The line and column of one cell. Those of later cells follow from it, as long as their rows
  /// have the regular spacing.
  struct Anchor {
    std::size_t cell;
    std::size_t line;
    std::size_t column;
  };

  void read_rows(const Notation& notation, std::vector<TileId>& cells);
  void read_lines(const Notation& notation, std::vector<TileId>& cells);
  /// Adds the cells of one token to a row that has `length` so far, and returns its new length.
  std::size_t read_run(const Notation& notation, std::size_t length, std::vector<TileId>& cells);
  [[noreturn]] void refuse_length(std::size_t length) const;
  void read_packed_row(const Notation& notation, std::vector<TileId>& cells);
  void read_spaced_row(const Notation& notation, std::vector<TileId>& cells);
  void add_cell(const Notation& notation, char symbol, std::vector<TileId>& cells);
  void expect_token(std::size_t cells_read);
  void suspect_line(std::size_t line, std::string_view comparison);

  Scanner& scanner_;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  bool is_spaced_ = false;
  bool starts_a_line_ = false;
  std::vector<Anchor> anchors_;
  std::vector<RowPlace> unsized_rows_;
  /// How often each tile was read outside the SIMD parser. Only a tile's first three cells can be
  /// named in an error, so only they need anchors.
  std::array<std::uint8_t, 256> slow_reads_{};
  std::optional<InputError> suspect_line_;
};

}  // namespace tilesolve::contest
