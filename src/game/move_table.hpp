// The moves that a level's rules allow one piece. All that lists moves, or reasons about where they
// lead, reads them from here. Only classic techniques assume the four directions.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "tilesolve/rules.hpp"

namespace tilesolve {

/// A row of the table.
using MoveIndex = std::uint32_t;

class MoveTable {
 public:
  explicit MoveTable(const Rules& rules) {
    const Moves moves = moves_of(rules);
    rows_.reserve(moves.size());
    for (std::size_t index = 0; index < rules.movement.size(); ++index) {
      const MoveKind& kind = rules.movement[index];
      for (const Offset step : kind.steps) {
        const MoveIndex end = size() + static_cast<MoveIndex>(kind.most_legs - kind.least_legs + 1);
        while (size() < end)
          rows_.push_back({moves[size()], static_cast<std::uint16_t>(index), end});
        if (step.is_jump()) jumps_.push_back(step);
      }
    }
  }

  /// The rows are in the order in which solutions are listed, which is that of `moves_of`.
  [[nodiscard]] MoveIndex size() const { return static_cast<MoveIndex>(rows_.size()); }
  [[nodiscard]] Move move(MoveIndex row, std::size_t piece = 0) const {
    return {heading_of(row), static_cast<std::uint8_t>(piece), rows_[row].move.legs};
  }
  [[nodiscard]] Offset heading_of(MoveIndex row) const { return rows_[row].move.direction; }
  /// Its place in `Rules::movement`.
  [[nodiscard]] std::size_t kind_of(MoveIndex row) const { return rows_[row].kind; }
  /// The row after the longest move with this one's step.
  [[nodiscard]] MoveIndex next_step(MoveIndex row) const { return rows_[row].next_step; }

  /// A piece can travel by these and, since an arrow may turn it, in all four directions.
  [[nodiscard]] const std::vector<Offset>& jumps() const { return jumps_; }
  /// Whether `test(step)` holds for one of them.
  template <typename Test>
  bool any_heading(Test test) const {
    return std::ranges::any_of(all_directions, test) || std::ranges::any_of(jumps_, test);
  }

  /// Calls `visit(move)` for each move of the hero, and then of each helper.
  template <typename Visit>
  void for_each_move(std::size_t helpers, Visit visit) const {
    for (std::size_t piece = 0; piece <= helpers; ++piece) {
      for (MoveIndex row = 0; row < size(); ++row) {
        if (piece == 0 || !heading_of(row).is_wait()) visit(move(row, piece));
      }
    }
  }

 private:
  struct Row {
    Move move;
    std::uint16_t kind;
    MoveIndex next_step;
  };

  std::vector<Row> rows_;
  std::vector<Offset> jumps_;
};

}  // namespace tilesolve
