#include "search/heuristic/crate_distances.hpp"

#include <algorithm>
#include <numeric>

namespace tilesolve {
namespace {

bool can_hold_crate(const CompiledLevel& game, Cell cell) {
  return game.slot_of(cell) != CompiledLevel::no_slot &&
         (!game.has(cell, mechanic::deadly) || game.has(cell, mechanic::fills | mechanic::becomes));
}

bool can_come_from_behind(const CompiledLevel& game, Cell cell, Direction direction) {
  const std::optional<Cell> behind = game.behind(cell, direction);
  return behind && game.is_open(*behind, direction) &&
         (*behind == game.root().cell || game.slot_of(*behind) != CompiledLevel::no_slot);
}

}  // namespace

/// Breadth-first search that pulls a crate away from the targets.
Array<Estimate> lone_pushes_to(const CompiledLevel& game, std::span<const Cell> targets,
                               Budget& budget) {
  Array<Estimate> pushes(game.slot_cells().size(), impossible, budget);
  // By slot, a bit for each direction in which a journey through it has been followed back.
  Array<std::uint8_t> followed(pushes.size(), 0, budget);
  Array<Cell> queue(budget);
  for (const Cell target : targets) {
    if (game.slot_of(target) == CompiledLevel::no_slot) continue;
    pushes[game.slot_of(target)] = 0;
    queue.push_back(target);
  }
  const CrateTravel travel = game.rules().crate_travel;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Estimate count = pushes[game.slot_of(queue[next])] + 1;
    for (const Direction direction : all_directions) {
      for (Cell cell = queue[next];
           can_hold_crate(game, cell) && can_come_from_behind(game, cell, direction);) {
        budget.spend(3);
        const auto bit = static_cast<std::uint8_t>(1U << index_of(direction));
        if ((followed[game.slot_of(cell)] & bit) != 0) break;
        followed[game.slot_of(cell)] |= bit;

        cell = game.ahead(cell, direction, -1);
        if (!can_hold_crate(game, cell)) break;
        if (can_come_from_behind(game, cell, direction) &&
            pushes[game.slot_of(cell)] == impossible) {
          pushes[game.slot_of(cell)] = count;
          queue.push_back(cell);
        }
        const bool slips = travel == CrateTravel::Ice && game.has(cell, mechanic::slippery);
        if (!slips && travel != CrateTravel::Slide) break;
      }
    }
  }
  return pushes;
}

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
    to_nearest_ =
        lone_pushes_to(game, game.slot_cells().first(game.crates_on_targets().size()), budget);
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
    const Array<Estimate> pushes = lone_pushes_to(game_, cells.subspan(target, 1), budget_);
    for (Square slot = 0; slot < static_cast<Square>(cells.size()); ++slot) {
      if (pushes[slot] != impossible)
        moves.set_distance(slot, target, static_cast<std::uint16_t>(pushes[slot]));
    }
  }
  for (Square slot = 0; slot < static_cast<Square>(cells.size()); ++slot) {
    budget_.spend(8);
    for (const Direction way : all_directions) {
      const Barrier barrier = game_.barrier(cells[slot], way);
      if ((barrier != Barrier::None && barrier != Barrier::Drop) ||
          !can_come_from_behind(game_, cells[slot], way))
        continue;
      // Nor is one where a pusher starts inside a wall.
      const auto square_at = [&](Cell cell) {
        return static_cast<Square>(std::min<std::uint32_t>(game_.slot_of(cell), fallen));
      };
      const Square to =
          barrier == Barrier::Drop ? fallen : square_at(game_.ahead(cells[slot], way));
      moves.add_shift(slot, index_of(way), {to, square_at(game_.ahead(cells[slot], way, -1))});
    }
  }
  return moves;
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
  auto& [lone_moves, freeze, matching, arrangement, alive, known, known_pushes] = *tests_;
  arrangement.assign(lone_moves.words(), 0);
  for (std::size_t i = 0; i < lone_moves.crate_count(); ++i) {
    const std::size_t square = i < crates_.size() ? crates_[i] : game_.slot_cells().size() + i;
    crates::toggle_crate(arrangement.data(), static_cast<crates::Square>(square));
  }
  known.recover();
  if (const std::optional<StateId> id = known.find(arrangement.data())) return known_pushes[*id];

  const std::optional<int> cost = is_frozen() ? std::nullopt : matching.cost_of(arrangement.data());
  known_pushes.truncate(known.size());
  known_pushes.push_back(cost ? static_cast<Estimate>(*cost) : impossible);
  known.insert(arrangement.data());
  if (cost) alive = arrangement;
  return known_pushes.back();
}

/// A new deadlock holds one of the crates that differ from an arrangement without one.
bool CrateDistances::is_frozen() const {
  const crates::Arrangement& arrangement = tests_->arrangement;
  bool is_deadlock = false;
  for (std::size_t word = 0; tests_freezing_ && word < arrangement.size(); ++word) {
    const Word moved = arrangement[word] & ~(tests_->alive.empty() ? 0 : tests_->alive[word]);
    crates::for_each_square(word, moved, [&](crates::Square crate) {
      is_deadlock = is_deadlock || tests_->freeze.is_deadlock(arrangement, crate);
    });
  }
  return is_deadlock;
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
