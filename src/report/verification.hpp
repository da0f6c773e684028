#pragma once

#include "tilesolve/jobs.hpp"

namespace tilesolve {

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
