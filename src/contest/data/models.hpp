// The ways to model a mistake, and the list that mistakes are added to.
#pragma once

#include <algorithm>
#include <functional>

#include "contest/data/faulty_search.hpp"
#include "contest/data/mistakes.hpp"

namespace tilesolve::contest {

using RuleChange = std::function<void(Rules&)>;

RuleChange for_tiles(bool (*test)(const Tile&), void (*change)(Tile&));
/// Throws InputError if the board is no level under the new rules.
Level changed(const Level& level, const RuleChange& change);

/// Models a right search of the wrong rules.
Model solving_under(const Problem& problem, RuleChange change);
/// Models a wrong search, of the right rules unless a change is given.
Model searching(SearchBugs bugs, RuleChange change = nullptr);

/// Whether some symbol of the problem's input passes the test.
bool has_tile(const Problem& problem, const std::function<bool(const Tile&)>& test);

/// Calls `add(directions)` for each order in which a program may try the directions.
template <typename Add>
void for_each_order(Add add) {
  std::array directions = all_directions;
  do {
    add(directions);
  } while (std::ranges::next_permutation(directions).found);
}

/// Adds the mistakes of kinds of move, turning, fire and ticks, that the problem has room for.
void add_move_mistakes(const Problem& problem, std::vector<Mistake>& mistakes);

/// Whether a search has to remember a facing, a time or the uses of a move.
bool has_move_state(const Problem& problem);

}  // namespace tilesolve::contest
