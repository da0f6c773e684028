#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/engines/crates/shifts.hpp"

namespace tilesolve::crates {

/// The game of a few crates with all the others taken away, shrunk so that a position fits in a
/// word. Its *places* are the squares nearest to those crates, and one for each region of the rest
/// of the floor. A crate that is pushed into such a region is taken away too.
class SubGame {
 public:
  /// A bit for each place.
  using Places = std::uint64_t;
  enum class Verdict : std::uint8_t { Lost, Open, Unknown };

  SubGame(const Floor& floor, const LoneCrateMoves& pushes, Budget& budget)
      : floor_(floor), pushes_(pushes), budget_(budget) {}

  /// False if there would be too many places. The squares `inside` are the first to get one each.
  bool shrink_around(const Arrangement& crates, const Arrangement& inside);
  [[nodiscard]] Places place_of(Square square) const { return places_[square]; }
  [[nodiscard]] Places places_of(const Arrangement& squares) const;

  /// A real win brings each crate to a target or away. It also fills the `vacant` targets, so at
  /// some time each is covered or in the player's reach. The game is lost if that cannot be done.
  Verdict search(Places crates, Places vacant, Places player);

 private:
  struct Push {
    Places to = 0;
    Places room = 0;
  };
  struct Position {
    /// The search takes the least first.
    int rank;
    Places crates;
    Places reach;

    bool operator<(const Position& other) const { return rank > other.rank; }
  };

  bool place_regions();
  void link_places();
  [[nodiscard]] Places flood(Places reach, Places crates) const;
  [[nodiscard]] bool can_push(Places crate, Places crates) const;
  [[nodiscard]] bool freezes_astray(Places moved, Places crates) const;
  void add(Places crates, Places player);

  const Floor& floor_;
  const LoneCrateMoves& pushes_;
  Budget& budget_;
  /// By square.
  std::vector<Places> places_;
  /// Those that have a place of their own, in order, and then those of one region.
  std::vector<Square> squares_;
  /// By place.
  std::array<Places, 64> links_{};
  std::array<std::array<Push, 4>, 64> pushes_from_{};
  Places single_squares_ = 0;
  Places targets_ = 0;

  std::vector<Position> heap_;
  /// An open-addressed set of the positions met. Each search has its own `rank` in it.
  std::vector<Position> seen_;
  int searches_ = 0;
  int positions_ = 0;
};

}  // namespace tilesolve::crates
