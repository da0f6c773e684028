#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/array.hpp"
#include "search/state_space.hpp"

namespace tilesolve::crates {

/// The number of a cell of the floor.
using Square = std::uint16_t;

/// The cells that the player could walk to if there were no crates, numbered from 0, and what is on
/// them. Nothing beyond them can ever change. Every step can be taken back.
struct Floor {
  static constexpr std::size_t most_squares = 60'000;
  /// Where the player starts.
  static constexpr Square start = 0;

  /// Nothing if it has too many squares.
  static std::optional<Floor> around_player(const Level& level, const State& state, Budget& budget);

  [[nodiscard]] Square size() const { return static_cast<Square>(next.size() - 1); }
  /// Stands for all that is not floor. Every step from it leads back to it.
  [[nodiscard]] Square wall() const { return size(); }
  /// The words of a `Arrangement`.
  [[nodiscard]] std::size_t words() const { return size() / 64U + 1; }
  /// How many crates need not end on a target.
  [[nodiscard]] std::ptrdiff_t spare_crates() const {
    return std::ssize(crates) - std::ssize(targets);
  }

  /// By square and direction.
  Array<std::array<Square, 4>> next;
  std::vector<Square> crates;
  std::vector<Square> targets;
  /// If the player must end on a goal: those on the floor.
  std::optional<std::vector<Square>> goals;
  bool has_empty_target_beyond = false;
  /// Whether a step could lead into a pit or off the board. The floor has a wall there.
  bool has_drop = false;
};

/// Where the crates are: a bit for each square.
using Arrangement = std::vector<Word>;

inline bool has_crate(const Word* arrangement, Square square) {
  return (arrangement[square / 64] >> square % 64 & 1) != 0;
}

inline void toggle_crate(Word* arrangement, Square square) {
  arrangement[square / 64] ^= Word{1} << square % 64;
}

inline void move_crate(Arrangement& arrangement, Square from, Square to) {
  toggle_crate(arrangement.data(), from);
  toggle_crate(arrangement.data(), to);
}

inline Arrangement arrangement_of(const Floor& floor, const std::vector<Square>& crates) {
  Arrangement arrangement(floor.words());
  for (const Square crate : crates) toggle_crate(arrangement.data(), crate);
  return arrangement;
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
