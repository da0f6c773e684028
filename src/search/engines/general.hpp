// The general engine takes any level. Its searches take turns, and share the best win so far:
//
//     A*             proves the best win, and alone settles most levels in its first turn
//     weighted A*    finds some win and then better ones, which bound the others
//     breadth first  is the fastest where the bounds tell nothing: see plain_search.hpp
//     a projection   is A* on a game that forgets most cracks and blocks: see projection.hpp
//     gem subsets    prove that there is no win, from one or two gems: see gem_subsets.hpp
//     plain Sokoban  finds some win of a large warehouse: see crates/sokoban_guess.hpp
#pragma once

#include <functional>

#include "search/engines/engine.hpp"
#include "search/level/guided_level_space.hpp"

namespace tilesolve {

/// A tuned engine may bring a search of its own to take turns. If that one settles the task, the
/// answer here is unknown.
Answer search_generally(const Task& task, const std::function<Turn(std::int64_t)>& guest = nullptr);

}  // namespace tilesolve
