#pragma once

#include <vector>

#include "search/level/level_context.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// `best` is what a best solution of the level costs.
BestSolutions count_solutions(LevelContext& context, const Cost& best);

/// For a level that is solvable.
std::vector<TradeOff> find_trade_offs(LevelContext& context);

}  // namespace tilesolve
