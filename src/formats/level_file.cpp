#include "formats/level_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "formats/expect.hpp"
#include "formats/plain_map.hpp"
#include "formats/rule_file.hpp"
#include "formats/sokoban/collection.hpp"
#include "formats/tile_pool.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tilesolve {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> level_keys{"name", "map", "expect"};
/// The keys of a level that are not rules.
constexpr std::array<std::string_view, 4> other_keys{"name", "map", "expect", "place"};

/// Whether the first row of a map follows its opening quotes on the same line.
bool starts_at_quotes(const TomlField& map) {
  const toml::source_region& source = map.node().source();
  return source.end.line > source.begin.line &&
         std::cmp_equal(source.end.line - source.begin.line, std::ranges::count(map.text(), '\n'));
}

/// Turns a place in a map's string into a place in the file.
InputError relocate(const InputError& error, const TomlField& map) {
  const toml::source_region& source = map.node().source();
  const auto line_ends = static_cast<std::size_t>(std::ranges::count(map.text(), '\n'));
  const std::size_t lines_spanned = source.end.line - source.begin.line;
  Location where = location_of(source);
  const Location& inside = error.where();

  // TOML drops a line end that follows the opening quotes.
  const bool starts_below = lines_spanned == line_ends + 1;
  if (!starts_below && lines_spanned != line_ends) {  // Escapes hide where the rows are.
    return {where, fmt::format("line {}, column {} of the map: {}", inside.line, inside.column,
                               error.cause())};
  }
  const bool follows_quotes = !starts_below && inside.line == 1;
  where.column = inside.column + (follows_quotes ? where.column + (lines_spanned > 0 ? 2 : 0) : 0);
  where.line += inside.line - (starts_below ? 0 : 1);
  return {where, error.cause()};
}

/// `may_trim_maps` says that the file has a string that opens with `"""\`, after which TOML drops
/// the first row's indentation.
NamedLevel read_level(const toml::table& table, const std::shared_ptr<const Rules>& rules,
                      PlaceTable place, std::string name, bool may_trim_maps) {
  if (const auto given = find_field(table, "name")) name = given->text();
  const auto map = find_field(table, "map");
  if (!map)
    throw InputError(location_of(table.source()), fmt::format("level {} has no map", quote(name)));
  std::vector<Expected> expect;
  if (const auto given = find_field(table, "expect")) expect = read_expect(given->table());
  if (const auto given = find_field(table, "place")) place = read_place(*given);

  const std::string& text = map->text();
  try {
    return {std::move(name),
            read_embedded_map(text, rules, place, may_trim_maps || starts_at_quotes(*map)),
            std::move(expect)};
  } catch (const PlaceError&) {
    throw;
  } catch (const InputError& error) {
    throw relocate(error, *map);
  }
}

std::shared_ptr<const Rules> rules_for(const toml::table& level,
                                       const std::shared_ptr<const Rules>& inherited) {
  const auto is_rule = [](const auto& entry) {
    return std::ranges::count(other_keys, entry.first.str()) == 0;
  };
  if (std::none_of(level.begin(), level.end(), is_rule)) return inherited;
  auto own = std::make_shared<Rules>(*inherited);
  apply_rules(level, other_keys, *own);
  return own;
}

/// Refuses a `map` that ended up inside another table: in TOML a key belongs to the header above
/// it.
void refuse_misplaced_map(const toml::table& table) {
  for (const TomlField& field : fields_of(table)) {
    if (!field.node().is_table() || field.key() == "tiled" || field.key() == "level") continue;
    if (const auto map = find_field(field.table(), "map"); map && map->node().is_string()) {
      map->refuse_key(fmt::format(
          "the map is inside the table {}: move it above that table's header", quote(field.key())));
    }
    refuse_misplaced_map(field.table());
  }
}

