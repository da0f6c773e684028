// Holds one engine to brute force.
#pragma once

#include <vector>

#include "search/engines/engine.hpp"
#include "support/random.hpp"

namespace tilesolve::test {

/// A level with a tile of its own for each cell.
Level level_of_cells(Rules rules, int width, std::vector<Tile> cells);

/// Checks the engine's best win, any win, and its lower bound, with the level
/// turned or mirrored, and from a few moves into the game. The answer is unknown
/// if the level is too large or not the engine's.
Status hold_to_brute_force(const Engine& engine, const Level& level, Random& random);

}  // namespace tilesolve::test
