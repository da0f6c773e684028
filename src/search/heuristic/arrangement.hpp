#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "search/state_space.hpp"

namespace tilesolve::crates {

/// The number of a cell on which a crate can be.
using Square = std::uint16_t;
inline constexpr std::size_t most_squares = 60'000;

/// Where the crates are: a bit for each square.
using Arrangement = std::vector<Word>;

inline bool has_crate(const Word* arrangement, Square square) {
  return (arrangement[square / 64] >> square % 64 & 1) != 0;
}

inline void toggle_crate(Word* arrangement, Square square) {
  arrangement[square / 64] ^= Word{1} << square % 64;
}

inline void add_crate(Arrangement& arrangement, Square square) {
  arrangement[square / 64] |= Word{1} << square % 64;
}

inline void move_crate(Arrangement& arrangement, Square from, Square to) {
  toggle_crate(arrangement.data(), from);
  toggle_crate(arrangement.data(), to);
}

inline Arrangement arrangement_of(std::size_t words, const std::vector<Square>& crates) {
  Arrangement arrangement(words);
  for (const Square crate : crates) toggle_crate(arrangement.data(), crate);
  return arrangement;
}

// An arrangement also serves as any set of squares.

inline bool includes(const Arrangement& whole, const Arrangement& part) {
  for (std::size_t word = 0; word < part.size(); ++word) {
    if ((part[word] & ~whole[word]) != 0) return false;
  }
  return true;
}

inline int count_common(const Arrangement& one, const Arrangement& other) {
  int count = 0;
  for (std::size_t word = 0; word < one.size(); ++word)
    count += std::popcount(one[word] & other[word]);
  return count;
}

inline int count_of(const Arrangement& squares) { return count_common(squares, squares); }

inline Arrangement common(Arrangement one, const Arrangement& other) {
  for (std::size_t word = 0; word < one.size(); ++word) one[word] &= other[word];
  return one;
}

inline Arrangement joined(Arrangement one, const Arrangement& other) {
  for (std::size_t word = 0; word < one.size(); ++word) one[word] |= other[word];
  return one;
}

inline Arrangement without(Arrangement one, const Arrangement& other) {
  for (std::size_t word = 0; word < one.size(); ++word) one[word] &= ~other[word];
  return one;
}

/// Calls `visit(square)` for each bit that is set in this word of an arrangement.
template <typename Visit>
void for_each_square(std::size_t word, Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1)
    visit(static_cast<Square>(word * 64 + static_cast<std::size_t>(std::countr_zero(bits))));
}

template <typename Visit>
void for_each_crate(const Arrangement& arrangement, Visit visit) {
  for (std::size_t word = 0; word < arrangement.size(); ++word)
    for_each_square(word, arrangement[word], visit);
}

}  // namespace tilesolve::crates
