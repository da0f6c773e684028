// The levels of an open pack: reading and editing one, and writing the file.
#include <algorithm>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "editor/level_text.hpp"
#include "editor/pack_text.hpp"
#include "formats/expect.hpp"
#include "formats/level_file.hpp"
#include "support/json.hpp"
#include "tiled/writer.hpp"
#include "tilesolve/check.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::editor {
namespace {

void check_map_is_grid(const std::string& file) try {
  const toml::table document = parse_toml(file, "");
  drawn_rows(document, rules_of_level(document));
} catch (const InputError& error) {
  throw InputError("the map cannot be read under these rules: " + error.cause());
}

/// The reader's error has a place in the text. Making the level again finds the one on the board.
InputError on_the_board(const InputError& error, const toml::table& document, const Rules& rules) {
  try {
    const Rows rows = drawn_rows(document, rules);
    place({std::make_shared<const Rules>(rules),
           read_rows(std::vector<std::string_view>(rows.begin(), rows.end()), rules),
           read_placed(document)});
  } catch (const InputError& located) {
    return located;
  }
  return InputError(error.cause());
}

/// An `expect` that has an error is the level's fault, and is reported as that.
std::vector<Expected> readable_expect(const toml::table& document) try {
  const toml::table* expect = (*level_tables(document).at(0))["expect"].as_table();
  return expect == nullptr ? std::vector<Expected>() : read_expect(*expect);
} catch (const InputError&) {
  return {};
}

}  // namespace

LevelView describe_level(std::string_view head, const LevelText& level) {
  const std::string file = join_pack(head, {&level, 1});
  const toml::table document = parse_toml(file, "");
  const Rules rules = rules_of_level(document);
  LevelView view{file, level.rules ? *level.rules : editable_rules(file),
                 drawn_rows(document, rules), read_placed(document), readable_expect(document)};
  if (const LevelSet set = read_levels(file, "level.toml"); !set.errors.empty())
    view.fault = on_the_board(set.errors.front(), document, rules);
  return view;
}

LevelText edit_level(std::string_view head, LevelText level, const Change& change) {
  const auto file = [&] { return join_pack(head, {&level, 1}); };
  if (change.rules) {
    level.rules.reset();
    if (*change.rules != editable_rules(file())) level.rules = change.rules;
  }
  if (change.name) level.text = with_name(level.text, *change.name);
  if (change.rows)
    level.text = with_rows(level.text, *change.rows, rules_of_level(parse_toml(file(), "")));
  if (change.placed &&
      !std::ranges::is_permutation(*change.placed, read_placed(parse_toml(file(), ""))))
    level.text = with_placed(level.text, *change.placed, parse_toml(head, "").contains("place"));
  if (change.expect) level.text = update_expect(level.text, "", {{1, *change.expect}});
  // New rules can make a separator a tile, and so leave the map with rows of different lengths.
  if (change.rules) check_map_is_grid(file());
  return level;
}

std::string write_pack(std::string_view head, std::vector<LevelText> levels) {
  for (LevelText& level : levels) {
    if (!level.broken_rules) continue;
    level.text += "\n# These rules were being typed for this level, and have an error:\n" +
                  commented_out(*level.broken_rules);
  }
  return join_pack(head, levels);
}

std::string convert(std::string_view level_file, const std::filesystem::path& output) {
  const LevelSet set = read_levels(level_file, output.stem() += ".toml");
  if (set.levels.empty()) throw InputError(set.errors.at(0).cause());
  Json files = Json::object();
  if (has_sokoban_extension(output)) {
    files[output.string()] = write_sokoban(set.levels);
  } else {
    const tiled::MapFiles written = tiled::write_maps(set.levels, output);
    for (const auto& [path, text] : written.maps) files[path.string()] = text;
    for (const auto& [path, text] : written.sheets) files[path.string()] = text;
  }
  Json left_out = Json::array();
  for (const LevelError& error : set.errors) left_out.push_back(error.name());
  return dump({{"files", files}, {"leftOut", left_out}});
}

}  // namespace tilesolve::editor
