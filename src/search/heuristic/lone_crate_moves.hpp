#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "search/array.hpp"
#include "search/heuristic/arrangement.hpp"

namespace tilesolve::crates {

/// A push or a pull of one crate. It needs two free squares: `to`, where the crate goes, and
/// `room`, where the player stands before a push or after a pull.
struct Shift {
  Square to;
  Square room;
};

/// What a crate can do that is alone on the board, on its way to one of some *homes*. That is all
/// that the matching and the freeze test know of a level.
class LoneCrateMoves {
 public:
  static constexpr std::uint16_t unreachable = 0xFFFF;

  /// At first no crate can move. `set_distance` and then `add_shift` say what it can do.
  LoneCrateMoves(Square squares, std::vector<Square> homes, std::size_t crates, Budget& budget)
      : wall_(squares),
        crate_count_(crates),
        homes_(std::move(homes)),
        is_home_(arrangement_of(words(), homes_)),
        shifts_(squares, {}, budget),
        distances_(squares * crates, 0, budget) {
    for (Square square = 0; square < squares; ++square) {
      shifts_[square].fill({wall_, wall_});
      std::fill_n(&distances_[square * crates], homes_.size(), unreachable);
    }
  }
  void set_distance(Square from, std::size_t home, std::uint16_t shifts) {
    distances_[from * crate_count_ + home] = shifts;
  }
  /// Leaves out a shift onto a *dead* square, from which the crate can reach no home.
  void add_shift(Square from, std::size_t way, Shift shift) {
    const std::uint16_t* distances = distances_from(shift.to);
    if (std::any_of(distances, distances + crate_count_, [](auto to) { return to != unreachable; }))
      shifts_[from][way] = shift;
  }

  /// Stands for all that is not a square.
  [[nodiscard]] Square wall() const { return wall_; }
  /// Of an arrangement.
  [[nodiscard]] std::size_t words() const { return wall_ / 64U + 1; }
  [[nodiscard]] std::size_t crate_count() const { return crate_count_; }
  [[nodiscard]] const std::vector<Square>& homes() const { return homes_; }
  [[nodiscard]] const Arrangement& home_squares() const { return is_home_; }
  [[nodiscard]] bool is_home(Square square) const { return has_crate(is_home_.data(), square); }

  /// By direction. Both squares are the wall where there is none.
  [[nodiscard]] const std::array<Shift, 4>& shifts_from(Square square) const {
    return shifts_[square];
  }
  /// The fewest shifts from the square to each home. A spare crate is at home anywhere, so there
  /// are as many of them as crates.
  [[nodiscard]] const std::uint16_t* distances_from(Square square) const {
    return &distances_[square * crate_count_];
  }

 private:
  Square wall_;
  std::size_t crate_count_;
  std::vector<Square> homes_;
  Arrangement is_home_;
  Array<std::array<Shift, 4>> shifts_;
  Array<std::uint16_t> distances_;
};

}  // namespace tilesolve::crates
