#include "tiled/annotations.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "formats/rule_file.hpp"
#include "formats/tile_table.hpp"
#include "support/text.hpp"
#include "tiled/interpretation.hpp"
#include "tiled/tile_properties.hpp"
#include "tiled/toml_value.hpp"

namespace tilesolve::tiled {
namespace {

using Kind = TiledEntry::Kind;

constexpr std::array<std::string_view, 3> collision_keys{"collides", "collision", "collidable"};
constexpr std::array<std::string_view, 9> wall_hints{"wall",       "iswall",   "blocked",
                                                     "blocking",   "obstacle", "impassable",
                                                     "unwalkable", "walkable", "passable"};

constexpr std::array<std::string_view, 2> becomes_keys{"becomes.leave", "becomes.tick"};

/// Returns a property for each moment that a `becomes` names, as a class or as a table in text.
std::vector<std::pair<std::string, Property>> moments_of(const std::string& key,
                                                         const Property& property) {
  if (key != "becomes") return {{key, property}};
  std::vector<std::pair<std::string, Property>> moments;
  const auto add = [&](std::string_view name, Property value) {
    const std::string moment = "becomes." + to_lower(name);
    if (std::ranges::count(becomes_keys, moment) == 0)
      throw InputError(fmt::format(R"(becomes has "leave" and "tick", and no {})", quote(name)));
    if (!value.value.empty()) moments.emplace_back(moment, std::move(value));
  };
  for (const Property& member : property.members) add(member.name, member);
  if (!property.members.empty()) return moments;
  const toml::table table = parse_table(property.text());
  for (const TomlField& field : fields_of(table)) {
    Property value = property;
    value.value = field.text();
    add(field.key(), std::move(value));
  }
  return moments;
}

bool is_among(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

bool is_collision_name(std::string_view name) {
  const std::string plain = plain_spelling(name);
  return plain == "collision" || plain == "collisions";
}

/// Whether a class or layer has a name such as "Colliders", "collision 2" or "colision".
bool resembles_collision(std::string_view name) {
  static const Dictionary words(std::array<std::string_view, 2>{"collision", "collisions"});
  const std::string plain = plain_spelling(name);
  return plain.starts_with("collision") || plain.starts_with("collid") ||
         words.find_near_miss(name);
}

/// Adds a property unless one that ranks higher has its key, as those before it in `flatten` may.
void add_setting(Annotations& annotations, std::pair<Role, std::string> key, Setting setting,
                 bool is_tied) {
  const auto earlier = annotations.settings.find(key);
  if (earlier == annotations.settings.end()) {
    annotations.settings.emplace(std::move(key), std::move(setting));
  } else if (is_tied && key.first == Role::TileProperty &&
             earlier->second.property.text() != setting.property.text()) {
    refuse_property(
        setting.property,
        fmt::format("{} is set twice, to {} and to {}", quote(key.second),
                    quote(earlier->second.property.text()), quote(setting.property.text())));
  }
}

}  // namespace

void Annotations::inherit(const Annotations& base) {
  const bool takes_tile = tile == nullptr && base.tile != nullptr;
  const bool replaces_class = !class_name.empty() && class_name != base.class_name && !takes_tile;
  if (tile == nullptr && unknown_class.empty()) unknown_class = base.unknown_class;
  if (tile == nullptr && !suspect) suspect = base.suspect;
  if (tile == nullptr) tile = base.tile;
  if (class_name.empty()) {
    class_name = base.class_name;
    is_skipped = is_skipped || base.is_skipped;
  }
  for (const auto& [key, setting] : base.settings) {
    if (replaces_class && setting.property.origin == Origin::ClassDefault) continue;
    const auto [own, is_new] = settings.try_emplace(key, setting);
    if (!is_new && setting.property.origin < own->second.property.origin) own->second = setting;
  }
}

void Annotations::drop_defaults() {
  std::erase_if(settings, [](const auto& entry) { return entry.second.property.is_default(); });
}

const Property* Annotations::find(std::string_view key) const {
  const auto found = settings.find({Role::TileProperty, std::string(key)});
  return found == settings.end() ? nullptr : &found->second.property;
}

const Tile& collision_wall() {
  static const Tile wall{.symbol = no_symbol, .solid = true};
  return wall;
}

Vocabulary::Vocabulary(const Rules& rules) {
  std::set<std::string> own_names;
  for (const Tile& tile : rules.tiles) {
    if (!is_spare_tile(tile)) own_names.insert(plain_spelling(name_of(tile)));
  }
  for (const Tile& tile : rules.tiles) {
    // Rules that define a "crate" or a "switch" mean their own, not the one that they inherit.
    if (is_spare_tile(tile) && own_names.contains(plain_spelling(tile.name))) continue;
    by_name_.emplace(to_lower(tile.name), &tile);
    by_plain_spelling_.emplace(plain_spelling(name_of(tile)), &tile);
    names_.push_back(name_of(tile));
  }
  static const Tile plain_arrow{.symbol = no_symbol, .arrow = Direction::Up};
  by_plain_spelling_.emplace(names_.emplace_back("arrow"), &plain_arrow);
  by_name_.erase("");
  by_plain_spelling_.erase("");
  dictionary_.add(std::vector<std::string_view>(names_.begin(), names_.end()));
}

const Tile* Vocabulary::find_class(std::string_view name) const {
  if (const auto exact = by_name_.find(to_lower(name)); exact != by_name_.end())
    return exact->second;
  const auto alike = by_plain_spelling_.find(plain_spelling(name));
  if (alike != by_plain_spelling_.end()) return alike->second;
  return is_collision_name(name) ? &collision_wall() : nullptr;
}

std::optional<std::string_view> Vocabulary::find_near_miss(std::string_view name) const {
  return resembles_collision(name) ? "collision" : dictionary_.find_near_miss(name);
}

AnnotationReader::AnnotationReader(const Rules& rules, Mapping& mapping, Project& project)
    : rules_(rules), mapping_(mapping), project_(project), vocabulary_(rules), keys_(tile_keys()) {
  keys_.add(collision_keys);
  keys_.add(becomes_keys);
}

Annotations AnnotationReader::read(const Element& element) {
  return read(element, project_.properties_of(element));
}

Annotations AnnotationReader::read_without_project(const Element& element) const {
  return read(element, own_properties(element));
}

Annotations AnnotationReader::read(const TiledEntry& entry) const {
  if (entry.kind != Kind::Tile) return {.is_skipped = entry.kind == Kind::Skip};
  return {&rules_.tiles[rules_.find_tile(entry.symbol).value()]};
}

Annotations AnnotationReader::read_layer(const Element& element) {
  const std::string_view name = element.text("name");
  if (const TiledEntry* entry = mapping_.find_layer(name)) return read(*entry);
  Annotations layer = read(element);
  if (meaning_of(layer) || denies_collision(layer)) return layer;
  if (is_collision_name(name)) {
    layer.tile = &collision_wall();
    layer.drop_defaults();  // They are neutral, and must not undo its name.
  } else if (resembles_collision(name)) {
    layer.suspect = {element, "layers", name, "collision"};
  }
  return layer;
}

void AnnotationReader::read_name(const Element& object, std::string_view name,
                                 const Annotations& of_tile, Annotations& own) const {
  if (const TiledEntry* entry = mapping_.find_name(name)) {
    if (entry->kind == Kind::Ignore) return;
    own.tile = read(*entry).tile;
    own.is_skipped = entry->kind == Kind::Skip;
    own.unknown_class = {};
    own.suspect.reset();
    return;
  }
  // A portal's name is that of its pair, and a placed thing's is only a label.
  const auto is_settled = [](const Annotations& said) {
    return said.tile != nullptr || !said.class_name.empty() || said.find("portal") != nullptr ||
           said.settings.contains({Role::Placement, plain_spelling(place_property)});
  };
  if (is_settled(own) || is_settled(of_tile)) return;
  Annotations named = read_class(object, name);
  if (named.suspect) named.suspect->part = "names";
  named.settings = std::move(own.settings);
  own = std::move(named);
}

Annotations AnnotationReader::read_class(const Element& element, std::string_view name) const {
  if (name.empty()) return {};
  const TiledEntry* entry = mapping_.find_class(name);
  Annotations annotations =
      entry != nullptr ? read(*entry) : Annotations{vocabulary_.find_class(name)};
  annotations.class_name = name;
  if (entry != nullptr || annotations.tile != nullptr) return annotations;
  annotations.unknown_class = name;
  if (const auto intended = vocabulary_.find_near_miss(name))
    annotations.suspect = {element, "classes", name, *intended};
  return annotations;
}

Annotations AnnotationReader::read(const Element& element, std::vector<Property> properties) const {
  Annotations annotations = read_class(element, class_of(element));
  if (annotations.is_skipped) return annotations;
  // A class-typed `door` is kept whole, to be refused, unless its members say what it means.
  const auto is_leaf = [&](const FlatProperty& flat) {
    const auto is_ours = [&](const Property& member) {
      return (keys_.find(member.name) && keys_.find(member.name) != "name") ||
             mapping_.find_property(member.name) != nullptr;
    };
    return keys_.find(flat.key) && std::ranges::none_of(flat.property.members, is_ours);
  };
  std::map<std::pair<Role, std::string>, std::pair<bool, bool>> ranks;
  for (FlatProperty& flat : mapping_.flatten(std::move(properties), is_leaf)) {
    if (flat.property.name == symbol_property) {
      const auto tile = std::ranges::find(rules_.tiles, flat.property.value, [](const Tile& known) {
        return printable(to_utf8(known.symbol));
      });
      if (tile != rules_.tiles.end()) annotations.tile = &*tile;
    } else if (const auto key = classify(flat)) {
      const std::pair rank(flat.property.is_default(), flat.is_member);
      const bool is_tied = ranks.try_emplace(*key, rank).first->second == rank;
      if (flat.property.origin == Origin::ClassDefault) annotations.unknown_class = {};
      if (key->first == Role::TileProperty && key->second.starts_with("becomes")) {
        with_property(flat.property, [&] { add_changes(annotations, key->second, flat.property); });
        continue;
      }
      const Tile* tile = key->first == Role::Mapped ? find_mapped_tile(flat) : nullptr;
      add_setting(annotations, *key, {std::move(flat.property), tile}, is_tied);
    }
  }
  const Property* name = annotations.find("name");
  if (name != nullptr && annotations.class_name.empty() && annotations.tile == nullptr) {
    const TiledEntry* entry = mapping_.find_class(name->value);
    annotations.tile = entry != nullptr ? read(*entry).tile : vocabulary_.find_class(name->value);
  }
  return annotations;
}

/// A tile is named by its character or, as a class is, by its name.
void AnnotationReader::add_changes(Annotations& annotations, const std::string& key,
                                   const Property& property) const {
  for (auto& [moment, value] : moments_of(key, property)) {
    const auto by_symbol = std::ranges::find(rules_.tiles, value.value,
                                             [](const Tile& tile) { return to_utf8(tile.symbol); });
    const Tile* tile =
        by_symbol != rules_.tiles.end() ? &*by_symbol : vocabulary_.find_class(value.text());
    if (tile == nullptr || tile->symbol == no_symbol) {
      throw InputError(fmt::format(
          R"({} is no tile of the rules: define it in a rule file, or in the map's property "tiles")",
          quote(value.value)));
    }
    value.value = to_utf8(tile->symbol);
    add_setting(annotations, {Role::TileProperty, moment}, {std::move(value), nullptr}, false);
  }
}

/// Games use these words too: for a price, a weapon, or what an enemy turns into.
bool AnnotationReader::is_games_own(std::string_view key, const Property& property) const {
  const std::string text = property.text();
  if (key == "cost") return rules_.minimize != Objective::Cost;
  if (key == "fire" || key == "fireproof") return !to_flag(text) && text != "0" && text != "1";
  return key == "becomes" && property.members.empty() && text.find('=') == std::string::npos;
}

const Tile* AnnotationReader::find_mapped_tile(const FlatProperty& flat) const {
  char32_t symbol = flat.entry->symbol;
  if (flat.entry->kind == Kind::ByValue) {
    const auto found = flat.entry->by_value.find(to_lower(flat.property.text()));
    if (found == flat.entry->by_value.end()) return nullptr;
    symbol = found->second;
  } else if (flat.property.is_zero() && flat.property.type != "class") {
    return nullptr;
  }
  return &rules_.tiles[rules_.find_tile(symbol).value()];
}

std::optional<std::pair<Role, std::string>> AnnotationReader::classify(
    const FlatProperty& flat) const {
  const Property& property = flat.property;
  const std::string plain = plain_spelling(flat.key);
  if (flat.entry != nullptr && flat.entry->kind != Kind::Alias) return {{Role::Mapped, plain}};
  if (property.name == place_property) return {{Role::Placement, plain}};
  if (const auto key = keys_.find(plain)) {
    if (is_games_own(*key, property)) return std::nullopt;
    const bool is_collision = is_among(collision_keys, *key);
    // The name inside a class-typed property is not the name of a tile.
    if (is_unset(is_collision ? "solid" : *key, property) || (key == "name" && flat.is_member))
      return std::nullopt;
    return {{is_collision ? Role::Collision : Role::TileProperty, std::string(*key)}};
  }
  if (property.text().empty()) return std::nullopt;
  if (is_among(wall_hints, plain)) return {{Role::WallHint, plain}};
  if (plain.ends_with("color") || plain.ends_with("colour")) return {{Role::Colour, "color"}};
  if (flat.entry == nullptr) check_spelling(property);
  if (property.type == "color") return {{Role::Colour, plain}};
  return std::nullopt;
}

/// A near miss counts only if its value would suit the key: `goals = 3` is the game's own.
void AnnotationReader::check_spelling(const Property& property) const {
  const auto key = keys_.find_near_miss(property.name);
  if (!key || key == "name" || is_games_own(*key, property)) return;
  try {
    Tile tile;
    apply_property(tile, is_among(collision_keys, *key) ? "solid" : *key, property);
  } catch (const InputError&) {
    return;
  }
  refuse_near_miss(property, *key);
}

}  // namespace tilesolve::tiled
