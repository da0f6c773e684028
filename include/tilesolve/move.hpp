#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// A cell that has another tile than on the level's board.
struct Replaced {
  Cell cell;
  TileId tile;

  auto operator<=>(const Replaced&) const = default;
};

/// All that can differ between two moments of one game. Items and gems follow from `changed`.
struct State {
  /// The hero's.
  Cell cell = 0;
  /// Stays 1 where lives are unlimited.
  std::int64_t lives = 1;
  /// The cells that were broken, opened, taken or have crumbled, in ascending order. A cracked cell
  /// with a pick-up is listed once that is taken, and has crumbled unless a piece is still on it.
  std::vector<Cell> changed;
  /// Helper 1 first.
  std::vector<Cell> helpers;
  /// Both in ascending order.
  std::vector<Cell> crates;
  std::vector<Cell> filled;
  /// Bit i is set if switches have flipped `Level::signals()[i]` an odd number of times.
  std::uint64_t switched = 0;
  /// The hero's, and only where the rules have `turns`.
  std::optional<Direction> facing;
  /// The hero has won by leaving the board from its cell.
  bool has_left = false;
  /// The ticks for which the fire has spread. It stays once the fire can get no further.
  std::uint32_t spread = 0;
  /// The ticks so far, wound back whenever the tiles that only tick repeat.
  std::uint32_t phase = 0;
  /// By kind of move, how many were made, if it has `uses`. Empty if no kind has.
  std::vector<std::int64_t> used;
  /// Of the cells that leaving can change, in ascending order. `tile_now` tells of any cell.
  std::vector<Replaced> replaced;

  auto operator<=>(const State&) const = default;

  [[nodiscard]] bool has_changed(Cell where) const;
  [[nodiscard]] bool has_piece_on(Cell where) const;
  [[nodiscard]] bool has_crate_on(Cell where) const;
  [[nodiscard]] bool is_filled(Cell where) const;
  [[nodiscard]] Cell cell_of(std::size_t piece) const {
    return piece == 0 ? cell : helpers[piece - 1];
  }
};

/// A gem or item under the hero or a helper is taken already.
State initial_state(const Level& level);
std::int64_t items_held(const Level& level, const State& state, const std::string& item);
/// The cell's tile at this moment. If the cell can change, what `place` put on it is left out.
TileId tile_now(const Level& level, const State& state, Cell cell);
bool is_burning(const Level& level, const State& state, Cell cell);
/// Whether a gem is there to take.
bool has_gem(const Level& level, const State& state, Cell cell);
std::size_t gems_left(const Level& level, const State& state);
/// The targets that hold no crate.
std::size_t targets_left(const Level& level, const State& state);
/// Whether the cell is a gate that is solid at this moment.
bool is_closed_gate(const Level& level, const State& state, Cell cell);
bool has_won(const Level& level, const State& state);

/// The moves as the level's reports write them: apart if any of its moves takes more than a letter.
std::string to_string(const Level& level, const Moves& moves);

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
  Burned,
};

constexpr bool loses(Ending ending) { return ending >= Ending::FellOff; }
/// Whether a solution may contain a move that ends so.
constexpr bool is_playable(Ending ending) { return ending <= Ending::Won; }

[[noreturn]] void refuse_total();

/// The sum of two totals. Throws InputError sooner than overflow.
inline std::int64_t add_totals(std::int64_t one, std::int64_t other) {
  if (one + other > maximum::total) refuse_total();
  return one + other;
}

/// The totals of one move or of many.
struct Cost {
  std::int64_t moves = 0;
  std::int64_t distance = 0;
  std::int64_t damage = 0;
  std::int64_t pushes = 0;
  /// Of the moves, their turns, and the tiles that were entered.
  std::int64_t cost = 0;

  bool operator==(const Cost&) const = default;
  Cost& operator+=(const Cost& more) {
    return *this = {moves + more.moves, distance + more.distance, add_totals(damage, more.damage),
                    pushes + more.pushes, add_totals(cost, more.cost)};
  }
  Cost& operator-=(const Cost& part);

  [[nodiscard]] std::int64_t operator[](Objective objective) const {
    if (objective == Objective::Moves) return moves;
    if (objective == Objective::Distance) return distance;
    if (objective == Objective::Cost) return cost;
    return objective == Objective::Damage ? damage : pushes;
  }
};

struct MoveResult {
  Ending ending = Ending::Rested;
  Cost cost;
};

/// One thing that happened during a move. The events of a move are all that an animation needs.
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
    /// Stopped by a fence on a side of this cell.
    Fenced,
    /// Flipped the switch on this cell.
    Switched,
    /// The crate on this cell starts to move. The next events of the `Crate` kinds are its journey.
    Pushed,
    CrateEntered,
    /// A crate is stopped by this cell or its fence. With no `Pushed` before it, it did not move.
    CrateBumped,
    /// The crate is gone: it fell into this cell or, if that is also `from`, off the board.
    CrateLost,
    /// The crate is gone, and has filled this cell.
    CrateFilled,
    /// The gates of one tile change together, and `cell` is the first of them.
    GateOpened,
    GateClosed,
    Waited,
    /// The piece has left this cell, which now has the tile whose id is `amount`. What a tick
    /// changes has no event: see `tile_now` and `is_burning`.
    Became,
    /// The hero left the board from this cell.
    Exited,
    /// At the tick, the piece on this cell burned or its tile became deadly. It may be any piece.
    Caught,
    /// Why it was no move: its kind is used up, or the hero may never turn so.
    OutOfUses,
    CannotTurn,
  };

  Kind kind;
  Cell cell;
  /// Where the piece was heading.
  Offset direction;
  /// Of damage or healing.
  std::int64_t amount = 0;
  /// Who acted: the piece with this number, or the crate that it pushed.
  std::uint8_t piece = 0;
  bool is_crate = false;
  /// Where that one was. It has gone from there to `cell` if `is_travel()`.
  Cell from = 0;

  [[nodiscard]] bool is_travel() const {
    return kind == Kind::Entered || kind == Kind::Teleported || kind == Kind::CrateEntered;
  }
  [[nodiscard]] bool is_gate_change() const {
    return kind == Kind::GateOpened || kind == Kind::GateClosed;
  }
};

/// Plays one move, and so defines the game. Adds to `events`, if given.
/// After a loss the state says where the piece was last, and must not be played on.
/// Throws InputError if the level has no such piece, or its rules no such move.
MoveResult play(const Level& level, State& state, Move move, std::vector<Event>* events = nullptr);

}  // namespace tilesolve
