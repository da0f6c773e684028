// One leg of a move: a piece sets off from rest, and goes on until it stops or loses.
//
// An *observer* is told of each event, once it has happened; with `Unobserved` all that code is
// compiled out.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "game/loop_finder.hpp"
#include "game/terrain.hpp"
#include "game/world.hpp"

namespace tilesolve {

struct Unobserved {
  void operator()(const Event& /*event*/) const {}
};

template <typename World, typename Observer>
class Leg {
 public:
  using Heading = World::Heading;

  Leg(World& world, Cell from, Heading heading, Observer& observer)
      : world_(world), observer_(observer), cell_(from), heading_(heading) {}

  /// `Won` is for leaving the board. No other win is tested here.
  [[gnu::always_inline]] Ending run() {
    const Ending ending = travel();
    world_.end_straight_run();
    const bool is_blocked = ending == Ending::Rested && !has_travelled() && cost_.pushes == 0;
    return is_blocked ? Ending::NoMove : ending;
  }

  /// Where the piece is.
  [[nodiscard]] Cell cell() const { return cell_; }
  [[nodiscard]] const Cost& cost() const { return cost_; }

 private:
  using Kind = Event::Kind;
  static constexpr bool is_classic = ClassicWorld<World>;
  using Loop = std::conditional_t<is_classic, LoopFinder<Direction>, ChangingLoopFinder>;

  [[gnu::always_inline]] Ending travel() {
    Loop loop;
    while (true) {
      const Barrier barrier = look_ahead(cell_, mechanic::stops_pieces);
      if (barrier != Barrier::None) return meet(barrier);
      const Cell next = world_.ahead(cell_, heading_);
      if (!clears_way_into(next)) return Ending::Rested;

      leave(loop);
      if (const Ending ending = enter(next); loses(ending)) return ending;

      // Both ends of a portal are the same ground, so `next` tells how the piece goes on.
      if (!world_.has(next, mechanic::carries)) return Ending::Rested;
      if (world_.has(next, mechanic::arrow | mechanic::portal)) {
        if (const auto arrow = world_.tile(next).arrow) heading_ = *arrow;
        if (loop.repeats(cell_, heading_, flipped_)) return Ending::NeverStops;
        world_.end_straight_run();
      } else if constexpr (is_classic && std::is_same_v<Observer, Unobserved>) {
        skip_plain_ice();
      }
    }
  }

  /// `half_solid` is the mechanic that stops the one who looks, a piece or a crate.
  [[nodiscard, gnu::always_inline]] Barrier look_ahead(Cell from, Mechanics half_solid) const {
    if constexpr (is_classic) {
      return world_.barrier(from, heading_);
    } else {
      const Level& level = world_.level();
      const Barrier fixed = heading_.is_straight()
                                ? world_.barrier(from, heading_)
                                : barrier_of_jump(level, level.board().point_of(from), heading_);
      if (fixed != Barrier::None) return fixed;
      const Cell next = world_.ahead(from, heading_);
      if (!world_.has(next, mechanic::solid | mechanic::one_way | half_solid)) return Barrier::None;
      const bool is_solid = world_.has(next, half_solid) || refuses(world_.tile(next), heading_);
      return is_solid ? Barrier::Tile : Barrier::None;
    }
  }

  [[gnu::always_inline]] Ending meet(Barrier barrier) {
    if constexpr (!is_classic) {
      if (barrier == Barrier::Border && world_.rules().edge == Edge::Exit &&
          cell_ == world_.hero() && meets_other_conditions(world_)) {
        ++cost_.distance;
        world_.leave_board();
        note(Kind::Exited, cell_);
        return Ending::Won;
      }
    }
    if (const auto cell = cell_of(barrier, cell_))
      note(barrier == Barrier::Tile ? Kind::Bumped : Kind::Fenced, *cell);
    return barrier == Barrier::Drop ? Ending::FellOff : Ending::Rested;
  }

  [[gnu::always_inline]] void leave([[maybe_unused]] Loop& loop) {
    if (world_.has(cell_, mechanic::crumbles)) change(Kind::Crumbled, cell_);
    if constexpr (!is_classic) {
      if (!world_.has(cell_, mechanic::on_leave)) return;
      const TileId before = world_.tile_id(cell_);
      const TileId after = world_.level().evolution()->after_leaving(before);
      world_.replace(cell_, after);
      loop.note_change(cell_, before, after);
      loop.check_distance(cost_.distance, world_.level().board().size());
      note(Kind::Became, cell_, after);
    }
  }

  /// Whether the piece goes on into the cell. It may push, break or open what is there.
  [[gnu::always_inline]] bool clears_way_into(Cell cell) {
    if (is_gate_closed(world_, cell) || world_.holds_piece(cell)) return bump(cell);
    if (world_.holds_crate(cell)) {
      if (has_travelled() || !Offset(heading_).is_straight()) return bump(cell);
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
    if constexpr (!is_classic) {
      if (world_.has(cell, mechanic::tile_cost))
        cost_.cost = add_totals(cost_.cost, world_.tile(cell).cost);
      if (burns(world_, cell)) return Ending::Burned;
    }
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
    const Barrier barrier = look_ahead(crate, mechanic::stops_crates);
    if (barrier != Barrier::None) {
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
  Heading heading_;
  /// The signals that this leg has flipped.
  std::uint64_t flipped_ = 0;
  Cost cost_;
};

}  // namespace tilesolve
