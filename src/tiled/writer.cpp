// The map is put together as Tiled's JSON, and its XML is made from that.
#include "tiled/writer.hpp"

#include <limits>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "formats/expect.hpp"
#include "report/svg/page.hpp"
#include "report/svg/shapes.hpp"
#include "report/svg/tile_art.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "support/xml.hpp"
#include "tiled/annotations.hpp"
#include "tilesolve/placement.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::tiled {
namespace {

constexpr int columns = 6;
constexpr int side = svg::cell_size;

/// Returns the rules' own tiles, without those that `place` added after them.
std::span<const Tile> own_tiles(const Rules& rules) {
  return {rules.tiles.begin(), std::ranges::find_if(rules.tiles, [](const Tile& tile) {
            return tile.placed_on.has_value();
          })};
}

int rows_for(const Rules& rules) {
  return (static_cast<int>(own_tiles(rules).size()) + columns - 1) / columns;
}

Json property(std::string_view name, Json value) {
  // Tiled's numbers have 32 bits.
  if (value.is_number() && value > std::numeric_limits<std::int32_t>::max()) value = value.dump();
  const char* type = value.is_boolean() ? "bool" : (value.is_number() ? "int" : "string");
  return {{"name", name}, {"type", type}, {"value", value}};
}

/// Adds a property for each line of the rule file, but one for all its tiles, whose order matters.
void add_rules(Json& properties, const Rules& rules) {
  constexpr std::string_view tile_prefix = "tiles.";
  std::string tiles;
  std::istringstream lines(write_rules(rules));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t equals = line.find(" = ");
    const std::string value = line.substr(equals + 3);
    if (line.starts_with(tile_prefix)) {
      tiles += line.substr(tile_prefix.size()) + '\n';
    } else {
      properties.push_back(
          property(line.substr(0, equals),
                   value.ends_with('}') || value.ends_with(']') ? Json(value) : parse_json(value)));
    }
  }
  if (!tiles.empty()) properties.push_back(property("tiles", tiles));
}

Json describe_properties(const NamedLevel& entry) {
  Json properties = Json::array({property("name", printable(entry.name))});
  add_rules(properties, entry.level.rules());
  for (const Expected& expected : entry.expect) {
    Json value = parse_json(expected.value);
    if (value.is_structured()) value = write_expected_value(expected.value);
    if (value.is_string()) value = printable(value.get<std::string>());
    properties.push_back(property("expect." + expected.field, value));
  }
  return properties;
}

Json describe_tileset(const Rules& rules, const std::string& sheet) {
  const Vocabulary vocabulary(rules);
  Json tiles = Json::array();
  for (const Tile& tile : own_tiles(rules)) {
    const std::string name = printable(name_of(tile));
    Json described{{"id", tiles.size()}, {"type", name}};
    if (vocabulary.find_class(name) != &tile) {
      described["properties"] =
          Json::array({property(symbol_property, printable(to_utf8(tile.symbol)))});
    }
    tiles.push_back(described);
  }
  return {{"firstgid", 1},
          {"name", written_tileset},
          {"tilewidth", side},
          {"tileheight", side},
          {"tilecount", columns * rows_for(rules)},
          {"columns", columns},
          {"margin", 0},
          {"spacing", 0},
          {"image", sheet},
          {"imagewidth", columns * side},
          {"imageheight", rows_for(rules) * side},
          {"tiles", tiles}};
}

/// Describes a layer with a named point for each thing that was placed.
Json describe_placed(std::span<const Placed> things) {
  Json objects = Json::array();
  for (const auto& [thing, point] : things) {
    objects.push_back({{"id", objects.size() + 1},
                       {"name", name_of(thing)},
                       {"x", point.x * side + side / 2},
                       {"y", point.y * side + side / 2},
                       {"point", true},
                       {"visible", true},
                       {"properties", Json::array({property(place_property, name_of(thing))})}});
  }
  return {{"type", "objectgroup"}, {"id", 2},         {"name", "place"},   {"x", 0}, {"y", 0},
          {"opacity", 1},          {"visible", true}, {"objects", objects}};
}

