#pragma once

#include <cstdint>
#include <optional>

#include "design/generate/inspector.hpp"

namespace tilesolve {

/// How far a solvable board is from an order. Less is nearer, field by field.
struct Shortfall {
  /// Moves short of the ordered range, or past it.
  std::int64_t length = 0;
  int flaws = 0;
  /// What is wished for but not ordered: mechanics that the solution does not use, a route that is
  /// too direct, and moves short of this attempt's own aim within the range.
  std::int64_t wishes = 0;

  auto operator<=>(const Shortfall&) const = default;
  [[nodiscard]] bool fits() const { return length == 0 && flaws == 0; }
};

struct Summit {
  Level level;
  Shortfall shortfall;
};

/// One attempt: changes a random board a tile at a time, keeps the changes that bring it nearer the
/// order, and now and then one that does not. Returns the nearest solvable board that it saw.
std::optional<Summit> climb(const Inspector& inspector, const Recipe& recipe, Range moves,
                            std::int64_t steps, Random& random);

}  // namespace tilesolve
