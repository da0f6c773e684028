#include "tiled/map_settings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "formats/expect.hpp"
#include "formats/level_file.hpp"
#include "support/text.hpp"
#include "tiled/mapping.hpp"
#include "tiled/spelling.hpp"
#include "tiled/tile_properties.hpp"
#include "tiled/toml_value.hpp"

namespace tilesolve::tiled {
namespace {

/// Makes an array of the words in a text such as "goal, gems" or `["goal", "gems"]`.
toml::array split_words(std::string_view text) {
  constexpr std::string_view separators = " ,|[]\"'";
  toml::array words;
  for (std::size_t first = 0; (first = text.find_first_not_of(separators, first)) != text.npos;) {
    const std::string_view word = text.substr(first, text.find_first_of(separators, first) - first);
    words.push_back(word);
    first += word.size();
  }
  return words;
}

/// Games use these three words too, so a value of another form than ours gives nothing.
std::optional<toml::table> read_move_rule(std::string_view key, const std::string& text) {
  if (key == "facing") {
    const std::string way = to_lower(text) == "any" ? "any" : as_letters(text);
    const bool is_ours = way == "any" || (way.size() == 1 && direction_of(way.front()));
    return is_ours ? std::optional(toml::table{{key, way}}) : std::nullopt;
  }
  const bool is_toml = text.find('=') != std::string::npos;
  if (key == "turns") {
    if (to_lower(text) == "none") return toml::table{{key, "none"}};
    return is_toml || text.starts_with('{') ? std::optional(toml::table{{key, parse_table(text)}})
                                            : std::nullopt;
  }
  if (is_toml) return parse_toml("movement = " + text, "");
  toml::array kinds;
  for (const toml::node& word : split_words(to_lower(text))) {
    const std::string name = word.value_or("");
    if (std::ranges::count(named_steps(), name, &NamedSteps::name) == 0) return std::nullopt;
    kinds.push_back(toml::table{{"steps", name}});
  }
  return kinds.empty() ? std::nullopt : std::optional(toml::table{{key, kinds}});
}

/// Returns what follows the prefix, which may be in any letter case.
std::optional<std::string_view> after(std::string_view prefix, std::string_view name) {
  if (to_lower(name.substr(0, prefix.size())) != prefix) return std::nullopt;
  return name.substr(prefix.size());
}

/// Returns the field that a name such as "expect.moves" or "expectedMoves" stands for.
std::optional<std::string_view> expected_field(std::string_view name) {
  static const Dictionary fields(expect_keys());
  for (const std::string_view prefix : {"expect", "expected"}) {
    if (const auto key = fields.find(after(prefix, name).value_or(""))) return key;
  }
  // An unknown field is returned too, so that it is refused with "did you mean".
  for (const std::string_view prefix : {"expect.", "expect_", "expected."}) {
    if (const auto field = after(prefix, name)) return field;
  }
  return std::nullopt;
}

constexpr std::array<std::string_view, 2> base_keys{"extends", "rules"};

bool is_expect(std::string_view name) {
  return plain_spelling(name) == "expect" || plain_spelling(name) == "expected";
}

/// Spells a list, and any lists in it, as a TOML array of numbers.
std::string write_array(const Property& property) {
  if (property.type != "list") return property.text();
  std::string items;
  for (const Property& item : property.members) items += write_array(item) + ',';
  return '[' + items + ']';
}

std::vector<FlatProperty> flatten(std::vector<Property> properties, const TiledTable& table) {
  static const Dictionary rules(rule_keys);
  return Mapping(table).flatten(std::move(properties), [](const FlatProperty& flat) {
    return is_expect(flat.key) || rules.find(flat.key);
  });
}

/// Loads the rules that the properties name, if they name any.
std::optional<RuleSet> load_named_rules(const std::vector<FlatProperty>& properties,
                                        const Element& map, const ReadOptions& options) {
  static const Dictionary keys(base_keys);
  std::optional<RuleSet> named;
  for (const FlatProperty& flat : properties) {
    const Property& property = flat.property;
    if (!keys.find(flat.key) || property.text().empty() || (named && property.is_default()))
      continue;
    with_property(property, [&] {
      if (named) throw InputError("the map names its rules twice");
      if (options.rules) {
        throw InputError(
            fmt::format("this map names its own rules with {}, so --rules cannot be given",
                        quote(property.name)));
      }
      named = load_rule_set(property.text(), *options.source, map.document().file().parent_path());
    });
  }
  return named;
}

class SettingsReader {
 public:
  SettingsReader(MapSettings& settings, const Element& map) : settings_(settings), map_(map) {}

