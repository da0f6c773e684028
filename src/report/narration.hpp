// The report folder turns results into what people and programs read: sentences (this file,
// move_text.hpp and analysis_text.hpp), boards for a terminal (board_text.hpp), JSON
// (json_report.hpp) and pictures (svg/). Every function returns text, and only the front ends print
// it.
//
// This file puts outcomes and replays in words.
#pragma once

#include <span>
#include <string>

#include "report/board_text.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

inline constexpr std::size_t most_moves_listed = 500;

/// Puts a cost in words, such as "4 moves". It adds the minimized total if that is not moves, and
/// the pushes of a level with crates.
std::string describe_cost(const Level& level, const Cost& cost);

/// Puts an outcome in one line: "solved in 4 moves", "unsolvable", or what is known and which limit
/// was reached.
std::string summarize_outcome(const Level& level, const Outcome& outcome, Style style);
/// The same with the moves of the best win that is known: "solved in 4 moves: LRRR".
std::string describe_outcome(const Level& level, const Outcome& outcome, Style style);

/// Writes a line with the moves as Sokoban's players do: in lower case, with capitals for pushes.
/// It is empty unless they push a crate, or if that form cannot name a helper or one of the moves.
std::string lurd_line(const Level& level, const State& from, const Moves& moves);

/// Says in one line that the moves win, or where and why they do not.
std::string describe_verdict(const Level& level, const Replay& record);

/// Draws a route as `draw_route` does, and then describes each move. Those that were `played`
/// before it are set apart as the player's own.
std::string explain_route(const Level& level, std::span<const Move> route, Style style,
                          std::span<const Move> played = {});

/// Shows the route, or says why there is none. The outcome is for the game after `played`.
std::string explain(const Level& level, const Outcome& outcome, Style style,
                    const Moves& played = {});

}  // namespace tilesolve
