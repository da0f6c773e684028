#pragma once

#include <span>
#include <vector>

#include "search/engines/crates/blocks.hpp"
#include "search/engines/crates/shifts.hpp"
#include "search/engines/crates/solution.hpp"

namespace tilesolve::crates {

/// Any number of shifts of one crate, with the walks between them.
struct Journey {
  Square from = 0;
  Square to = 0;
  /// Afterwards.
  Square player = 0;
};

/// Finds where one crate can be pushed, or pulled, while the others stay.
class Journeys {
 public:
  /// A journey, and what it does to the floor.
  struct End {
    Journey journey;
    int shifts;
    /// How many more regions the free floor has afterwards, and how many squares the player's has.
    int more_regions;
    int room;
  };

  Journeys(const Floor& floor, const LoneCrateMoves& moves, Side side, Budget& budget);

  /// One for each square and region of the player, the shortest first. Valid until the next call.
  std::span<const End> of(Square crate, const Arrangement& arrangement, const Reach& reach);
  /// Adds the pushes of one of the last call's journeys, or those that undo it, last first.
  void add_pushes_backwards(Journey journey, std::vector<PushStep>& pushes) const;
  /// The squares that a crate can get to from any of these, wherever the player starts.
  Arrangement squares_from(const Arrangement& starts, const Arrangement& obstacles);
  /// The sides of a square on which the last call had the player, with the crate on it.
  [[nodiscard]] Sides sides_met(Square square) const { return seen_[square]; }

 private:
  struct Stop {
    Square square;
    Sides sides;
    /// The stop before, and the direction from it.
    std::uint32_t previous;
    std::uint8_t way;
    int shifts;
  };

  /// The side of the crate on which the player is, before and after it moves this way.
  [[nodiscard]] std::size_t side_for(std::size_t way) const {
    return side_ == Forward ? way ^ 1 : way;
  }
  [[nodiscard]] Square player_at(const Stop& stop) const {
    return floor_.next[stop.square][side_for(stop.way)];
  }
  void start(const Arrangement& obstacles);
  void spread();

  const Floor& floor_;
  const LoneCrateMoves& moves_;
  Side side_;
  Budget& budget_;
  Blocks blocks_;
  Arrangement others_;
  /// By square, the sides of it on which the player has been.
  Array<std::uint8_t> seen_;
  Array<Stop> stops_;
  Array<End> ends_;
};

}  // namespace tilesolve::crates
