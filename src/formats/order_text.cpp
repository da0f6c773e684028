#include "tilesolve/order_text.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <random>

#include <fmt/format.h>

#include "formats/level_file.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {
namespace {

std::optional<std::int64_t> read_count(std::string_view text) {
  const auto count = to_number<std::int64_t>(trim(text));
  return count >= 0 && count <= maximum::amount ? count : std::nullopt;
}

TileId find_tile(const Rules& rules, std::string_view text) {
  text = without_variation_selectors(text);
  const auto find = [&](auto test) { return std::ranges::find_if(rules.tiles, test); };
  auto found = find([&](const Tile& tile) { return to_utf8(tile.symbol) == text; });
  if (found == rules.tiles.end())
    found = find([&](const Tile& tile) { return to_utf8(tile.symbol) == trim(text); });
  if (found == rules.tiles.end()) {
    const std::string word = to_lower(trim(text));
    found = find([&](const Tile& tile) {
      return to_lower(name_of(tile)) == word || to_lower(to_utf8(tile.symbol)) == word;
    });
  }
  if (found == rules.tiles.end())
    throw InputError(fmt::format("the rules have no tile {}", quote(text)));
  return static_cast<TileId>(found - rules.tiles.begin());
}

void read_size(std::string_view text, Order& order) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = read_count(text.substr(0, cross));
  const auto height =
      cross == std::string_view::npos ? std::nullopt : read_count(text.substr(cross + 1));
  if (!width || !height)
    throw InputError(
        fmt::format("{} is no size: write the width and the height, such as 8x6", quote(text)));
  check_board_size(*width, *height);
  order.width = static_cast<int>(*width);
  order.height = static_cast<int>(*height);
}

Range read_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto least = read_count(text.substr(0, dots));
  const auto most = dots == std::string_view::npos ? least : read_count(text.substr(dots + 2));
  if (!least || !most || *least > *most)
    throw InputError(fmt::format("{} is neither a number nor a range such as 8..12", quote(text)));
  return {*least, *most};
}

void read_tile_counts(std::string_view text, Order& order) {
  while (!text.empty()) {
    // The first character may itself be "=" or ",".
    const std::size_t equals = text.find('=', 1);
    if (equals == std::string_view::npos)
      throw InputError(fmt::format("{} is no tile count: write them as '#=6,B=2..4'", quote(text)));
    const std::size_t end = std::min(text.find(',', equals), text.size());
    const TileId tile = find_tile(*order.rules, text.substr(0, equals));
    if (!order.tiles.emplace(tile, read_range(text.substr(equals + 1, end - equals - 1))).second) {
      throw InputError(fmt::format("the tile {} is counted twice", quote(text.substr(0, equals))));
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

}  // namespace

Order read_order(const OrderText& text, std::shared_ptr<const Rules> rules) {
  const std::uint64_t count = text.count.value_or(text.pack ? 10 : 1);
  if (count < 1 || count > maximum::generated_levels) {
    throw InputError(
        fmt::format("the count of levels must be from 1 to {}", maximum::generated_levels));
  }
  Order order{.rules = std::move(rules),
              .unique = text.unique,
              .never_stuck = text.never_stuck,
              .hardest = text.hardest,
              .count = static_cast<std::size_t>(count),
              .seed = text.seed ? *text.seed : std::random_device{}()};
  read_size(text.size.value_or("8x8"), order);
  if (text.moves) order.moves = read_range(*text.moves);
  if (text.decisions) order.decisions = read_range(*text.decisions);
  if (text.difficulty) order.difficulty = read_range(*text.difficulty);
  if (text.needs) order.needs = read_tile_list(*text.needs, *order.rules);
  if (text.pushes) order.pushes = read_range(*text.pushes);
  if (text.pack) order.pack = read_tile_list(*text.pack, *order.rules);
  if (text.tiles) read_tile_counts(*text.tiles, order);
  return order;
}

std::vector<TileId> read_tile_list(std::string_view text, const Rules& rules) {
  std::vector<TileId> tiles;
  if (to_lower(trim(text)) == "all") {
    tiles.resize(rules.tiles.size());
    std::iota(tiles.begin(), tiles.end(), TileId{0});
    return tiles;
  }
  if (text.empty()) throw InputError("the list of tiles is empty: write it as 'K,door'");
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(',', 1), text.size());  // A tile may be ",".
    tiles.push_back(find_tile(rules, text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return tiles;
}

std::vector<Cell> read_cells(std::string_view text, const Board& board) {
  std::vector<bool> is_listed(board.size());
  do {
    text = trim(text);
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
      throw InputError(fmt::format("{} is no cell: write its row and column, such as 2,3 or 1..4,6",
                                   quote(text)));
    }
    const Range rows = read_range(text.substr(0, comma));
    text = trim(text.substr(comma + 1));
    const std::size_t end = std::min(text.find_first_of(" ;"), text.size());
    const Range columns = read_range(text.substr(0, end));
    text = trim(text.substr(end));
    if (text.starts_with(';')) text.remove_prefix(1);
    if (std::min(rows.least, columns.least) < 1 || rows.most > board.height() ||
        columns.most > board.width()) {
      throw InputError(
          fmt::format("a cell is off the board, which has rows 1..{} and columns 1..{}",
                      board.height(), board.width()));
    }
    for (std::int64_t row = rows.least - 1; row < rows.most; ++row) {
      std::fill_n(is_listed.begin() + row * board.width() + columns.least - 1,
                  columns.most - columns.least + 1, true);
    }
  } while (!trim(text).empty());
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    if (is_listed[cell]) cells.push_back(cell);
  }
  return cells;
}

void read_template(std::string_view text, const std::string& file, bool is_size_given,
                   Order& order) {
  if (is_tiled_file(text, file) || is_level_file(text, file))
    throw InputError({file},
                     "a template is a plain map: rows of tiles, with \"?\" in the open cells");
  if (order.rules->find_tile(U'?'))
    throw InputError({file},
                     "a template marks open cells with \"?\", which these rules use as a tile");
  Rules rules = *order.rules;
  const TileId open = rules.define({.symbol = U'?'});
  const Board board = read_board(text, rules, file);
  if (is_size_given && (order.width != board.width() || order.height != board.height())) {
    throw InputError({file}, fmt::format("the template is {}x{}, not {}x{}", board.width(),
                                         board.height(), order.width, order.height));
  }
  order.width = board.width();
  order.height = board.height();
  for (const TileId tile : board.cells())
    order.fixed.push_back(tile == open ? std::nullopt : std::optional(tile));
}

}  // namespace tilesolve
