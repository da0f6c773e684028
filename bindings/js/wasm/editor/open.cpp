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
#include "editor/commands.hpp"
#include "editor/level_text.hpp"
#include "editor/pack_text.hpp"
#include "formats/level_file.hpp"
#include "formats/level_writer.hpp"
#include "formats/sokoban/collection.hpp"
#include "library/values.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/svg.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::js {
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

ContestInput read_contest_input(const contest::Problem& problem, const std::string& text) {
  contest::Scanner scanner(text, "");
  contest::DataSets data_sets(problem, scanner);
  ContestInput input;
  while (auto instance = data_sets.next()) {
    input.levels.push_back(
        {contest::name_of_data_set(instance->number), std::move(instance->level)});
    if (input.levels.size() > most_levels) return input;
  }
  if (input.levels.empty()) throw InputError("the input has no data sets");
  if (scanner.find_token()) input.unread_line = scanner.line();
  return input;
}

/// The name of a level that is not valid, but has a board to show. Otherwise nothing.
std::optional<std::string> name_if_unfinished(const std::string& file, std::string fallback) {
  const toml::table document = parse_toml(file, "");
  try {
    const Rules rules = rules_of_level(document);
    if (rules.tiles.empty()) return std::nullopt;
    read_placed(document);
    const Rows rows = drawn_rows(document, rules);
    const std::int64_t width = std::ssize(utf8::utf8to32(rows[0]));
    if (width * std::ssize(rows) > maximum::picture_cells) return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
  return (*level_tables(document).at(0))["name"].value_or(std::move(fallback));
}

/// `added_lines` were put before the user's text, and do not count in a fault's place.
Json open_level_file(const std::string& text, const std::string& file, std::size_t added_lines) {
  const LevelSet set = read_levels(text, file);
  check_level_count(set.levels.size() + set.errors.size());
  const bool has_top_level_map = parse_toml(text, "").contains("map");
  const PackText pack = has_top_level_map ? PackText{"", {text}} : split_pack(text);

  std::vector<std::optional<std::string>> names(pack.sections.size());
  for (const NamedLevel& entry : set.levels) {
    check_picture_size(entry.level.board());
    names.at(entry.position - 1) = entry.name;
  }
  Json levels = Json::array();
  Json unreadable = Json::array();
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string& section = pack.sections[index];
    const auto name =
        names[index] ? names[index]
                     : name_if_unfinished(pack.head + '\n' + section,
                                          default_name(file, has_top_level_map ? 0 : index + 1));
    if (name) levels.push_back({{"name", *name}, {"text", section}});
    if (!name) unreadable.push_back({{"index", index}, {"text", section}});
  }
  Json faults = Json::array();
  for (const InputError& error : set.errors) {
    Location where = error.where();
    where.line -= std::min(where.line, added_lines);
    if (levels.empty()) throw InputError(where, error.cause());
    faults.push_back(fault_json({where, error.cause()}));
  }
  return {{"head", pack.head}, {"levels", levels}, {"unreadable", unreadable}, {"faults", faults}};
}

Json open_contest_input(const std::string& name, const std::string& text) {
  const ContestInput input = read_contest_input(contest::find_problem(name), text);
  check_level_count(input.levels.size());
  for (const NamedLevel& entry : input.levels) check_picture_size(entry.level.board());
  Json opened = open_level_file(write_levels(input.levels), "", 0);
  if (input.unread_line > 0) opened["unreadLine"] = input.unread_line;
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
  const std::string drawn = fmt::format("{}map = {}\n\n", start, write_map_string(map, false));
  if (!rows.empty() && !read_levels(head + drawn, "level.toml").errors.empty()) return drawn;
  return start + commented_out(fmt::format("{}\n{}", error.what(), map)) + '\n';
}

/// Reads plain maps or a collection as the program does, with the given rules as `--rules`.
Json open_bare_maps(const std::string& text, const std::string& file, const std::string& rules) {
  const Rules given = editor_rules(rules);
  const RuleFile source(rules);
  ReadOptions options{.source = &source};
  if (!is_sokoban_file(text, file) || sokoban::has_sokoban_tiles(given)) options.rules = "rules.toml";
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
  Json faults = Json::array();
  for (const LevelError& error : set.errors) {
    const Rows rows = rows_around(lines, error.where().line, shared);
    const std::size_t index = std::min(error.position() - 1, pack.sections.size());
    pack.sections.insert(pack.sections.begin() + static_cast<std::ptrdiff_t>(index),
                         section_for(error, rows, pack.head));
    faults.push_back(fault_json(error));
  }
  Json opened = open_level_file(fmt::format("{}{}", pack.head, fmt::join(pack.sections, "")), "", 0);
  opened["faults"] = faults;
  return opened;
}

}  // namespace

Reply open_text(const Call& call) {
  const std::string text(without_byte_order_mark(call.text));
  const std::string file = call.request.at("file");
  const Json& format = call.request.at("format");
  if (format.contains("problem")) return open_contest_input(format.at("problem"), text);
  if (!is_level_file(text, file)) return open_bare_maps(text, file, format.at("rules"));

  const std::string built_in = format.value("builtIn", "standard");
  if (built_in == "standard" || parse_toml(text, file).contains("extends"))
    return open_level_file(text, file, 0);
  read_levels(text, file, {built_in});  // Throws a fault of the whole file at its true line.
  return open_level_file(fmt::format("extends = {}\n{}", toml_string(built_in), text), file, 1);
}

Reply tell_tiled_file(const Call& call) {
  return Json(is_tiled_file(call.text, call.request.at("file").get<std::string>()));
}

Reply find_problems(const Call& call) {
  const std::string text(call.text);
  Json found = Json::array();
  for (const contest::Problem& problem : contest::all_problems()) {
    try {
      const bool is_whole = read_contest_input(problem, text).unread_line == 0;
      found.push_back({{"name", problem.names.front()}, {"isWhole", is_whole}});
    } catch (const InputError&) {
      continue;  // The text is no input of this problem.
    }
  }
  return found;
}

}  // namespace tilesolve::js
