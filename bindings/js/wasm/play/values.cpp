#include "play/values.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/hints.hpp"

namespace tilesolve::js {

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
  return {level.value("name", "level"), place(std::move(layout))};
}

Game game_at(const Call& call, const Level& level) {
  if (!call.request.contains("position")) return Game(level, Keep::LastMove);
  return bindings::game_at(level, call.request.at("position"));
}

Game game_of(const Call& call) {
  Game game = game_at(call, call.level().level);
  bindings::play_all(game, call.request.value("moves", ""));
  return game;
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
