#include "formats/sokoban/boards.hpp"

#include <algorithm>
#include <locale>
#include <set>

#include <utf8.h>

#include "support/text.hpp"

namespace tilesolve::sokoban {
namespace {

constexpr std::string_view floor_symbols = " -_\t";
constexpr std::u32string_view run_symbols = U"0123456789()|";

constexpr std::string_view only_walls =
    R"(these walls are only a part of a board: is the file cut short, or has it a stray blank )"
    R"(line? If they are a note, start each line with ";")";
constexpr std::string_view other_symbols =
    R"(these rows look like a board, but not one that is drawn with Sokoban's # @ + $ * and ".": )"
    R"(redraw it or, if they are a note, start each line with ";")";

/// How much a line looks like a row.
enum class Look : std::uint8_t {
  /// It is blank, a comment, or already part of a board.
  Settled,
  Text,
  /// Such as "7-" or "# $ x": a row only if there are rows on both sides.
  RowIfBetween,
  /// Such as "# $ x #". Beside a row it is one too, so that a typing slip cannot cut a board short.
  RowIfBeside,
  Row,
};

bool has_any(std::string_view line, std::string_view symbols) {
  return line.find_first_of(symbols) != std::string_view::npos;
}

std::ptrdiff_t count_in(Lines rows, std::string_view symbols) {
  std::ptrdiff_t found = 0;
  for (const std::string_view row : rows) {
    for (const char symbol : symbols) found += std::ranges::count(row, symbol);
  }
  return found;
}

bool is_digit(char32_t symbol) { return symbol >= U'0' && symbol <= U'9'; }

/// Beyond ASCII it takes the alphabets and the scripts of East Asia, but not symbols or emoji.
bool is_letter(char32_t symbol) {
  if (symbol < 0x80) return std::isalpha(static_cast<char>(symbol), std::locale::classic());
  return symbol >= 0xC0 && (symbol < 0x2000 || (symbol >= 0x3040 && symbol < 0xD800));
}

/// Whether the line has a word or a number that stands apart, as a heading in a frame has.
bool has_word(std::string_view text) {
  const std::u32string line = utf8::utf8to32(' ' + to_lower(text) + '\n');
  for (std::size_t at = 1; at + 2 < line.size(); ++at) {
    if (is_digit(line[at]) && line[at + 1] == U' ') return true;
    if (line[at - 1] != U' ') continue;
    // Letters that draw a board mostly repeat.
    std::set<char32_t> letters;
    for (std::size_t next = at; is_letter(line[next]); ++next) letters.insert(line[next]);
    if (letters.size() >= (line[at] < 0x80 ? 3U : 2U)) return true;
  }
  return false;
}

Look look_of(std::string_view line, const SymbolTable& symbols) {
  line = without_remark(line, symbols);
  if (trim(line).empty() || (trim(line).starts_with(';') && !symbols.find(U';')))
    return Look::Settled;
  bool has_only_tiles = true;
  bool has_other_text = false;
  for (auto at = line.begin(); at != line.end();) {
    const char32_t symbol = utf8::unchecked::next(at);
    if (symbols.find(symbol) || symbol == U'\t') continue;
    has_only_tiles = false;
    has_other_text |= !alias_of(symbol) && run_symbols.find(symbol) == std::u32string_view::npos;
  }
  if (has_only_tiles) return Look::Row;
  const char last = trim(line).back();
  // A number at the end makes it a title such as "#12", or else run lengths that were cut short.
  const bool is_cut = has_any(line, "|@") || (!has_any(line, " ") && !line.starts_with('#'));
  if (!has_other_text && (last < '0' || last > '9' || (is_cut && has_any(line, "#"))))
    return has_any(line, "#*") ? Look::Row : Look::RowIfBetween;
  line.remove_prefix(line.find_first_not_of(floor_symbols));
  if (!line.starts_with('#')) return Look::Text;
  return last == '#' || line.starts_with("##") ? Look::RowIfBeside : Look::RowIfBetween;
}

/// Whether the rows have something to play with, unlike a line of "#", "-" or "*" among the notes.
bool has_pieces(Lines rows) {
  if (count_in(rows, "#") == 0) return count_in(rows, "@+") == 1 && count_in(rows, "$*.") > 0;
  // A heading may stand in a frame of "#", but has no row with a crate, a target or a start in it.
  return std::ranges::any_of(rows, [](std::string_view row) {
    const auto is_word = [](char symbol) {
      return std::isalpha(symbol, std::locale::classic()) &&
             !alias_of(static_cast<char32_t>(symbol));
    };
    return has_any(row, "@+$*.pPbB") &&
           std::ranges::count_if(row.substr(0, row.find(';')), is_word) < 2;
  });
}

class BoardFinder {
 public:
  BoardFinder(Lines lines, const SymbolTable& symbols) : lines_(lines) {
    for (const std::string_view line : lines) looks_.push_back(look_of(line, symbols));
  }

