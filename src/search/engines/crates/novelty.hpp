#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "search/engines/crates/floor.hpp"

namespace tilesolve::crates {

/// Which squares, and pairs of squares, have held crates. A greedy search that prefers new ones
/// spends less time shuffling a few crates about.
class Novelty {
 public:
  Novelty(const Floor& floor, Budget& budget)
      : seen_(std::min(std::bit_ceil(floor.size() * std::size_t{floor.size()} * 4), most_words), 0,
              budget) {}

  /// Notes the position among those of its `group`. 0 if the crate that has moved is on a new
  /// square, 1 if it makes a new pair, and otherwise 2.
  int staleness(std::uint64_t group, const Arrangement& arrangement, Square moved) {
    int staleness = 2;
    for_each_crate(arrangement, [&](Square other) {
      if (!is_new(group, moved, other)) return;
      is_new(group, other, moved);
      staleness = std::min(staleness, other == moved ? 0 : 1);
    });
    return staleness;
  }

 private:
  /// Pairs may share a bit.
  static constexpr std::size_t most_words = 1 << 18;

  bool is_new(std::uint64_t group, Square one, Square other) {
    const std::uint64_t bit = ((group << 16 | one) * 0x9E37'79B9'7F4A'7C15 >> 40) + other;
    Word& word = seen_[bit / 64 & (seen_.size() - 1)];
    const Word mask = Word{1} << bit % 64;
    return (std::exchange(word, word | mask) & mask) == 0;
  }

  Array<Word> seen_;
};

}  // namespace tilesolve::crates
