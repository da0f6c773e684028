#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <vector>

#include "search/state_space.hpp"

namespace tilesolve {

/// In the dense form, a fact's number is its bit.
using Fact = std::uint32_t;
inline constexpr Fact no_fact = std::numeric_limits<Fact>::max();
using FactList = std::pmr::vector<Fact>;

struct FactRange {
  Fact first = 0;
  Fact end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - first; }
};

/// For reading. The step function is compiled for these and for `SparseFacts`.
struct DenseFacts {
  const Word* words;

  [[nodiscard]] bool has(Fact fact) const { return (words[fact / 64] >> fact % 64 & 1) != 0; }
  /// Calls `visit(first, bits)` for each word of the range, where bit i stands for fact first + i.
  template <typename Visit>
  void for_each_word(FactRange range, Visit visit) const {
    for (Fact fact = range.first; fact < range.end; fact = (fact | 63) + 1) {
      const Word bits = words[fact / 64] >> fact % 64;
      visit(fact, range.end - fact < 64 ? bits & ((Word{1} << (range.end - fact)) - 1) : bits);
    }
  }
  [[nodiscard]] std::uint32_t count(FactRange range) const {
    int count = 0;
    for_each_word(range, [&](Fact, Word bits) { count += std::popcount(bits); });
    return static_cast<std::uint32_t>(count);
  }
  template <typename Visit>
  void for_each(FactRange range, Visit visit) const {
    for_each_word(range, [&](Fact first, Word bits) {
      for (; bits != 0; bits &= bits - 1) visit(first + static_cast<Fact>(std::countr_zero(bits)));
    });
  }
};

inline void set_bit(Word* words, Fact fact) { words[fact / 64] |= Word{1} << fact % 64; }
inline void clear_bit(Word* words, Fact fact) { words[fact / 64] &= ~(Word{1} << fact % 64); }

}  // namespace tilesolve