LevelSet read_level_file(std::string_view text, const fs::path& file, const ReadOptions& options) {
  const toml::table document = parse_toml(text, display_name(file));
  refuse_misplaced_map(document);
  const RuleSet rule_set = read_rule_set(document, file, options);
  const auto rules = std::make_shared<const Rules>(rule_set.rules);
  const auto tables = level_tables(document);
  if (tables.empty()) {
    throw InputError({display_name(file), 1, 1},
                     "this file has rules but no map: give it a map or a [[level]], or use it as "
                     "the rules of another");
  }
  const bool may_trim_maps = text.find(R"("""\)") != std::string_view::npos;
  LevelSet set;
  set.levels.reserve(tables.size());
  TilePool pool(*rules);
  std::size_t position = 0;
  for (const toml::table* table : tables) {
    ++position;
    const bool is_only = table == &document;
    const std::string name = default_name(file, is_only ? 0 : position);
    try {
      if (!is_only) refuse_misplaced_map(*table);
      NamedLevel entry = read_level(*table, is_only ? rules : rules_for(*table, rules),
                                    rule_set.place, name, may_trim_maps);
      entry.level = pool.share(std::move(entry.level));
      entry.position = position;
      entry.linked_files = rule_set.files;
      set.levels.push_back(std::move(entry));
    } catch (const InputError& error) {
      set.errors.emplace_back(error, (*table)["name"].value_or(name), position);
    }
  }
  return set;
}

}  // namespace

bool has_sokoban_extension(const fs::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".xsb" || extension == ".sok";
}

bool is_sokoban_file(std::string_view text, const fs::path& file) {
  return has_sokoban_extension(file) || sokoban::is_slc(text, file);
}

bool is_level_file(std::string_view text, const fs::path& file) {
  if (extension_of(file) == ".toml") return true;
  if (is_sokoban_file(text, file)) return false;
  // A level file has at least one of these keys, and a map would have to spell one out in tiles.
  constexpr std::array<std::string_view, 4> keys{"map", "extends", "lives", "[tiles]"};
  const auto is_key = [&](std::size_t at, std::string_view key) {
    // A map's title, such as "; lives = 3", may say anything.
    constexpr std::size_t longest_title = 256;
    std::string_view line = text.substr(0, at).substr(at - std::min(at, longest_title));
    line.remove_prefix(line.find_last_of("\r\n") + 1);
    if (trim(without_byte_order_mark(line)).starts_with(';')) return false;
    const std::size_t next = text.find_first_not_of(" \t\"'", at + key.size());
    return key.back() == ']' || (next != std::string_view::npos && text[next] == '=');
  };
  return std::ranges::any_of(keys, [&](std::string_view key) {
    std::size_t at = text.find(key);
    while (at != std::string_view::npos && !is_key(at, key)) at = text.find(key, at + 1);
    return at != std::string_view::npos;
  });
}

std::vector<const toml::table*> level_tables(const toml::table& document) {
  const auto levels = find_field(document, "level");
  if (!levels && document.contains("map")) return {&document};
  for (const std::string_view key : level_keys) {
    if (const auto field = find_field(document, key); field && levels) {
      field->refuse_key(
          fmt::format("in a file with [[level]], {} belongs inside a level", quote(key)));
    }
  }
  std::vector<const toml::table*> tables;
  if (!levels) return tables;
  if (const auto* list = levels->node().as_array(); list != nullptr && list->empty()) return tables;
  if (!levels->node().is_array_of_tables())
    levels->refuse_value("a list of levels, each under [[level]]");
  for (const toml::node& level : *levels->node().as_array()) tables.push_back(level.as_table());
  return tables;
}

std::string default_name(const fs::path& file, std::size_t position) {
  const std::string name = file.empty() ? "level" : display_name(file.filename());
  return position == 0 ? name : fmt::format("{}#{}", name, position);
}

LevelSet read_bare_maps(std::string_view text, const RuleSet& rule_set, const fs::path& file) {
  const auto rules = std::make_shared<const Rules>(rule_set.rules);
  LevelSet set;
  if (sokoban::has_sokoban_tiles(*rules)) {
    set = sokoban::read_collection(text, rules, rule_set.place, file);
  } else {
    try {
      set = read_plain_maps(text, rules, rule_set.place, file);
    } catch (const InputError& error) {
      sokoban::suggest_sokoban(text, error);
      throw;
    }
    if (set.levels.empty()) sokoban::suggest_sokoban(text, set.errors.at(0));
  }
  for (NamedLevel& entry : set.levels) entry.linked_files = rule_set.files;
  return set;
}

LevelSet read_levels(std::string_view text, const fs::path& file, const ReadOptions& options) {
  if (is_level_file(text, file)) return read_level_file(text, file, options);
  const std::string usual = is_sokoban_file(text, file) ? "sokoban" : "standard";
  return read_bare_maps(text, load_rule_set(options.rules.value_or(usual), *options.source), file);
}

}  // namespace tilesolve
