#include "formats/sokoban/titles.hpp"

#include <algorithm>
#include <array>
#include <locale>

#include <fmt/format.h>
#include <utf8.h>

#include "support/text.hpp"

namespace tilesolve::sokoban {
namespace {

using Titles = std::vector<std::string_view>;

bool is_blank(std::string_view line) { return trim(line).empty(); }

std::string_view without_semicolons(std::string_view line) {
  return trim(line.substr(std::min(line.find_first_not_of("; \t"), line.size())));
}

/// Returns the key of a line such as "Author: me", in lower case, or an empty one.
std::string key_of(std::string_view line) {
  line = without_semicolons(line);
  const auto end = std::ranges::find_if(line, [](char symbol) {
    return !std::isalpha(symbol, std::locale::classic()) && symbol != ' ' && symbol != '-';
  });
  if (end == line.end() || *end != ':') return {};
  return to_lower(trim({line.begin(), end}));
}

bool has_listed(std::string_view list, std::string_view word) {
  return list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

/// Whether a line with this key is surely a property, and no title such as "Chapter One: The door".
bool is_known_property(std::string_view key, std::string_view line) {
  constexpr std::string_view first_words =
      " author authorpage authors best boxes collection comment comments copyright created date "
      "description designer difficulty e email game goals homepage http https licence license "
      "modified moves note notes pushes rating saved set size snapshot solution solutions solver "
      "source time title type url version web website ";
  if (key.empty()) return false;
  return has_listed(first_words, key.substr(0, key.find_first_of(" -"))) ||
         line.find_first_not_of(" 0123456789./-", line.find(':') + 1) == std::string_view::npos;
}

bool has_only_moves(std::string_view line) {
  return line.find_first_not_of("udlrUDLR0123456789()[]{}* ") == std::string_view::npos &&
         line.find_first_of("udlrUDLR") != std::string_view::npos;
}

/// Whether moves start with what could be a word, such as "dull", "Lulu" or "DULL".
bool starts_with_word(std::string_view moves) {
  constexpr std::size_t longest = 6;
  const std::string_view word = moves.substr(0, moves.find(' '));
  return word.size() <= longest && word.find_first_of("uU") != word.npos &&
         (word.find_first_not_of("UDLR") == word.npos ||
          word.find_first_not_of("udlr", 1) == word.npos);
}

/// Whether the line only rules off the notes, as "=====" does.
bool is_ruling(std::string_view line) {
  const std::u32string symbols = utf8::utf8to32(line);
  return symbols.size() >= 3 && std::ranges::all_of(symbols, [](char32_t symbol) {
           const bool draws_boxes = symbol >= 0x2500 && symbol < 0x25A0;
           return draws_boxes || std::u32string_view(U" =-_~*#+.:<>/\\|^–—").find(symbol) !=
                                     std::u32string_view::npos;
         });
}

std::string_view title_property_of(Lines paragraph) {
  const auto line = std::ranges::find(paragraph, "title", key_of);
  return line == paragraph.end() ? "" : trim(line->substr(line->find(':') + 1));
}

/// Returns the last line that starts with ";" or, failing that, the only line of free text.
std::string_view title_line_of(Lines paragraph) {
  std::string_view commented;
  Titles free_text;
  Titles unknown_properties;
  bool may_be_solution = false;
  for (const std::string_view line : paragraph) {
    const std::string_view text = without_semicolons(line);
    const std::string key = key_of(line);
    if (text.empty() || is_ruling(text)) continue;
    if (trim(line).starts_with(';')) {
      // After "; 1", a line such as "; Mood: grim" is a property, but after "; Author: me" a title.
      if (commented.empty() || key.empty() ||
          (is_known_property(key_of(commented), commented) && !is_known_property(key, text)))
        commented = text;
    } else if (has_only_moves(text) && (may_be_solution || !starts_with_word(text))) {
      return {};  // Its title is the saved game's.
    } else if (!key.empty()) {
      if (!is_known_property(key, text)) unknown_properties.push_back(text);
    } else if (!text.starts_with("::")) {
      // A nickname in quotation marks may follow the title.
      if (free_text.empty() || !text.starts_with('\'')) free_text.push_back(text);
    }
    may_be_solution = !free_text.empty() || key.starts_with("solution");
  }
  if (free_text.empty()) free_text = unknown_properties;
  return commented.empty() && free_text.size() == 1 ? free_text.front() : commented;
}

/// The text between two boards, or before the first, or after the last.
struct Notes {
  /// Those that may be about the board above, and about the board below, the nearest first. A
  /// paragraph that touches only one of the two belongs to that one.
  std::vector<Lines> on_board_above;
  std::vector<Lines> on_board_below;
};

Notes split_notes(Lines text, bool has_board_above, bool has_board_below) {
  Notes notes;
  for (auto first = text.begin();
       (first = std::find_if_not(first, text.end(), is_blank)) != text.end();) {
    const auto end = std::find_if(first, text.end(), is_blank);
    const bool touches_above = has_board_above && first == text.begin();
    const bool touches_below = has_board_below && end == text.end();
    if (touches_above || !touches_below) notes.on_board_above.emplace_back(first, end);
    if (touches_below || !touches_above) notes.on_board_below.emplace_back(first, end);
    first = end;
  }
  std::ranges::reverse(notes.on_board_below);
  return notes;
}

std::string_view find_title_property(const std::vector<Lines>& paragraphs) {
  const auto found = std::ranges::find_if(
      paragraphs, [](Lines paragraph) { return !title_property_of(paragraph).empty(); });
  return found == paragraphs.end() ? "" : title_property_of(*found);
}

std::string_view find_title_line(const std::vector<Lines>& paragraphs) {
  return paragraphs.empty() ? "" : title_line_of(paragraphs.front());
}

/// The title that each board would have, if titles stand above their boards, and if below.
struct Readings {
  Titles above;
  Titles below;

  Readings(std::span<const Notes> notes, std::string_view (*find)(const std::vector<Lines>&)) {
    for (std::size_t board = 0; board + 1 < notes.size(); ++board) {
      above.push_back(find(notes[board].on_board_below));
      below.push_back(find(notes[board + 1].on_board_above));
    }
  }

  /// How many more boards get a title from below than from above.
  [[nodiscard]] std::ptrdiff_t lead_of_below() const {
    return std::ranges::count(above, "") - std::ranges::count(below, "");
  }
};

Titles find_title_properties(std::span<const Notes> notes) {
  Readings readings(notes, find_title_property);
  // If the second board has none above it, the one at the top of the file is the collection's.
  const bool is_of_collection = readings.above.size() > 1 && readings.above[1].empty();
  return is_of_collection || readings.lead_of_below() >= 0 ? readings.below : readings.above;
}

Titles find_title_lines(std::span<const Notes> notes) {
  const Readings readings(notes, find_title_line);
  const auto is_numbered = [](std::string_view title) {
    return !title.empty() && std::isdigit(title.back(), std::locale::classic());
  };
  // With text at both ends of the file, the end that has a number is a title.
  const bool breaks_tie =
      is_numbered(readings.below.back()) && !is_numbered(readings.above.front());
  return readings.lead_of_below() + (breaks_tie ? 1 : 0) > 0 ? readings.below : readings.above;
}

}  // namespace

bool names_another_game(std::string_view line) {
  if (!has_listed(" game type variant ", key_of(line))) return false;
  const std::string value = to_lower(line);
  return std::ranges::any_of(std::array{"hexoban", "hexagon", "trioban", "octoban", "multiban"},
                             [&](const char* game) { return value.find(game) != value.npos; });
}

Titles find_titles(Lines lines, std::span<const FoundBoard> boards) {
  if (boards.empty()) return {};
  std::vector<Notes> notes;
  const std::string_view* first = lines.data();
  for (const FoundBoard& found : boards) {
    const Lines board = found.rows;
    notes.push_back(split_notes({first, board.data()}, !notes.empty(), true));
    first = board.data() + board.size();
  }
  notes.push_back(split_notes({first, lines.data() + lines.size()}, true, false));

  Titles titles = find_title_properties(notes);
  const Titles title_lines = find_title_lines(notes);
  for (std::size_t board = 0; board < titles.size(); ++board) {
    if (titles[board].empty()) titles[board] = title_lines[board];
  }
  return titles;
}

}  // namespace tilesolve::sokoban