  /// Reads the property as `name`, and returns whether that is one of ours.
  bool read(std::string_view name, const Property& property) {
    static const Dictionary rules(rule_keys);
    if (const auto field = expected_field(name)) {
      expect_field(*field, property);
    } else if (is_expect(name)) {
      expect_all(property);
    } else if (const auto item = after("items.", name)) {
      carry(*item, property);
    } else if (const auto rule = rules.find(name)) {
      return set_rule(*rule, property);
    } else {
      return false;
    }
    return true;
  }

  /// Refuses a near miss, but only if its value would suit the key: `edges = "clamped"` does not.
  void check_spelling(const Property& property) const {
    static const Dictionary keys = [] {
      static std::vector<std::string> fields;
      for (const std::string_view field : expect_keys())
        fields.push_back(fmt::format("expect.{}", field));
      Dictionary all(rule_keys);
      all.add(base_keys);
      all.add(std::vector<std::string_view>(fields.begin(), fields.end()));
      return all;
    }();
    const auto key = keys.find_near_miss(property.name);
    if (key && !property.text().empty() && suits(*key, property)) refuse_near_miss(property, *key);
  }

  void finish() {
    if (!items_.empty()) set_rules(toml::table{{"items", items_}}, {}, settings_.rule_set.rules);
  }

 private:
  [[nodiscard]] bool suits(std::string_view key, const Property& property) const try {
    MapSettings scratch;
    if (std::ranges::count(base_keys, key) == 0)
      return SettingsReader(scratch, map_).read(key, property);
    load_rule_set(property.text(), map_.document().source(), map_.document().file().parent_path());
    return true;
  } catch (const InputError&) {
    return false;
  }

  /// Returns whether the property may set the key. A default gives way to what was set before it.
  bool claim(const std::string& key, const Property& property) {
    if (given_.insert(key).second) return true;
    if (property.is_default()) return false;
    throw InputError(fmt::format("{} is set twice", quote(key)));
  }

  bool set_rule(std::string_view key, const Property& property) {
    if (key == "movement" || key == "turns" || key == "facing") return set_move_rule(key, property);
    if (key == "items" && (property.type == "class" || property.type == "list")) {
      carry_all(property);
      return true;
    }
    // A game's own `win` or `push` is often a flag, a number or a sound. Ours are words.
    if ((key == "win" || key == "push") && !property.type.empty() && property.type != "string" &&
        property.type != "list" && property.custom_type.empty())
      return false;
    if (property.type == "class" || (property.type == "object" && !property.is_zero()))
      throw InputError(fmt::format("{} cannot be of the type {}", quote(key), property.type));
    std::string text = property.text();
    if (key == "tiles" && property.type == "list") {
      text.clear();
      for (const Property& line : property.members) text += line.text() + '\n';
    }
    if (text.empty() || property.type == "object") return false;
    toml::table table;
    if (key == "win") {
      table.insert(key, split_words(text));
    } else if (key != "items" && key != "tiles") {
      insert_value(table, key, text);
    } else if (text.find('=') != std::string_view::npos || text == "{}") {
      table.insert(key, parse_table(text));
    } else {
      return false;  // Games use these two words for lists of their own.
    }
    if (claim(std::string(key), property)) set_rules(table, {}, settings_.rule_set.rules);
    return true;
  }

  bool set_move_rule(std::string_view key, const Property& property) {
    const std::optional<toml::table> table = read_move_rule(key, property.text());
    if (table && claim(std::string(key), property)) set_rules(*table, {}, settings_.rule_set.rules);
    return table.has_value();
  }

