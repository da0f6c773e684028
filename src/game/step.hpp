// The step function: the rules of one move, and so the definition of the game.
//
// It is a template over a *world*, which stores a board and a state and knows no rules. There are
// two. `LevelWorld` wraps the public `Level` and `State`, and `PackedWorld` wraps the compiled
// level and the packed states that searches use. An *observer* is told of each event, once it has
// happened; with `Unobserved` all that code is compiled out.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "game/mechanics.hpp"
#include "game/terrain.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve {

struct Unobserved {
  void operator()(const Event& /*event*/) const {}
};

template <typename World>
[[gnu::always_inline]] inline bool meets_win_conditions(const World& world) {
  const WinConditions& win = world.rules().win;
  return (!win.goal || world.has(world.hero(), mechanic::goal)) &&
         (!win.gems || world.has_all_gems()) && (!win.targets || world.covers_all_targets());
}

template <typename World>
bool is_signal_on(const World& world, std::size_t signal) {
  return world.is_switched(signal) != world.is_pressed(signal);
}

template <typename World>
bool signal_closes_gate(const World& world, Cell gate) {
  return is_signal_on(world, world.signal_of(gate, &Tile::gate)) == world.tile(gate).inverted;
}

template <typename World>
[[gnu::always_inline]] inline bool is_gate_closed(const World& world, Cell cell) {
  return world.has(cell, mechanic::gate) && signal_closes_gate(world, cell);
}

/// Brent's cycle finder. A piece that is back on a cell with the same heading and the same signals
/// would go round for ever: all else that a move changes can end its path, but not bend it.
class LoopFinder {
 public:
  bool repeats(Cell cell, Direction heading, std::uint64_t flipped) {
    const Visit visit{cell, heading, flipped};
    if (visits_ > 0 && visit == remembered_) return true;
    if (std::has_single_bit(++visits_)) remembered_ = visit;
    return false;
  }

 private:
  struct Visit {
    Cell cell;
    Direction heading;
    std::uint64_t flipped;

    bool operator==(const Visit&) const = default;
  };

  std::uint64_t visits_ = 0;
  Visit remembered_{};
};

/// Moves the piece that stands on one cell.
template <typename World, typename Observer>
class Step {
 public:
  Step(World& world, Cell from, Direction heading, Observer& observer)
      : world_(world), observer_(observer), cell_(from), heading_(heading) {}

  [[gnu::always_inline]] MoveResult run() {
    Ending ending = travel();
    world_.end_straight_run();
    if (ending == Ending::Rested && !has_travelled() && cost_.pushes == 0) return {Ending::NoMove};
    if (ending == Ending::Rested && meets_win_conditions(world_)) ending = Ending::Won;
    cost_.moves = 1;
    return {ending, cost_};
  }

  /// Where the piece is.
  [[nodiscard]] Cell cell() const { return cell_; }

 private:
  using Kind = Event::Kind;

  [[gnu::always_inline]] Ending travel() {
    LoopFinder loop;
    while (true) {
      if (const Barrier barrier = world_.barrier(cell_, heading_); barrier != Barrier::None) {
        if (const auto cell = cell_of(barrier, cell_))
          note(barrier == Barrier::Tile ? Kind::Bumped : Kind::Fenced, *cell);
        return barrier == Barrier::Drop ? Ending::FellOff : Ending::Rested;
      }
      const Cell next = world_.ahead(cell_, heading_);
      if (!clears_way_into(next)) return Ending::Rested;

      if (world_.has(cell_, mechanic::crumbles)) change(Kind::Crumbled, cell_);
      if (const Ending ending = enter(next); loses(ending)) return ending;

      // Both ends of a portal are the same ground, so `next` tells how the piece goes on.
      if (!world_.has(next, mechanic::carries)) return Ending::Rested;
      if (world_.has(next, mechanic::arrow | mechanic::portal)) {
        heading_ = world_.tile(next).arrow.value_or(heading_);
        if (loop.repeats(cell_, heading_, flipped_)) return Ending::NeverStops;
        world_.end_straight_run();
      } else if constexpr (std::is_same_v<Observer, Unobserved>) {
        skip_plain_ice();
      }
    }
  }

  /// Whether the piece goes on into the cell. It may push, break or open what is there.
  [[gnu::always_inline]] bool clears_way_into(Cell cell) {
    if (is_gate_closed(world_, cell) || world_.holds_piece(cell)) return bump(cell);
    if (world_.holds_crate(cell)) {
      if (has_travelled()) return bump(cell);
      return push(cell) && world_.rules().push == Push::Follow;
    }
    if (!is_shut(cell)) return true;
    if (world_.has(cell, mechanic::breakable)) {
      if (!has_travelled()) return bump(cell);
      change(Kind::Broke, cell);
      return false;
    }
    if (has_travelled() || !world_.holds_item_for(cell)) return bump(cell);
    change(Kind::Opened, cell);
    return true;
  }

  /// Whether the cell is a whole block or a closed door.
  [[nodiscard, gnu::always_inline]] bool is_shut(Cell cell) const {
    return world_.has(cell, mechanic::breakable | mechanic::door) && !world_.has_changed(cell);
  }
  [[nodiscard, gnu::always_inline]] bool is_pit(Cell cell) const {
    return world_.has(cell, mechanic::deadly) &&
           !(world_.has(cell, mechanic::fills) && world_.is_filled(cell));
  }
  [[nodiscard]] bool has_crumbled(Cell cell) const {
    return world_.has(cell, mechanic::crumbles) && world_.has_changed(cell);
  }

