// What it is like for the hero to rest on each cell, for a picture.
#pragma once

#include <vector>

#include "search/level/level_context.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// Builds the graph of every reachable state, and works back from those that have won.
std::vector<CellFacts> list_cell_facts(LevelContext& context);

/// Solves state after state and notes what that proves, until the budget runs out.
void probe_cell_facts(LevelContext& context, std::vector<CellFacts>& cells);

/// Adds each as it is proved.
void find_losing_pushes(LevelContext& context, std::vector<LosingPush>& pushes);

}  // namespace tilesolve
