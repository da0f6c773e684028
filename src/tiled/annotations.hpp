// What a tile, object, layer or tileset says about itself: its class, and the properties that
// count.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tiled/mapping.hpp"
#include "tiled/project.hpp"
#include "tiled/spelling.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve::tiled {

/// Names a tile by its character, where its name is not enough.
inline constexpr std::string_view symbol_property = "tilesolve.tile";

/// Names a thing, such as "crate", to put on the cell just as a level's `place` does.
inline constexpr std::string_view place_property = "tilesolve.place";

/// What a property is read for.
enum class Role : std::uint8_t {
  /// It is one that a tile can have in a rule file.
  TileProperty,
  /// It is `collides` or a synonym.
  Collision,
  /// The rule file says that it stands for a tile.
  Mapped,
  /// It is `place_property`.
  Placement,
  /// It may tell keys and doors apart.
  Colour,
  /// It is the game's own, but may mark a wall, as `walkable` does.
  WallHint,
};

struct Setting {
  Property property;
  /// For a mapped property: the tile that its value stands for, if any.
  const Tile* tile = nullptr;
};

/// A name that may be a misspelling. It is an error only where nothing else gives a meaning.
struct Suspect {
  Element element;
  /// "classes", "names" or "layers", as in the [tiled] table.
  std::string_view part;
  std::string_view name;
  std::string_view intended;
};

struct Annotations {
  /// The tile that its class names, or that the rule file gives it.
  const Tile* tile = nullptr;
  std::string_view class_name;
  /// Its class, if neither the rules nor the project make anything of it.
  std::string_view unknown_class;
  /// Whether the rule file leaves it out of the level.
  bool is_skipped = false;
  std::optional<Suspect> suspect;
  /// By role, and then by the key or plain name.
  std::map<std::pair<Role, std::string>, Setting> settings;

  /// Takes from `base` whatever this does not say itself, in the order that Tiled does.
  void inherit(const Annotations& base);
  /// Removes the properties that come from the project.
  void drop_defaults();
  /// Returns null if the tile property is not set.
  [[nodiscard]] const Property* find(std::string_view key) const;
};

/// The wall that the class or layer name "collision" stands for.
const Tile& collision_wall();

/// The tiles of some rules, which must outlive it, by the words that a map may use for them.
class Vocabulary {
 public:
  explicit Vocabulary(const Rules& rules);
  Vocabulary(const Vocabulary&) = delete;

  [[nodiscard]] const Tile* find_class(std::string_view name) const;
  /// Returns the class that an unknown one may be a misspelling of.
  [[nodiscard]] std::optional<std::string_view> find_near_miss(std::string_view name) const;

 private:
  std::map<std::string, const Tile*> by_name_;
  std::map<std::string, const Tile*> by_plain_spelling_;
  std::vector<std::string> names_;
  Dictionary dictionary_;
};

/// Reads annotations. All that it is given must outlive it and them.
class AnnotationReader {
 public:
  AnnotationReader(const Rules& rules, Mapping& mapping, Project& project);

  /// Throws InputError for a misspelt property.
  Annotations read(const Element& element);
  /// The same, but without the project's defaults and enums.
  [[nodiscard]] Annotations read_without_project(const Element& element) const;
  /// The same as `read` for a layer or group, whose name counts too.
  Annotations read_layer(const Element& element);
  /// Lets an object's name stand in for its class, if neither it nor its tile has one, or if the
  /// [tiled] table has the name.
  void read_name(const Element& object, std::string_view name, const Annotations& of_tile,
                 Annotations& own) const;
  /// Returns what an entry of the [tiled] table puts in place of a class and properties.
  [[nodiscard]] Annotations read(const TiledEntry& entry) const;

 private:
  [[nodiscard]] Annotations read(const Element& element, std::vector<Property> properties) const;
  [[nodiscard]] Annotations read_class(const Element& element, std::string_view name) const;
  [[nodiscard]] const Tile* find_mapped_tile(const FlatProperty& flat) const;
  [[nodiscard]] std::optional<std::pair<Role, std::string>> classify(
      const FlatProperty& flat) const;
  void add_changes(Annotations& annotations, const std::string& key,
                   const Property& property) const;
  [[nodiscard]] bool is_games_own(std::string_view key, const Property& property) const;
  void check_spelling(const Property& property) const;

  const Rules& rules_;
  Mapping& mapping_;
  Project& project_;
  Vocabulary vocabulary_;
  /// The tile properties, and the synonyms of `collides`.
  Dictionary keys_;
};

}  // namespace tilesolve::tiled
