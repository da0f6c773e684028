// The levels of an open pack: reading and editing one, and writing the file.
#include <algorithm>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "editor/commands.hpp"
#include "editor/level_text.hpp"
#include "editor/pack_text.hpp"
#include "formats/expect.hpp"
#include "formats/level_file.hpp"
#include "library/values.hpp"
#include "tiled/writer.hpp"
#include "tilesolve/check.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::js {
namespace {

LevelText text_from(const Json& level) {
  LevelText text{level.at("text")};
  if (level.contains("rules")) text.rules = level.at("rules").get<std::string>();
  return text;
}

std::string file_of(const Json& request, const LevelText& level) {
  return join_pack(request.at("head").get<std::string>(), {&level, 1});
}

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

Reply describe_level(const Call& call) {
  const LevelText level = text_from(call.request.at("level"));
  const std::string file = file_of(call.request, level);
  const toml::table document = parse_toml(file, "");
  const Rules rules = rules_of_level(document);
  Json view{{"file", file},
            {"rules", level.rules ? *level.rules : editable_rules(file)},
            {"rows", drawn_rows(document, rules)},
            {"placed", placed_json(read_placed(document))},
            {"expect", bindings::expect_json(readable_expect(document))}};
  if (const LevelSet set = read_levels(file, "level.toml"); !set.errors.empty())
    view["fault"] = fault_json(on_the_board(set.errors.front(), document, rules));
  return view;
}

Reply edit_level(const Call& call) {
  LevelText level = text_from(call.request.at("level"));
  const Json& change = call.request.at("change");
  if (change.contains("rules")) {
    const std::string rules = change.at("rules");
    level.rules.reset();
    if (rules != editable_rules(file_of(call.request, level))) level.rules = rules;
  }
  if (change.contains("name"))
    level.text = with_name(level.text, change.at("name").get<std::string>());
  if (change.contains("rows")) {
    const Rules rules = rules_of_level(parse_toml(file_of(call.request, level), ""));
    level.text = with_rows(level.text, change.at("rows").get<Rows>(), rules);
  }
  if (change.contains("placed")) {
    const std::vector<Placed> placed = placed_of(change.at("placed"));
    const bool inherits =
        parse_toml(call.request.at("head").get<std::string>(), "").contains("place");
    if (!std::ranges::is_permutation(placed,
                                     read_placed(parse_toml(file_of(call.request, level), ""))))
      level.text = with_placed(level.text, placed, inherits);
  }
  if (change.contains("expect"))
    level.text = update_expect(level.text, "", {{1, bindings::expect_of(change.at("expect"))}});

  // New rules can make a separator a tile, and so leave the map with rows of different lengths.
  if (change.contains("rules")) check_map_is_grid(file_of(call.request, level));

  Json edited{{"text", level.text}};
  if (level.rules) edited["rules"] = *level.rules;
  return edited;
}

Reply write_pack(const Call& call) {
  std::vector<LevelText> levels;
  for (const Json& level : call.request.at("levels")) {
    levels.push_back(text_from(level));
    if (level.contains("brokenRules")) {
      levels.back().text +=
          "\n# These rules were being typed for this level, and have an error:\n" +
          commented_out(level.at("brokenRules").get<std::string>());
    }
  }
  return Json(join_pack(call.request.at("head").get<std::string>(), levels));
}

Reply convert_file(const Call& call) {
  const std::filesystem::path output = call.request.at("output").get<std::string>();
  const LevelSet set = read_levels(call.text, output.stem() += ".toml");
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
  return Json{{"files", files}, {"leftOut", left_out}};
}

}  // namespace tilesolve::js
