// `Game`, and the function that starts one.
#include <algorithm>
#include <map>
#include <new>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/game_facts.hpp"
#include "common/hints.hpp"
#include "held_game.hpp"

namespace tilesolve::python {
namespace {

const State& state_of(const HeldGame& self) { return self.game.record().state; }

RowColumn locate(const HeldGame& self, Cell cell) {
  const Point point = self.held.level().board().point_of(cell);
  return {point.y, point.x};
}

std::vector<RowColumn> locate_all(const HeldGame& self, const std::vector<Cell>& cells) {
  std::vector<RowColumn> places(cells.size());
  std::ranges::transform(cells, places.begin(), [&](Cell cell) { return locate(self, cell); });
  return places;
}

std::vector<RowColumn> closed_gates_of(const HeldGame& self) {
  std::vector<RowColumn> places;
  for (const Gate gate : self.game.gates()) {
    if (gate.is_closed) places.push_back(locate(self, gate.cell));
  }
  return places;
}

std::map<RowColumn, std::string> changed_tiles_of(const HeldGame& self) {
  std::map<RowColumn, std::string> symbols;
  for (const auto& [cell, symbol] : bindings::changed_tiles(self.game))
    symbols[locate(self, cell)] = symbol;
  return symbols;
}

std::vector<std::string> possible_moves_of(const HeldGame& self) {
  std::vector<std::string> moves;
  for (const auto& one : bindings::possible_moves(self.game))
    moves.push_back(to_string({one.move}));
  return moves;
}

nb::object position_dict(const HeldGame& self) {
  return nb::module_::import_("tilesolve._positions")
      .attr("read_position")(bindings::position_of(self.game).dump(),
                             self.held.level().board().width());
}

void add_game_class(nb::module_& module) {
  using Self = const HeldGame&;
  auto game =
      def_class<HeldGame>(module, "Game", "play()", "A game in progress. `play` starts one.");
  add_totals(game,
             [](Self self, Objective objective) { return self.game.record().cost[objective]; });
  def_method(
      game, "play", "moves",
      [](HeldGame& self, nb::handle moves) { return self.play(text_argument(moves, "moves")); },
      "def play(self, moves: str) -> bool",
      "Make these moves, and return whether they all counted.\n\n"
      "A move that is blocked at once changes nothing. One after the end raises `InputError`,\n"
      "and then none is made.");
  def_method(
      game, "copy", nullptr, [](Self self, nb::handle) { return self; }, "def copy(self) -> Game",
      "Return a game that goes on apart from this one.");
  game.def_prop_ro("level", [](Self self) { return self.held.handle(); })
      .def_prop_ro(
          "standing", [](Self self) { return name_of(self.game.standing()); },
          nb::sig("def standing(self) -> typing.Literal['playing', 'won', 'lost', 'out of moves']"))
      .def_prop_ro("played", &HeldGame::played, "The moves that counted.")
      .def_prop_ro(
          "last", [](Self self) { return to_python(describe_last_move(self.game)); },
          "What the last move did, in words.")
      .def_prop_ro(
          "hero", [](Self self) { return locate(self, state_of(self).cell); },
          "Its row and column.")
      .def_prop_ro(
          "helpers", [](Self self) { return locate_all(self, state_of(self).helpers); },
          "Helper 1 first.")
      .def_prop_ro("crates", [](Self self) { return locate_all(self, state_of(self).crates); })
      .def_prop_ro(
          "changed", [](Self self) { return locate_all(self, state_of(self).changed); },
          "The cells that were broken, opened or taken, or have crumbled.")
      .def_prop_ro(
          "filled", [](Self self) { return locate_all(self, state_of(self).filled); },
          "The holes that crates have filled.")
      .def_prop_ro("closed_gates", closed_gates_of)
      .def_prop_ro("possible_moves", possible_moves_of,
                   "The moves that would count now, those that lose among them.")
      .def_prop_ro(
          "has_left", [](Self self) { return state_of(self).has_left; },
          "Whether the hero has left the board, from its cell.")
      .def_prop_ro(
          "facing", [](Self self) { return bindings::facing_of(self.game); },
          nb::sig("def facing(self) -> typing.Literal['U', 'D', 'L', 'R'] | None"),
          "It is ``None`` unless the rules have turns, and while any way is straight on.")
      .def_prop_ro(
          "uses_left", [](Self self) { return bindings::uses_left(self.game); },
          "For each kind of move in the rules. It is ``None`` where there is no limit.")
      .def_prop_ro("tiles", changed_tiles_of,
                   "The cells that have become another tile, each with that tile's character.")
      .def_prop_ro("burning",
                   [](Self self) { return locate_all(self, bindings::burning_cells(self.game)); })
      .def_prop_ro(
          "lives", [](Self self) { return state_of(self).lives; },
          "It stays 1 where lives are unlimited.")
      .def_prop_ro(
          "items", [](Self self) { return self.game.items(); }, "How many of each item are held.")
      .def_prop_ro("gems_left",
                   [](Self self) { return gems_left(self.held.level(), state_of(self)); })
      .def_prop_ro("targets_left",
                   [](Self self) { return targets_left(self.held.level(), state_of(self)); })
      .def_prop_ro("position", position_dict, nb::sig("def position(self) -> Position"),
                   "What ``play(level, **position)`` takes to go on from here.")
      .def(
          "__eq__", [](Self self, Self other) { return self.game == other.game; },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"),
          "Whether they are in the same position of the same level, however they got there.")
      .def("__hash__", [](Self self) { return std::hash<Game>{}(self.game); })
      .def("__getstate__",
           [](Self self) {
             return std::pair(self.held.handle(), write_history(self.origin, self.game.moves()));
           })
      .def("__setstate__",
           [](HeldGame* self, const std::pair<LevelHandle, std::string>& state) {
             new (self) HeldGame(read_history(state.first, state.second));
           })
      .def("__repr__", [](Self self) {
        return nb::str("<Game: {}, after {!r}>")
            .format(name_of(self.game.standing()), self.played());
      });
}

}  // namespace

HeldGame::HeldGame(nb::handle level, std::string position)
    : held(level),
      origin(std::move(position)),
      game(origin.empty() ? Game(held.level(), Keep::LastMove)
                          : bindings::game_at(held.level(), bindings::Json::parse(origin))) {
  game.plans = make_plans();
}

bool HeldGame::play(std::string_view text) {
  const Moves moves = read_moves(text);
  // One move is refused before it changes anything. Several are tried on a copy.
  std::optional<Game> trial = moves.size() > 1 ? std::optional(game) : std::nullopt;
  bool all_counted = true;
  for (const Move move : moves)
    all_counted &= (trial ? *trial : game).play(move).result.ending != Ending::NoMove;
  if (trial) game = std::move(*trial);
  return all_counted;
}

std::string write_history(const std::string& origin, const Moves& moves) {
  return origin + (origin.empty() ? "" : "\n") + to_string(moves);
}

HeldGame read_history(nb::handle level, std::string_view history) {
  const std::size_t first_move = history.find('\n') + 1;
  HeldGame held(level, std::string(history.substr(0, first_move > 0 ? first_move - 1 : 0)));
  held.play(history.substr(first_move));
  return held;
}

HeldGame game_argument(nb::handle given, nb::handle moves) {
  const bool is_game = nb::isinstance<HeldGame>(given);
  HeldGame held = is_game ? nb::cast<const HeldGame&>(given) : HeldGame(given);
  if (!is_game) held.game.plans = bindings::plans_for(0);
  bindings::play_all(held.game, text_argument(moves, "moves"));
  return held;
}

void add_game(nb::module_& module) {
  add_game_class(module);
  def(
      module, "start_game", +[](nb::handle level, nb::handle position) {
        return HeldGame(level, std::string(text_argument(position, "position")));
      });
  def(
      module, "to_prompt", +[](nb::handle game, nb::handle moves) {
        return to_python(to_prompt(game_argument(game, moves).game));
      });
}

}  // namespace tilesolve::python
