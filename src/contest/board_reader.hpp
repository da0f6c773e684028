#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "contest/clean_rows.hpp"
#include "contest/scanner.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve::contest {

/// What a problem reads a data set with.
class BoardReader {
 public:
  explicit BoardReader(Scanner& scanner) : scanner_(scanner) {}

  [[nodiscard]] Scanner& scanner() const { return scanner_; }
  /// A width or a height.
  std::int64_t read_size(std::string_view what, std::int64_t least = 1);
  /// Memory is taken as rows arrive, never on the word of a header.
  Board read_board(std::int64_t width, std::int64_t height, const Notation& notation);
  /// From the board that was read last. An error names the place in the input.
  [[nodiscard]] Level make_level(std::shared_ptr<const Rules> rules, Board board) const;

  /// Line ends mean nothing between numbers, so a row of the wrong length only shifts the rest.
  /// This is such a line, if the last board began on a line of its own and did not end with one.
  std::optional<InputError> take_doubt() { return std::exchange(doubt_, std::nullopt); }

 private:
  /// The place of one cell, from which those after it follow if their rows are clean.
  struct Landmark {
    std::size_t cell;
    std::size_t line;
    std::size_t column;
  };

  void read_packed_row(const Notation& notation, std::vector<TileId>& cells);
  void read_spaced_row(const Notation& notation, std::vector<TileId>& cells);
  void add_cell(const Notation& notation, char symbol, std::vector<TileId>& cells);
  void expect_token(std::size_t cells_read);
  void doubt_line(std::size_t line, std::string_view comparison);

  Scanner& scanner_;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  bool is_spaced_ = false;
  bool starts_a_line_ = false;
  std::vector<Landmark> landmarks_;
  /// How often each tile was read the slow way. Only its first two cells can be at fault.
  std::array<std::uint8_t, 256> slow_reads_{};
  std::optional<InputError> doubt_;
};

}  // namespace tilesolve::contest
