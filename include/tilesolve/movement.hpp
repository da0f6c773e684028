// The kinds of move that rules allow, and what turning costs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "tilesolve/direction.hpp"
#include "tilesolve/shared_vector.hpp"

namespace tilesolve {

struct MoveKind {
  std::vector<Offset> steps;
  std::int64_t cost = 1;
  /// How many such moves all the pieces may make together. Empty for no limit.
  std::optional<std::int64_t> uses;
  /// A move is from this few to this many legs, all with the same step.
  int least_legs = 1;
  int most_legs = 1;

  bool operator==(const MoveKind&) const = default;
};

struct NamedSteps {
  std::string_view name;
  std::vector<Offset> steps;
};

/// "straight", "diagonal", "knight" and "wait".
std::span<const NamedSteps> named_steps();

/// The four directions, at a cost of 1.
const SharedVector<MoveKind>& straight_movement();

/// Throws InputError if there is no kind, a step is there twice, or a number is out of range.
void check_movement(const std::vector<MoveKind>& movement);

/// What the hero's move adds to the cost, by how it lies to the facing. Empty for never.
struct Turns {
  std::optional<std::int64_t> straight = 0;
  std::optional<std::int64_t> quarter = 0;
  std::optional<std::int64_t> back = 0;

  bool operator==(const Turns&) const = default;

  [[nodiscard]] std::optional<std::int64_t> cost(std::optional<Direction> facing,
                                                 Direction way) const {
    if (!facing) return 0;
    if (way == *facing) return straight;
    return way == opposite(*facing) ? back : quarter;
  }
};

}  // namespace tilesolve
