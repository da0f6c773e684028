#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/estimate.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// A bound on the pushes that it takes to fill the holes on the way to each gem, and to a goal.
/// Each of those holes needs a crate of its own. The holes cut the board into *rooms*, in which a
/// piece is taken to go anywhere.
class HoleCrossings {
 public:
  static bool applies_to(const CompiledLevel& game);

  HoleCrossings(const CompiledLevel& game, Budget& budget);

  /// `impossible` if too few crates can still reach the holes.
  [[nodiscard]] Estimate estimate(const Word* state) const;
  /// For the state that was estimated last: the holes on each of the ways, added up.
  [[nodiscard]] int holes_ahead() const { return holes_ahead_; }

 private:
  /// A bit for each hole, in reading order.
  using Holes = Word;
  struct Place {
    /// One cell stands for each room. A hole is a room of its own.
    Cell room;
    /// Those beside the room, or the hole itself.
    Holes holes = 0;
  };

  void find_rooms();
  /// The fewest open holes between a place and any of some others. Nothing if there is no way.
  [[nodiscard]] std::optional<int> holes_between(Cell from, std::span<const Cell> others,
                                                 Holes filled, Holes fillable) const;

  const CompiledLevel& game_;
  Budget& budget_;
  std::vector<Cell> holes_;
  /// The first few.
  std::vector<Cell> gems_;
  std::vector<Cell> goals_;
  /// By cell.
  std::vector<Place> places_;
  /// By hole, those that a piece can get to from it without crossing another.
  std::vector<Holes> links_;
  /// By slot: the holes that a crate can reach from there, and its pushes to the nearest.
  std::vector<Holes> in_reach_;
  Array<Estimate> to_hole_;

  mutable std::vector<Cell> pieces_;
  mutable std::vector<Estimate> pushes_;
  mutable int holes_ahead_ = 0;
};

}  // namespace tilesolve
