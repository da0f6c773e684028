// A game in progress is a level, perhaps a position, and the moves made since.
#include <algorithm>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "common/game_facts.hpp"
#include "common/hints.hpp"
#include "play/move_events.hpp"
#include "play/values.hpp"

namespace tilesolve::js {
namespace {

Json last_move_json(const Game& game) {
  const Level& level = game.level();
  const PlayedMove& move = game.record().played.back();
  Offset heading = move.events.empty() ? move.direction : move.events.back().direction;
  const auto arrow = level.rules().tiles[tile_now(level, game.record().state, move.to)].arrow;
  if (arrow && move.result.cost.distance > 0) heading = *arrow;
  return {{"piece", move.piece},
          {"pieceName", describe_piece(level, move.piece)},
          {"events", events_of_last_move(level, game.record())},
          {"heading", to_string({heading})},
          {"isBlocked", move.result.ending == Ending::NoMove},
          {"hasTravelled", move.result.cost.distance > 0},
          {"fellOff", move.result.ending == Ending::FellOff},
          {"text", describe_last_move(game)}};
}

Json items_json(const Game& game) {
  Json items = Json::array();
  for (const auto& [name, count] : game.items())
    items.push_back({{"name", name}, {"count", count}});
  return items;
}

/// The cells that no longer look as they did at the start.
Json looks_json(const Replay& record) {
  const State& state = record.state;
  const bool fell_through =
      !record.played.empty() && record.played.back().result.ending == Ending::FellThrough;
  Json looks = Json::array();
  for (const Cell cell : state.changed) {
    // A cracked floor holds for as long as the piece that took its pick-up stays on it.
    const bool holds =
        state.has_piece_on(cell) && !(fell_through && cell == record.played.back().to);
    looks.push_back(Json::array({cell, holds ? "taken" : "changed"}));
  }
  for (const Cell cell : state.filled) looks.push_back(Json::array({cell, "filled"}));
  return looks;
}

Json gates_json(const Game& game) {
  Json gates = Json::array();
  for (const auto [cell, is_closed] : game.gates())
    gates.push_back({{"cell", cell}, {"isClosed", is_closed}});
  return gates;
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// A move that is blocked is left out.
Game played_game(const Call& call) {
  Game game = game_at(call, call.level().level);
  for (const Move move : read_moves(call.request.at("moves").get<std::string>())) game.play(move);
  return game;
}

Reply read_one_map(const Call& call) {
  const Level level = read_map(
      call.text, rules_of(call.request.at("level").at("rules").get_ref<const std::string&>()));
  return Reply::written("", map_of(level.board(), level.rules()));
}

Reply list_possible_moves(const Call& call) {
  Json list = Json::array();
  for (const auto& [move, to, standing] : bindings::possible_moves(played_game(call))) {
    list.push_back({{"move", to_string({move})},
                    {"piece", move.piece},
                    {"to", to},
                    {"standing", name_of(standing)}});
  }
  return list;
}

Reply play_moves(const Call& call) {
  const Game played = played_game(call);
  const Level& level = played.level();
  const Replay& record = played.record();
  const State& state = record.state;
  const WinConditions& win = level.rules().win;
  std::vector<Cell> pieces{state.cell};
  pieces.insert(pieces.end(), state.helpers.begin(), state.helpers.end());
  Json crates = Json::array();
  for (const Cell cell : state.crates)
    crates.push_back({{"cell", cell}, {"isOnTarget", level.tile_at(cell).target}});
  Json uses = Json::array();
  for (const auto left : bindings::uses_left(played)) uses.push_back(or_null(left));
  Json tiles = Json::array();
  for (const auto& [cell, symbol] : bindings::changed_tiles(played))
    tiles.push_back(Json::array({cell, symbol}));
  // A tile that a cell becomes may bring a gem.
  const std::size_t gems = gems_left(level, state);
  Json game{{"standing", name_of(played.standing())},
            {"played", to_string(level, played.moves())},
            {"position", bindings::position_of(played)},
            {"pieces", pieces},
            {"hasLeft", state.has_left},
            {"facing", or_null(bindings::facing_of(played))},
            {"usesLeft", uses},
            {"crates", crates},
            {"gates", gates_json(played)},
            {"looks", looks_json(record)},
            {"tiles", tiles},
            {"burning", bindings::burning_cells(played)},
            {"lives", state.lives},
            {"canBeHurt", level.has([](const Tile& tile) { return tile.damage > 0; })},
            {"items", items_json(played)},
            {"gems", win.gems ? std::max(level.gem_count(), gems) : 0},
            {"gemsLeft", win.gems ? gems : 0},
            {"targets", win.targets ? level.target_count() : 0},
            {"targetsLeft", win.targets ? targets_left(level, state) : 0},
            {"last", record.played.empty() ? Json() : last_move_json(played)}};
  game.update(Json::parse(to_json(level, record.cost)));
  return game;
}

[[gnu::constructor]] void add_play_commands() {
  commands().insert(
      {{"readMap", read_one_map}, {"play", play_moves}, {"possibleMoves", list_possible_moves}});
}

}  // namespace
}  // namespace tilesolve::js
