#include "search/heuristic/visit_matching.hpp"

#include "search/distance.hpp"

namespace tilesolve {

VisitMatching::VisitMatching(const CompiledLevel& game, Budget& budget)
    : game_(game), budget_(budget), places_(game.size(), {}, budget), queue_(budget) {
  const std::vector<Cell> goals = game.cells_with(mechanic::goal.when(game.rules().win.goal));
  if (goals.size() == 1 && !game.has(goals[0], mechanic::gem)) finish_ = goals[0];
  const Board& board = game.level().board();
  for (Cell cell = 0; cell < game.size(); ++cell) {
    const bool is_wall = game.has(cell, mechanic::solid) && !game.has(cell, mechanic::becomes);
    if (!is_wall || cell == game.root().cell) cells_.push_back(cell);
    places_[cell].is_white = colour_of(board, cell) == 0;
    for (const Direction direction : all_directions) {
      const Cell next = game.ahead(cell, direction);
      const bool is_linked =
          board.contains(board.point_of(cell) + direction) &&
          (game.is_open(cell, direction) || game.is_open(next, opposite(direction)));
      places_[cell].next[index_of(direction)] = is_linked ? next : cell;
    }
  }
}

/// The steps between the visits of two cells form no circle, so they are fewer than those visits.
int VisitMatching::most_pairs(Cell cell, std::size_t way) const {
  const Cell next = places_[cell].next[way];
  const int here = places_[cell].visits;
  const int there = places_[next].visits;
  return next == cell || here == 0 || there == 0 ? 0 : here + there - 1;
}

void VisitMatching::add_pairs(Cell cell, std::size_t way, int count) {
  Place& here = places_[cell];
  Place& there = places_[here.next[way]];
  here.pairs[way] += count;
  there.pairs[way ^ 1] += count;
  here.free -= count;
  there.free -= count;
}

Estimate VisitMatching::estimate(const VisitCounts& visits) {
  budget_.spend(4 * std::ssize(cells_));
  int ends = 0;
  int most_needed = 1;
  for (const Cell cell : cells_) {
    // The game may end with the first visit to a goal.
    const bool may_end = game_.rules().win.goal && game_.has(cell, mechanic::goal);
    const int needed = std::min<int>(visits[cell].least, may_end ? 1 : Visits::unlimited);
    const int halves = (cell == visits.hero() ? 1 : 0) + (cell == finish_ ? 1 : 0);
    Place& place = places_[cell];
    place.visits = needed + halves;
    place.free = 2 * needed + halves;
    ends += place.free;
    for (const int pairs : place.pairs) place.free -= pairs;
    most_needed = std::max(most_needed, needed);
  }
  for (const Cell cell : cells_) {
    Place& place = places_[cell];
    for (std::size_t way = 0; way < 4; ++way) {
      if (place.pairs[way] == 0) continue;
      const int excess = std::max({0, -place.free, place.pairs[way] - most_pairs(cell, way)});
      if (excess > 0) add_pairs(cell, way, -std::min(excess, place.pairs[way]));
    }
  }
  while (augment()) {
  }

  int free = 0;
  for (const Cell cell : cells_) free += places_[cell].free;
  // With no fixed finish, the last visit has no step out. With no goal, the visits that its cell
  // would need after that are saved too.
  const int saved = finish_ ? 0 : game_.rules().win.goal ? 1 : 2 * most_needed - 1;
  return static_cast<Estimate>(std::max((ends + free) / 2 - saved, 0));
}

/// Breadth-first search for a path from a white cell with a free end to a black one, along which
/// pairs are made and undone in turn.
bool VisitMatching::augment() {
  constexpr std::size_t no_way = 4;
  const std::uint32_t search = ++searches_;
  const auto reach = [&](Cell cell, std::size_t back) {
    if (std::exchange(places_[cell].search, search) == search) return;
    places_[cell].back = back;
    queue_.push_back(cell);
  };
  queue_.clear();
  for (const Cell cell : cells_) {
    if (places_[cell].is_white && places_[cell].free > 0) reach(cell, no_way);
  }
  for (std::size_t next = 0; next < queue_.size();) {
    budget_.spend(3);
    Cell cell = queue_[next++];
    const Place& place = places_[cell];
    if (!place.is_white && place.free > 0) {
      for (; places_[cell].back != no_way; cell = places_[cell].next[places_[cell].back])
        add_pairs(cell, places_[cell].back, places_[cell].is_white ? -1 : 1);
      return true;
    }
    for (std::size_t way = 0; way < 4; ++way) {
      if (place.is_white ? place.pairs[way] < most_pairs(cell, way) : place.pairs[way] > 0)
        reach(place.next[way], way ^ 1);
    }
  }
  return false;
}

}  // namespace tilesolve
