#pragma once

#include <string>
#include <string_view>

#include "results.hpp"

namespace tilesolve::python {

/// Python's `Game`.
struct HeldGame {
  HeldLevel held;
  /// The position that it started from, as JSON. It is empty for the level's start.
  std::string origin;
  Game game;

  explicit HeldGame(nb::handle level, std::string position = "");

  /// Returns whether the moves all counted.
  bool play(std::string_view text);
  [[nodiscard]] std::string played() const { return to_string(held.level(), game.moves()); }
};

/// For pickle: the moves, after a line with the origin if there is one. And back.
std::string write_history(const std::string& origin, const Moves& moves);
HeldGame read_history(nb::handle level, std::string_view history);

/// Takes a `Game` or a `Level`, and moves from there that must all count.
HeldGame game_argument(nb::handle given, nb::handle moves);

}  // namespace tilesolve::python
