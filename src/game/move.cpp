// The rules of a move. Every engine is held to what this file does.
#include "tilesolve/move.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace tilesolve {
namespace {

/// Brent's cycle finder. Nothing that changes during a move can alter the piece's path, only end
/// it, so a piece that comes back to a cell with the same heading would go round for ever.
class LoopFinder {
 public:
  bool repeats(Cell cell, Direction heading) {
    if (steps_ > 0 && cell == cell_ && heading == heading_) return true;
    if (std::has_single_bit(++steps_)) {
      cell_ = cell;
      heading_ = heading;
    }
    return false;
  }

 private:
  std::uint64_t steps_ = 0;
  Cell cell_ = 0;
  Direction heading_ = Direction::Up;
};

class Mover {
 public:
  Mover(const Level& level, State& state, Direction heading, std::vector<Event>* events)
      : level_(level),
        state_(state),
        events_(events),
        point_(level.board().point_of(state.cell)),
        heading_(heading),
        sorted_(std::ssize(state.changed)) {}

  MoveResult run() {
    const Ending ending = travel();
    sort_changes();
    cost_.moves = ending == Ending::NoMove ? 0 : 1;
    return {ending, cost_};
  }

 private:
  Ending travel() {
    LoopFinder loop;
    while (true) {
      const Point ahead = point_ + heading_;
      if (!level_.board().contains(ahead)) {
        return level_.rules().edge == Edge::Fall ? Ending::FellOff : stop();
      }
      const Cell cell = level_.board().cell_at(ahead);
      const Tile& tile = level_.tile_at(cell);
      if (is_blocked_by(cell, tile)) return stop();

      leave();
      point_ = ahead;
      if (const auto loss = enter(cell, tile)) return *loss;

      // Both ends of a portal are the same tile, so `tile` is still the one under the piece.
      if (!tile.arrow && !tile.slippery) return stop();
      if (!tile.arrow && tile.feature != Feature::Portal) continue;
      heading_ = tile.arrow.value_or(heading_);
      if (loop.repeats(state_.cell, heading_)) return Ending::NeverStops;
      sort_changes();
    }
  }

  /// Breaks a block or opens a door, where the piece can.
  bool is_blocked_by(Cell cell, const Tile& tile) {
    if (tile.solid || !tile.enter.contains(heading_)) {
      note(Event::Kind::Bumped, cell);
      return true;
    }
    if (tile.feature == Feature::Breakable && !has_changed(cell)) {
      has_travelled() ? change(Event::Kind::Broke, cell) : note(Event::Kind::Bumped, cell);
      return true;
    }
    if (tile.feature == Feature::Door && !has_changed(cell)) {
      const bool opens = !has_travelled() && items_held(level_, state_, tile.item) > 0;
      opens ? change(Event::Kind::Opened, cell) : note(Event::Kind::Bumped, cell);
      return !opens;
    }
    return false;
  }

  void leave() {
    if (level_.tile_at(state_.cell).feature == Feature::Crumbles) {
      change(Event::Kind::Crumbled, state_.cell);
    }
  }

  /// How the game is lost here, if it is.
  std::optional<Ending> enter(Cell cell, const Tile& tile) {
    state_.cell = cell;
    ++cost_.distance;
    note(Event::Kind::Entered, cell);
    if (tile.deadly) return Ending::Killed;
    if (tile.feature == Feature::Crumbles && has_changed(cell)) return Ending::FellThrough;

    if (tile.damage > 0) hurt(tile.damage);
    if (state_.lives == 0) return Ending::OutOfLives;
    if (tile.heal > 0) heal(tile.heal);

    const bool is_pickup = tile.feature == Feature::Gives || tile.feature == Feature::Gem;
    if (is_pickup && !has_changed(cell)) change(Event::Kind::Took, cell);
    if (tile.feature == Feature::Portal) {
      state_.cell = level_.far_end(cell);
      point_ = level_.board().point_of(state_.cell);
      note(Event::Kind::Teleported, state_.cell);
    }
    return std::nullopt;
  }

  void hurt(std::int64_t damage) {
    cost_ += {.damage = damage};
    if (level_.rules().lives) state_.lives -= std::min(damage, state_.lives);
    note(Event::Kind::Hurt, state_.cell, damage);
  }

  void heal(std::int64_t most) {
    const std::int64_t healed = std::min(most, level_.rules().lives.value_or(1) - state_.lives);
    state_.lives += healed;
    if (healed > 0) note(Event::Kind::Healed, state_.cell, healed);
  }

  [[nodiscard]] Ending stop() const {
    if (!has_travelled()) return Ending::NoMove;
    return has_won(level_, state_) ? Ending::Won : Ending::Rested;
  }

  [[nodiscard]] bool has_travelled() const { return cost_.distance > 0; }

  // A straight run meets no cell twice, so its changes are sorted in only when it ends. One by one,
  // a long slide would be quadratic.
  void change(Event::Kind kind, Cell cell) {
    state_.changed.push_back(cell);
    note(kind, cell);
  }

  [[nodiscard]] bool has_changed(Cell cell) const {
    return std::binary_search(state_.changed.begin(), state_.changed.begin() + sorted_, cell);
  }

  void sort_changes() {
    auto& cells = state_.changed;
    const auto fresh = cells.begin() + std::exchange(sorted_, std::ssize(cells));
    if (fresh == cells.end()) return;
    if (fresh + 1 == cells.end()) {
      std::rotate(std::lower_bound(cells.begin(), fresh, *fresh), fresh, cells.end());
    } else {
      std::sort(fresh, cells.end());
      std::inplace_merge(cells.begin(), fresh, cells.end());
    }
  }

  void note(Event::Kind kind, Cell cell, std::int64_t amount = 0) {
    if (events_ != nullptr) events_->push_back({kind, cell, heading_, amount});
  }

  const Level& level_;
  State& state_;
  std::vector<Event>* events_;
  Point point_;
  Direction heading_;
  /// How many of the changed cells are in order.
  std::ptrdiff_t sorted_;
  Cost cost_;
};

}  // namespace

MoveResult play(const Level& level, State& state, Direction direction, std::vector<Event>* events) {
  return Mover(level, state, direction, events).run();
}

}  // namespace tilesolve
