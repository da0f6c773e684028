// Ways to build a board around a win. None is sure to work, or leaves the board valid.
#pragma once

#include "contest/data/input_space.hpp"

namespace tilesolve::contest {

/// Draws a winding way from the start to a goal, and gives each cell on it a tile that lets the
/// piece in and out on those sides.
void lay_route(const InputSpace& space, Random& random, DataSet& set);

/// The same on a board of nothing but walls, with a way that has no short cut. So a route needs
/// each of its steps, even those that lead away from the goal.
void lay_corridor(const InputSpace& space, Random& random, DataSet& set);

/// Plays at random, and moves a goal and the targets to where that play ends. This suits ice and
/// crates. The data set must be a level.
void move_win_to_play(const InputSpace& space, Random& random, DataSet& set);

}  // namespace tilesolve::contest
