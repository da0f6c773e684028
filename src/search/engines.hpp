// The engines. Each takes a query whose first state has not won, and returns a best solution, or
// nothing as a proof that there is none. `*_fits` says which queries a tuned engine may be given.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "search/budget.hpp"

namespace tilesolve {

struct Solution {
  Moves moves;
  Cost cost;
};

/// By Status.
inline constexpr std::array<std::string_view, 3> status_names{"solved", "unsolvable", "unknown"};

/// Picks the engine for a query, which may have won already, and replays what it returns.
std::optional<Solution> search(const Level& level, const Query& query, Budget& budget);
/// The same, for whether there is a solution at all.
bool can_win(const Level& level, const Query& query, Budget& budget);

/// Any level.
std::optional<Moves> search_general(const Level& level, const Query& query, Budget& budget);

/// Walking among walls, hazards and healing.
bool walk_fits(const Level& level, const Query& query);
std::optional<Moves> search_walk(const Level& level, const Query& query, Budget& budget);

/// Sliding on a board that never changes.
bool ice_fits(const Level& level, const Query& query);
std::optional<Moves> search_ice(const Level& level, const Query& query, Budget& budget);

/// Sliding among breakable blocks, with a fall at the edge.
bool throws_fits(const Level& level, const Query& query);
std::optional<Moves> search_throws(const Level& level, const Query& query, Budget& budget);

/// Only whether a walk can reach a goal alive.
bool flood_fits(const Level& level, const Query& query);
bool flood_reaches_goal(const Level& level, const Query& query, Budget& budget);

}  // namespace tilesolve
