#include "common/hints.hpp"

#include <map>
#include <mutex>

#include <nlohmann/json.hpp>

#include "common/game_facts.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::bindings {
namespace {

void require(bool holds, const char* field, const char* kind) {
  if (!holds) throw InputError(std::string("a position's ") + field + " must be " + kind);
}

std::int64_t amount_of(const Json& value, const char* field, const char* kind, std::int64_t most) {
  require(
      value.is_number_unsigned() && value.get<std::uint64_t>() <= static_cast<std::uint64_t>(most),
      field, kind);
  return value;
}

Cell cell_of(const Json& value, const char* field) {
  return static_cast<Cell>(
      amount_of(value, field, "a cell's number: row * width + column", UINT32_MAX));
}

/// Calls `read(part)` for each part of a list, and returns whether there is one.
bool read_list(Options& fields, const char* field, const std::function<void(const Json&)>& read) {
  const Json& list = fields.value(field);
  require(list.is_null() || list.is_array(), field, "a list");
  for (const Json& part : list) read(part);
  return !list.is_null();
}

void read_cells(Options& fields, const char* field, std::vector<Cell>& cells) {
  std::vector<Cell> given;
  if (read_list(fields, field, [&](const Json& cell) { given.push_back(cell_of(cell, field)); }))
    cells = std::move(given);
}

void read_extras(Options& fields, const Level& level, State& state) {
  const Rules& rules = level.rules();
  read_list(fields, "switched", [&](const Json& name) {
    const std::size_t signal = level.signal_index(name.is_string() ? name.get<std::string>() : "");
    require(signal < level.signals().size(), "switched", "signals that the level has");
    state.switched |= std::uint64_t{1} << signal;
  });
  if (const auto facing = fields.text("facing", "")) {
    state.facing = facing->size() == 1 ? direction_of(facing->front()) : std::nullopt;
    require(state.facing.has_value(), "facing", "U, D, L or R");
  }
  std::size_t kind = 0;
  const char* const uses = "what is left of each kind of move";
  const bool has_uses = read_list(fields, "usesLeft", [&](const Json& left) {
    require(kind < rules.movement.size() && left.is_null() == !rules.movement[kind].uses, "uses",
            uses);
    if (const auto most = rules.movement[kind].uses)
      state.used[kind] = *most - amount_of(left, "uses", uses, *most);
    ++kind;
  });
  require(!has_uses || kind == rules.movement.size(), "uses", uses);
  read_list(fields, "tiles", [&](const Json& pair) {
    require(pair.is_array() && pair.size() == 2 && pair[1].is_string(), "tiles",
            "cells, each with a character");
    const std::string_view symbol = pair[1].get_ref<const std::string&>();
    const Board tile = read_rows({&symbol, 1}, rules);
    require(tile.size() == 1, "tiles", "cells, each with a character");
    state.replaced.push_back({cell_of(pair[0], "tiles"), tile[0]});
  });
}

std::string write_values(const auto& values, auto name_of_move) {
  Json object = Json::object();
  for (const auto& value : values) {
    Json& left = object[name_of_move(value.move)];
    if (value.status == Status::Solved) left = value.total;
    if (value.status == Status::Unknown) left = "unknown";
  }
  return object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

Game game_at(const Level& level, const Json& position) {
  Options fields(position);
  State state = initial_state(level);
  if (const Json& hero = fields.value("hero"); !hero.is_null()) state.cell = cell_of(hero, "hero");
  read_cells(fields, "helpers", state.helpers);
  read_cells(fields, "crates", state.crates);
  read_cells(fields, "changed", state.changed);
  read_cells(fields, "filled", state.filled);
  const auto amount = [&](const char* field, std::int64_t usual) {
    const Json& value = fields.value(field);
    return value.is_null() ? usual
                           : amount_of(value, field, "a whole number from 0", maximum::amount);
  };
  state.lives = amount("lives", state.lives);
  const std::int64_t moves_made = amount("movesMade", 0);
  state.has_left = fields.flag("hasLeft") == true;
  read_extras(fields, level, state);
  const bool has_lost = fields.flag("hasLost") == true;
  fields.refuse_the_rest();
  // A piece that has lost may be where none can stand.
  Game game(level, has_lost ? initial_state(level) : std::move(state), has_lost ? 0 : moves_made,
            Keep::LastMove);
  if (has_lost) game.resign();
  return game;
}

Json position_of(const Game& game) {
  const Level& level = game.level();
  const State& state = game.record().state;
  Json position{{"hero", state.cell},
                {"helpers", state.helpers},
                {"crates", state.crates},
                {"changed", state.changed},
                {"filled", state.filled},
                {"lives", state.lives},
                {"movesMade", game.record().cost.moves}};
  for (std::size_t signal = 0; signal < level.signals().size(); ++signal) {
    if ((state.switched >> signal & 1U) != 0)
      position["switched"].push_back(level.signals()[signal]);
  }
  if (const auto facing = facing_of(game)) position["facing"] = *facing;
  if (!state.used.empty()) {
    for (const auto left : uses_left(game))
      position["usesLeft"].push_back(left ? Json(*left) : Json());
  }
  for (const auto [cell, tile] : state.replaced)
    position["tiles"].push_back(Json::array({cell, symbol_of(level, tile)}));
  if (state.has_left) position["hasLeft"] = true;
  if (game.standing() == Standing::Lost) position["hasLost"] = true;
  return position;
}

void play_all(Game& game, std::string_view moves) {
  std::size_t number = 0;
  for (const Move move : read_moves(moves)) {
    const auto refuse = [&](const char* why) {
      throw InputError("move " + std::to_string(number) + " " + why);
    };
    ++number;
    if (game.standing() == Standing::Won) refuse("comes after the win");
    if (game.standing() == Standing::OutOfMoves) refuse("is past the move limit");
    const Ending ending = game.play(move).result.ending;
    if (ending == Ending::NoMove) refuse("is blocked, so it is no move");
    if (loses(ending)) refuse("loses the game");
  }
}

std::shared_ptr<Plans> plans_for(std::uint64_t key) {
  constexpr std::size_t most_kept = 256;
  static std::mutex mutex;
  static std::map<std::uint64_t, std::shared_ptr<Plans>> kept{{0, make_plans()}};
  const std::scoped_lock lock(mutex);
  if (const auto found = kept.find(key); found != kept.end()) return found->second;
  if (kept.size() == most_kept) kept.erase(std::next(kept.begin()));
  return kept[key] = make_plans();
}

std::string values_json(const std::vector<MoveValue>& values) {
  return write_values(values, [](Move move) { return to_string({move}); });
}

std::string values_json(const std::vector<PuzzleMoveValue>& values) {
  return write_values(values, std::identity{});
}

}  // namespace tilesolve::bindings
