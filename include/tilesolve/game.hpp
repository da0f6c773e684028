#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tilesolve/replay.hpp"

namespace tilesolve {

enum class Standing : std::uint8_t { Playing, Won, Lost, OutOfMoves };

std::string_view name_of(Standing standing);

class Plans;

struct Gate {
  Cell cell;
  bool is_closed;
};

/// A game as a player plays it, one move at a time. Its copies share one copy of the level.
class Game {
 public:
  explicit Game(Level level, Keep keep = Keep::EveryMove)
      : level_(std::make_shared<const Level>(std::move(level))),
        record_(replay(*level_, {})),
        keep_(keep) {}

  /// Goes on from a position that your own game has kept, after so many moves. It sets the state's
  /// time from those, sorts its lists, and takes any pick-up under a piece. Throws InputError for a
  /// position that the level's pieces and tiles cannot be in.
  Game(Level level, State position, std::int64_t moves_made = 0, Keep keep = Keep::EveryMove);

  /// Whether they are in the same position of the same level, with as many moves left. All that
  /// have lost it are.
  bool operator==(const Game& other) const;

  /// A move that is blocked at once changes nothing, and does not count. Throws InputError if the
  /// game is over, or if the level has no such piece or move.
  const PlayedMove& play(Move move);
  /// Ends the game as lost.
  void resign() { record_.verdict = Verdict::Loses; }

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] Standing standing() const;
  /// The moves that counted.
  [[nodiscard]] const Moves& moves() const { return moves_; }
  /// How many are held of each item that the level has.
  [[nodiscard]] std::map<std::string, std::int64_t> items() const;
  /// In reading order.
  [[nodiscard]] std::vector<Gate> gates() const;
  /// The moves that counted, and after them the last one if it was blocked. With `Keep::LastMove`
  /// it has only the last of those.
  [[nodiscard]] const Replay& record() const { return record_; }

  /// What `hint` has found. Copies of the game share it.
  std::shared_ptr<Plans> plans;

 private:
  std::shared_ptr<const Level> level_;
  Replay record_;
  Keep keep_;
  Moves moves_;
};

}  // namespace tilesolve

template <>
struct std::hash<tilesolve::Game> {
  std::size_t operator()(const tilesolve::Game& game) const;
};
