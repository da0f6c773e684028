#include "tiled/mapping.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/toml_values.hpp"
#include "support/text.hpp"
#include "tiled/spelling.hpp"

namespace tilesolve::tiled {
namespace {

bool holds_classes(const Property& property) {
  return property.type == "class" || std::ranges::any_of(property.members, holds_classes);
}

}  // namespace

template <typename Value>
Mapping::Index<Value>::Index(const std::map<std::string, Value>& entries) : exact(entries) {
  for (const auto& [name, value] : entries) by_plain_spelling.emplace(plain_spelling(name), &value);
}

template <typename Value>
const Value* Mapping::Index<Value>::find(std::string_view name) const {
  if (exact.empty()) return nullptr;
  if (const auto same = exact.find(std::string(name)); same != exact.end()) return &same->second;
  const auto alike = by_plain_spelling.find(plain_spelling(name));
  return alike == by_plain_spelling.end() ? nullptr : alike->second;
}

Mapping::Mapping(const TiledTable& table)
    : layers_(table.layers),
      classes_(table.classes),
      names_(table.names),
      properties_(table.properties),
      tilesets_(table.tilesets) {}

const TiledEntry* Mapping::find_layer(std::string_view name) {
  const TiledEntry* entry = layers_.find(name);
  used_.insert(entry);
  return entry;
}

const std::map<std::uint32_t, TiledEntry>* Mapping::find_tileset(std::string_view name) {
  const auto* ids = tilesets_.find(name);
  used_.insert(ids);
  return ids;
}

const TiledEntry* Mapping::find_class(std::string_view name) const { return classes_.find(name); }

const TiledEntry* Mapping::find_name(std::string_view name) const { return names_.find(name); }

const TiledEntry* Mapping::find_property(std::string_view name) const {
  return properties_.find(name);
}

std::vector<FlatProperty> Mapping::flatten(
    std::vector<Property> properties,
    const std::function<bool(const FlatProperty&)>& is_leaf) const {
  std::vector<FlatProperty> flat;
  for (bool is_member = false; !properties.empty(); is_member = true) {
    for (Property& property : std::exchange(properties, {})) {
      const TiledEntry* entry = find_property(property.name);
      if (entry != nullptr && entry->kind == TiledEntry::Kind::Ignore) continue;
      const bool is_alias = entry != nullptr && entry->kind == TiledEntry::Kind::Alias;
      const std::string_view key = is_alias ? entry->key : property.name;
      FlatProperty next{std::move(property), key, entry, is_member};
      if (!holds_classes(next.property) || (entry != nullptr && !is_alias) || is_leaf(next)) {
        flat.push_back(std::move(next));
      } else {
        std::ranges::move(next.property.members, std::back_inserter(properties));
      }
    }
  }
  std::ranges::stable_partition(
      flat, [](const FlatProperty& each) { return !each.property.is_default(); });
  return flat;
}

std::vector<std::string> Mapping::list_unused() const {
  std::vector<std::string> unused;
  for (const auto& [name, entry] : layers_.exact) {
    if (!used_.contains(&entry)) unused.push_back("layer " + quote(name));
  }
  for (const auto& [name, ids] : tilesets_.exact) {
    if (!used_.contains(&ids)) unused.push_back("tileset " + quote(name));
  }
  return unused;
}

std::string advise_line(std::string_view key, std::string_view value) {
  return fmt::format("add {} = {} to the [tiled] table of a rule file", key, toml_string(value));
}

std::string advise_line(std::string_view part, std::string_view name, std::string_view value) {
  return advise_line(fmt::format("{}.{}", part, toml_key(name)), value);
}

void refuse_property(const Property& property, std::string_view cause,
                     const std::string& missing_file) {
  property.element.refuse(
      fmt::format("{}{} it is the game's own, {}", cause, cause.ends_with('?') ? " If" : "; if",
                  advise_line("properties", property.name, "ignore")),
      missing_file);
}

void refuse_near_miss(const Property& property, std::string_view key) {
  refuse_property(property, fmt::format("unknown property {}; did you mean {}?",
                                        quote(property.name), quote(key)));
}

void with_property(const Property& property, const std::function<void()>& action) try {
  action();
} catch (const InputError& error) {
  if (error.where().file.empty()) refuse_property(property, error.cause(), error.missing_file());
  throw;
}

}  // namespace tilesolve::tiled
