// Small random levels for property tests.
#pragma once

#include "helpers/brute_force.hpp"
#include "support/random.hpp"
#include "tilesolve/level.hpp"

namespace tilesolve::test {

/// One piece and a goal, with a random mixture of rules and of properties on each tile.
Level random_mixture(Random& random);

/// The same with everything: helpers, crates, fences, gates and any way to win.
Level random_crowd(Random& random);

/// A level of either kind, on which `place` may have put things.
Level random_level(Random& random);

/// Such a level with some of the other moves, turning, costs, exits, fire and changing tiles.
Level random_extended(Random& random);
/// Gives the rules other moves, and perhaps turning.
void add_random_movement(Random& random, Rules& rules);

struct Sample {
  Level level;
  Truth truth;
};

/// A level of any of these kinds that is small enough for brute force.
Sample random_sample(Random& random);

/// Mirrors in the main diagonal, or else left to right. Together they make every rotation.
Level mirrored(const Level& level, bool diagonally);

}  // namespace tilesolve::test
