// `Game`, and the function that starts one.
#include <algorithm>
#include <map>
#include <new>
#include <vector>

#include "common/game_facts.hpp"
#include "module.hpp"
#include "results.hpp"

namespace tilesolve::python {
namespace {

/// Python's `Game`.
struct HeldGame {
  HeldLevel held;
  Game game{held.level(), Keep::LastMove};

  [[nodiscard]] const State& state() const { return game.record().state; }

  [[nodiscard]] RowColumn locate(Cell cell) const {
    const Point point = held.level().board().point_of(cell);
    return {point.y, point.x};
  }

  [[nodiscard]] std::vector<RowColumn> locate_all(const std::vector<Cell>& cells) const {
    std::vector<RowColumn> places(cells.size());
    std::ranges::transform(cells, places.begin(), [&](Cell cell) { return locate(cell); });
    return places;
  }

  [[nodiscard]] std::vector<RowColumn> closed_gates() const {
    std::vector<RowColumn> places;
    for (const Gate gate : game.gates()) {
      if (gate.is_closed) places.push_back(locate(gate.cell));
    }
    return places;
  }

  [[nodiscard]] std::map<RowColumn, std::string> tiles() const {
    std::map<RowColumn, std::string> symbols;
    for (const auto& [cell, symbol] : bindings::changed_tiles(game)) symbols[locate(cell)] = symbol;
    return symbols;
  }

  [[nodiscard]] std::vector<std::string> possible_moves() const {
    std::vector<std::string> moves;
    for (const auto& one : bindings::possible_moves(game)) moves.push_back(to_string({one.move}));
    return moves;
  }

  bool play(std::string_view text) {
    const Moves moves = read_moves(text);
    // One move is refused before it changes anything. Several are tried on a copy.
    std::optional<Game> trial = moves.size() > 1 ? std::optional(game) : std::nullopt;
    bool all_counted = true;
    for (const Move move : moves)
      all_counted &= (trial ? *trial : game).play(move).result.ending != Ending::NoMove;
    if (trial) game = std::move(*trial);
    return all_counted;
  }

  [[nodiscard]] std::string played() const { return to_string(held.level(), game.moves()); }
};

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
          "hero", [](Self self) { return self.locate(self.state().cell); }, "Its row and column.")
      .def_prop_ro(
          "helpers", [](Self self) { return self.locate_all(self.state().helpers); },
          "Helper 1 first.")
      .def_prop_ro("crates", [](Self self) { return self.locate_all(self.state().crates); })
      .def_prop_ro(
          "changed", [](Self self) { return self.locate_all(self.state().changed); },
          "The cells that were broken, opened or taken, or have crumbled.")
      .def_prop_ro(
          "filled", [](Self self) { return self.locate_all(self.state().filled); },
          "The holes that crates have filled.")
      .def_prop_ro("closed_gates", &HeldGame::closed_gates)
      .def_prop_ro("possible_moves", &HeldGame::possible_moves,
                   "The moves that would count now, those that lose among them.")
      .def_prop_ro(
          "has_left", [](Self self) { return self.state().has_left; },
          "Whether the hero has left the board, from its cell.")
      .def_prop_ro(
          "facing", [](Self self) { return bindings::facing_of(self.game); },
          nb::sig("def facing(self) -> typing.Literal['U', 'D', 'L', 'R'] | None"),
          "It is ``None`` unless the rules have turns, and while any way is straight on.")
      .def_prop_ro(
          "uses_left", [](Self self) { return bindings::uses_left(self.game); },
          "For each kind of move in the rules. It is ``None`` where there is no limit.")
      .def_prop_ro("tiles", &HeldGame::tiles,
                   "The cells that have become another tile, each with that tile's character.")
      .def_prop_ro("burning",
                   [](Self self) { return self.locate_all(bindings::burning_cells(self.game)); })
      .def_prop_ro(
          "lives", [](Self self) { return self.state().lives; },
          "It stays 1 where lives are unlimited.")
      .def_prop_ro(
          "items", [](Self self) { return self.game.items(); }, "How many of each item are held.")
      .def_prop_ro("gems_left",
                   [](Self self) { return gems_left(self.held.level(), self.state()); })
      .def_prop_ro("targets_left",
                   [](Self self) { return targets_left(self.held.level(), self.state()); })
      .def("__getstate__", [](Self self) { return std::pair(self.held.handle(), self.played()); })
      .def("__setstate__",
           [](HeldGame* self, const std::pair<LevelHandle, std::string>& state) {
             (new (self) HeldGame{HeldLevel(state.first)})->play(state.second);
           })
      .def("__repr__", [](Self self) {
        return nb::str("<Game: {}, after {!r}>")
            .format(name_of(self.game.standing()), self.played());
      });
}

}  // namespace

void add_game(nb::module_& module) {
  add_game_class(module);
  def(module, "start_game", +[](nb::handle level) { return HeldGame{HeldLevel(level)}; });
}

}  // namespace tilesolve::python
