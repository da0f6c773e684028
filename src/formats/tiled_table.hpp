// The [tiled] table of a rule file, which says what a map's names and tile ids mean.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace tilesolve {

/// What the table says about one layer, class, name, property or tile id.
struct TiledEntry {
  enum class Kind : std::uint8_t {
    /// It stands for the tile `symbol`.
    Tile,
    /// It is the game's own, and means nothing.
    Ignore,
    /// The layer, or everything of the class or name, is left out of the level.
    Skip,
    /// The property is another name for the property `key`.
    Alias,
    /// The property stands for the tile that `by_value` has for its value.
    ByValue,
  };

  Kind kind = Kind::Ignore;
  char32_t symbol = 0;
  std::string key;
  std::map<std::string, char32_t> by_value;
};

struct TiledTable {
  std::map<std::string, TiledEntry> layers;
  std::map<std::string, TiledEntry> classes;
  /// By the names of objects.
  std::map<std::string, TiledEntry> names;
  std::map<std::string, TiledEntry> properties;
  /// By tileset name, then by the id within it.
  std::map<std::string, std::map<std::uint32_t, TiledEntry>> tilesets;
  /// The tile of a cell that is empty on every layer.
  std::optional<char32_t> empty;
  /// The project file to use in place of the nearest one. An empty path stands for none.
  std::optional<std::filesystem::path> project;
};

struct RuleSet;
class TomlField;

/// Adds the entries of `table` to the set. Paths start from `folder`.
void apply_tiled_table(const TomlField& table, const std::filesystem::path& folder, RuleSet& set);

}  // namespace tilesolve
