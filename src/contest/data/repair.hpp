// The parts of InputSpace::repair that change cells and lists.
#pragma once

#include "contest/data/input_space.hpp"

namespace tilesolve::contest {

/// Changes as few cells as it can to keep the contest's promises. The numbers must have no fault.
void repair_cells(const InputSpace& space, DataSet& set);

/// Drops the entries that a list cannot have, and draws more until it has its length, or else
/// lowers that. Returns false if a list still has the wrong length.
bool repair_lists(const InputSpace& space, DataSet& set, std::uint64_t seed);

/// Draws a number from `least` to `least + span`, which may be past what `Random::between` takes.
std::int64_t draw_evenly(Random& random, std::int64_t least, std::int64_t span);

/// Draws a number of the interval. Its ends, and numbers near its least or 0, come up often.
std::int64_t draw_number(Random& random, Interval range);

}  // namespace tilesolve::contest
