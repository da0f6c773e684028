// A board as rows with one character for each cell, which is how programs hold one.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <utf8.h>

#include "formats/symbol_table.hpp"
#include "support/text.hpp"
#include "tilesolve/read.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace {

void add_row(std::string_view row, std::size_t line, const SymbolTable& symbols,
             std::vector<TileId>& cells) {
  const std::size_t start = cells.size();
  cells.resize(start + row.size());
  if (symbols.translate(row, cells.data() + start)) return;

  cells.resize(start);
  if (find_non_utf8(row) != std::string_view::npos)
    throw InputError({"", line, 1}, "this row is not UTF-8 text");
  for (const char32_t symbol : utf8::utf8to32(row)) {
    if (const auto tile = symbols.find(symbol)) {
      cells.push_back(*tile);
    } else if (!is_variation_selector(symbol)) {
      throw InputError({"", line, cells.size() - start + 1},
                       fmt::format("the rules have no tile {}", quote(symbol)));
    }
  }
}

/// With one byte for each cell, the rows are written in place, between line ends that are there
/// already.
std::string write_ascii_map(const Board& board, const Rules& rules) {
  std::array<char, maximum::tiles> bytes{};
  for (std::size_t id = 0; id < rules.tiles.size(); ++id)
    bytes[id] = static_cast<char>(rules.tiles[id].symbol);
  const auto width = static_cast<std::size_t>(board.width());
  const auto height = static_cast<std::size_t>(board.height());
  std::string text((width + 1) * height, '\n');
  for (std::size_t row = 0; row < height; ++row) {
    std::ranges::transform(board.cells().subspan(row * width, width), &text[row * (width + 1)],
                           [&](TileId id) { return bytes[id]; });
  }
  return text;
}

}  // namespace

Board read_rows(std::span<const std::string_view> rows, const Rules& rules) {
  const SymbolTable symbols(rules);
  std::vector<TileId> cells;
  std::size_t width = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    add_row(rows[index], index + 1, symbols, cells);
    const std::size_t length = cells.size() - index * width;
    if (index == 0) {
      width = length;
      check_board_size(static_cast<std::int64_t>(width), std::ssize(rows));
      cells.reserve(width * rows.size() + Board::padding);
    } else if (length != width) {
      throw InputError({"", index + 1, std::min(length, width) + 1},
                       fmt::format("this row has {}, but the first has {}",
                                   count_of(static_cast<std::int64_t>(length), "cell"), width));
    }
  }
  return {static_cast<int>(width), static_cast<int>(rows.size()), std::move(cells)};
}

std::string write_map(const Board& board, const Rules& rules) {
  if (std::ranges::all_of(rules.tiles, [](const Tile& tile) { return tile.symbol < 0x80; }))
    return write_ascii_map(board, rules);
  std::string text;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    text += to_utf8(rules.tiles[board[cell]].symbol);
    if (board.point_of(cell).x == board.width() - 1) text += '\n';
  }
  return text;
}

std::string write_map(const Level& level) { return write_map(level.board(), level.rules()); }

}  // namespace tilesolve
