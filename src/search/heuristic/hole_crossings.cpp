#include "search/heuristic/hole_crossings.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "search/heuristic/crate_distances.hpp"

namespace tilesolve {

bool HoleCrossings::applies_to(const CompiledLevel& game) {
  constexpr Cell most_cells = 4096;
  const std::size_t holes = game.filled_holes().size();
  return game.allows(technique::hole_crossings) && game.mechanics().has_any(mechanic::crate) &&
         game.size() <= most_cells && holes > 0 && holes <= 64;
}

HoleCrossings::HoleCrossings(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      holes_(game.cells_with(mechanic::fills)),
      goals_(game.cells_with(mechanic::goal)),
      links_(holes_.size()),
      in_reach_(game.slot_cells().size()),
      to_hole_(lone_pushes_to(game, holes_, budget)) {
  constexpr std::size_t most_gems = 8;
  for (const Cell cell : game.cells_with(mechanic::gem)) {
    if (game.has_needed_gem(cell) && !game.has(cell, mechanic::becomes) && gems_.size() < most_gems)
      gems_.push_back(cell);
  }
  find_rooms();
  for (std::size_t hole = 0; hole < holes_.size(); ++hole) {
    const Array<Estimate> pushes = lone_pushes_to(game, std::span(holes_).subspan(hole, 1), budget);
    for (std::size_t slot = 0; slot < pushes.size(); ++slot)
      in_reach_[slot] |= pushes[slot] == impossible ? 0 : Holes{1} << hole;
  }
}

void HoleCrossings::find_rooms() {
  const auto for_each_step = [&](auto visit) {
    for (Cell cell = 0; cell < game_.size(); ++cell) {
      const bool is_wall = game_.slot_of(cell) == CompiledLevel::no_slot;
      if ((is_wall || game_.is_lethal(cell)) && !game_.root().has_piece_on(cell)) continue;
      game_.for_each_next(cell, [&](Cell next) {
        if (!game_.is_lethal(next)) visit(cell, next);
      });
    }
    budget_.spend(4 * std::int64_t{game_.size()});
  };
  // A piece may start on an open hole, or come out of a portal onto one.
  const auto is_hole = [&](Cell cell) {
    return game_.has(cell, mechanic::fills) && !game_.has(cell, mechanic::portal) &&
           !game_.root().has_piece_on(cell);
  };
  for (Cell cell = 0; cell < game_.size(); ++cell) places_.push_back({cell});
  const auto room_of = [&](Cell cell) -> Place& {
    while (places_[cell].room != cell) cell = places_[cell].room = places_[places_[cell].room].room;
    return places_[cell];
  };
  for_each_step([&](Cell cell, Cell next) {
    if (!is_hole(cell) && !is_hole(next)) room_of(cell).room = room_of(next).room;
  });

  const auto bit_of = [&](Cell cell) {
    return is_hole(cell) ? Holes{1} << (game_.fill_fact(cell) - game_.filled_holes().first) : 0;
  };
  for_each_step([&](Cell cell, Cell next) {
    room_of(cell).holes |= bit_of(is_hole(cell) ? cell : next);
    room_of(next).holes |= bit_of(is_hole(next) ? next : cell);
  });
  for (Cell cell = 0; cell < game_.size(); ++cell) places_[cell] = room_of(cell);
  for_each_step([&](Cell cell, Cell next) {
    for (const auto& [hole, other] : {std::pair(cell, next), {next, cell}}) {
      if (is_hole(hole))
        links_[static_cast<std::size_t>(std::countr_zero(bit_of(hole)))] |= places_[other].holes;
    }
  });
}

Estimate HoleCrossings::estimate(const Word* state) const {
  const StatePacker& packer = game_.packer();
  const FactRange fills = game_.filled_holes();
  Holes filled = 0;
  packer.for_each(state, fills, [&](Fact fill) { filled |= Holes{1} << (fill - fills.first); });
  Holes fillable = 0;
  pushes_.clear();
  packer.for_each(state, game_.crates(), [&](Fact crate) {
    const std::size_t slot = crate - game_.crates().first;
    fillable |= in_reach_[slot];
    if ((in_reach_[slot] & ~filled) != 0) pushes_.push_back(std::max<Estimate>(to_hole_[slot], 1));
  });
  pieces_.assign(1, packer.hero(state));
  packer.for_each(state, game_.helpers(), [&](Fact helper) {
    pieces_.push_back(game_.slot_cells()[helper - game_.helpers().first]);
  });
  budget_.spend(std::ssize(pushes_) + std::ssize(gems_));

  std::size_t most = 0;
  holes_ahead_ = 0;
  const auto count = [&](Cell from, std::span<const Cell> others) {
    const int holes = holes_between(from, others, filled, fillable).value_or(1 << 16);
    holes_ahead_ += holes;
    most = std::max(most, static_cast<std::size_t>(holes));
  };
  if (game_.rules().win.goal) count(pieces_.front(), goals_);
  for (const Cell gem : gems_) {
    if (!packer.has(state, game_[gem].fact)) count(gem, pieces_);
  }
  if (most > pushes_.size()) return impossible;
  if (most > 0) std::ranges::sort(pushes_);
  pushes_.resize(most);
  return std::accumulate(pushes_.begin(), pushes_.end(), Estimate{0}, add_estimates);
}

std::optional<int> HoleCrossings::holes_between(Cell from, std::span<const Cell> others,
                                                Holes filled, Holes fillable) const {
  Holes ends = 0;
  for (const Cell other : others) {
    if (places_[other].room == places_[from].room) return 0;
    ends |= places_[other].holes;
  }
  Holes beside = places_[from].holes;
  Holes crossed = 0;
  int count = 0;
  while ((crossed & ends) == 0) {
    Holes next = beside & ~crossed & filled;
    if (next == 0) {
      next = beside & ~crossed & fillable;
      ++count;
    }
    if (next == 0) return std::nullopt;
    for (crossed |= next; next != 0; next &= next - 1)
      beside |= links_[static_cast<std::size_t>(std::countr_zero(next))];
  }
  return count;
}

}  // namespace tilesolve
