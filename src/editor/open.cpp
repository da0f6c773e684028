// Turns the text that a user brings into a pack: a level file, plain maps, a Sokoban
// collection or a contest input.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

#include "contest/data_sets.hpp"
#include "editor/level_text.hpp"
#include "editor/pack_text.hpp"
#include "formats/level_file.hpp"
#include "formats/level_writer.hpp"
#include "formats/sokoban/collection.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/svg.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::editor {
namespace {

namespace fs = std::filesystem;

/// An editor lists every level, and saves them all after each edit.
constexpr std::size_t most_levels = 10'000;

void check_level_count(std::size_t count) {
  if (count > most_levels)
    throw InputError(fmt::format("the playground opens at most {} levels at once", most_levels));
}

struct ContestInput {
  std::vector<NamedLevel> levels;
  /// The line on which the text goes on after its last data set, or 0.
  std::size_t unread_line = 0;
};

ContestInput read_contest_input(const contest::Problem& problem, std::string_view text) {
  contest::Scanner scanner(without_byte_order_mark(text), "");
  contest::DataSets data_sets(problem, scanner);
  ContestInput input;
  while (auto instance = data_sets.next()) {
    input.levels.push_back({contest::name_of(*instance), std::move(instance->level)});
    if (input.levels.size() > most_levels) return input;
  }
  if (input.levels.empty()) throw InputError("the input has no data sets");
  if (scanner.find_token()) input.unread_line = scanner.line();
  return input;
}

/// Whether a level that is not valid has a board to show.
bool has_board(const std::string& file) try {
  const toml::table document = parse_toml(file, "");
  const Rules rules = rules_of_level(document);
  if (rules.tiles.empty()) return false;
  read_placed(document);
  const Rows rows = drawn_rows(document, rules);
  const std::int64_t width = std::ssize(utf8::utf8to32(rows[0]));
  return width * std::ssize(rows) <= maximum::picture_cells;
} catch (const InputError&) {
  return false;
}

/// `added_lines` were put before the user's text, and do not count in a fault's place.
Opened open_level_file(const std::string& text, const std::string& file, std::size_t added_lines) {
  const LevelSet set = read_levels(text, file);
  check_level_count(set.levels.size() + set.errors.size());
  const bool has_top_level_map = parse_toml(text, "").contains("map");
  const PackText pack = has_top_level_map ? PackText{"", {text}} : split_pack(text);

  Opened opened{pack.head};
  for (const std::string& section : pack.sections) opened.sections.push_back({section});
  for (const NamedLevel& entry : set.levels) {
    check_picture_size(entry.level.board());
    opened.sections.at(entry.position - 1).name = entry.name;
  }
  for (const LevelError& error : set.errors) {
    Section& section = opened.sections.at(error.position() - 1);
    if (has_board(pack.head + '\n' + section.text)) section.name = error.name();
    Location where = error.where();
    where.line -= std::min(where.line, added_lines);
    opened.faults.emplace_back(where, error.cause());
  }
  if (std::ranges::none_of(opened.sections,
                           [](const Section& one) { return one.name.has_value(); }))
    throw InputError(opened.faults.at(0));
  return opened;
}

/// Serves the editor's rules to a reader, which takes rules by their path.
struct RuleFile : FileSource {
  explicit RuleFile(std::string text) : text(std::move(text)) {}

  [[nodiscard]] std::optional<fs::path> find(const fs::path& path) const override { return path; }
  [[nodiscard]] std::vector<std::string> list(const fs::path&) const override { return {}; }
  [[nodiscard]] std::string read(const fs::path&, std::size_t) const override { return text; }

