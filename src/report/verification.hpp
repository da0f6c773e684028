#pragma once

#include "tilesolve/jobs.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {

/// Fills in the outcome and the first mistakes. `judge()` is for moves that win.
void grade(auto& found, const auto& game, const auto& moves, const Limits& limits, auto judge) {
  const TimeShare time(limits);
  const bool wins = found.record.verdict == Verdict::Wins;
  // Some win is far easier to find than the best, so this goes first.
  if (!wins) found.first_fatal_move = first_fatal_move(game, moves, time.take(0.5));
  found.best = solve(game, time.take());
  if (wins) judge();
  if (!found.is_best.value_or(false))
    found.first_wasted_move = first_wasted_move(game, moves, found.best, time.take());
}

/// Compares moves that win with the outcome of a search. `rank(cost)` is less for a better win.
void judge_win(auto& found, const auto& moves, auto rank) {
  auto& best = found.best;
  const auto ranked = rank(found.record.cost);
  if (best.status != Status::Unknown) {
    found.is_best = best.status == Status::Solved && ranked == rank(best.cost);
  } else if (!best.best_found || ranked <= rank(best.best_found->cost)) {
    best.best_found = {moves, found.record.cost};
    found.is_best.reset();
  }
}

}  // namespace tilesolve
