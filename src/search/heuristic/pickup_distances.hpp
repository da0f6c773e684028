#pragma once

#include "search/heuristic/relaxed_game.hpp"
#include "search/heuristic/required_pickups.hpp"

namespace tilesolve {

/// The legs of a tour: relaxed costs to each of the first few required pick-ups and to the finish,
/// which is a goal, or anywhere if the rules ask for none. 4 bytes a cell for each.
class PickupDistances {
 public:
  PickupDistances(const RequiredPickups& pickups, std::size_t count, Objective total,
                  Budget& budget, Estimate toll = 0)
      : count_(count),
        from_rest_(pickups.game.size() * (count + 1), 0, budget),
        between_(count * (count + 1), 0, budget) {
    const CompiledLevel& game = pickups.game;
    const std::size_t targets = count + (game.rules().win.goal ? 1 : 0);
    if (targets == 0) return;
    RelaxedGame relaxed(game, total, budget, toll);
    for (std::size_t target = 0; target < targets; ++target) {
      target < count ? relaxed.aim_at(pickups.cells[target]) : relaxed.aim_at_goals();
      for (Cell cell = 0; cell < game.size(); ++cell) {
        from_rest_[cell * (count + 1) + target] = relaxed.from_rest(cell);
      }
      for (std::size_t pickup = 0; pickup < count; ++pickup) {
        between_[pickup * (count + 1) + target] = relaxed.from_entering(pickups.cells[pickup]);
      }
    }
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  /// Both by target, with the finish at `count()`.
  [[nodiscard]] const Estimate* from_cell(Cell cell) const {
    return &from_rest_[cell * (count_ + 1)];
  }
  [[nodiscard]] const Estimate* from_pickup(std::size_t pickup) const {
    return &between_[pickup * (count_ + 1)];
  }

 private:
  std::size_t count_;
  Array<Estimate> from_rest_;
  Array<Estimate> between_;
};

}  // namespace tilesolve
