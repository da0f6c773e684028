// Which totals a report shows. Text, JSON and pictures agree on these.
#pragma once

#include "tilesolve/solve.hpp"

namespace tilesolve {

inline bool reports_pushes(const Level& level) {
  return !level.crates().empty() || level.rules().minimize == Objective::Pushes;
}

}  // namespace tilesolve
