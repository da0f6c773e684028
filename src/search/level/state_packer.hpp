// A packed state is a few words: the hero's cell, the lives, and a set of *facts*. A fact is one
// thing that may or may not hold, such as "this gem is taken" or "a crate is on this cell". Helpers
// and crates are facts too, which is what makes them interchangeable.
//
//     dense    [ hero | lives | other numbers | a bit for each fact ... ]
//     sparse   [ hero | lives | other numbers ][ address of the sorted list of the facts that hold
//     ]
//
// The sparse form is for boards with thousands of facts, of which a game sets few. Each list is
// stored once, so in both forms equal states have equal words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <vector>

#include "search/state_space.hpp"
#include "tilesolve/board.hpp"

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

/// The two forms, for reading. The step function is compiled for each.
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

struct SparseFacts {
  const FactList* list;

  [[nodiscard]] bool has(Fact fact) const { return std::ranges::binary_search(*list, fact); }
  [[nodiscard]] std::uint32_t count(FactRange range) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(*list, range.end) -
                                      std::ranges::lower_bound(*list, range.first));
  }
  template <typename Visit>
  void for_each(FactRange range, Visit visit) const {
    const auto end = std::ranges::lower_bound(*list, range.end);
    std::for_each(std::ranges::lower_bound(*list, range.first), end, visit);
  }
};

inline void set_bit(Word* words, Fact fact) { words[fact / 64] |= Word{1} << fact % 64; }
inline void clear_bit(Word* words, Fact fact) { words[fact / 64] &= ~(Word{1} << fact % 64); }

/// A number in a packed state. One with no bits is always 0.
struct BitField {
  Fact first = 0;
  Word mask = 0;

  [[nodiscard]] Word read(const Word* state) const {
    return state[first / 64] >> first % 64 & mask;
  }
  void write(Word* state, Word number) const {
    state[first / 64] ^= ((read(state) ^ number) & mask) << first % 64;
  }
};

class StatePacker {
 public:
  /// If `most_lives` is 0, the lives are always `fixed_lives`.
  StatePacker(Cell cells, Word most_lives, std::int64_t fixed_lives, Fact most_dense_facts)
      : most_dense_facts_(most_dense_facts),
        hero_mask_(std::bit_ceil(Word{cells}) - 1),
        fixed_lives_(most_lives == 0 ? fixed_lives : 0),
        end_(static_cast<Fact>(std::popcount(hero_mask_))),
        first_fact_(end_),
        lives_(add_field(most_lives)) {}

  /// Makes room for a number up to `most`. All come before the first fact.
  BitField add_field(Word most) {
    const auto bits = static_cast<Fact>(std::bit_width(most));
    if (bits == 0) return {};
    if (end_ % 64 + bits > 64) end_ += 64 - end_ % 64;
    const BitField field{end_, (Word{1} << bits) - 1};
    first_fact_ = end_ += bits;
    return field;
  }

  /// Numbers some more facts. All must be added before a state is made.
  FactRange add_facts(std::size_t count) {
    const Fact first = end_;
    end_ += static_cast<Fact>(count);
    is_dense_ = end_ - first_fact_ <= most_dense_facts_;
    words_ = is_dense_ ? std::max<Fact>((end_ + 63) / 64, 1) : (first_fact_ + 63) / 64 + 1;
    return {first, end_};
  }

  [[nodiscard]] bool is_dense() const { return is_dense_; }
  [[nodiscard]] std::size_t words() const { return words_; }

  [[nodiscard]] Cell hero(const Word* state) const {
    return static_cast<Cell>(*state & hero_mask_);
  }
  void set_hero(Word* state, Cell cell) const { *state = (*state & ~hero_mask_) | cell; }

  [[nodiscard]] std::int64_t lives(const Word* state) const {
    return fixed_lives_ + static_cast<std::int64_t>(lives_.read(state));
  }
  void set_lives(Word* state, std::int64_t lives) const {
    lives_.write(state, static_cast<Word>(lives));
  }

  [[nodiscard]] const FactList* fact_list(const Word* state) const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the word was made from this address.
    return reinterpret_cast<const FactList*>(static_cast<std::uintptr_t>(state[words_ - 1]));
  }
  void set_fact_list(Word* state, const FactList* list) const {
    state[words_ - 1] = reinterpret_cast<std::uintptr_t>(list);
  }

  /// Calls `read(facts)` with the state's `DenseFacts` or `SparseFacts`.
  template <typename Read>
  auto with_facts(const Word* state, Read read) const {
    return is_dense_ ? read(DenseFacts{state}) : read(SparseFacts{fact_list(state)});
  }
  [[nodiscard]] bool has(const Word* state, Fact fact) const {
    return with_facts(state, [&](auto facts) { return facts.has(fact); });
  }
  [[nodiscard]] std::uint32_t count(const Word* state, FactRange range) const {
    return with_facts(state, [&](auto facts) { return facts.count(range); });
  }
  template <typename Visit>
  void for_each(const Word* state, FactRange range, Visit visit) const {
    with_facts(state, [&](auto facts) { facts.for_each(range, visit); });
  }

 private:
  Fact most_dense_facts_;
  Word hero_mask_;
  std::int64_t fixed_lives_;
  Fact end_;
  Fact first_fact_;
  BitField lives_;
  Fact words_ = 1;
  bool is_dense_ = true;
};

}  // namespace tilesolve
