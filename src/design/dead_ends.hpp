#pragma once

#include <optional>
#include <vector>

#include "search/budget.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

struct Survey {
  DeadEnds dead_ends;
  StateCensus census;
  std::vector<CellFacts> cells;
};

/// Builds the graph of every reachable state, and works back from those that have won.
Survey survey_all_states(const Level& level, Budget& budget, bool with_cells);

/// Also settles many levels that have far too many states to list. Where it does list them all, it
/// leaves what it counted in `census`.
DeadEnds find_dead_ends(const Level& level, Budget& budget,
                        std::optional<StateCensus>* census = nullptr);

/// Whether these moves can be played, `max_moves` aside, and leave the piece stuck.
bool is_stuck_after(const Level& level, const Moves& moves, Budget& budget);

/// The same as `find_dead_ends(...).can_get_stuck`, but first tries a way that works on a like
/// level.
bool can_get_stuck(const Level& level, const std::optional<DeadEnds>& like, Budget& budget);

/// Solves state after state and notes what that proves, until the budget runs out.
void probe_cells(const Level& level, Budget& budget, std::vector<CellFacts>& cells);

}  // namespace tilesolve
