#include "search/engines/crates/lone_crate_moves.hpp"

#include <algorithm>

namespace tilesolve::crates {
namespace {

Shift shift_of(const Floor& floor, Side side, Square from, std::size_t way) {
  const Square to = floor.next[from][way];
  const Square room = side == Forward ? floor.next[from][way ^ 1] : floor.next[to][way];
  return to == floor.wall() || room == floor.wall() ? Shift{floor.wall(), floor.wall()}
                                                    : Shift{to, room};
}

}  // namespace

LoneCrateMoves::LoneCrateMoves(const Floor& floor, Side side, Budget& budget)
    : floor_(floor),
      side_(side),
      crate_count_(floor.crates.size()),
      homes_(arrangement_of(floor, homes())),
      shifts_(floor.size(), {}, budget),
      distances_(floor.size() * crate_count_, 0, budget) {
  Array<Square> queue(budget);
  for (std::size_t column = 0; column < homes().size(); ++column) {
    measure_distances_to(homes()[column], column, queue);
    budget.spend(std::int64_t{floor.size()} * 2);
  }

  for (Square from = 0; from < floor.size(); ++from) {
    for (std::size_t way = 0; way < 4; ++way) {
      const Shift shift = shift_of(floor, side, from, way);
      const bool is_useless = shift.to == floor.wall() || is_dead(shift.to);
      shifts_[from][way] = is_useless ? Shift{floor.wall(), floor.wall()} : shift;
    }
  }
}

bool LoneCrateMoves::is_dead(Square square) const {
  return std::all_of(distances_from(square), distances_from(square) + crate_count_,
                     [](std::uint16_t distance) { return distance == unreachable; });
}

/// A pull undoes a push, so this is a breadth-first search by the other side's shifts.
void LoneCrateMoves::measure_distances_to(Square home, std::size_t column, Array<Square>& queue) {
  const auto distance = [&](Square square) -> auto& {
    return distances_[square * crate_count_ + column];
  };
  for (Square square = 0; square < floor_.size(); ++square) distance(square) = unreachable;
  distance(home) = 0;
  queue.clear();
  queue.push_back(home);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (std::size_t way = 0; way < 4; ++way) {
      const Square to =
          shift_of(floor_, side_ == Forward ? Backward : Forward, queue[next], way).to;
      if (to == floor_.wall() || distance(to) != unreachable) continue;
      distance(to) = distance(queue[next]) + 1;
      queue.push_back(to);
    }
  }
}

}  // namespace tilesolve::crates
