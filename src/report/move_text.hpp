// Puts single moves in words.
#pragma once

#include <cstddef>
#include <string>

#include "report/board_text.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve {

/// What a win still needs besides a goal, such as "2 gems left to take". Empty if nothing.
std::string describe_what_is_left(const Level& level, const State& state);

/// Says how a move lost, or what stopped it: "the piece falls off the board from…".
std::string describe_ending(const Level& level, const PlayedMove& move, const State& after);

/// Describes the moves in a numbered list, and sets the first `played` apart as the player's own.
/// On a level with crates, the plain steps between two pushes share a line.
std::string list_moves(const Level& level, const Replay& route, Style style, std::size_t played);

}  // namespace tilesolve
