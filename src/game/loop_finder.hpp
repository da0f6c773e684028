#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <string>

#include "tilesolve/board.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve {

/// Brent's cycle finder. A piece that is back on a cell with the same heading and the same signals
/// would go round for ever: of all else that a leg changes, only a new tile can bend its path.
template <typename Heading>
class LoopFinder {
 public:
  bool repeats(Cell cell, Heading heading, std::uint64_t flipped) {
    const Visit visit{cell, heading, flipped};
    if (visits_ > 0 && visit == remembered_) return true;
    remember(visit);
    return false;
  }

 protected:
  struct Visit {
    Cell cell;
    Heading heading;
    std::uint64_t flipped;

    bool operator==(const Visit&) const = default;
  };

  /// Whether it is this visit's turn.
  bool remember(const Visit& visit) {
    if (!std::has_single_bit(++visits_)) return false;
    remembered_ = visit;
    return true;
  }

  std::uint64_t visits_ = 0;
  Visit remembered_{};
};

/// The same where tiles change on the way, which must then be as they were too.
class ChangingLoopFinder : LoopFinder<Offset> {
 public:
  bool repeats(Cell cell, Offset heading, std::uint64_t flipped) {
    if (differing_.empty()) return LoopFinder::repeats(cell, heading, flipped);
    if (remember({cell, heading, flipped})) differing_.clear();
    return false;
  }

  /// Arrows that turn as they are left can count in binary, so a path may take longer to repeat
  /// than anyone can wait. Then this throws InputError.
  void check_distance(std::int64_t distance, Cell cells) const {
    const std::int64_t most = std::max(maximum::leg_cells, std::int64_t{8} * cells);
    if (distance <= most || differing_.empty()) return;
    throw InputError("a move enters more than " + std::to_string(most) +
                     " cells among changing tiles, and has neither stopped nor repeated");
  }

  void note_change(Cell cell, TileId before, TileId after) {
    if (visits_ == 0) return;
    const auto first = differing_.try_emplace(cell, before).first;
    if (first->second == after) differing_.erase(first);
  }

 private:
  /// The cells whose tile is not that of the remembered visit, with that tile.
  std::map<Cell, TileId> differing_;
};

}  // namespace tilesolve
