#include "search/level/reduction.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve {

Reduction::Reduction(CompiledLevel& game)
    : game_(game),
      has_crates_(!game.root().crates.empty()),
      reached_(game.size(), false, game.budget_),
      queue_(game.budget_) {
  for (const CompiledItem& item : game.items()) items_.push_back({.can_be_held = item.carried > 0});
}

void Reduction::run() {
  flood();
  take_stock();
  for (Cell cell = 0; cell < game_.size(); ++cell) {
    game_.budget_.spend(1);
    reached_[cell] ? drop_idle_mechanics(cell) : wall_off(cell);
  }
}

/// Marks each cell that a piece or crate might enter, or a piece might break, if it could step in
/// any direction and never used up an item.
void Reduction::flood() {
  const auto start_from = [&](Cell cell) {
    reached_[cell] = true;
    queue_.push_back(cell);
  };
  start_from(game_.root().cell);
  std::ranges::for_each(game_.root().helpers, start_from);
  while (!queue_.empty()) spread_from(queue_.pop_back());
}

void Reduction::reach(Cell cell) {
  if (reached_[cell]) return;
  if (game_.has(cell, mechanic::breakable) && !has_run_up(cell)) return;
  if (game_.has(cell, mechanic::door)) {
    ItemUse& item = items_[game_.item_of(cell)];
    if (!item.can_be_held) return item.waiting.push_back(cell);
  }
  reached_[cell] = true;
  // A crate can fill a hole, and takes no damage.
  if (has_crates_ || !(game_.is_lethal(cell) || game_.has(cell, mechanic::deadly))) {
    queue_.push_back(cell);
  }
}

void Reduction::spread_from(Cell cell) {
  game_.budget_.spend(2);
  if (game_.has(cell, mechanic::gives)) {
    ItemUse& item = items_[game_.item_of(cell)];
    item.can_be_held = true;
    for (const Cell door : std::exchange(item.waiting, {})) reach(door);
  }
  game_.for_each_next(cell, [&](Cell next) { reach(next); });
}

void Reduction::take_stock() {
  for (Cell cell = 0; cell < game_.size(); ++cell) {
    if (!reached_[cell]) continue;
    reached_mechanics_ |= game_[cell].mechanics;
    if (game_.has(cell, mechanic::gate)) {
      gate_signals_ |= std::uint64_t{1} << game_.signal_of(cell, &Tile::gate);
    }
    if (game_.has(cell, mechanic::door)) {
      ItemUse& item = items_[game_.item_of(cell)];
      ++item.doors;
      if (game_.level().tile_at(cell).spends) ++item.spending_doors;
    }
  }
}

/// A cell that nothing enters never changes, so this loses no state.
void Reduction::wall_off(Cell cell) {
  CompiledCell& here = game_.cells_[cell];
  if (!here.mechanics.has_any(mechanic::solid)) {
    for (const Direction heading : all_directions) {
      const std::optional<Cell> behind = game_.behind(cell, heading);
      if (!behind) continue;
      Barrier& barrier = game_.cells_[*behind].barriers[index_of(heading)];
      if (barrier == Barrier::None) barrier = Barrier::Tile;
    }
  }
  // A crate that never moves may still cover a target or hold a plate down.
  const bool holds_crate = here.mechanics.has_any(mechanic::crate);
  const Mechanics kept = mechanic::crate | mechanic::target | mechanic::plate;
  here.mechanics = holds_crate ? here.mechanics & kept : mechanic::solid;
  here.fact = no_fact;
  here.barriers.fill(Barrier::Border);
}

void Reduction::drop_idle_mechanics(Cell cell) {
  using namespace mechanic;
  CompiledCell& here = game_.cells_[cell];
  if (here.mechanics.has_only(slippery | deadly)) return;
  const Rules& rules = game_.rules();
  const auto is_heeded = [&](const std::string& signal) {
    return (gate_signals_ >> game_.level().signal_index(signal) & 1U) != 0;
  };
  const Tile& tile = game_.level().tile_at(cell);
  const std::size_t item = game_.item_of(cell);

  // These leave no trace in a state.
  Mechanics idle = goal.when(!rules.win.goal) | target.when(!rules.win.targets) |
                   fills.when(!has_crates_) |
                   plate.when(here.mechanics.has_any(plate) && !is_heeded(tile.plate));
  // These do, so without them some states become one.
  const Mechanics recorded = gem.when(!rules.win.gems) |
                             heal.when(!reached_mechanics_.has_any(damage)) |
                             gives.when(here.mechanics.has_any(gives) && is_plentiful(item)) |
                             flips.when(here.mechanics.has_any(flips) && !is_heeded(tile.flips));
  here.mechanics = here.mechanics.without(idle | recorded);
  if (!here.mechanics.has_any(changes)) here.fact = no_fact;

  if (!here.mechanics.has_any(door) || has_crates_ || has_run_up(cell)) return;
  const ItemUse& use = items_[item];
  if (use.doors == 1 || use.spending_doors == 0 || is_plentiful(item)) here.fact = no_fact;
}

/// Whether what is carried at the root opens all the doors, in any order.
bool Reduction::is_plentiful(std::size_t item) const {
  const ItemUse& use = items_[item];
  return game_.items()[item].carried >= std::min(use.spending_doors + 1, use.doors);
}

/// Whether a piece that has already travelled can come up against the cell.
bool Reduction::has_run_up(Cell cell) const {
  return std::ranges::any_of(all_directions, [&](Direction heading) {
    const std::optional<Cell> behind = game_.behind(cell, heading);
    return behind && game_.has(*behind, mechanic::carries) && game_.is_open(*behind, heading) &&
           game_.level().tile_at(*behind).arrow.value_or(heading) == heading;
  });
}

}  // namespace tilesolve
