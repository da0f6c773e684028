#include "formats/sokoban/collection.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include "formats/level_file.hpp"
#include "formats/plain_map.hpp"
#include "formats/sokoban/boards.hpp"
#include "formats/sokoban/conventions.hpp"
#include "formats/sokoban/titles.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/xml.hpp"

namespace tilesolve::sokoban {
namespace {

/// Many collections are older than UTF-8, which matters only in a name or a row. This stands for
/// the bytes that could not be decoded: unlike U+FFFD, it is in no text.
constexpr std::string_view undecoded = "\uFFFF";

std::string mark_undecoded(std::string_view text) {
  return utf8::replace_invalid(without_byte_order_mark(text), U'\uFFFF');
}

/// Decodes XML that declares ISO-8859-1 or its superset Windows-1252, and was not saved again as
/// UTF-8 since.
std::string decode_xml(std::string_view text) {
  const std::string declaration = to_lower(text.substr(0, std::min(text.find("?>"), text.size())));
  const auto declares = [&](const char* name) {
    const std::size_t at = declaration.find(name);
    return at != declaration.npos && declaration.find_first_of("\"'", at) == at + std::strlen(name);
  };
  if (utf8::is_valid(text) || !(declares("8859-1") || declares("latin1") || declares("1252")))
    return mark_undecoded(text);
  constexpr std::u32string_view from_0x80 =
      U"€\uFFFF‚ƒ„…†‡ˆ‰Š‹Œ\uFFFFŽ\uFFFF\uFFFF‘’“”•–—˜™š›œ\uFFFFžŸ";
  std::string decoded;
  for (const char byte : text) {
    const char32_t code = static_cast<unsigned char>(byte);
    utf8::append(code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code, decoded);
  }
  return decoded;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  // Files that were joined together keep their byte order marks.
  while (!text.empty()) lines.push_back(without_byte_order_mark(take_line(text)));
  return lines;
}

/// Makes the levels of one file. Names and rows are parts of `viewed_`, which tells their place.
class CollectionReader {
 public:
  CollectionReader(const std::shared_ptr<const Rules>& rules, const PlaceTable& place,
                   const std::filesystem::path& file)
      : rules_(rules), place_(place), symbols_(*rules), file_(file) {}

  LevelSet read_text(std::string_view bytes) && {
    text_ = mark_undecoded(bytes);
    locator_ = Locator(text_, display_name(file_));
    viewed_ = text_.data();
    const std::vector<std::string_view> lines = split_lines(text_);
    if (const auto line = std::ranges::find_if(lines, names_another_game); line != lines.end()) {
      throw InputError(locate(*line), fmt::format("{} is not Sokoban, which has one pusher on a "
                                                  "square grid",
                                                  quote(trim(*line))));
    }
    const std::vector<FoundBoard> boards = find_boards(lines, symbols_);
    // The reader of plain maps can say what is wrong with it.
    if (boards.empty()) return read_plain_maps(bytes, rules_, place_, file_);
    const std::vector<std::string_view> titles = find_titles(lines, boards);
    Lines rest = lines;
    for (std::size_t index = 0; index < boards.size(); ++index) {
      const FoundBoard& board = boards[index];
      IfOpen if_open = board.has_loose_rows ? IfOpen::Refuse : IfOpen::RefuseIfWalled;
      if (take_written(board.rows, rest)) if_open = IfOpen::Keep;
      add(board, titles[index], if_open, boards.size());
    }
    return std::move(set_);
  }

  LevelSet read_slc(std::string_view bytes) && {
    text_ = decode_xml(bytes);
    std::string parsed;
    XmlTree tree;
    const auto error = read_xml(text_, parsed, tree);
    locator_ = Locator(text_, display_name(file_));
    viewed_ = parsed.data();
    if (error) throw InputError(locator_.locate(error->offset), error->cause);
    std::vector<const XmlNode*> levels;
    for (const XmlNode* root : children_of(&tree, "SokobanLevels")) {
      for (const XmlNode* collection : children_of(root, "LevelCollection"))
        std::ranges::copy(children_of(collection, "Level"), std::back_inserter(levels));
    }
    if (levels.empty())
      throw InputError({display_name(file_)}, "this XML has no <Level> in a <LevelCollection>");
    for (const XmlNode* level : levels) {
      std::vector<std::string_view> rows;
      for (const XmlNode* row : children_of(level, "L"))
        rows.push_back(content_of(row).empty() ? tag_of(row).substr(1) : content_of(row));
      const std::string_view fault = rows.empty() ? "this level has no rows in <L>" : "";
      if (rows.empty()) rows.push_back(tag_of(level));
      add({rows, fault}, trim(attribute_of(level, "Id").value_or("")), IfOpen::RefuseIfWalled,
          levels.size());
    }
    return std::move(set_);
  }

 private:
  Location locate(std::string_view part) {
    return locator_.locate(static_cast<std::size_t>(part.data() - viewed_));
  }

