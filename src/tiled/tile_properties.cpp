#include "tiled/tile_properties.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "formats/tile_table.hpp"
#include "support/text.hpp"
#include "tiled/meaning.hpp"
#include "tiled/toml_value.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::tiled {
namespace {

enum class ValueKind : std::uint8_t { Flag, Amount, Name, Directions, Direction };

template <typename Value>
void set(Tile& tile, std::string_view key, Value value) {
  set_property(tile, fields_of(toml::table{{key, value}}).front());
}

template <typename Value>
bool accepts(std::string_view key, Value value) try {
  Tile tile;
  set(tile, key, value);
  return true;
} catch (const InputError&) {
  return false;
}

/// Asks the property table what a key takes, so that a new row there needs no change here.
ValueKind kind_of(std::string_view key) {
  if (accepts(key, true)) return ValueKind::Flag;
  if (accepts(key, 1)) return ValueKind::Amount;
  if (accepts(key, "a name")) return ValueKind::Name;
  return accepts(key, "UD") ? ValueKind::Directions : ValueKind::Direction;
}

ValueKind cached_kind_of(std::string_view key) {
  thread_local std::map<std::string, ValueKind, std::less<>> kinds;
  const auto known = kinds.find(key);
  return known != kinds.end() ? known->second : kinds.emplace(key, kind_of(key)).first->second;
}

bool is_line_of(std::string_view line, std::string_view key) {
  return line.substr(0, line.find(' ')) == key;
}

void unset(Tile& tile, std::string_view key) {
  if (!has_property(tile, key)) return;
  std::string others;
  for (const std::string& line : write_properties(tile)) {
    if (!is_line_of(line, key)) others += line + '\n';
  }
  tile = read_tile(tile.symbol, parse_toml(others, ""));
}

/// Whether it is the value "none" of an enum, which has no other way to say that it is not set.
bool is_none(const Property& property) {
  return !property.custom_type.empty() && to_lower(property.text()) == "none";
}

/// Refuses a value whose type does not fit, even if its text happens to.
void check_type(const Property& property, ValueKind kind, bool takes_object) {
  const auto refuse = [&](std::string_view what) {
    throw InputError(fmt::format("{} cannot be {}", quote(property.name), what));
  };
  if (property.type == "class") refuse("a class with no member that a tile can have");
  if (property.type == "file") refuse("a file");
  if (property.type == "object" && !takes_object) refuse("a reference to an object");
  if (property.members.size() > 1 && kind != ValueKind::Directions)
    refuse("a list of several values");
  if (property.type == "int" && !property.custom_type.empty() && kind != ValueKind::Name) {
    throw InputError(
        fmt::format("{} is value {} of the enum {}, which no .tiled-project file in "
                    "the map's folder or above has",
                    quote(property.name), quote(property.value), quote(property.custom_type)));
  }
  for (Property item : property.members) {
    item.name = property.name;
    check_type(item, kind, takes_object);
  }
}

}  // namespace

std::string as_letters(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> words{{{"up", "U"},
                                                                                 {"down", "D"},
                                                                                 {"left", "L"},
                                                                                 {"right", "R"},
                                                                                 {"north", "U"},
                                                                                 {"south", "D"},
                                                                                 {"west", "L"},
                                                                                 {"east", "R"},
                                                                                 {"all", "UDLR"},
                                                                                 {"any", "UDLR"},
                                                                                 {"none", ""}}};
  std::string letters;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(", |"));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    const auto known =
        std::ranges::find(words, to_lower(word), [](const auto& entry) { return entry.first; });
    letters += known == words.end() ? word : known->second;
  }
  return letters;
}

bool is_unset(std::string_view key, const Property& property) {
  if (property.type == "class") return false;
  if (property.type == "object") return property.is_zero();
  if (!property.text().empty() && !(property.is_default() && is_none(property))) return false;
  // A set of directions that was left empty on purpose has no direction in it.
  const bool is_set = property.type == "list" || !property.custom_type.empty();
  return !is_set || property.is_default() || cached_kind_of(key) != ValueKind::Directions;
}

bool read_flag(const Property& property) {
  check_type(property, ValueKind::Flag, false);
  const std::string text = property.text();
  if (text == "0" || text == "1" || is_none(property)) return text == "1";
  if (const auto flag = to_flag(text)) return *flag;
  throw InputError(
      fmt::format("{} must be true or false, not {}", quote(property.name), quote(text)));
}

std::string apply_property(Tile& tile, std::string_view key, const Property& property) {
  std::string text = property.type == "color" ? to_lower(property.text()) : property.text();
  if (text.size() > maximum::tiled_value_bytes) {
    throw InputError(fmt::format("the value of {} is longer than {} bytes", quote(key),
                                 maximum::tiled_value_bytes));
  }
  if (key == "name") {
    set(tile, key, text);
    return {};
  }
  if (key.starts_with("becomes.")) {
    set(tile, "becomes", toml::table{{key.substr(key.find('.') + 1), property.value}});
    return {};
  }
  if (key == "solid" && (to_lower(text) == "pieces" || to_lower(text) == "crates")) {
    set(tile, key, text);
    return {};
  }
  const ValueKind kind = key == "portal" ? ValueKind::Name : cached_kind_of(key);
  check_type(property, kind, kind == ValueKind::Name);
  if (property.type == "color" && text.size() == std::string_view("#rrggbb").size())
    text.insert(1, "ff");
  const auto flag = is_none(property) ? false : to_flag(text);
  if (key == "portal") {
    set(tile, key, flag.value_or(true));
    return flag ? "" : text;
  }
  // `fence = false` is no fence, but `enter = false` could mean either thing.
  const bool takes_flag = kind != ValueKind::Directions || (key == "fence" && flag == false);
  if (kind == ValueKind::Flag) {
    set(tile, key, read_flag(property));
  } else if (kind == ValueKind::Amount) {
    toml::table table;
    insert_value(table, key, text);
    set_property(tile, fields_of(table).front());
  } else if (!takes_flag || !flag) {
    set(tile, key, kind == ValueKind::Name ? text : as_letters(text));
  } else if (!*flag) {
    unset(tile, key);
  } else if (!has_property(tile, key)) {
    const std::string_view plain_name = key == "door" || key == "gives" ? "key" : plain_signal;
    set(tile, key, kind == ValueKind::Name ? plain_name : "U");
  }
  return {};
}

bool has_property(const Tile& tile, std::string_view key) {
  return std::ranges::any_of(write_properties(tile),
                             [&](const std::string& line) { return is_line_of(line, key); });
}

}  // namespace tilesolve::tiled
