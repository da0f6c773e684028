#pragma once

#include <bit>
#include <cstdint>

#include "search/engines/crates/reach.hpp"
#include "search/heuristic/lone_crate_moves.hpp"

namespace tilesolve::crates {

/// The game is searched from both ends: by pushes from the start, and by pulls from the win.
enum Side : std::uint8_t { Forward, Backward };

inline Side other_side(Side side) { return side == Forward ? Backward : Forward; }

/// The homes are the targets when pushing, and the squares where the crates start when pulling.
LoneCrateMoves lone_moves_on(const Floor& floor, Side side, Budget& budget);

/// A shift that the player can make, with the walk to it.
struct CrateStep {
  Square from;
  Square to;
  /// Afterwards.
  Square player;
  int moves;
};

/// Calls `visit(step)` for each step that shifts one of the `movable` crates.
template <typename Visit>
void for_each_step(const LoneCrateMoves& moves, Side side, const Arrangement& movable,
                   const Reach& reach, Visit visit) {
  for_each_crate(movable, [&](Square from) {
    const std::array<Shift, 4>& shifts = moves.shifts_from(from);
    // One branch for each step, and not two for each direction, is much easier to predict.
    unsigned open = 0;
    for (std::size_t way = 0; way < 4; ++way) {
      const auto [to, room] = shifts[way];
      // For a pull, `to` lies beside `room`, so it is in reach too.
      open |= (reach.contains(room) ? 1U << way : 0) & (reach.is_free(to) ? 15 : 0);
    }
    for (; open != 0; open &= open - 1) {
      const auto [to, room] = shifts[static_cast<std::size_t>(std::countr_zero(open))];
      visit(side == Forward ? CrateStep{from, to, from, reach.steps_to(room) + 1}
                            : CrateStep{from, to, room, reach.steps_to(to) + 1});
    }
  });
}

}  // namespace tilesolve::crates