  std::string text;
};

/// The lines around this one that are mostly tiles. A reader tells only where a bad board is.
Rows rows_around(const Rows& lines, std::size_t line, const Rules& rules) {
  const auto is_row = [&](const std::string& text) {
    const std::u32string symbols = utf8::utf8to32(text);
    const auto tiles = std::ranges::count_if(
        symbols, [&](char32_t symbol) { return rules.find_tile(symbol).has_value(); });
    return !trim(text).empty() && 2 * tiles > std::ssize(symbols);
  };
  const auto at = lines.begin() + static_cast<std::ptrdiff_t>(std::min(line, lines.size()));
  return {std::find_if_not(std::reverse_iterator(at), lines.rend(), is_row).base(),
          std::find_if_not(at, lines.end(), is_row)};
}

/// A bad board becomes a drawing to mend. If a level file would see no fault in its rows, as when
/// they are only a part of it, they become comments.
std::string section_for(const LevelError& error, const Rows& rows, const std::string& head) {
  const std::string start = fmt::format("[[level]]\nname = {}\n", toml_string(error.name()));
  const std::string map = fmt::format("{}\n", fmt::join(rows, "\n"));
  std::string drawn = fmt::format("{}map = {}\n\n", start, write_map_string(map, false));
  if (!rows.empty() && !read_levels(head + drawn, "level.toml").errors.empty()) return drawn;
  return start + commented_out(fmt::format("{}\n{}", error.what(), map)) + '\n';
}

/// Reads plain maps or a collection as the program does, with the given rules as `--rules`.
Opened open_bare_maps(const std::string& text, const std::string& file, const std::string& rules) {
  const Rules given = editor_rules(rules);
  const RuleFile source(rules);
  ReadOptions options{.source = &source};
  if (!is_sokoban_file(text, file) || sokoban::has_sokoban_tiles(given))
    options.rules = "rules.toml";
  const LevelSet set = read_any_levels(text, file, options);
  if (set.levels.empty()) throw InputError(set.errors.at(0));
  check_level_count(set.levels.size() + set.errors.size());
  for (const NamedLevel& entry : set.levels) check_picture_size(entry.level.board());

  PackText pack = split_pack(write_levels(set.levels));
  const Rules shared = read_rule_set(parse_toml(pack.head, "")).rules;
  if (shared == given) pack.head = head_for(rules);
  Rows lines;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = take_line(rest);
    if (trim(line).starts_with("<L>") && trim(line).ends_with("</L>"))  // A row of an .slc file.
      line = trim(line).substr(3, trim(line).size() - 7);
    lines.push_back(utf8::replace_invalid(line));
  }
  for (const LevelError& error : set.errors) {
    const Rows rows = rows_around(lines, error.where().line, shared);
    const std::size_t index = std::min(error.position() - 1, pack.sections.size());
    pack.sections.insert(pack.sections.begin() + static_cast<std::ptrdiff_t>(index),
                         section_for(error, rows, pack.head));
  }
  Opened opened =
      open_level_file(fmt::format("{}{}", pack.head, fmt::join(pack.sections, "")), "", 0);
  opened.faults.assign(set.errors.begin(), set.errors.end());
  return opened;
}

}  // namespace

Opened open_text(std::string_view bytes, const std::string& file, const std::string& rules,
                 const std::string& built_in) {
  const std::string text(without_byte_order_mark(bytes));
  if (!is_level_file(text, file)) return open_bare_maps(text, file, rules);
  if (built_in == "standard" || parse_toml(text, file).contains("extends"))
    return open_level_file(text, file, 0);
  read_levels(text, file, {built_in});  // Throws a fault of the whole file at its true line.
  return open_level_file(fmt::format("extends = {}\n{}", toml_string(built_in), text), file, 1);
}

Opened open_contest_input(std::string_view text, const std::string& problem) {
  const ContestInput input = read_contest_input(contest::find_problem(problem), text);
  check_level_count(input.levels.size());
  for (const NamedLevel& entry : input.levels) check_picture_size(entry.level.board());
  Opened opened = open_level_file(write_levels(input.levels), "", 0);
  opened.unread_line = input.unread_line;
  return opened;
}

std::string find_problems(std::string_view text) {
  Json found = Json::array();
  for (const contest::Problem& problem : contest::all_problems()) {
    try {
      const bool is_whole = read_contest_input(problem, text).unread_line == 0;
      found.push_back({{"name", problem.names.front()}, {"isWhole", is_whole}});
    } catch (const InputError&) {
      continue;  // The text is no input of this problem.
    }
  }
  return dump(found);
}

}  // namespace tilesolve::editor
