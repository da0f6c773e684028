#include "tiled/interpretation.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "support/text.hpp"
#include "tiled/tile_properties.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve::tiled {
namespace {

/// Whether the name of one tile would suit the other.
bool is_same_kind(const Tile& one, const Tile& other) {
  return one.start == other.start && one.goal == other.goal && one.solid == other.solid &&
         one.feature == other.feature && one.arrow == other.arrow && one.helper == other.helper &&
         one.crate == other.crate && one.target == other.target && one.fence == other.fence &&
         one.inverted == other.inverted && one.fire == other.fire;
}

/// Games use `target` for where a door leads, or what an enemy chases. On a switch or a plate it
/// may be meant as the link to a gate, so there it is read, and refused.
bool is_games_own_target(const std::string& key, const Property& property, const Tile& tile) {
  const std::string text = property.text();
  const bool is_flag = property.type != "object" && (to_flag(text) || text == "0" || text == "1");
  return key == "target" && !is_flag && tile.flips.empty() && tile.plate.empty();
}

void add_placement(Meaning& meaning, const Property& property) {
  const auto name = std::ranges::find(thing_names, to_lower(property.text()));
  if (name == thing_names.end()) {
    throw InputError(fmt::format("{} cannot be placed; {}", quote(property.text()),
                                 offer_choices(property.text(), thing_names)));
  }
  meaning = {.tile = {.symbol = no_symbol}, .is_placement = true};
  set(meaning.tile, static_cast<Thing>(name - thing_names.begin()), true);
}

/// Refuses properties that do not go together, and says how to mark one as the game's own.
void check_combination(const Tile& tile, const Annotations& annotations) {
  for (const auto& [key, has_subject] :
       {std::pair("spends", tile.has(Feature::Door)), std::pair("inverted", !tile.gate.empty()),
        std::pair("fills", tile.deadly)}) {
    const Property* property = annotations.find(key);
    if (property != nullptr && !has_subject) with_property(*property, [&] { check_tile(tile); });
  }
  try {
    check_tile(tile);
  } catch (const InputError& error) {
    if (annotations.tile == nullptr || annotations.class_name.empty()) throw;
    throw InputError(fmt::format("{}; if the class is the game's own, {}", error.cause(),
                                 advise_line("classes", annotations.class_name, "ignore")));
  }
}

/// Returns the tile that the properties change: the class, or else a mapped property's tile.
const Tile* base_tile(const Annotations& annotations) {
  if (annotations.tile != nullptr && !annotations.tile->is_ground()) return annotations.tile;
  const Setting* mapped = nullptr;
  for (const auto& [key, setting] : annotations.settings) {
    if (setting.tile == nullptr) continue;
    if (mapped != nullptr && mapped->tile != setting.tile) {
      refuse_property(setting.property,
                      fmt::format("the rules give {} and {} different tiles, and this has both",
                                  quote(mapped->property.name), quote(setting.property.name)));
    }
    mapped = &setting;
  }
  return mapped != nullptr ? mapped->tile : annotations.tile;
}

/// Returns the meaning even if it is plain floor.
Meaning build_meaning(const Annotations& annotations) {
  const Tile* base = base_tile(annotations);
  Meaning meaning{base != nullptr ? *base : Tile{.symbol = no_symbol}};
  Tile& tile = meaning.tile;
  bool collides = false;
  for (const auto& entry : annotations.settings) {
    const Role role = entry.first.first;
    const std::string& key = entry.first.second;
    const Property& property = entry.second.property;
    with_property(property, [&] {
      if (role == Role::Collision) collides = read_flag(property) || collides;
      if (role == Role::Colour) meaning.colours[key] = to_lower(property.text());
      if (role == Role::Placement) add_placement(meaning, property);
      // A class needs a default for each member, also for the things that are no doors.
      const bool is_idle = key == "spends" && property.is_default() && !tile.has(Feature::Door);
      if (role == Role::TileProperty && (base == nullptr || key != "name") && !is_idle &&
          !is_games_own_target(key, property, tile))
        meaning.pair += apply_property(tile, key, property);
    });
  }
  // In a game, doors, blocks and pick-ups collide too, and that does not make them walls.
  Tile bare = tile;
  bare.cost = 0;
  bare.fire = bare.fireproof = false;
  if (collides && bare.is_simple() && !is_placed_thing(tile)) tile.solid = true;
  const bool has_plain_item = tile.item == "key" || (base != nullptr && tile.item == base->item);
  if (tile.item.empty() || !has_plain_item) meaning.colours.clear();
  if (base != nullptr && !is_same_kind(tile, *base)) tile.name.clear();
  check_combination(tile, annotations);
  return meaning;
}

}  // namespace

