// A packed state is a few words: the hero's cell, the lives, and a set of *facts*. A fact is one
// thing that may or may not hold, such as "this gem is taken" or "a crate is on this cell". Helpers
// and crates are facts too, which is what makes them interchangeable.
//
//     dense    [ hero | lives | other numbers | a bit for each fact ... ]
//     sparse   [ hero | lives | other numbers ][ the set of the facts that hold: see fact_sets.hpp
//     ]
//
// The sparse form is for boards with thousands of facts. In both forms equal states have equal
// words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>

#include "search/level/fact_sets.hpp"
#include "tilesolve/board.hpp"

namespace tilesolve {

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

  /// For sparse states, after the last fact has been added.
  void make_sets(Budget& budget) { sets_ = std::make_unique<FactSets>(end_, budget); }
  [[nodiscard]] FactSets& sets() const { return *sets_; }
  [[nodiscard]] Word& fact_set(Word* state) const { return state[words_ - 1]; }

  /// Calls `read(facts)` with the state's `DenseFacts` or `SparseFacts`.
  template <typename Read>
  auto with_facts(const Word* state, Read read) const {
    return is_dense_ ? read(DenseFacts{state}) : read(SparseFacts{sets_.get(), state[words_ - 1]});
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
  std::unique_ptr<FactSets> sets_;
};

}  // namespace tilesolve
