// Results in the words that the program uses.
#pragma once

#include <string>

#include "tilesolve/game.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

/// Returns "solved in 4 moves", "unsolvable", or what is known and which limit was reached.
std::string summarize(const Level& level, const Outcome& outcome);

/// "helper 2", or "the hero". Where there is only one, it is "the piece".
std::string describe_piece(const Level& level, std::size_t piece);

/// Says all that the last move did. It is empty before the first.
std::string describe_last_move(const Game& game);

/// The position, the rules that matter to it and how to write moves, in plain words that need no
/// manual. `verify` reads the answers that it asks for.
std::string to_prompt(const Game& game);

}  // namespace tilesolve