bool is_plain_floor(const Tile& tile) { return behave_alike(tile, Tile{}); }

std::optional<Meaning> meaning_of(const Annotations& annotations) {
  if (annotations.tile == nullptr && annotations.settings.empty()) return std::nullopt;
  Meaning meaning = build_meaning(annotations);
  if (base_tile(annotations) != nullptr || !is_plain_floor(meaning.tile)) return meaning;
  // A bridge is drawn over a wall with `solid = false`.
  const Property* solid = annotations.find("solid");
  if (solid != nullptr && !solid->is_default()) return meaning;
  return std::nullopt;
}

void inherit_from_tileset(Annotations& own, const Annotations& tileset) {
  if (tileset.tile == nullptr && tileset.settings.empty() && !tileset.suspect) return;
  Annotations shared = tileset;
  const bool has_meaning = meaning_of(own).has_value();
  if (has_meaning) shared.tile = nullptr;
  std::erase_if(shared.settings, [&](const auto& entry) {
    const auto& [role, key] = entry.first;
    if (key == "name" || role == Role::Colour) return key == "name";
    // What has a meaning of its own takes only the kind of ground, so that a start is not solid.
    return has_meaning &&
           (entry.second.property.is_zero() || (key != "slippery" && key != "damage"));
  });
  // A tileset's values are defaults for its tiles, so its `solid = false` is no bridge.
  for (auto& [key, setting] : shared.settings) setting.property.origin = Origin::ClassDefault;
  if (!has_meaning) {
    // Nor do the neutral defaults of a tile's class overrule its tileset.
    std::erase_if(own.settings, [&](const auto& entry) {
      return entry.second.property.is_default() && entry.first.first == Role::TileProperty &&
             (shared.tile != nullptr || shared.settings.contains(entry.first));
    });
  }
  shared.class_name = own.class_name;
  own.inherit(shared);
}

Meaning meaning_from_layer(Annotations own, const Annotations& layer) {
  std::erase_if(own.settings, [](const auto& entry) {
    return entry.second.property.is_default() || entry.first.first == Role::Mapped;
  });
  if (base_tile(layer) != nullptr) own.tile = layer.tile;
  own.class_name = {};
  own.inherit(layer);
  return build_meaning(own);
}

bool denies_collision(const Annotations& annotations) {
  return std::ranges::any_of(annotations.settings, [](const auto& entry) {
    const auto& [role, key] = entry.first;
    const Property& property = entry.second.property;
    return (role == Role::Collision || (role == Role::TileProperty && key == "solid")) &&
           property.is_zero() && !property.is_default();
  });
}

void refuse_suspects(const Annotations& annotations) {
  if (const auto& suspect = annotations.suspect) {
    suspect->element.refuse(fmt::format(
        "the {} {} has no meaning; did you mean {}? If it is the game's own, {}; a "
        "tile's character in place of \"ignore\" gives it that meaning",
        suspect->part == "classes" ? "class" : suspect->part.substr(0, suspect->part.size() - 1),
        quote(suspect->name), quote(suspect->intended),
        advise_line(suspect->part, suspect->name, "ignore")));
  }
  for (const auto& [key, setting] : annotations.settings) {
    if (key.first != Role::WallHint) continue;
    const bool marks_floor = key.second == "walkable" || key.second == "passable";
    const std::string text = to_lower(setting.property.text());
    if (marks_floor ? text == "false" || text == "0" : text == "true" || text == "1") {
      refuse_property(setting.property,
                      fmt::format("{} = {} looks like the mark of a wall; did you mean \"solid\" = "
                                  "true?",
                                  quote(setting.property.name), text));
    }
  }
}

}  // namespace tilesolve::tiled
