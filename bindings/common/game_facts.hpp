// What both packages tell of a game, beside what `Game` has itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tilesolve/game.hpp"

namespace tilesolve::bindings {

/// A move that would count, and what it would lead to.
struct PossibleMove {
  Move move;
  /// Where its piece would be last.
  Cell to;
  Standing standing;
};

/// Piece by piece, in the order of the rules. A game that is over has none.
std::vector<PossibleMove> possible_moves(const Game& game);

/// "U", "D", "L" or "R", if the hero has a facing.
std::optional<std::string> facing_of(const Game& game);
/// For each kind of move. Empty where there is no limit.
std::vector<std::optional<std::int64_t>> uses_left(const Game& game);
/// The cells that have another tile than at the start, each with that tile's character.
std::vector<std::pair<Cell, std::string>> changed_tiles(const Game& game);
std::vector<Cell> burning_cells(const Game& game);

std::string symbol_of(const Level& level, TileId tile);

}  // namespace tilesolve::bindings
