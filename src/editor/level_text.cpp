#include "editor/level_text.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include "editor/pack_text.hpp"
#include "formats/level_file.hpp"
#include "formats/level_writer.hpp"
#include "formats/place_table.hpp"
#include "formats/plain_map.hpp"
#include "formats/toml_editor.hpp"
#include "support/text.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::editor {
namespace {

TomlField map_of(const toml::table& document) {
  const auto map = find_field(*level_tables(document).at(0), "map");
  if (!map) throw InputError("the level has no map");
  return *map;
}

/// Whether a character of a map is a cell, be it a known tile or not.
bool is_cell(char32_t symbol, const Rules& rules) {
  constexpr std::u32string_view not_cells = U" \t,;\u00A0\r\n\uFEFF\uFE0E\uFE0F";
  return not_cells.find(symbol) == std::u32string_view::npos || rules.find_tile(symbol);
}

/// The old map with new cells in the place of its own, or nothing if it has another size.
std::optional<std::u32string> refill(std::u32string map, const Rows& rows, const Rules& rules) {
  auto row = rows.begin();
  std::u32string cells;
  std::size_t filled = 0;
  for (char32_t& symbol : map) {
    if (symbol == U'\n') {
      if (filled != cells.size()) return std::nullopt;
      cells.clear();
      filled = 0;
    } else if (is_cell(symbol, rules)) {
      if (cells.empty() && row != rows.end()) cells = utf8::utf8to32(*row++);
      if (filled == cells.size()) return std::nullopt;
      symbol = cells[filled++];
    }
  }
  if (row != rows.end() || filled != cells.size()) return std::nullopt;
  return map;
}

}  // namespace

Rows rows_of(const Board& board, const Rules& rules) {
  Rows rows;
  const std::string map = write_map(board, rules);
  for (std::string_view rest = map; !rest.empty();) rows.emplace_back(take_line(rest));
  return rows;
}

Rows drawn_rows(const toml::table& document, const Rules& rules) {
  const std::string& map = map_of(document).text();
  try {
    return rows_of(read_embedded_board(map, rules), rules);
  } catch (const InputError&) {
    Rules with_unknown = rules;
    for (const char32_t symbol : utf8::utf8to32(map)) {
      if (is_cell(symbol, rules) && !with_unknown.find_tile(symbol))
        with_unknown.define({.symbol = symbol});
    }
    return rows_of(read_embedded_board(map, with_unknown), with_unknown);
  }
}

std::vector<Placed> read_placed(const toml::table& document) {
  auto field = find_field(*level_tables(document).at(0), "place");
  if (!field) field = find_field(document, "place");
  return field ? read_place(*field).things : std::vector<Placed>();
}

std::string with_name(std::string_view text, std::string_view name) {
  const toml::table document = parse_toml(text, "");
  const toml::table& level = *level_tables(document).at(0);
  TomlEditor editor(text);
  if (const auto old = find_field(level, "name")) {
    editor.replace(old->node().source(), toml_string(name));
  } else {
    editor.insert_before(level, "map", "name = " + toml_string(name));
  }
  return editor.result();
}

std::string with_rows(std::string_view text, const Rows& rows, const Rules& rules) {
  const toml::table document = parse_toml(text, "");
  const TomlField old = map_of(document);
  const std::u32string map =
      refill(utf8::utf8to32(old.text()), rows, rules)
          .value_or(utf8::utf8to32(fmt::format("{}\n", fmt::join(rows, "\n"))));
  const bool has_controls = std::ranges::any_of(map, [](char32_t symbol) {
    return symbol != U'\n' && symbol != U'\t' && is_control(symbol);
  });
  const bool is_one_line = map.find(U'\n') == std::u32string::npos;
  std::string written = write_map_string(utf8::utf32to8(map), has_controls || is_one_line);

  TomlEditor editor(text);
  boost::replace_all(written, "\n", editor.line_end());
  editor.replace(old.node().source(), std::move(written));
  return editor.result();
}

std::string with_placed(std::string_view text, std::span<const Placed> placed, bool inherits) {
  const toml::table document = parse_toml(text, "");
  const toml::table& level = *level_tables(document).at(0);
  const auto old = find_field(level, "place");
  const bool is_needed = inherits || !placed.empty();
  TomlEditor editor(text);
  if (old && old->table().is_inline() && is_needed) {
    editor.replace(old->node().source(), write_place(placed));
    return editor.result();
  }
  if (is_needed) editor.insert_before(level, "map", "place = " + write_place(placed));
  if (old) remove_with_headers(editor, *old);
  return editor.result();
}

}  // namespace tilesolve::editor
