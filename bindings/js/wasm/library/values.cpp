#include "library/values.hpp"

#include <algorithm>
#include <map>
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

bool is_rule_text(std::string_view rules) {
  return rules.empty() || rules.front() == '#' || rules.front() == '[' ||
         std::ranges::any_of(rules, [](char byte) { return byte == '=' || byte == '\n'; });
}

std::shared_ptr<const Rules> rules_of(const std::string& text) {
  if (!is_rule_text(text)) return load_rules(text);
  // A program passes the same text again and again, and parsing it takes longer than a small
  // search.
  constexpr std::size_t most_kept = 64;
  static std::map<std::string, std::shared_ptr<const Rules>> kept;
  if (const auto found = kept.find(text); found != kept.end()) return found->second;
  if (kept.size() == most_kept) kept.clear();
  return kept.emplace(text, read_rules(text)).first->second;
}

std::string map_of(const Board& board, const Rules& rules) {
  std::string map = write_map(board, rules);
  map.pop_back();
  return map;
}

Board board_of(std::string_view map, const Rules& rules) {
  std::vector<std::string_view> rows;
  rows.reserve(32);
  for (std::size_t start = 0; start <= map.size(); start += rows.back().size() + 1)
    rows.push_back(map.substr(start, map.find('\n', start) - start));
  return read_rows(rows, rules);
}

NamedLevel level_of(const Json& level, std::string_view map) {
  auto rules = rules_of(level.at("rules").get_ref<const std::string&>());
  Board board = board_of(map, *rules);
  Layout layout{std::move(rules), std::move(board)};
  if (level.contains("placed")) layout.placed = placed_of(level.at("placed"));
  NamedLevel entry{level.value("name", "level"), place(std::move(layout))};
  if (level.contains("expect")) entry.expect = bindings::expect_of(level.at("expect"));
  return entry;
}

std::vector<NamedLevel> levels_of(const Json& list) {
  std::vector<NamedLevel> entries;
  for (const Json& level : list)
    entries.push_back(level_of(level, level.at("map").get_ref<const std::string&>()));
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

std::vector<Placed> placed_of(const Json& list) {
  std::vector<Placed> placed;
  for (const Json& one : list) {
    const Point point{one.at("x"), one.at("y")};
    if (point.x != one.at("x") || point.y != one.at("y"))
      throw InputError("a placed thing's x and y must be whole numbers on the board");
    placed.push_back({bindings::thing_of(one.at("thing").get<std::string>()), point});
  }
  return placed;
}

Json placed_json(std::span<const Placed> placed) {
  Json list = Json::array();
  for (const auto& [thing, point] : placed)
    list.push_back({{"thing", name_of(thing)}, {"x", point.x}, {"y", point.y}});
  return list;
}

TileId tile_of(std::string_view symbol, const Rules& rules) {
  return read_rows({&symbol, 1}, rules)[0];
}

Json fault_json(const InputError& error) {
  const Location& where = error.where();
  Json fault{{"message", error.what()},
             {"reason", error.cause()},
             {"file", where.file},
             {"line", where.line},
             {"column", where.column}};
  if (!error.missing_file().empty()) fault["missingFile"] = error.missing_file();
  return fault;
}

}  // namespace tilesolve::js
