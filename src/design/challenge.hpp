// Measures a level by following a player who goes by looks. At each turn that player tries the
// choices (choices.hpp) from the best-looking on, and takes the first that a best solution has.
// The wrong ones on the way are the tempting moves. An engine tells right from wrong, so the result
// depends on the level alone, and not on which best solution was found first.
#pragma once

#include "search/level/level_context.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// `best` is any best solution of the level.
Challenge measure_challenge(LevelContext& context, Solution best);

}  // namespace tilesolve
