#include "search/heuristic/crate_distances.hpp"

#include <algorithm>
#include <numeric>

namespace tilesolve {

CrateDistances::CrateDistances(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      tests_freezing_(game.allows(technique::freeze_deadlocks)),
      to_nearest_(budget) {
  constexpr std::size_t most_crates = 128;
  const std::size_t crates = game.root().crates.size();
  if (crates >= game.level().target_count() && crates <= most_crates &&
      game.slot_cells().size() <= crates::most_squares) {
    tests_ = std::make_unique<Tests>(lone_moves(), budget);
  } else {
    to_nearest_ = pushes_to(game.slot_cells().first(game.crates_on_targets().size()));
  }
}

crates::LoneCrateMoves CrateDistances::lone_moves() const {
  using crates::Square;
  const std::span<const Cell> cells = game_.slot_cells();
  const std::size_t count = game_.root().crates.size();
  std::vector<Square> targets(game_.crates_on_targets().size());
  std::iota(targets.begin(), targets.end(), 0);
  // No crate is ever on the last square, which is where one goes that falls off the board.
  const auto fallen = static_cast<Square>(cells.size() + count);
  crates::LoneCrateMoves moves(fallen + 1, targets, count, budget_);
  for (const Square target : targets) {
    const Array<Estimate> pushes = pushes_to(cells.subspan(target, 1));
    for (Square slot = 0; slot < cells.size(); ++slot) {
      if (pushes[slot] != impossible)
        moves.set_distance(slot, target, static_cast<std::uint16_t>(pushes[slot]));
    }
  }
  for (Square slot = 0; slot < cells.size(); ++slot) {
    budget_.spend(8);
    for (const Direction way : all_directions) {
      const Barrier barrier = game_.barrier(cells[slot], way);
      if ((barrier != Barrier::None && barrier != Barrier::Drop) ||
          !can_come_from_behind(cells[slot], way))
        continue;
      // Nor is one where a pusher starts inside a wall.
      const auto square_at = [&](Cell cell) {
        return static_cast<Square>(std::min<std::uint32_t>(game_.slot_of(cell), fallen));
      };
      const Square to = barrier == Barrier::Drop ? fallen : square_at(game_.ahead(cells[slot], way));
      moves.add_shift(slot, index_of(way), {to, square_at(game_.ahead(cells[slot], way, -1))});
    }
  }
  return moves;
}

bool CrateDistances::can_hold_crate(Cell cell) const {
  return game_.slot_of(cell) != CompiledLevel::no_slot &&
         (!game_.has(cell, mechanic::deadly) || game_.has(cell, mechanic::fills));
}

bool CrateDistances::can_come_from_behind(Cell cell, Direction direction) const {
  const std::optional<Cell> behind = game_.behind(cell, direction);
  return behind && game_.is_open(*behind, direction) &&
         (*behind == game_.root().cell || game_.slot_of(*behind) != CompiledLevel::no_slot);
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

Estimate CrateDistances::estimate(const Word* state) const {
  crates_.clear();
  game_.packer().for_each(state, game_.crates(),
                          [&](Fact crate) { crates_.push_back(crate - game_.crates().first); });
  budget_.spend(std::ssize(crates_));
  if (crates_.size() < game_.level().target_count()) return impossible;
  return tests_ ? by_matching() : by_nearest_targets();
}

Estimate CrateDistances::by_matching() const {
  using crates::Square;
  auto& [lone_moves, freeze, matching, arrangement, known, pushes] = *tests_;
  arrangement.assign(lone_moves.words(), 0);
  for (std::size_t i = 0; i < lone_moves.crate_count(); ++i) {
    const std::size_t square = i < crates_.size() ? crates_[i] : game_.slot_cells().size() + i;
    crates::toggle_crate(arrangement.data(), static_cast<Square>(square));
  }
  if (arrangement == known) return pushes;

  bool is_frozen = false;
  for (std::size_t word = 0; tests_freezing_ && word < arrangement.size(); ++word) {
    // The crate that moved last is among those that differ from the arrangement before.
    const Word moved = arrangement[word] & ~(known.empty() || pushes == impossible ? 0 : known[word]);
    crates::for_each_square(word, moved, [&, &test = freeze, &now = arrangement](Square crate) {
      is_frozen = is_frozen || test.is_deadlock(now, crate);
    });
  }
  const std::optional<int> cost = is_frozen ? std::nullopt : matching.cost_of(arrangement.data());
  pushes = cost ? static_cast<Estimate>(*cost) : impossible;
  known.swap(arrangement);
  return pushes;
}

/// Each target needs a crate of its own, which takes at least the pushes to its nearest target.
Estimate CrateDistances::by_nearest_targets() const {
  costs_.clear();
  for (const std::uint32_t crate : crates_) costs_.push_back(to_nearest_[crate]);
  const auto end = costs_.begin() + static_cast<std::ptrdiff_t>(game_.level().target_count());
  std::ranges::nth_element(costs_, end);
  return std::accumulate(costs_.begin(), end, Estimate{0}, add_estimates);
}

}  // namespace tilesolve