  /// Whether `rest` starts with this board just as `write_sokoban` writes one. If so, moves past
  /// it.
  static bool take_written(Lines rows, Lines& rest) {
    if (rest.data() != rows.data() || rest.size() == rows.size()) return false;
    const Lines below = rest.subspan(rows.size());
    const auto is_plain = [](auto row) { return row.find_first_not_of(" -#@+$*.") == row.npos; };
    if (!below[0].starts_with("Title:") || !std::ranges::all_of(rows, is_plain)) return false;
    if (below.size() > 1 && !is_plain(below[1])) return false;
    rest = below.subspan(below.size() > 1 && below[1].empty() ? 2 : 1);
    return true;
  }

  void add(const FoundBoard& board, std::string_view title, IfOpen if_open, std::size_t count) {
    const std::size_t position = set_.levels.size() + set_.errors.size() + 1;
    const std::size_t damage = title.find(undecoded);
    const std::string name = title.empty() || damage != title.npos
                                 ? default_name(file_, count > 1 ? position : 0)
                                 : std::string(title);
    try {
      if (damage != title.npos)
        throw InputError(locate(title.substr(damage)), std::string(not_utf8));
      if (!board.fault.empty()) throw InputError(locate(board.rows[0]), std::string(board.fault));
      set_.levels.push_back(
          {.name = name, .level = read_board(board.rows, if_open), .position = position});
    } catch (const InputError& error) {
      set_.errors.emplace_back(error, name, position);
    }
  }

  Level read_board(Lines rows, IfOpen if_open) {
    ExpandedBoard board;
    try {
      board = expand_board(rows, symbols_, cells_left_);
      cells_left_ -= board.width * board.line_of_row.size();
      return apply_conventions(read_embedded_map(board.map, rules_, place_, false), if_open);
    } catch (const PlaceError&) {
      throw;
    } catch (const InputError& error) {
      // The error's line is one of `rows` until they are expanded, and then one of the map.
      const bool is_expanded = !board.line_of_row.empty();
      const std::size_t line = std::max<std::size_t>(error.where().line, 1) - 1;
      const std::string_view row = rows[is_expanded ? board.line_of_row.at(line) : line];
      if (const std::size_t at = row.find(undecoded); at != row.npos && !is_expanded)
        throw InputError(locate(row.substr(at)), std::string(not_utf8));
      Location where = locate(row);
      if (!is_expanded || row.find_first_of("0123456789(|") == row.npos)
        where.column += std::max<std::size_t>(error.where().column, 1) - 1;
      throw InputError(where, error.cause());
    }
  }

  const std::shared_ptr<const Rules>& rules_;
  const PlaceTable& place_;
  SymbolTable symbols_;
  const std::filesystem::path& file_;
  std::string text_;
  const char* viewed_ = nullptr;
  Locator locator_{"", ""};
  /// A few bytes of run lengths can state any size, so the limit is on all the boards together.
  std::size_t cells_left_ = maximum::cells;
  LevelSet set_;
};

}  // namespace

bool has_sokoban_tiles(const Rules& rules) {
  static const auto sokoban = load_rules("sokoban");
  return std::ranges::all_of(sokoban->tiles, [&](const Tile& tile) {
    const auto id = rules.find_tile(tile.symbol);
    if (!id) return false;
    const Tile& own = rules.tiles[*id];
    return own.solid == tile.solid && own.start == tile.start && own.crate == tile.crate &&
           own.target == tile.target;
  });
}

bool is_slc(std::string_view text, const std::filesystem::path& file) {
  constexpr std::size_t longest_prolog = 4096;
  text = trim(without_byte_order_mark(text).substr(0, longest_prolog));
  return text.starts_with('<') &&
         (text.find("<SokobanLevels") != text.npos || extension_of(file) == ".slc");
}

LevelSet read_collection(std::string_view text, const std::shared_ptr<const Rules>& rules,
                         const PlaceTable& place, const std::filesystem::path& file) {
  // UTF-16 has zeros.
  if (text.find('\0') != std::string_view::npos) require_utf8(text, display_name(file));
  CollectionReader reader(rules, place, file);
  return is_slc(text, file) ? std::move(reader).read_slc(text) : std::move(reader).read_text(text);
}

void suggest_sokoban(std::string_view text, const InputError& error) {
  constexpr std::size_t enough = 1 << 16;
  const auto rules = load_rules("sokoban");
  const std::string head = mark_undecoded(text.substr(0, enough));
  const std::vector<std::string_view> lines = split_lines(head);
  const auto is_sokoban = [](const FoundBoard& board) {
    const std::string all = fmt::format("{}", fmt::join(board.rows, ""));
    return std::ranges::count(all, '@') + std::ranges::count(all, '+') == 1 &&
           all.find_first_of("$*") != all.npos &&
           all.find_first_not_of(" \t-_#@+$*.0123456789()|") == all.npos;
  };
  if (!is_slc(text, "") &&
      std::ranges::none_of(find_boards(lines, SymbolTable(*rules)), is_sokoban))
    return;
  throw InputError(
      error.where(),
      error.cause() +
          R"(. If this is Sokoban, give --rules sokoban, or in a program the rules "sokoban")");
}

}  // namespace tilesolve::sokoban
