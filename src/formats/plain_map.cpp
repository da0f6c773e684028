#include "formats/plain_map.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "formats/level_file.hpp"
#include "formats/map_row.hpp"
#include "formats/map_titles.hpp"
#include "formats/sokoban/collection.hpp"
#include "formats/stray_lines.hpp"
#include "formats/tile_pool.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace {

/// Reads the rows of one map, and checks that their cells line up.
class MapReader {
 public:
  MapReader(const MapText& map, const SymbolTable& symbols, const std::string& file)
      : map_(map), symbols_(symbols), space_(symbols.find(U' ')), where_{file, map.line - 1, 1} {}

  Board read_board() {
    try {
      read_rows();
    } catch (const InputError& error) {
      throw explain_stray_line(map_, symbols_, error);
    }
    if (space_) return pad_rows();
    return {static_cast<int>(first_.cells), static_cast<int>(height_), std::move(cells_)};
  }

  Level read_level(const std::shared_ptr<const Rules>& rules, const PlaceTable& place) {
    Board board = read_board();
    try {
      return place_on(std::move(board), rules, place);
    } catch (const PlaceError&) {
      throw;
    } catch (const InputError& error) {
      throw explain_stray_line(map_, symbols_, {locate(error.where()), error.cause()});
    }
  }

 private:
  void read_rows() {
    cells_.reserve(std::min<std::size_t>(map_.rows.size(), maximum::cells) + Board::padding);
    std::size_t blank_line = 0;
    for (std::string_view rest = map_.rows; !rest.empty();) {
      ++where_.line;
      const std::string_view line = take_line(rest);
      const RowLayout row = read_row(line, symbols_, where_, cells_);
      if (row.cells == 0) {
        if (height_ > 0 && blank_line == 0) blank_line = where_.line;
      } else if (blank_line > 0 && space_ && map_.is_embedded) {
        const std::size_t empty_rows = where_.line - std::exchange(blank_line, 0);
        row_lengths_.resize(height_ += empty_rows);
        add_row(row, line);
      } else if (blank_line > 0) {
        throw InputError({where_.file, blank_line, 1},
                         "a blank line inside the map: remove it or, if another map follows in a "
                         "text file, put a line such as \"; its name\" here");
      } else {
        add_row(row, line);
      }
    }
    if (height_ > 0) return;
    if (map_.title.empty()) throw InputError({where_.file, map_.line, 1}, "the map is empty");
    throw InputError({where_.file, map_.line - 1, 1},
                     "a line that starts with \";\" names the map below it, but there is none");
  }

  void add_row(const RowLayout& row, std::string_view line) {
    if (++height_ == 1) {
      first_ = row;
      first_text_ = line;
      first_line_ = where_.line;
    }
    const bool is_spaced = row.separator == Separator::WhiteSpace;
    if (height_ == 2 && map_.starts_mid_line && is_spaced) {
      first_.indent = row.indent;
      first_.indent_tabs = row.indent_tabs;
    }
    const bool is_joined = row.separator == Separator::None;
    if (row.cells > 1 && first_.cells > 1 && is_joined != (first_.separator == Separator::None)) {
      refuse_row(line, is_joined
                           ? "the first row has separators between its cells, but not this one"
                           : "this row has separators between its cells, but not the first");
    }
    if (space_) {
      row_lengths_.push_back(static_cast<Cell>(row.cells));
    } else if (row.cells != first_.cells) {
      refuse_row(line,
                 fmt::format("this row has {}, but the first has {}",
                             count_of(static_cast<std::int64_t>(row.cells), "cell"), first_.cells));
    }
    // An empty cell before a comma or semicolon would have shown, so white space there is harmless.
    if (std::max(row.separator, first_.separator) > Separator::WhiteSpace) return;
    if (row.has_tabs && row.indent_tabs != first_.indent_tabs) {
      throw InputError(
          where_, "an empty cell: this row and the first start with different numbers of tabs");
    }
    if (!row.has_tabs && row.indent != first_.indent)
      refuse_row(line, "this row is not indented as the first is, so their cells do not line up");
  }

  /// Makes the board of rows that may be short, since spaces at the end of a line are easily lost.
  Board pad_rows() {
    const Cell width = std::ranges::max(row_lengths_);
    try {
      check_board_size(width, std::ssize(row_lengths_));
    } catch (const InputError& error) {
      throw InputError({where_.file, first_line_, 1}, error.cause());
    }
    Board board(static_cast<int>(width), static_cast<int>(height_), space_.value());
    const TileId* row = cells_.data();
    for (Cell y = 0; y < height_; row += row_lengths_[y++])
      std::copy_n(row, row_lengths_[y], &board[y * width]);
    return board;
  }

