// The moves that a level's rules allow one piece. All that lists moves, or reasons about where they
// lead, reads them from here. Only the tuned engines assume the four directions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tilesolve/rules.hpp"

namespace tilesolve {

/// A row of the table.
using MoveIndex = std::uint32_t;
/// A bit for each heading, by its `index_of`.
using HeadingSet = std::uint8_t;

constexpr HeadingSet bit_of(Direction heading) {
  return static_cast<HeadingSet>(1U << index_of(heading));
}

class MoveTable {
 public:
  explicit MoveTable(const Rules& /*rules*/) {
    rows_.assign(all_directions.begin(), all_directions.end());
    for (const Move row : rows_) first_headings_ |= bit_of(row.direction);
  }

  /// The rows are in the order in which solutions are listed.
  [[nodiscard]] MoveIndex size() const { return static_cast<MoveIndex>(rows_.size()); }
  [[nodiscard]] Move move(MoveIndex row, std::size_t piece = 0) const {
    return {rows_[row].direction, static_cast<std::uint8_t>(piece)};
  }
  [[nodiscard]] Direction heading_of(MoveIndex row) const { return rows_[row].direction; }

  /// Every way in which a piece can travel, also after an arrow has turned it.
  [[nodiscard]] static std::span<const Direction> headings() { return all_directions; }
  /// Those with which a move can begin.
  [[nodiscard]] HeadingSet first_headings() const { return first_headings_; }

  /// Calls `visit(move)` for each move of the hero, and then of each helper.
  template <typename Visit>
  void for_each_move(std::size_t helpers, Visit visit) const {
    for (std::size_t piece = 0; piece <= helpers; ++piece) {
      for (MoveIndex row = 0; row < size(); ++row) visit(move(row, piece));
    }
  }

 private:
  Moves rows_;
  HeadingSet first_headings_ = 0;
};

}  // namespace tilesolve