  std::vector<FoundBoard> find() && {
    settle_comment_blocks();
    find_sokoban_boards();
    if (boards_.empty()) return {};
    find_other_walls();
    find_stray_pieces();
    std::ranges::sort(boards_, {}, [](const FoundBoard& board) { return board.rows.data(); });
    return std::move(boards_);
  }

 private:
  void settle(std::size_t first, std::size_t end) {
    std::ranges::fill(std::span(looks_).subspan(first, end - first), Look::Settled);
  }

  void add(std::size_t first, std::size_t end, std::string_view fault = "") {
    boards_.push_back({lines_.subspan(first, end - first), fault});
    settle(first, end);
  }

  /// Returns where the lines from `first` on stop passing the test, or are settled.
  [[nodiscard]] std::size_t end_of_run(std::size_t first, auto test) const {
    while (first < lines_.size() && looks_[first] != Look::Settled && test(first)) ++first;
    return first;
  }

  /// A block runs from "Comment:" to "Comment-End:".
  void settle_comment_blocks() {
    std::optional<std::size_t> opening;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const std::string word = to_lower(trim(lines_[index]).substr(0, 11));
      if (word.starts_with("comment:")) opening = index;
      if (!opening || (word != "comment-end" && word != "comment_end")) continue;
      settle(*opening, index);
      opening.reset();
    }
  }

  void find_sokoban_boards() {
    Lines previous;
    bool was_board = false;
    std::set<std::string_view> rules;
    for (std::size_t first = 0, end = 0; first < lines_.size(); first = std::max(end, first + 1)) {
      if (looks_[first] < Look::RowIfBeside) continue;
      end = end_of_run(first, [&](std::size_t at) { return looks_[at] != Look::Text; });
      while (looks_[end - 1] < Look::RowIfBeside) --end;
      const Lines rows = lines_.subspan(first, end - first);
      if (std::ranges::count(std::span(looks_).subspan(first, rows.size()), Look::Row) == 0)
        continue;
      const bool is_next = !previous.empty() && are_blank({previous.end(), rows.begin()});
      if (is_next && was_board && count_in(rows, "@+pP") == 0) boards_.back().has_loose_rows = true;
      was_board = has_pieces(rows);
      if (was_board) {
        add(first, end);
        boards_.back().has_loose_rows = is_next && count_in(previous, "@+pP") == 0;
      } else if (count_in(rows, "#") > 0 && std::ranges::none_of(rows, has_word)) {
        // A solid line may rule off the notes. A new one at the very end is a board's top row.
        const bool is_new = rules.insert(rows.front()).second;
        if (std::ranges::any_of(rows, has_room) || (is_new && are_blank(lines_.subspan(end))))
          add(first, end, only_walls);
      }
      previous = rows;
    }
  }

  static bool are_blank(Lines lines) {
    return std::ranges::all_of(lines, [](std::string_view line) { return trim(line).empty(); });
  }

  static bool has_room(std::string_view row) {
    const std::size_t left = row.find('#');
    return left != row.npos && row.find_first_not_of('#', left) < row.rfind('#');
  }

  /// Finds rows whose ends are all of the one or two characters of the first, as walls would be.
  void find_other_walls() {
    const auto symbols_of = [&](std::size_t at) { return utf8::utf8to32(trim(lines_[at])); };
    for (std::size_t first = 0, end = 0; first < lines_.size(); first = std::max(end, first + 1)) {
      if (looks_[first] == Look::Settled) continue;
      const std::u32string top = symbols_of(first);
      std::set<char32_t> walls(top.begin(), top.end());
      walls.erase(U' ');
      if (top.size() < 3 || walls.size() > 2) continue;
      std::set<char32_t> all{U' '};
      end = end_of_run(first, [&](std::size_t at) {
        const std::u32string row = symbols_of(at);
        if (!walls.contains(row.front()) || !walls.contains(row.back())) return false;
        all.insert(row.begin(), row.end());
        return true;
      });
      const bool is_heading = !is_letter(top.front()) && !is_digit(top.front()) &&
                              std::ranges::any_of(lines_.subspan(first, end - first), has_word);
      if (end - first >= 3 && all.size() >= walls.size() + 3 && !is_heading)
        add(first, end, other_symbols);
    }
  }

  /// Finds rows that have a start and a crate among them, and no words.
  void find_stray_pieces() {
    for (std::size_t first = 0, end = 0; first < lines_.size(); first = std::max(end, first + 1)) {
      end = end_of_run(first, [&](std::size_t at) { return !has_word(lines_[at]); });
      const Lines rows = lines_.subspan(first, end - first);
      if (count_in(rows, "@+") > 0 && count_in(rows, "$") > 0) add(first, end, other_symbols);
    }
  }

  Lines lines_;
  std::vector<Look> looks_;
  std::vector<FoundBoard> boards_;
};

}  // namespace

std::vector<FoundBoard> find_boards(Lines lines, const SymbolTable& symbols) {
  return BoardFinder(lines, symbols).find();
}

}  // namespace tilesolve::sokoban
