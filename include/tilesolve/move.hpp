#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// All that can differ between two moments of one game. Items and gems follow from `changed`.
struct State {
  Cell cell = 0;
  /// Stays 1 where lives are unlimited.
  std::int64_t lives = 1;
  /// The cells that were broken, opened, taken or have crumbled, in ascending order.
  std::vector<Cell> changed;

  bool operator==(const State&) const = default;

  [[nodiscard]] bool has_changed(Cell where) const;
};

State initial_state(const Level& level);
std::int64_t items_held(const Level& level, const State& state, const std::string& item);
std::size_t gems_left(const Level& level, const State& state);
bool has_won(const Level& level, const State& state);

/// How a move ended. Those from `FellOff` on lose the game.
enum class Ending : std::uint8_t {
  Rested,
  Won,
  /// Blocked at once: not a move, and nothing changed.
  NoMove,
  FellOff,
  Killed,
  FellThrough,
  OutOfLives,
  NeverStops,
};

constexpr bool loses(Ending ending) { return ending >= Ending::FellOff; }
/// Whether a solution may contain a move that ends so.
constexpr bool is_playable(Ending ending) { return ending <= Ending::Won; }

/// The sum of two totals. Throws InputError sooner than overflow.
std::int64_t add_totals(std::int64_t one, std::int64_t other);

/// The totals of one move or of many.
struct Cost {
  std::int64_t moves = 0;
  std::int64_t distance = 0;
  std::int64_t damage = 0;

  bool operator==(const Cost&) const = default;
  Cost& operator+=(const Cost& more);

  [[nodiscard]] std::int64_t operator[](Objective objective) const {
    if (objective == Objective::Moves) return moves;
    return objective == Objective::Distance ? distance : damage;
  }
};

struct MoveResult {
  Ending ending = Ending::Rested;
  Cost cost;
};

/// One thing that happened during a move, for explanations and pictures.
struct Event {
  enum class Kind : std::uint8_t {
    Entered,
    /// Stopped by this cell. The border gives no event.
    Bumped,
    Broke,
    Opened,
    Crumbled,
    Hurt,
    Healed,
    Took,
    /// `cell` is the portal's far end.
    Teleported,
  };

  Kind kind;
  Cell cell;
  /// Where the piece was heading.
  Direction direction;
  /// Of damage or healing.
  std::int64_t amount = 0;
};

/// Plays one move, and so defines the game. Adds to `events`, if given.
/// After a loss the state says where the piece was last, and must not be played on.
MoveResult play(const Level& level, State& state, Direction direction,
                std::vector<Event>* events = nullptr);

}  // namespace tilesolve
