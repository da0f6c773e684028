#include "search/heuristic/cut_cells.hpp"

#include <algorithm>

#include "search/distance.hpp"

namespace tilesolve {

CutCells::CutCells(const RequiredPickups& pickups, const VisitCounts& visits, Budget& budget)
    : pickups_(pickups),
      visits_(visits),
      game_(pickups.game),
      budget_(budget),
      first_link_(budget),
      links_(budget),
      order_(budget),
      usable_(budget),
      path_(budget) {
  link_cells();
}

/// Two cells are linked if the piece can pass between them in at least one direction.
void CutCells::link_cells() {
  const Board& board = game_.level().board();
  const auto can_stand_on = [&](Cell cell) {
    return cell == game_.root().cell || game_.has(cell, mechanic::becomes) ||
           !(game_.is_lethal(cell) || game_.has(cell, mechanic::solid));
  };
  for (Cell cell = 0; cell < game_.size(); ++cell) {
    budget_.spend(4);
    first_link_.push_back(static_cast<std::uint32_t>(links_.size()));
    if (!can_stand_on(cell)) continue;
    if (game_.has(cell, mechanic::portal)) links_.push_back(game_.level().far_end(cell));
    for (const Direction direction : all_directions) {
      if (!board.contains(board.point_of(cell) + direction)) continue;
      const Cell next = game_.ahead(cell, direction);
      const bool is_open =
          game_.is_open(cell, direction) || game_.is_open(next, opposite(direction));
      if (is_open && can_stand_on(next)) links_.push_back(next);
    }
  }
  first_link_.push_back(static_cast<std::uint32_t>(links_.size()));
}

bool CutCells::may_win(const Word* state) {
  order_.clear();
  for (Cell cell = 0; cell < game_.size(); ++cell)
    order_.push_back(visits_[cell].most == 0 ? unusable : unseen);
  usable_.clear();
  path_.clear();
  open(visits_.hero());
  while (true) {
    Frame& frame = path_.back();
    const std::uint32_t end = first_link_[frame.cell + 1];
    for (; frame.link < end && order_[links_[frame.link]] != unseen; ++frame.link) {
      frame.low = std::min(frame.low, order_[links_[frame.link]]);
    }
    if (frame.link < end) {
      open(links_[frame.link++]);
    } else if (path_.size() == 1) {
      return (frame.has_goal || !game_.rules().win.goal) && has_all_that_is_needed(state);
    } else if (!close()) {
      return false;
    }
  }
}

void CutCells::open(Cell cell) {
  budget_.spend(3);
  usable_.push_back(cell);
  order_[cell] = static_cast<std::uint32_t>(usable_.size());
  const bool has_gem = visits_[cell].least > 0;
  path_.push_back(
      {cell, first_link_[cell], order_[cell], game_.has(cell, mechanic::goal), has_gem, false});
}

/// Hands a finished subtree to its parent. False if that shows that the state cannot win.
bool CutCells::close() {
  Frame child = path_.pop_back();
  Frame& parent = path_.back();
  const bool can_return = visits_[parent.cell].most > (path_.size() == 1 ? 0 : 1);
  if (child.low >= order_[parent.cell] && !can_return) {
    // The slide that takes the last gem may end anywhere.
    const bool can_end_here = game_.rules().win.goal
                                  ? child.has_goal
                                  : child.has_gem || game_.mechanics().has_any(mechanic::carries);
    if (!can_end_here) {
      for (const std::size_t kept = order_[child.cell] - 1; usable_.size() > kept;) {
        order_[usable_.pop_back()] = unusable;
      }
      return !child.has_gem;
    }
    child.has_gem_in_dead_end = child.has_gem;
  }
  if (parent.has_gem_in_dead_end && child.has_gem_in_dead_end)
    return false;  // It can enter only one.
  parent.low = std::min(parent.low, child.low);
  parent.has_goal |= child.has_goal;
  parent.has_gem |= child.has_gem;
  parent.has_gem_in_dead_end |= child.has_gem_in_dead_end;
  return true;
}

bool CutCells::has_all_that_is_needed(const Word* state) const {
  RequiredPickups::Set possible = pickups_.taken_in(state);
  for (std::size_t i = 0; i < pickups_.cells.size(); ++i) {
    if (is_usable(pickups_.cells[i])) possible |= RequiredPickups::Set{1} << i;
  }
  if (!pickups_.are_met_by(possible)) return false;
  return std::ranges::all_of(game_.gems(), [&](FactRange gems) {
    for (Fact gem = gems.first; gem < gems.end; ++gem) {
      if (!is_usable(game_.cell_of(gem)) && !game_.packer().has(state, gem)) return false;
    }
    return true;
  });
}

void CutCells::forget_unusable(Word* state) const {
  for (Fact change = game_.changes().first; change < game_.changes().end; ++change) {
    const Cell cell = game_.cell_of(change);
    if (!is_usable(cell) && game_.has(cell, mechanic::crumbles) &&
        !game_.has(cell, mechanic::pickup)) {
      set_bit(state, change);
    }
  }
}

Estimate CutCells::most_moves() const {
  const Board& board = game_.level().board();
  const Cell hero = usable_[0];
  // How often cells of the hero's colour, and of the other, can be entered.
  std::array<Estimate, 2> entries{};
  for (const Cell cell : usable_) {
    Estimate count = visits_[cell].most;
    if (count == Visits::unlimited) {
      count = 0;
      for (auto link = first_link_[cell]; link < first_link_[cell + 1]; ++link) {
        const Cell next = links_[link];
        if (!is_usable(next)) continue;
        if (visits_[next].most == Visits::unlimited) return impossible;
        count += visits_[next].most + (next == hero ? 1U : 0U);
      }
    }
    entries[colour_of(board, cell) == colour_of(board, hero) ? 0 : 1] += count;
  }
  return std::min(2 * entries[0] + 1, 2 * entries[1]);
}

}  // namespace tilesolve
