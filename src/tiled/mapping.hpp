// A rule file's [tiled] table applied to one map, and the advice in errors that points to it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled_table.hpp"
#include "tiled/properties.hpp"

namespace tilesolve::tiled {

/// A property that the table does not ignore, taken out of any class-typed property around it.
struct FlatProperty {
  Property property;
  /// Its name, or the name that the table says it stands for.
  std::string_view key;
  /// Null unless the table has its name.
  const TiledEntry* entry = nullptr;
  bool is_member = false;
};

/// Looks names up in the table, which must outlive it, whatever their letter case and separators.
class Mapping {
 public:
  explicit Mapping(const TiledTable& table);

  /// Each returns null if the table does not have the name.
  const TiledEntry* find_layer(std::string_view name);
  const std::map<std::uint32_t, TiledEntry>* find_tileset(std::string_view name);
  [[nodiscard]] const TiledEntry* find_class(std::string_view name) const;
  [[nodiscard]] const TiledEntry* find_name(std::string_view name) const;
  [[nodiscard]] const TiledEntry* find_property(std::string_view name) const;

  /// Replaces each class-typed property, or list of them, by its members, unless `is_leaf` accepts
  /// it whole. Explicit values come before defaults, and then an owner's own before members.
  [[nodiscard]] std::vector<FlatProperty> flatten(
      std::vector<Property> properties,
      const std::function<bool(const FlatProperty&)>& is_leaf) const;

  /// Describes the layers and tilesets that were never found, which the map may have renamed.
  [[nodiscard]] std::vector<std::string> list_unused() const;

 private:
  template <typename Value>
  struct Index {
    explicit Index(const std::map<std::string, Value>& entries);
    [[nodiscard]] const Value* find(std::string_view name) const;

    const std::map<std::string, Value>& exact;
    std::map<std::string, const Value*> by_plain_spelling;
  };

  Index<TiledEntry> layers_;
  Index<TiledEntry> classes_;
  Index<TiledEntry> names_;
  Index<TiledEntry> properties_;
  Index<std::map<std::uint32_t, TiledEntry>> tilesets_;
  std::set<const void*> used_;
};

/// Returns `add KEY = "VALUE" to the [tiled] table of a rule file`.
std::string advise_line(std::string_view key, std::string_view value);
/// The same for the key `part.name`.
std::string advise_line(std::string_view part, std::string_view name, std::string_view value);

/// Throws InputError at the property, with the line that marks it as the game's own.
[[noreturn]] void refuse_property(const Property& property, std::string_view cause,
                                  const std::string& missing_file = "");
/// The same for a property whose name looks like a misspelling of `key`.
[[noreturn]] void refuse_near_miss(const Property& property, std::string_view key);
/// Runs `action`, and hands any InputError that names no file to `refuse_property`.
void with_property(const Property& property, const std::function<void()>& action);

}  // namespace tilesolve::tiled
