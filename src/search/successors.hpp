#pragma once

#include <vector>

#include "search/budget.hpp"

namespace tilesolve {

/// Plays every move from a state, without allocating for each.
class Successors {
 public:
  Successors(const Level& level, Budget& budget) : level_(level), budget_(budget) {}

  /// Calls `visit(direction, next_state, result)` for each move that neither loses nor is blocked.
  /// `events`, if given, gains what happened in all four moves.
  template <typename Visit>
  void expand(const State& state, Visit visit, std::vector<Event>* events = nullptr) {
    budget_.count_node();
    for (const Direction direction : all_directions) {
      next_ = state;
      const MoveResult result = play(level_, next_, direction, events);
      budget_.spend(result.cost.distance);
      if (is_playable(result.ending)) visit(direction, next_, result);
    }
  }

 private:
  const Level& level_;
  Budget& budget_;
  State next_;
};

}  // namespace tilesolve
