// Two ways in which crates are in the way: of the player, and of each other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/engines/crates/journeys.hpp"

namespace tilesolve::crates {

/// Walls that touch form an *island*, and crates that touch a *cluster*. A cluster that touches
/// several islands closes the passages between them, though the player may have a way round.
class Passages {
 public:
  Passages(const Floor& floor, Budget& budget);

  /// Takes these to be the crates, and counts the passages that they close.
  int survey(const Arrangement& crates);
  /// How many more one more crate would close.
  [[nodiscard]] int closed_by(Square square) const;

 private:
  /// A bit for each island, or for several if there are many.
  using Islands = std::uint64_t;

  /// By square: the eight around it, the islands among them, and the number of its cluster, or 0.
  std::vector<std::array<Square, 8>> around_;
  std::vector<Islands> islands_;
  std::vector<std::uint16_t> cluster_of_;
  /// By cluster, the islands that it touches.
  std::vector<Islands> clusters_;
  std::vector<Square> flood_;
  Budget& budget_;
};

/// A *hotspot* is a pair of crates, of which one is in the other's only way to any home.
class Hotspots {
 public:
  /// `undoing` is for the other side.
  Hotspots(const Floor& floor, const Arrangement& homes, Journeys& undoing);

  /// How many a crate on this square makes with the others.
  [[nodiscard]] int with(Square square, const Arrangement& others) const {
    return count_common(others, shut_in_[square]) + count_common(others, shut_by_[square]);
  }

 private:
  /// By square: those whose way home it is in, and those that are in its own.
  std::vector<Arrangement> shut_in_;
  std::vector<Arrangement> shut_by_;
};

}  // namespace tilesolve::crates
