#include "formats/tile_table.hpp"

#include <array>
#include <functional>
#include <optional>

#include <fmt/format.h>
#include <utf8.h>

#include "support/text.hpp"

namespace tilesolve {
namespace {

/// A value as TOML, or nothing for a property that is not set.
using Written = std::optional<std::string>;

struct Property {
  std::string_view key;
  void (*read)(Tile&, const TomlField&);
  Written (*write)(const Tile&);
};

Written when(bool is_set, std::string value) {
  return is_set ? Written(std::move(value)) : std::nullopt;
}

template <bool Tile::* member, bool unset = false>
constexpr Property flag(std::string_view key) {
  return {key, [](Tile& tile, const TomlField& field) { tile.*member = field.flag(); },
          [](const Tile& tile) { return when(tile.*member != unset, unset ? "false" : "true"); }};
}

template <std::int64_t Tile::* member>
constexpr Property amount(std::string_view key) {
  return {key, [](Tile& tile, const TomlField& field) { tile.*member = field.amount(0); },
          [](const Tile& tile) { return when(tile.*member > 0, std::to_string(tile.*member)); }};
}

template <Feature which>
constexpr Property feature(std::string_view key) {
  return {key, [](Tile& tile, const TomlField& field) { tile.set(which, field.flag()); },
          [](const Tile& tile) { return when(tile.has(which), "true"); }};
}

const std::string& read_name(const TomlField& field, std::string_view wanted) {
  if (field.node().value_or(std::string_view{}).empty()) field.refuse_value(wanted);
  return field.text();
}

template <Feature which>
constexpr Property item(std::string_view key) {
  return {key,
          [](Tile& tile, const TomlField& field) {
            tile.item = read_name(field, "an item's name, such as \"key\"");
            tile.set(which, true);
          },
          [](const Tile& tile) { return when(tile.has(which), toml_string(tile.item)); }};
}

template <std::string Tile::* member>
constexpr Property signal(std::string_view key) {
  return {
      key,
      [](Tile& tile, const TomlField& field) {
        tile.*member = read_name(field, "a signal's name, such as \"red\"");
      },
      [](const Tile& tile) { return when(!(tile.*member).empty(), toml_string(tile.*member)); }};
}

DirectionSet read_directions(const TomlField& field) {
  DirectionSet directions;
  for (const char letter : field.text()) {
    const auto direction = direction_of(letter);
    if (!direction) field.refuse_value("some of the letters U, D, L and R");
    directions.insert(*direction);
  }
  return directions;
}

template <DirectionSet Tile::* member>
constexpr Property directions(std::string_view key) {
  return {key, [](Tile& tile, const TomlField& field) { tile.*member = read_directions(field); },
          [](const Tile& tile) {
            std::string letters;
            for (const Direction way : all_directions) {
              if ((tile.*member).contains(way)) letters += letter_of(way);
            }
            return when(tile.*member != Tile{}.*member, toml_string(letters));
          }};
}

void read_arrow(Tile& tile, const TomlField& field) {
  constexpr std::array<std::string_view, 4> letters{"U", "D", "L", "R"};
  tile.arrow = all_directions[field.choice(letters)];
}

Written write_arrow(const Tile& tile) {
  if (!tile.arrow) return std::nullopt;
  return toml_string(to_string({*tile.arrow}));
}

void read_solid(Tile& tile, const TomlField& field) {
  const std::string whom = to_lower(field.node().value_or(std::string_view{}));
  tile.stops_pieces = whom == "pieces";
  tile.stops_crates = whom == "crates";
  if (!field.node().is_boolean() && !tile.stops_pieces && !tile.stops_crates)
    field.refuse_value(R"(true, false, "pieces" or "crates")");
  tile.solid = field.node().value_or(false);
}

Written write_solid(const Tile& tile) {
  if (tile.solid) return "true";
  return when(tile.stops_pieces || tile.stops_crates,
              toml_string(tile.stops_pieces ? "pieces" : "crates"));
}

void read_becomes(Tile& tile, const TomlField& field) {
  constexpr std::array<std::string_view, 2> moments{"leave", "tick"};
  if (!field.node().is_table())
    field.refuse_value(R"(a table such as { leave = "x" } or { tick = "x" })");
  for (const TomlField& moment : fields_of(field.table())) {
    if (std::ranges::count(moments, moment.key()) == 0) moment.refuse_unknown_key(moments);
    (moment.key() == "leave" ? tile.on_leave : tile.on_tick) = read_symbol(moment, moment.text());
  }
}

Written write_becomes(const Tile& tile) {
  std::vector<std::string> entries;
  if (tile.on_leave) entries.push_back("leave = " + toml_string(to_utf8(*tile.on_leave)));
  if (tile.on_tick) entries.push_back("tick = " + toml_string(to_utf8(*tile.on_tick)));
  return when(!entries.empty(), inline_table(entries));
}

constexpr std::array properties{
    Property{"name", [](Tile& tile, const TomlField& field) { tile.name = field.text(); },
             [](const Tile& tile) { return when(!tile.name.empty(), toml_string(tile.name)); }},
    flag<&Tile::start>("start"),
    flag<&Tile::goal>("goal"),
    Property{"solid", read_solid, write_solid},
    flag<&Tile::slippery>("slippery"),
    flag<&Tile::deadly>("deadly"),
    amount<&Tile::damage>("damage"),
    amount<&Tile::heal>("heal"),
    directions<&Tile::enter>("enter"),
    Property{"arrow", read_arrow, write_arrow},
    feature<Feature::Breakable>("breakable"),
    item<Feature::Door>("door"),
    item<Feature::Gives>("gives"),
    feature<Feature::Gem>("gem"),
    feature<Feature::Crumbles>("crumbles"),
    feature<Feature::Portal>("portal"),
    flag<&Tile::helper>("helper"),
    flag<&Tile::crate>("crate"),
    flag<&Tile::target>("target"),
    directions<&Tile::fence>("fence"),
    signal<&Tile::gate>("gate"),
    flag<&Tile::inverted>("inverted"),
    signal<&Tile::flips>("switch"),
    signal<&Tile::plate>("plate"),
    flag<&Tile::spends, true>("spends"),
    flag<&Tile::fills>("fills"),
    amount<&Tile::cost>("cost"),
    flag<&Tile::fire>("fire"),
    flag<&Tile::fireproof>("fireproof"),
    Property{"becomes", read_becomes, write_becomes},
};

constexpr auto keys = [] {
  std::array<std::string_view, properties.size()> all;
  std::ranges::transform(properties, all.begin(), &Property::key);
  return all;
}();

/// Returns why the tile's properties do not go together, or nothing if they do.
std::optional<std::string> fault_of(const Tile& tile) try {
  check_tile(tile);
  return std::nullopt;
} catch (const InputError& error) {
  return error.cause();
}

/// Returns the last of a tile's fields that has a part in its fault.
const TomlField& find_culprit(const std::vector<TomlField>& fields, const std::string& fault) {
  for (auto suspect = fields.rbegin(); suspect != fields.rend(); ++suspect) {
    Tile without;
    for (const TomlField& field : fields) {
      if (&field != &*suspect) set_property(without, field);
    }
    if (fault_of(without) != fault) return *suspect;
  }
  return fields.back();
}

}  // namespace

char32_t read_symbol(const TomlField& field, std::string_view text) {
  const std::u32string symbol = utf8::utf8to32(without_variation_selectors(text));
  if (symbol.size() != 1) {
    field.refuse_key(fmt::format("a tile is one character, but {} is {} code points", quote(text),
                                 symbol.size()));
  }
  if (symbol == U"\n" || symbol == U"\r" || symbol == U"\uFEFF") {
    field.refuse_key("a line end or byte order mark cannot be a tile");
  }
  return symbol.front();
}

std::span<const std::string_view> tile_keys() { return keys; }

void set_property(Tile& tile, const TomlField& field) {
  const auto property = std::ranges::find(properties, field.key(), &Property::key);
  if (property == properties.end()) field.refuse_unknown_key(keys);
  property->read(tile, field);
}

Tile read_tile(char32_t symbol, const toml::table& table) {
  Tile tile{.symbol = symbol};
  const std::vector<TomlField> fields = fields_of(table);
  for (const TomlField& field : fields) set_property(tile, field);
  if (const auto fault = fault_of(tile)) find_culprit(fields, *fault).refuse_key(*fault);
  return tile;
}

std::vector<std::string> write_properties(const Tile& tile) {
  std::vector<std::string> written;
  for (const Property& property : properties) {
    if (const auto value = property.write(tile))
      written.push_back(fmt::format("{} = {}", property.key, *value));
  }
  return written;
}

}  // namespace tilesolve