/// Describes the whole map except its cells.
Json describe_map(const NamedLevel& entry, const tilesolve::Layout& layout,
                  const std::string& sheet) {
  const Board& board = layout.board;
  const Json layer{{"type", "tilelayer"},
                   {"id", 1},
                   {"name", "level"},
                   {"x", 0},
                   {"y", 0},
                   {"width", board.width()},
                   {"height", board.height()},
                   {"opacity", 1},
                   {"visible", true}};
  Json layers = Json::array({layer});
  if (!layout.placed.empty()) layers.push_back(describe_placed(layout.placed));
  return {{"type", "map"},
          {"version", "1.8"},
          {"orientation", "orthogonal"},
          {"renderorder", "right-down"},
          {"width", board.width()},
          {"height", board.height()},
          {"tilewidth", side},
          {"tileheight", side},
          {"infinite", false},
          {"nextlayerid", layers.size() + 1},
          {"nextobjectid", layout.placed.size() + 1},
          {"properties", describe_properties(entry)},
          {"tilesets", Json::array({describe_tileset(*layout.rules, sheet)})},
          {"layers", layers}};
}

/// Writes the tile ids as CSV, with a line for each row.
std::string write_cells(const Board& board) {
  std::string text;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    if (cell > 0) text += ',';
    if (board.point_of(cell).x == 0) text += '\n';
    text += std::to_string(board[cell] + 1);
  }
  return text + '\n';
}

std::string as_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

XmlNode* add_element(XmlNode* parent, const char* tag, const Json& object,
                     std::initializer_list<const char*> keys) {
  XmlNode* element = add_child(parent, tag);
  for (const char* key : keys) add_attribute(element, key, as_text(object[key]));
  if (!object.contains("properties")) return element;
  XmlNode* list = add_child(element, "properties");
  for (const Json& each : object["properties"])
    add_element(list, "property", each, {"name", "type", "value"});
  return element;
}

}  // namespace

std::string draw_sheet(const Rules& rules) {
  std::string tiles;
  int index = 0;
  for (const Tile& tile : own_tiles(rules)) {
    const std::div_t place = std::div(index++, columns);
    tiles += svg::placed({1.0 * place.rem * side, 1.0 * place.quot * side}, svg::draw_tile(tile));
  }
  return svg::document(columns * side, rows_for(rules) * side, tiles);
}

std::string write_json_map(const NamedLevel& entry, const std::string& sheet) {
  const auto layout = layout_of(entry.level);
  Json map = describe_map(entry, layout, sheet);
  // The library would give each cell a line of its own. This is the last empty array in the text.
  map["layers"][0]["data"] = Json::array();
  std::string text = map.dump(1) + '\n';
  return text.insert(text.rfind("[]") + 1, write_cells(layout.board));
}

std::string write_xml_map(const NamedLevel& entry, const std::string& sheet) {
  const auto layout = layout_of(entry.level);
  const Json map = describe_map(entry, layout, sheet);
  const Json& tileset = map["tilesets"][0];
  XmlTree tree;
  XmlNode* root = add_element(&tree, "map", map,
                              {"version", "orientation", "renderorder", "width", "height",
                               "tilewidth", "tileheight", "nextlayerid", "nextobjectid"});
  XmlNode* tiles =
      add_element(root, "tileset", tileset,
                  {"firstgid", "name", "tilewidth", "tileheight", "tilecount", "columns"});
  add_element(
      tiles, "image",
      {{"source", sheet}, {"width", tileset["imagewidth"]}, {"height", tileset["imageheight"]}},
      {"source", "width", "height"});
  for (const Json& tile : tileset["tiles"]) add_element(tiles, "tile", tile, {"id", "type"});
  XmlNode* layer = add_element(root, "layer", map["layers"][0], {"id", "name", "width", "height"});
  add_text(add_element(layer, "data", {{"encoding", "csv"}}, {"encoding"}),
           write_cells(layout.board));
  if (!layout.placed.empty()) {
    XmlNode* group = add_element(root, "objectgroup", map["layers"][1], {"id", "name"});
    for (const Json& object : map["layers"][1]["objects"])
      add_child(add_element(group, "object", object, {"id", "name", "x", "y"}), "point");
  }
  return write_xml(tree);
}

}  // namespace tilesolve::tiled
