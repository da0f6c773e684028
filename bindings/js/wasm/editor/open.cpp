// Turns the text that a user brings into a pack: a level file, plain maps, a Sokoban
// collection or a contest input.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

#include "contest/data_sets.hpp"
#include "editor/commands.hpp"
#include "editor/level_text.hpp"
#include "editor/pack_text.hpp"
#include "formats/level_file.hpp"
#include "formats/sokoban/collection.hpp"
#include "library/values.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/svg.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::js {
namespace {

/// An editor lists every level, and saves them all after each edit.
constexpr std::size_t most_levels = 1000;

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

/// A Sokoban file has that game's rules, unless the ones that are given extend them.
std::string rules_for_file(const std::string& file, std::string given) {
  if (!has_sokoban_extension(file) || sokoban::has_sokoban_tiles(editor_rules(given))) return given;
  return std::string(std::ranges::find(built_in_rules(), "sokoban", &BuiltInRules::name)->text);
}

Json open_bare_maps(const std::string& text, const std::string& file, const std::string& rules) {
  const LevelSet set = read_bare_maps(text, {editor_rules(rules)}, file);
  if (!set.errors.empty()) throw InputError(set.errors.front());
  check_level_count(set.levels.size());
  std::string level_file = head_for(rules);
  for (const NamedLevel& entry : set.levels) {
    const Level& level = entry.level;
    check_picture_size(level.board());
    level_file += with_rows(with_name("[[level]]\nmap = ''\n\n", entry.name),
                            rows_of(level.board(), level.rules()), level.rules());
  }
  return open_level_file(level_file, "", 0);
}

}  // namespace

Reply open_text(const Call& call) {
  const std::string text(without_byte_order_mark(call.request.at("text").get<std::string>()));
  const std::string file = call.request.at("file");
  const Json& format = call.request.at("format");
  if (format.contains("problem")) return open_contest_input(format.at("problem"), text);
  if (!is_level_file(text, file))
    return open_bare_maps(text, file, rules_for_file(file, format.at("rules")));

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
  const std::string text = call.request.at("text");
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
