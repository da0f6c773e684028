#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "search/engines/crates/reach.hpp"

namespace tilesolve::crates {

/// The game is searched from both ends: by pushes from the start, and by pulls from the win.
enum Side : std::uint8_t { Forward, Backward };

/// A push or a pull of one crate. It needs two free squares: `to`, where the crate goes, and
/// `room`, where the player stands before a push or after a pull.
struct Shift {
  Square to;
  Square room;
};

/// A shift that the player can make, with the walk to it.
struct CrateStep {
  Square from;
  Square to;
  /// Afterwards.
  Square player;
  int moves;
};

/// What a crate that is alone on the floor can do, for one side of the search. Its *homes* are the
/// targets when pushing, and the squares where the crates start when pulling.
class LoneCrateMoves {
 public:
  static constexpr std::uint16_t unreachable = 0xFFFF;

  LoneCrateMoves(const Floor& floor, Side side, Budget& budget);

  /// By direction. Both squares are the wall if there is no room, or if the crate would end on a
  /// dead square, from which it can reach no home.
  [[nodiscard]] const std::array<Shift, 4>& shifts_from(Square square) const {
    return shifts_[square];
  }
  /// The fewest shifts from the square to each home. A spare crate is at home anywhere, so there
  /// are as many homes as crates.
  [[nodiscard]] const std::uint16_t* distances_from(Square square) const {
    return &distances_[square * crate_count_];
  }
  [[nodiscard]] bool is_home(Square square) const { return has_crate(homes_.data(), square); }
  [[nodiscard]] const std::vector<Square>& homes() const {
    return side_ == Forward ? floor_.targets : floor_.crates;
  }

  /// Calls `visit(step)` for each step that shifts one of the `movable` crates.
  template <typename Visit>
  void for_each_step(const Arrangement& movable, const Reach& reach, Visit visit) const {
    for_each_crate(movable, [&](Square from) {
      // One branch for each step, and not two for each direction, is much easier to predict.
      unsigned open = 0;
      for (std::size_t way = 0; way < 4; ++way) {
        const auto [to, room] = shifts_[from][way];
        // For a pull, `to` lies beside `room`, so it is in reach too.
        open |= (reach.contains(room) ? 1U << way : 0) & (reach.is_free(to) ? 15 : 0);
      }
      for (; open != 0; open &= open - 1) {
        const auto [to, room] = shifts_[from][static_cast<std::size_t>(std::countr_zero(open))];
        visit(side_ == Forward ? CrateStep{from, to, from, reach.steps_to(room) + 1}
                               : CrateStep{from, to, room, reach.steps_to(to) + 1});
      }
    });
  }

 private:
  [[nodiscard]] bool is_dead(Square square) const;
  void measure_distances_to(Square home, std::size_t column, Array<Square>& queue);

  const Floor& floor_;
  Side side_;
  std::size_t crate_count_;
  Arrangement homes_;
  Array<std::array<Shift, 4>> shifts_;
  Array<std::uint16_t> distances_;
};

}  // namespace tilesolve::crates
