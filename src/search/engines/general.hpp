// The general engine takes any level. Four searches take turns, and share the best win so far:
//
//     A*            proves the best win, and alone settles most levels in its first turn
//     weighted A*   finds some win and then better ones, which bound the others
//     a projection  is A* on a game that forgets most cracks and blocks: see projection.hpp
//     gem subsets   prove that there is no win, from one or two gems: see gem_subsets.hpp
#pragma once

#include <functional>

#include "search/engines/engine.hpp"
#include "search/level/guided_level_space.hpp"

namespace tilesolve {

/// What a tuned engine brings along when it hands a task over.
struct Reinforcements {
  /// It takes the place of the projection, in whose states it would not hold.
  StateBound bound;
  /// One more search that takes turns. If that settles the task, the answer here is unknown.
  std::function<Turn(std::int64_t work)> search;
};

Answer search_generally(const Task& task, const Reinforcements& reinforcements = {});

}  // namespace tilesolve
