#pragma once

#include <cstdint>
#include <vector>

#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// The landmarks of a level with one piece: pick-ups that every solution has to make. They are the
/// gems, and enough of each item for the doors that cannot be avoided. Where there are too many,
/// the list is a sample, and any first part of it is spread out over the board.
struct RequiredPickups {
  /// Bit i stands for `cells[i]`.
  using Set = std::uint64_t;
  static constexpr std::size_t most_listed = 64;
  /// At least `count` of these must be taken.
  struct Quota {
    Set among;
    int count;
  };

  RequiredPickups(const CompiledLevel& game, Budget& budget);

  /// The first `count` of the list.
  static Set first(std::size_t count) { return count == 64 ? ~Set{0} : (Set{1} << count) - 1; }

  [[nodiscard]] Set taken_in(const Word* state) const;
  [[nodiscard]] bool are_met_by(Set taken) const;

  const CompiledLevel& game;
  /// Some gem or goal lies behind more doors than there are items.
  bool is_hopeless = false;
  std::vector<Cell> cells;
  /// By pick-up: those that have to be taken before it.
  std::vector<Set> prerequisites;
  /// The pick-ups that no solution can leave out. They come first.
  Set mandatory = 0;
  /// For the others.
  std::vector<Quota> quotas;
};

}  // namespace tilesolve
