#pragma once

#include <vector>

#include "search/budget.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// `best` is what a best solution of the level costs.
BestSolutions count_solutions(const Level& level, const Cost& best, Budget& budget);

/// For a level that is solvable.
std::vector<TradeOff> find_trade_offs(const Level& level, Budget& budget);

}  // namespace tilesolve
