#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tilesolve/move.hpp"

namespace tilesolve {

struct PlayedMove {
  Offset direction;
  MoveResult result;
  /// Where the piece that moved was, and is.
  Cell from;
  Cell to;
  /// After the move.
  std::int64_t lives;
  std::vector<Event> events;
  std::uint8_t piece = 0;
  std::uint16_t legs = 1;

  [[nodiscard]] Move move() const { return {direction, piece, legs}; }
};

/// Plays one move as `play` does, and returns all that happened.
PlayedMove record_move(const Level& level, State& state, Move move);

enum class Verdict : std::uint8_t {
  Wins,
  /// Every move was played, and the game goes on.
  Unfinished,
  /// The last of `Replay::played` lost the game.
  Loses,
  /// The last of `Replay::played` was blocked at once.
  NoMove,
  /// The game was won with moves still to play.
  MovesAfterWin,
  /// The moves run past `max_moves`.
  TooLong,
};

/// What a replay records. With `LastMove`, its memory does not grow with the moves.
enum class Keep : std::uint8_t { EveryMove, LastMove };

struct Replay {
  Verdict verdict = Verdict::Unfinished;
  /// The moves that were kept, up to the one that settled the verdict.
  std::vector<PlayedMove> played;
  Cost cost;
  State state;

  /// How many moves were tried: those that count, and a last one that was blocked.
  [[nodiscard]] std::size_t tried() const {
    return static_cast<std::size_t>(cost.moves) + (verdict == Verdict::NoMove ? 1 : 0);
  }
  /// The move that is at fault, from 1, if one is.
  [[nodiscard]] std::optional<std::size_t> failed_move() const;
};

/// Whether two solutions of the level are as good as each other.
bool are_tied(const Level& level, const Cost& one, const Cost& other);

/// Plays the moves from the start. Throws InputError if the level does not have one of them, or
/// the helper that it names.
Replay replay(const Level& level, const Moves& moves, Keep keep = Keep::EveryMove);

/// The state after moves that are known to be playable from the start.
State state_after(const Level& level, std::span<const Move> moves);

}  // namespace tilesolve
