// Help for a player, and marks for an answer: a next move, the value of every move, and the move at
// which a game went wrong. All of it works for a level and for a puzzle in the user's own code.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tilesolve/puzzle.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

/// How long a hint goes on looking for a better win, counted from its start.
inline constexpr Seconds patience_of_a_hint{0.5};

/// A way on, which the outcome's `next_move()` starts if any win is known. The game keeps it as its
/// plan, so hints are instant while the player follows it, and following them always ends in a win.
Outcome hint(Game& game, const Limits& limits = {});
/// The same for `puzzle.after(moves)`. A puzzle shares its plans with its copies.
PuzzleOutcome hint(const Puzzle& puzzle, const Limits& limits = {});

template <typename Name>
struct BasicMoveValue {
  Name move;
  /// `Unsolvable` if there is no win after the move, and `Unknown` if a limit left that open.
  Status status = Status::Unknown;
  /// If solved: the best total that is left after it, and the moves of that win.
  std::int64_t total = 0;
  std::int64_t moves = 0;
};

using MoveValue = BasicMoveValue<Move>;
using PuzzleMoveValue = BasicMoveValue<std::string>;

/// One for each move that would count now, those that lose among them. They share the time limit.
std::vector<MoveValue> move_values(const Game& game, const Limits& limits = {});
std::vector<PuzzleMoveValue> move_values(const Puzzle& puzzle, const Limits& limits = {});

struct Labels {
  Outcome outcome;
  /// If it is solved: the values of all moves, before each move of the solution.
  std::vector<std::vector<MoveValue>> values;
};

/// Labels the levels side by side, each within the limits. 0 threads is one for each core.
std::vector<Labels> label(std::span<const Level* const> levels, const Limits& limits = {},
                          unsigned threads = 0);

/// The first move after which something holds, from 1. Both are empty if there is none.
struct FirstMove {
  std::optional<std::size_t> number;
  /// The limit that left it open.
  std::optional<Stop> stop;
};

/// The first of the moves that could be played after which there is no win. A move that loses is
/// one.
FirstMove first_fatal_move(const Level& level, const Moves& moves, const Limits& limits = {});
FirstMove first_fatal_move(const Puzzle& puzzle, const MoveNames& moves, const Limits& limits = {});
/// The first after which no win is best. `best` is the outcome from the start.
FirstMove first_wasted_move(const Level& level, const Moves& moves, const Outcome& best,
                            const Limits& limits = {});
FirstMove first_wasted_move(const Puzzle& puzzle, const MoveNames& moves, const PuzzleOutcome& best,
                            const Limits& limits = {});

}  // namespace tilesolve
