#pragma once

#include <string>

#include "contest/problem.hpp"

namespace tilesolve::contest {

/// The symbols of a problem, sorted by the part that they play on a made board.
struct Palette {
  explicit Palette(const Problem& problem);

  /// The symbol that is the easiest to cross.
  char floor;
  /// The others that may appear any number of times, from the mildest to the hardest.
  std::string obstacles;
  /// What a board has one of, unless `place` puts it there. The plainest symbol comes first.
  std::string starts;
  std::string goals;
  /// What a board has a few of: pick-ups, crates, portals, fire, and whatever is counted.
  std::string scarce;
  /// Those of the scarce symbols that make up the problem's series.
  std::string series;

  /// What a wall is made of that a route may get through, and one that it should not.
  [[nodiscard]] char mildest() const { return obstacles.empty() ? floor : obstacles.front(); }
  [[nodiscard]] char hardest() const { return obstacles.empty() ? floor : obstacles.back(); }
};

inline bool is_one_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

/// Whether the tile stops or kills a piece that has nothing.
inline bool is_barrier(const Tile& tile) {
  return tile.solid || tile.stops_pieces || tile.deadly || tile.fire ||
         tile.has(Feature::Breakable | Feature::Door);
}

}  // namespace tilesolve::contest
