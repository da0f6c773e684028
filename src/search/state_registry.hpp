// The state registry stores each distinct packed state once, and numbers the states from 0 in the
// order of their arrival. A search keeps what it knows about each state in arrays of its own, by
// that number.
//
// The index is an open-addressed table of 4-byte slots, at most three quarters full. A slot's low
// bits hold a state's number plus 1, and the bits that this leaves free hold some of its hash, so
// that few probes have to read a state. Hashes only find candidates: whole states are compared.
// A state takes its own words, and 5 to 11 bytes in the index.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/array.hpp"
#include "search/state_space.hpp"

namespace tilesolve {

using StateId = std::uint32_t;

class StateRegistry {
 public:
  struct Inserted {
    StateId id;
    bool is_new;
  };

  StateRegistry(std::size_t words, Budget& budget)
      : words_(words), states_(budget), slots_(first_slots, 0, budget), budget_(budget) {}

  [[nodiscard]] StateId size() const { return size_; }
  /// Valid until the next insertion.
  const Word* operator[](StateId id) const { return &states_[id * words_]; }

  [[nodiscard]] std::uint64_t hash_of(const Word* state) const { return hash_of(state, words_); }
  static std::uint64_t hash_of(const Word* state, std::size_t words) {
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < words; ++word) {
      hash = (hash ^ state[word]) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 32;
    }
    return hash * 0xD6E8FEB86659FD93U;
  }
  /// Starts to load the slot that an insertion will look at, so that several loads can overlap.
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }

  [[nodiscard]] bool is_same(const Word* one, const Word* other) const {
    Word difference = 0;
    for (std::size_t word = 0; word < words_; ++word) difference |= one[word] ^ other[word];
    return difference == 0;
  }

  Inserted insert(const Word* state) { return insert(state, hash_of(state)); }
  Inserted insert(const Word* state, std::uint64_t hash) {
    std::uint32_t& slot = slots_[probe(state, hash)];
    if (slot != 0) return {(slot & mask_) - 1, false};
    copy_words(state, words_, states_.extend(words_));
    slot = tag_of(hash) | ++size_;
    if (size_ > mask_ / 4 * 3) grow();
    return {size_ - 1, true};
  }
  /// Inserts the state of each move, with the loads overlapped, and calls `visit(move, inserted)`.
  template <typename Successor, typename Visit>
  void insert_each(std::span<const Successor> moves, Visit visit) {
    if (hashes_.size() < moves.size()) hashes_.resize(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) prefetch(hashes_[i] = hash_of(moves[i].state));
    for (std::size_t i = 0; i < moves.size(); ++i)
      visit(moves[i], insert(moves[i].state, hashes_[i]));
  }
  /// The same, but it calls `visit(move)`, and only for a state that is new.
  template <typename Successor, typename Visit>
  void insert_new(std::span<const Successor> moves, Visit visit) {
    if (words_ > 1 || mask_ >= cached_slots) {
      return insert_each(moves, [&](const Successor& move, Inserted inserted) {
        if (inserted.is_new) visit(move);
      });
    }
    // Most states are known, and near their home. Sifting those out takes no branch to mispredict.
    for (; !moves.empty(); moves = moves.subspan(std::min<std::size_t>(moves.size(), 64))) {
      std::uint64_t unsure = 0;
      for (std::size_t i = 0; i < std::min<std::size_t>(moves.size(), 64); ++i)
        unsure |= std::uint64_t{!is_near_home(*moves[i].state)} << i;
      for (; unsure != 0; unsure &= unsure - 1) {
        const Successor& move = moves[static_cast<std::size_t>(std::countr_zero(unsure))];
        if (insert(move.state, hash_of(move.state, 1)).is_new) visit(move);
      }
    }
  }
  [[nodiscard]] std::optional<StateId> find(const Word* state) const {
    const std::uint32_t slot = slots_[probe(state, hash_of(state))];
    return slot == 0 ? std::nullopt : std::optional((slot & mask_) - 1);
  }

  /// After a limit has interrupted an insertion, the registry must not be used until this is
  /// called.
  void recover() {
    if (!is_indexed_) build_index();
  }

 private:
  static constexpr std::uint32_t first_slots = 256;
  static constexpr std::uint32_t near_slots = 4;
  /// A larger index is mostly not in the cache, and then loads matter more than branches.
  static constexpr std::uint32_t cached_slots = 1 << 18;

  [[nodiscard]] std::uint32_t home_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash >> 32) & mask_;
  }
  [[nodiscard]] std::uint32_t tag_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash) & ~mask_;
  }
  /// The slot that holds the state, or else the empty one where it belongs.
  [[nodiscard]] std::uint32_t probe(const Word* state, std::uint64_t hash) const {
    for (std::uint32_t place = home_of(hash);; place = (place + 1) & mask_) {
      const std::uint32_t slot = slots_[place];
      const std::uint32_t number = slot ^ tag_of(hash);
      if (slot == 0 || (number <= mask_ && is_same((*this)[number - 1], state))) return place;
    }
  }
  /// For states of one word. With the tag taken off, a slot that had it is less than any other.
  [[nodiscard]] bool is_near_home(Word state) const {
    const std::uint64_t hash = hash_of(&state, 1);
    std::uint32_t id = size_ - 1;
    for (std::uint32_t step = 0; step < near_slots; ++step)
      id = std::min(id, (slots_[(home_of(hash) + step) & mask_] ^ tag_of(hash)) - 1);
    return states_[id] == state;
  }
  void grow();
  void build_index();

  std::size_t words_;
  Array<Word> states_;
  Array<std::uint32_t> slots_;
  Budget& budget_;
  std::uint32_t mask_ = first_slots - 1;
  StateId size_ = 0;
  bool is_indexed_ = true;
  std::vector<std::uint64_t> hashes_;
};

}  // namespace tilesolve
