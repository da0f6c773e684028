// The few mistakes that lie in a program's search, and so cannot be put as other rules.
#pragma once

#include <array>
#include <cstdint>

#include "tilesolve/solve.hpp"

namespace tilesolve::contest {

struct Habits {
  enum class Order : std::uint8_t { Queue, Stack, Recursion };

  Order order = Order::Queue;
  std::array<Direction, 4> directions = all_directions;
  /// Enters each cell once, whatever the lives and the broken blocks.
  bool visits_cells_once = false;
  /// Counts a cell as visited even if the piece died there.
  bool marks_fatal_cells = false;
  /// Which blocks it breaks from the next cell, for one move. Null for none.
  bool (*breaks_from_rest)(const Tile&) = nullptr;
};

/// The first win that a plain search with these habits finds: its cost, but not its moves. Unknown
/// after `most_states`.
Outcome search_with(const Habits& habits, const Level& level, std::uint64_t most_states);

}  // namespace tilesolve::contest