  void carry(std::string_view item, const Property& property) {
    if ((items_.empty() && !claim("items", property)) ||
        (items_.contains(item) && property.is_default())) {
      return;
    }
    insert_value(items_, item, property.text());
    std::ignore = find_field(items_, item)->amount(0);
  }

  /// Takes a class with a count for each item, or a list that names each item once for each copy.
  void carry_all(const Property& property) {
    std::map<std::string, int> counts;
    for (const Property& member : property.members) {
      if (property.type == "class") {
        carry(member.name, member);
      } else if (member.text().empty()) {
        throw InputError(R"(each entry of the list "items" must be the name of an item)");
      } else {
        ++counts[member.text()];
      }
    }
    for (const auto& [item, count] : counts) {
      carry(
          item,
          {.value = std::to_string(count), .element = property.element, .origin = property.origin});
    }
  }

  void expect_all(const Property& property) {
    static const Dictionary fields(expect_keys());
    if (property.type == "class") {
      for (const Property& member : property.members)
        expect_field(fields.find(member.name).value_or(member.name), member);
    } else if (property.text().find_first_of("={") != std::string_view::npos) {
      expect(parse_table(property.text()), property);
    } else if (!property.text().empty()) {
      expect_field("status", property);
    }
  }

  void expect_field(std::string_view key, const Property& property) {
    // Each member of a class needs a default, so one that was left at zero expects nothing.
    if (property.is_default() && property.is_zero()) return;
    const std::string text = write_array(property);
    toml::table table;
    if (key == "name" || key == "solution" || key == "stuck_after") {
      table.insert(key, property.type == "list" ? property.text() : property.value);
    } else if (text.starts_with('[')) {
      table = parse_toml(fmt::format("{} = {}", toml_key(key), text), "");
    } else {
      insert_value(table, key, text);
    }
    expect(table, property);
  }

  void expect(const toml::table& table, const Property& property) {
    for (Expected& expected : read_expect(table)) {
      if (!claim("expect." + expected.field, property)) continue;
      expected.where = property.element.where();
      settings_.expect.push_back(std::move(expected));
    }
  }

  MapSettings& settings_;
  Element map_;
  std::set<std::string> given_;
  toml::table items_;
};

/// Finds the rules and the project, each of which can name the other.
void load_rules_and_project(MapSettings& settings, const Element& map, const ReadOptions& options) {
  RuleSet& set = settings.rule_set;
  set = load_rule_set(options.rules.value_or("standard"), *options.source);
  auto named = load_named_rules(flatten(own_properties(map), set.tiled), map, options);
  if (!named) {
    settings.project = std::make_unique<Project>(map.document(), set.tiled.project);
    named =
        load_named_rules(flatten(settings.project->properties_of(map), set.tiled), map, options);
    if (!named) return;
  }
  set = std::move(*named);
  settings.project = std::make_unique<Project>(map.document(), set.tiled.project);
}

}  // namespace

MapSettings read_settings(const Element& map, const ReadOptions& options) {
  MapSettings settings{default_name(map.document().file())};
  load_rules_and_project(settings, map, options);
  SettingsReader reader(settings, map);
  for (const FlatProperty& flat :
       flatten(settings.project->properties_of(map), settings.rule_set.tiled)) {
    const Property& property = flat.property;
    if (flat.entry != nullptr && flat.entry->kind != TiledEntry::Kind::Alias) continue;
    if (plain_spelling(flat.key) == "name" && !flat.is_member && !property.text().empty())
      settings.name = property.value;
    with_property(property, [&] {
      if (!reader.read(flat.key, property) && flat.entry == nullptr)
        reader.check_spelling(property);
    });
  }
  reader.finish();
  // Tiled sorts properties by name. Reports have an order of their own.
  std::ranges::sort(settings.expect, {}, [](const Expected& expected) {
    return std::ranges::find(expect_keys(), expected.field);
  });
  return settings;
}

}  // namespace tilesolve::tiled
