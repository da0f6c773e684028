// Lets an exact search and a greedy one take turns at a task. The greedy one answers "is there any
// win", and finds the win that is reported if a limit cuts the exact one off.
//
// Each has `advance(work)`, `is_over()`, and `take_win()` for its latest win within the move limit,
// if it has a new one. The exact search is over when no better win is left. The greedy one is over
// at its first win, or when it has run out of states, which is a proof if it `is_complete()`.
#pragma once

#include <optional>
#include <utility>

#include "search/engines/best_win.hpp"

namespace tilesolve {

/// Each search is made when its first turn comes, so an easy level pays for only one.
/// `make_greedy(round)` gives the search to try after so many have found nothing, or null.
template <typename MakeExact, typename MakeGreedy>
Answer search_exactly_and_greedily(const Task& task, MakeExact make_exact, MakeGreedy make_greedy) {
  const bool wants_best = task.want == Want::Best;
  // Under a move limit, only a short win is any win.
  bool needs_exact = wants_best || task.query.max_moves;
  decltype(make_exact()) exact;
  decltype(make_exact()) greedy;
  std::size_t round = 0;
  BestWin best(task);
  const auto advance_exact = [&](std::int64_t work) {
    if (!needs_exact) return Turn::GoesOn;
    if (!exact) exact = make_exact();
    exact->advance(work);
    best.keep_if_better(exact->take_win());
    return exact->is_over() || (best.exists() && !wants_best) ? Turn::Settles : Turn::GoesOn;
  };
  const auto advance_greedy = [&](std::int64_t work) {
    if (!greedy && !best.exists()) greedy = make_greedy(round++);
    if (!greedy || best.exists()) {
      greedy.reset();
      needs_exact = true;
      return Turn::DropsOut;
    }
    greedy->advance(wants_best ? work / 8 : work);
    best.keep_if_better(greedy->take_win());
    if (best.exists()) return wants_best ? Turn::GoesOn : Turn::Settles;
    if (greedy->is_over() && greedy->is_complete()) return Turn::Settles;
    if (greedy->is_over()) greedy.reset();
    return Turn::GoesOn;
  };
  take_turns(task.budget, longest_turn, advance_exact, advance_greedy);
  return best.answer();
}

}  // namespace tilesolve
