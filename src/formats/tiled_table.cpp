#include "formats/tiled_table.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include <fmt/format.h>

#include "formats/rule_file.hpp"
#include "formats/tile_table.hpp"
#include "support/text.hpp"

namespace tilesolve {
namespace {

using Kind = TiledEntry::Kind;

/// Whether the text is a word such as "ignore", and so not a tile's character.
bool is_word(std::string_view text) {
  return text.size() > 1 && static_cast<unsigned char>(text[1]) < 0x80;
}

char32_t read_known_symbol(const TomlField& field, std::string_view text, const Rules& rules) {
  const char32_t symbol = read_symbol(field, text);
  if (!rules.find_tile(symbol))
    field.refuse_key(fmt::format("the rules have no tile {}", quote(symbol)));
  return symbol;
}

TiledEntry read_tile_or_ignore(const TomlField& field, std::string_view text, const Rules& rules) {
  if (text == "ignore") return {Kind::Ignore};
  return {Kind::Tile, read_known_symbol(field, text, rules)};
}

TiledEntry read_layer_or_class(const TomlField& field, const Rules& rules) {
  if (field.text() == "skip") return {Kind::Skip};
  if (is_word(field.text()) && field.text() != "ignore")
    field.refuse_value(R"(a tile's character, "ignore" or "skip")");
  return read_tile_or_ignore(field, field.text(), rules);
}

TiledEntry read_property(const TomlField& field, const Rules& rules) {
  if (field.node().is_table()) {
    TiledEntry entry{Kind::ByValue};
    for (const TomlField& value : fields_of(field.table()))
      entry.by_value[to_lower(value.key())] = read_known_symbol(value, value.text(), rules);
    return entry;
  }
  const std::string& text = field.text();
  if (!is_word(text) || text == "ignore") return read_tile_or_ignore(field, text, rules);
  std::vector<std::string_view> known{"ignore"};
  std::ranges::copy(tile_keys(), std::back_inserter(known));
  std::ranges::copy(rule_keys, std::back_inserter(known));
  if (std::ranges::count(known, text) == 0 && !text.starts_with("expect.") &&
      !text.starts_with("items.")) {
    field.refuse_key(fmt::format("{} is neither a tile's character nor a property; {}", quote(text),
                                 offer_choices(text, known)));
  }
  return {.kind = Kind::Alias, .key = text};
}

void apply_tileset(const TomlField& tileset, RuleSet& set) {
  for (const TomlField& tile : fields_of(tileset.table())) {
    const TiledEntry entry = read_tile_or_ignore(tile, tile.key(), set.rules);
    if (!tile.node().is_array()) tile.refuse_value("an array of tile ids");
    for (const toml::node& node : *tile.node().as_array()) {
      const auto id = node.is_integer() ? node.value<std::uint32_t>() : std::nullopt;
      if (!id) throw InputError(location_of(node.source()), "a tile id is a whole number from 0");
      set.tiled.tilesets[std::string(tileset.key())][*id] = entry;
    }
  }
}

}  // namespace

void apply_tiled_table(const TomlField& table, const std::filesystem::path& folder, RuleSet& set) {
  constexpr std::array<std::string_view, 7> keys{"layers",   "classes", "names",  "properties",
                                                 "tilesets", "empty",   "project"};
  for (const TomlField& part : fields_of(table.table())) {
    if (std::ranges::count(keys, part.key()) == 0) part.refuse_unknown_key(keys);
    if (part.key() == "project") {
      set.tiled.project = part.text() == "none" ? "" : folder / part.text();
      continue;
    }
    if (part.key() == "empty") {
      if (is_word(part.text())) part.refuse_value("a tile's character");
      set.tiled.empty = read_known_symbol(part, part.text(), set.rules);
      continue;
    }
    for (const TomlField& field : fields_of(part.table())) {
      const std::string name(field.key());
      if (part.key() == "tilesets") {
        apply_tileset(field, set);
      } else if (part.key() == "properties") {
        set.tiled.properties[name] = read_property(field, set.rules);
      } else if (part.key() == "names") {
        set.tiled.names[name] = read_layer_or_class(field, set.rules);
      } else {
        auto& entries = part.key() == "layers" ? set.tiled.layers : set.tiled.classes;
        entries[name] = read_layer_or_class(field, set.rules);
      }
    }
  }
}

}  // namespace tilesolve
