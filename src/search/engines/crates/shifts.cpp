#include "search/engines/crates/shifts.hpp"

namespace tilesolve::crates {
namespace {

Shift shift_of(const Floor& floor, Side side, Square from, std::size_t way) {
  const Square to = floor.next[from][way];
  const Square room = side == Forward ? floor.next[from][way ^ 1] : floor.next[to][way];
  return to == floor.wall() || room == floor.wall() ? Shift{floor.wall(), floor.wall()}
                                                    : Shift{to, room};
}

}  // namespace

LoneCrateMoves lone_moves_on(const Floor& floor, Side side, Budget& budget) {
  LoneCrateMoves moves(floor.size(), side == Forward ? floor.targets : floor.crates,
                       floor.crates.size(), budget);
  Array<Square> queue(budget);
  // A pull undoes a push, so this is a breadth-first search by the other side's shifts.
  for (std::size_t home = 0; home < moves.homes().size(); ++home) {
    queue.assign(1, moves.homes()[home]);
    moves.set_distance(queue[0], home, 0);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto further = static_cast<std::uint16_t>(moves.distances_from(queue[next])[home] + 1);
      for (std::size_t way = 0; way < 4; ++way) {
        const Square to = shift_of(floor, other_side(side), queue[next], way).to;
        if (to == floor.wall() || moves.distances_from(to)[home] != LoneCrateMoves::unreachable)
          continue;
        moves.set_distance(to, home, further);
        queue.push_back(to);
      }
    }
    budget.spend(std::int64_t{floor.size()} * 2);
  }

  for (Square from = 0; from < floor.size(); ++from) {
    for (std::size_t way = 0; way < 4; ++way) {
      const Shift shift = shift_of(floor, side, from, way);
      if (shift.to != floor.wall()) moves.add_shift(from, way, shift);
    }
  }
  return moves;
}

}  // namespace tilesolve::crates
