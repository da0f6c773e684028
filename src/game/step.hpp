// The step function: the rules of one move, and so the definition of the game. A move is its legs
// (leg.hpp), then a tick, and then the test for a win. It is a template over a world (world.hpp).
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

#include "game/leg.hpp"

namespace tilesolve {

/// Moves the piece that stands on one cell.
template <typename World, typename Observer>
class Step {
 public:
  Step(World& world, Cell from, Observer& observer)
      : world_(world), observer_(observer), cell_(from) {}

  /// In a classic world a move is one leg that costs 1, and a tick changes nothing.
  [[gnu::always_inline]] MoveResult run(Direction heading)
    requires ClassicWorld<World>
  {
    Leg leg(world_, cell_, heading, observer_);
    const Ending ending = leg.run();
    if (ending == Ending::NoMove) return {ending};
    cell_ = leg.cell();
    Cost cost = leg.cost();
    cost.moves = cost.cost = 1;
    return {ending == Ending::Rested ? test_win() : ending, cost};
  }

  /// `kind` is the move's place in `Rules::movement`. If it is no move after all, the world is left
  /// as the legs before the blocked one left it.
  MoveResult run(Move move, std::size_t kind)
    requires(!ClassicWorld<World>)
  {
    const MoveKind& rules = world_.rules().movement[kind];
    const std::optional<std::int64_t> turn = cost_of_turn(move.direction);
    is_cut_short_ = true;
    if (move.direction.is_wait() && cell_ != world_.hero()) return {Ending::NoMove};
    if (rules.uses && world_.used(kind) >= *rules.uses) return refuse(Kind::OutOfUses, move);
    if (!turn) return refuse(Kind::CannotTurn, move);

    const bool is_turning = turns_hero(move.direction);
    Cost cost{.moves = 1, .cost = rules.cost + *turn};
    Ending ending = run_legs(move, cost);
    if (ending == Ending::NoMove) return {ending};
    if (rules.uses) world_.use(kind);
    if (is_turning) world_.face(move.direction);
    if (ending == Ending::Rested && world_.level().evolution() != nullptr) ending = tick(move);
    return {ending == Ending::Rested ? test_win() : ending, cost};
  }

  /// Where the piece is.
  [[nodiscard]] Cell cell() const { return cell_; }
  /// Whether the move ended before its last leg, as any longer one with its step would.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

 private:
  using Kind = Event::Kind;

  [[nodiscard, gnu::always_inline]] Ending test_win() const {
    return meets_win_conditions(world_) ? Ending::Won : Ending::Rested;
  }

  [[nodiscard]] bool turns_hero(Offset step) const {
    return world_.rules().turns && !step.is_wait() && cell_ == world_.hero();
  }
  [[nodiscard]] std::optional<std::int64_t> cost_of_turn(Offset step) const {
    return turns_hero(step) ? world_.rules().turns->cost(world_.facing(), step) : 0;
  }

  Ending run_legs(Move move, Cost& cost) {
    Ending ending = Ending::Rested;
    int left = move.direction.is_wait() ? 0 : move.legs;
    if (left == 0) note(Kind::Waited, cell_, move);
    for (; left > 0 && ending == Ending::Rested; --left) {
      Leg leg(world_, cell_, move.direction, observer_);
      ending = leg.run();
      cell_ = leg.cell();
      cost += leg.cost();
    }
    cost.pushes = std::min<std::int64_t>(cost.pushes, 1);
    is_cut_short_ = left > 0 || ending == Ending::NoMove;
    return ending == Ending::Won && left > 0 ? Ending::NoMove : ending;
  }

  /// Returns `Rested` if every piece survives.
  Ending tick(Move move) {
    const Evolution& evolution = *world_.level().evolution();
    world_.set_time(evolution.phase_after(world_.phase()),
                    std::min(world_.spread() + 1, evolution.fire().last_spread()));
    if (evolution.ticks_stored_cells()) tick_stored_cells(evolution);
    Ending ending = Ending::Rested;
    world_.for_each_piece([&](Cell cell) {
      if (loses(ending)) return;
      // A start that is deadly for good harms no piece that stays on it.
      const bool may_change = world_.level().tile_at(cell).becomes_another();
      if (may_change && world_.has(cell, mechanic::deadly)) ending = Ending::Killed;
      if (burns(world_, cell)) ending = Ending::Burned;
      if (loses(ending)) note(Kind::Caught, cell, move);
    });
    return ending;
  }

  /// Lists them all afresh, in ascending order. Changing each in place would take quadratic time.
  void tick_stored_cells(const Evolution& evolution) {
    std::vector<Cell> cells;
    std::ranges::set_union(evolution.stored_cells_that_tick(), world_.replaced_cells(),
                           std::back_inserter(cells));
    std::vector<Replaced> after;
    for (const Cell cell : cells)
      after.push_back({cell, evolution.after_tick(world_.tile_id(cell))});
    world_.restore_tiles();
    for (const auto [cell, tile] : after) world_.set_tile(cell, tile);
  }

  MoveResult refuse(Kind why, Move move) {
    note(why, cell_, move);
    return {Ending::NoMove};
  }
  void note(Kind kind, Cell cell, Move move) {
    observer_(Event{.kind = kind, .cell = cell, .direction = move.direction, .from = cell});
  }

  World& world_;
  Observer& observer_;
  Cell cell_;
  bool is_cut_short_ = false;
};

}  // namespace tilesolve