  /// Returns `Rested` if the piece survives.
  [[gnu::always_inline]] Ending enter(Cell cell) {
    travel_to(Kind::Entered, cell);
    ++cost_.distance;
    if (is_pit(cell)) return Ending::Killed;
    if (has_crumbled(cell)) return Ending::FellThrough;
    if (world_.has(cell, mechanic::damage) && !survives(world_.tile(cell).damage)) {
      return Ending::OutOfLives;
    }
    if (world_.has(cell, mechanic::heal)) heal(world_.tile(cell).heal);
    if (world_.has(cell, mechanic::pickup) && !world_.has_changed(cell)) change(Kind::Took, cell);
    if (world_.has(cell, mechanic::flips)) flip(world_.signal_of(cell, &Tile::flips));
    if (world_.has(cell, mechanic::portal)) teleport(world_.far_end(cell));
    return Ending::Rested;
  }

  bool survives(std::int64_t damage) {
    cost_.damage = add_totals(cost_.damage, damage);
    if (world_.rules().lives) world_.lives() -= std::min(damage, world_.lives());
    note(Kind::Hurt, cell_, damage);
    return world_.lives() > 0;
  }

  void heal(std::int64_t most) {
    const std::int64_t healed = std::min(most, world_.rules().lives.value_or(1) - world_.lives());
    world_.lives() += healed;
    if (healed > 0) note(Kind::Healed, cell_, healed);
  }

  void flip(std::size_t signal) {
    world_.flip(signal);
    flipped_ ^= std::uint64_t{1} << signal;
    note(Kind::Switched, cell_);
  }

  void teleport(Cell far_end) {
    if (world_.holds_piece(far_end) || world_.holds_crate(far_end)) return;
    travel_to(Kind::Teleported, far_end);
  }

  [[gnu::always_inline]] void skip_plain_ice() {
    const int cells = world_.plain_ice_ahead(cell_, heading_);
    if (cells == 0) return;
    cost_.distance += cells;
    move_to(world_.ahead(cell_, heading_, cells));
  }

  /// Plays the crate's whole journey. False if it cannot move at all.
  [[gnu::noinline]] bool push(Cell crate) {
    while (!is_crate_stopped(crate)) {
      if (std::exchange(cost_.pushes, 1) == 0) note_crate(Kind::Pushed, crate, crate);
      world_.remove_crate(crate);
      if (world_.barrier(crate, heading_) == Barrier::Drop) {
        note_crate(Kind::CrateLost, crate, crate);
        break;
      }
      const Cell from = std::exchange(crate, world_.ahead(crate, heading_));
      const bool is_swallowed = is_pit(crate) || has_crumbled(crate);
      if (!is_swallowed) world_.add_crate(crate);
      note_crate(Kind::CrateEntered, from, crate);
      if (is_swallowed) {
        const bool fills = is_pit(crate) && world_.has(crate, mechanic::fills);
        if (fills) world_.fill(crate);
        note_crate(fills ? Kind::CrateFilled : Kind::CrateLost, from, crate);
        break;
      }
      const CrateTravel travel = world_.rules().crate_travel;
      const bool slips = travel == CrateTravel::Ice && world_.has(crate, mechanic::slippery);
      if (!slips && travel != CrateTravel::Slide) break;
    }
    return cost_.pushes > 0;
  }

  bool is_crate_stopped(Cell crate) {
    if (const Barrier barrier = world_.barrier(crate, heading_); barrier != Barrier::None) {
      if (const auto cell = cell_of(barrier, crate)) note_crate(Kind::CrateBumped, crate, *cell);
      return barrier != Barrier::Drop;
    }
    const Cell next = world_.ahead(crate, heading_);
    const bool is_stopped = is_gate_closed(world_, next) || world_.holds_piece(next) ||
                            world_.holds_crate(next) || is_shut(next);
    if (is_stopped) note_crate(Kind::CrateBumped, crate, next);
    return is_stopped;
  }

  void move_to(Cell cell) {
    world_.move_piece(cell_, cell);
    cell_ = cell;
  }
  [[gnu::always_inline]] void travel_to(Kind kind, Cell cell) {
    const Cell from = cell_;
    move_to(cell);
    observer_(Event{.kind = kind, .cell = cell, .direction = heading_, .from = from});
  }
  void change(Kind kind, Cell cell) {
    world_.change(cell);
    note(kind, cell);
  }
  /// Always false, for the caller to return.
  bool bump(Cell cell) {
    note(Kind::Bumped, cell);
    return false;
  }
  /// The cell that has the barrier. The border is on none.
  [[nodiscard]] std::optional<Cell> cell_of(Barrier barrier, Cell from) const {
    if (barrier == Barrier::Border || barrier == Barrier::Drop) return std::nullopt;
    return barrier == Barrier::NearFence ? from : world_.ahead(from, heading_);
  }
  [[gnu::always_inline]] void note(Kind kind, Cell cell, std::int64_t amount = 0) {
    observer_(
        Event{.kind = kind, .cell = cell, .direction = heading_, .amount = amount, .from = cell_});
  }
  void note_crate(Kind kind, Cell from, Cell cell) {
    observer_(
        Event{.kind = kind, .cell = cell, .direction = heading_, .is_crate = true, .from = from});
  }
  [[nodiscard]] bool has_travelled() const { return cost_.distance > 0; }

  World& world_;
  Observer& observer_;
  Cell cell_;
  Direction heading_;
  /// The signals that this move has flipped.
  std::uint64_t flipped_ = 0;
  Cost cost_;
};

}  // namespace tilesolve
