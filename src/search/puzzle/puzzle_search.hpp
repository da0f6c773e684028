#pragma once

#include "search/anytime_search.hpp"
#include "search/puzzle/puzzle_graph.hpp"

namespace tilesolve {

/// Whether there is a win. The space is told of it.
bool search(GraphSpace& space, Want want);

/// The same from the start, with a limit turned into an unknown outcome.
PuzzleOutcome solve(PuzzleGraph& graph);

/// Whether the state can win. What that proves stays in the graph, and shortens later searches.
bool can_win(PuzzleGraph& graph, StateId from);

}  // namespace tilesolve
