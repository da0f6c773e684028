#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// How many more times a lone piece has to enter a cell, and how many times it can.
struct Visits {
  static constexpr std::uint8_t unlimited = 255;

  std::uint8_t least = 0;
  std::uint8_t most = unlimited;
};

/// The visits of every cell in one state, where cells change only by being left. The least holds if
/// the piece leaves the cell after each, and does not end the game on it.
class VisitCounts {
 public:
  VisitCounts(const CompiledLevel& game, Budget& budget);

  void count(const Word* state);
  [[nodiscard]] Cell hero() const { return hero_; }
  Visits operator[](Cell cell) const { return visits_[cell]; }

 private:
  [[nodiscard]] Visits after_leaving(TileId tile) const;

  const CompiledLevel& game_;
  Budget& budget_;
  /// The cells whose counts depend on the state.
  std::vector<Cell> changing_;
  /// By tile, the visits that are left once a piece has left it.
  std::vector<Visits> after_leaving_;
  Array<Visits> visits_;
  Cell hero_ = 0;
};

}  // namespace tilesolve
