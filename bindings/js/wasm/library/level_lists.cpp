#include "library/level_lists.hpp"

#include <utility>

namespace tilesolve::js {
namespace {

/// Returns the name of the built-in rule set that these rules are, or else their text.
std::string spell_rules(const Rules& rules) {
  for (const BuiltInRules& built_in : built_in_rules()) {
    if (std::string name(built_in.name); *load_rules(name) == rules) return name;
  }
  return write_rules(rules);
}

}  // namespace

std::vector<NamedLevel> levels_of(const Json& list) {
  std::vector<NamedLevel> entries;
  for (const Json& level : list) {
    entries.push_back(level_of(level, level.at("map").get_ref<const std::string&>()));
    if (level.contains("expect")) entries.back().expect = bindings::expect_of(level.at("expect"));
  }
  return entries;
}

Json levels_json(std::span<const NamedLevel> entries) {
  Json list = Json::array();
  std::shared_ptr<const Rules> rules;
  std::string rules_text;
  for (const NamedLevel& entry : entries) {
    const Layout layout = layout_of(entry.level);
    if (std::exchange(rules, layout.rules) != layout.rules) rules_text = spell_rules(*rules);
    list.push_back({{"name", entry.name},
                    {"rules", rules_text},
                    {"map", map_of(layout.board, *rules)},
                    {"placed", placed_json(layout.placed)},
                    {"expect", bindings::expect_json(entry.expect)},
                    {"notes", entry.notes}});
  }
  return list;
}

}  // namespace tilesolve::js
