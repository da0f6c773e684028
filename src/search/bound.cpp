#include "search/bound.hpp"

#include <algorithm>
#include <bit>

namespace tilesolve {

TourBound::TourBound(const Level& level, const State& from, const Errands& errands,
                     Objective objective, Budget& budget)
    : errands_(errands),
      targets_(errands.cells.size() + 1),
      from_rest_(level.board().size() * targets_, &budget),
      rest_of_tour_(errands.cells.size() << errands.cells.size(), &budget) {
  const std::size_t count = errands.cells.size();
  std::vector<Estimate> between(count * targets_);
  RelaxedGame game(level, from, objective, budget);
  for (std::size_t target = 0; target < targets_; ++target) {
    target < count ? game.aim_at(errands.cells[target]) : game.aim_at_goals();
    for (Cell cell = 0; cell < level.board().size(); ++cell) {
      from_rest_[cell * targets_ + target] = game.from_rest(cell);
    }
    for (std::size_t errand = 0; errand < count; ++errand) {
      between[errand * targets_ + target] = game.from_entering(errands.cells[errand]);
    }
  }

  for (Errands::Set done = (Errands::Set{1} << count) - 1; done > 0; --done) {
    budget.spend(static_cast<std::int64_t>(count));
    for (Errands::Set left = done; left != 0; left &= left - 1) {
      const auto last = static_cast<std::size_t>(std::countr_zero(left));
      rest_of_tour_[done * count + last] = best_tour(&between[last * targets_], done);
    }
  }
}

Estimate TourBound::from(Cell cell, Errands::Set done) const {
  return best_tour(&from_rest_[cell * targets_], done);
}

Estimate TourBound::best_tour(const Estimate* legs, Errands::Set done) const {
  const std::size_t count = targets_ - 1;
  if (errands_.are_met_by(done)) return legs[count];
  Estimate best = impossible;
  for (Errands::Set left = ~done & ((Errands::Set{1} << count) - 1); left != 0; left &= left - 1) {
    const auto next = static_cast<std::size_t>(std::countr_zero(left));
    const Errands::Set then = done | Errands::Set{1} << next;
    best = std::min(best, add_estimates(legs[next], rest_of_tour_[then * count + next]));
  }
  return best;
}

Bound::Bound(const Level& level, const State& from, Objective objective, Budget& budget)
    : errands_(find_errands(level, from, budget)),
      lives_only_fall_(level.rules().lives && level.has([](const Tile& tile) {
        return tile.damage > 0;
      }) && !level.has([](const Tile& tile) { return tile.heal > 0; })) {
  for (const Objective total : {Objective::Moves, Objective::Distance, Objective::Damage}) {
    if (total == Objective::Moves || total == objective ||
        (total == Objective::Damage && lives_only_fall_)) {
      try {
        tours_[static_cast<std::size_t>(total)].emplace(level, from, errands_, total, budget);
      } catch (const LimitReached& limit) {
        // On a huge board a short search may still fit, unguided.
        if (limit.stop != Stop::Memory) throw;
      }
    }
  }
}

std::optional<Cost> Bound::from(const State& state) const {
  const Errands::Set done = errands_.done_in(state);
  std::array<Estimate, 3> totals{};
  for (std::size_t total = 0; total < totals.size(); ++total) {
    if (const auto& tour = tours_[total]) totals[total] = tour->from(state.cell, done);
    if (totals[total] == impossible) return std::nullopt;
  }
  const Cost least{totals[0], totals[1], totals[2]};
  if (lives_only_fall_ && least.damage >= state.lives) return std::nullopt;
  return least;
}

}  // namespace tilesolve
