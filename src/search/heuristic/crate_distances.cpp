#include "search/heuristic/crate_distances.hpp"

#include <algorithm>

#include "search/distance.hpp"

namespace tilesolve {

CrateDistances::CrateDistances(const CompiledLevel& game, Budget& budget)
    : game_(game), budget_(budget), to_nearest_(budget) {
  const auto targets = game.slot_cells().first(game.crates_on_targets().size());
  to_nearest_ = pushes_to(targets);
  const std::size_t most = std::min<std::size_t>(32, (std::size_t{1} << 22) / game.size());
  for (const Cell& target : targets.first(std::min(targets.size(), most))) {
    to_each_.push_back(pushes_to({&target, 1}));
  }
}

bool CrateDistances::can_hold_crate(Cell cell) const {
  return game_.slot_of(cell) != CompiledLevel::no_slot &&
         (!game_.has(cell, mechanic::deadly) || game_.has(cell, mechanic::fills));
}

bool CrateDistances::can_come_from_behind(Cell cell, Direction direction) const {
  const std::optional<Cell> behind = game_.behind(cell, direction);
  return behind && game_.is_open(*behind, direction);
}

/// Breadth-first search that pulls a crate away from the targets.
Array<Estimate> CrateDistances::pushes_to(std::span<const Cell> targets) const {
  Array<Estimate> pushes(game_.slot_cells().size(), impossible, budget_);
  // By slot, a bit for each direction in which a journey through it has been followed back.
  Array<std::uint8_t> followed(pushes.size(), 0, budget_);
  Array<Cell> queue(budget_);
  for (const Cell target : targets) {
    pushes[game_.slot_of(target)] = 0;
    queue.push_back(target);
  }
  const CrateTravel travel = game_.rules().crate_travel;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Estimate count = pushes[game_.slot_of(queue[next])] + 1;
    for (const Direction direction : all_directions) {
      for (Cell cell = queue[next];
           can_hold_crate(cell) && can_come_from_behind(cell, direction);) {
        budget_.spend(3);
        const auto bit = static_cast<std::uint8_t>(1U << index_of(direction));
        if ((followed[game_.slot_of(cell)] & bit) != 0) break;
        followed[game_.slot_of(cell)] |= bit;

        cell = game_.ahead(cell, direction, -1);
        if (!can_hold_crate(cell)) break;
        if (can_come_from_behind(cell, direction) && pushes[game_.slot_of(cell)] == impossible) {
          pushes[game_.slot_of(cell)] = count;
          queue.push_back(cell);
        }
        const bool slips = travel == CrateTravel::Ice && game_.has(cell, mechanic::slippery);
        if (!slips && travel != CrateTravel::Slide) break;
      }
    }
  }
  return pushes;
}

/// Each target needs a crate of its own, so both of these are bounds: the sum over the targets of
/// the nearest crate's pushes, and the sum over the nearest crates of their nearest target's.
Estimate CrateDistances::estimate(const Word* state) const {
  crates_.clear();
  costs_.clear();
  game_.packer().for_each(state, game_.crates(), [&](Fact crate) {
    crates_.push_back(crate - game_.crates().first);
    costs_.push_back(to_nearest_[crates_.back()]);
  });
  budget_.spend(static_cast<std::int64_t>(crates_.size() * (to_each_.size() + 2) / 4));
  const std::size_t targets = game_.level().target_count();
  if (costs_.size() < targets) return impossible;
  if (costs_.size() > targets) {
    std::ranges::nth_element(costs_, costs_.begin() + static_cast<std::ptrdiff_t>(targets));
  }
  Estimate by_crates = 0;
  for (std::size_t i = 0; i < targets; ++i) by_crates = add_estimates(by_crates, costs_[i]);

  Estimate by_targets = 0;
  for (const Array<Estimate>& pushes : to_each_) {
    Estimate nearest = impossible;
    for (const std::uint32_t crate : crates_) nearest = std::min(nearest, pushes[crate]);
    by_targets = add_estimates(by_targets, nearest);
  }
  return std::max(by_crates, by_targets);
}

Estimate CrateDistances::steps_before_push(Cell hero) const {
  const Board& board = game_.level().board();
  const Point from = board.point_of(hero);
  int nearest = board.width() + board.height();
  for (const std::uint32_t crate : crates_) {
    nearest =
        std::min(nearest, manhattan_distance(from, board.point_of(game_.slot_cells()[crate])));
  }
  return static_cast<Estimate>(nearest - 1);
}

}  // namespace tilesolve