  /// Refuses a row that does not line up with the first.
  [[noreturn]] void refuse_row(std::string_view line, std::string cause) const {
    const auto has_space = [](std::string_view text) { return text.find(' ') != text.npos; };
    const auto length = [](std::string_view text) {
      return utf8::unchecked::distance(text.begin(), text.end());
    };
    const bool lines_up_with_spaces = length(line) == length(first_text_);
    if (!space_ && first_.separator <= Separator::WhiteSpace &&
        (has_space(line) || has_space(first_text_)) &&
        (lines_up_with_spaces || first_.separator == Separator::None))
      cause += space_tile_hint;
    throw InputError(where_, cause);
  }

  /// Turns a row and column of the board into a line and column of the text.
  [[nodiscard]] Location locate(const Location& cell) const {
    Location where{where_.file, first_line_ + std::max<std::size_t>(cell.line, 1) - 1,
                   cell.column == 0 ? 1U : 0U};
    std::string_view rest = map_.rows;
    for (std::size_t line = map_.line; line < where.line; ++line) take_line(rest);
    const std::string_view row = take_line(rest);
    auto at = row.begin();
    for (std::size_t left = cell.column; left > 0 && at != row.end(); ++where.column) {
      if (symbols_.find(utf8::unchecked::next(at))) --left;
    }
    return where;
  }

  MapText map_;
  const SymbolTable& symbols_;
  /// The tile of a space, if it is one. Short rows are then padded with it.
  std::optional<TileId> space_;
  std::vector<Cell> row_lengths_;
  /// The start of the line that is being read.
  Location where_;
  std::vector<TileId> cells_;
  std::size_t height_ = 0;
  RowLayout first_;
  std::string_view first_text_;
  std::size_t first_line_ = 0;
};

/// For callers that take one map. It may have a title, which is dropped.
MapText only_map(std::string_view text, const SymbolTable& symbols, const std::string& file) {
  const std::vector<MapText> maps = split_at_titles(text, symbols);
  if (maps.size() > 1) {
    throw InputError({file, maps[1].line - 1, 1},
                     "a line that starts with \";\" begins another map, but only one can go here");
  }
  return maps.front();
}

}  // namespace

LevelSet read_plain_maps(std::string_view text, const std::shared_ptr<const Rules>& rules,
                         const PlaceTable& place, const std::filesystem::path& file) {
  const std::string shown_file = display_name(file);
  require_utf8(text, shown_file);
  const SymbolTable symbols(*rules);
  const std::vector<MapText> maps = split_at_titles(text, symbols);
  LevelSet set;
  TilePool pool(*rules);
  std::size_t position = 0;
  for (const MapText& map : maps) {
    ++position;
    const std::string name = map.title.empty() ? default_name(file, maps.size() > 1 ? position : 0)
                                               : std::string(map.title);
    try {
      Level level = MapReader(map, symbols, shown_file).read_level(rules, place);
      set.levels.push_back(
          {.name = name, .level = pool.share(std::move(level)), .position = position});
    } catch (const InputError& error) {
      if (maps.size() == 1 && map.title.empty()) throw;
      set.errors.emplace_back(error, name, position);
    }
  }
  return set;
}

Level read_embedded_map(std::string_view text, const std::shared_ptr<const Rules>& rules,
                        const PlaceTable& place, bool starts_mid_line) {
  const SymbolTable symbols(*rules);
  MapText map = only_map(text, symbols, "");
  map.is_embedded = true;
  map.starts_mid_line = starts_mid_line && map.line == 1;
  return MapReader(map, symbols, "").read_level(rules, place);
}

Board read_embedded_board(std::string_view text, const Rules& rules) {
  const SymbolTable symbols(rules);
  MapText map = only_map(text, symbols, "");
  map.is_embedded = true;
  return MapReader(map, symbols, "").read_board();
}

Board read_board(std::string_view text, const Rules& rules, const std::string& file) {
  require_utf8(text, file);
  const SymbolTable symbols(rules);
  return MapReader(only_map(text, symbols, file), symbols, file).read_board();
}

Level read_map(std::string_view text, const std::shared_ptr<const Rules>& rules,
               const std::string& file) try {
  require_utf8(text, file);
  const SymbolTable symbols(*rules);
  return MapReader(only_map(text, symbols, file), symbols, file).read_level(rules, {});
} catch (const InputError& error) {
  if (!sokoban::has_sokoban_tiles(*rules)) sokoban::suggest_sokoban(text, error);
  throw;
}

}  // namespace tilesolve
