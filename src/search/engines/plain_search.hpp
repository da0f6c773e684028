#pragma once

#include "search/breadth_first_states.hpp"
#include "search/engines/engine.hpp"
#include "search/level/guided_level_space.hpp"

namespace tilesolve {

/// Breadth-first search, which pays far less for a state than A* does, and so is quicker where the
/// bounds say little. It has a small share of the work, and more while it looks like finishing.
class PlainSearch {
 public:
  using Rivals = AnytimeSearch<GuidedLevelSpace>;

  explicit PlainSearch(const Task& task);

  Turn advance(std::int64_t work, Rivals& rivals);

 private:
  /// Expands one state. False if the search is over.
  bool step(Rivals& rivals);
  [[nodiscard]] double work_needed(const Rivals& rivals) const;

  const Task& task_;
  LevelSpace space_;
  const Heuristic& heuristic_;
  BreadthFirstStates<LevelSpace> states_;
  /// How many states there were at the start of each layer.
  Array<StateId> layers_;
  std::int64_t first_work_;
  std::int64_t own_work_ = 0;
};

}  // namespace tilesolve
