// A bound for a walker on a board that is full of gems, some of which may come back.
//
// Each visit that is needed has two *ends*, the step in and the step out. A step serves two ends
// only if it goes straight from one such visit to another, and otherwise at most one. So a win
// takes at least as many steps as there are ends, less the most pairs that neighbouring cells can
// form. On the chessboard that is a bipartite matching.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "search/estimate.hpp"
#include "search/heuristic/visits.hpp"

namespace tilesolve {

class VisitMatching {
 public:
  VisitMatching(const CompiledLevel& game, Budget& budget);

  /// It starts from the matching of the last call, which mostly needs little repair.
  Estimate estimate(const VisitCounts& visits);

 private:
  struct Place {
    /// By direction: the neighbour, or else the cell itself, and the pairs that they form.
    std::array<Cell, 4> next;
    std::array<int, 4> pairs;
    int visits;
    /// Its ends that are in no pair.
    int free;
    bool is_white;
    /// The latest search that came here, and the way back.
    std::uint32_t search;
    std::size_t back;
  };

  [[nodiscard]] int most_pairs(Cell cell, std::size_t way) const;
  void add_pairs(Cell cell, std::size_t way, int count);
  bool augment();

  const CompiledLevel& game_;
  Budget& budget_;
  /// The only goal, if it can have no gem.
  std::optional<Cell> finish_;
  /// The cells that can have an end.
  std::vector<Cell> cells_;
  Array<Place> places_;
  Array<Cell> queue_;
  std::uint32_t searches_ = 0;
};

}  // namespace tilesolve
