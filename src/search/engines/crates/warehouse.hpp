#pragma once

#include <array>
#include <vector>

#include "search/engines/crates/bipartite_deadlocks.hpp"
#include "search/engines/crates/corral_deadlocks.hpp"
#include "search/engines/crates/obstructions.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve::crates {

/// What the feature searches of one level share: its tables, and the deadlocks that any has
/// learned. The arrays are by side. For a floor with no spare crates.
struct Warehouse {
  Warehouse(const Task& whole_task, const Floor& whole_floor)
      : task(whole_task),
        floor(whole_floor),
        crates{floor.crates, floor.targets},
        players{std::vector{Floor::start}, floor.last_squares()},
        moves{lone_moves_on(floor, Forward, task.budget),
              lone_moves_on(floor, Backward, task.budget)},
        journeys{Journeys(floor, moves[Forward], Forward, task.budget),
                 Journeys(floor, moves[Backward], Backward, task.budget)},
        hotspots{Hotspots(floor, moves[Forward].home_squares(), journeys[Backward]),
                 Hotspots(floor, moves[Backward].home_squares(), journeys[Forward])},
        bipartite{BipartiteDeadlocks(floor, moves[Forward], journeys[Backward], task.budget),
                  BipartiteDeadlocks(floor, moves[Backward], journeys[Forward], task.budget)},
        passages(floor, task.budget),
        deadlocks(floor, moves[Forward], task.budget) {}
  Warehouse(const Warehouse&) = delete;

  const Task& task;
  const Floor& floor;
  /// Where the crates start, and where the player may.
  std::array<std::vector<Square>, 2> crates;
  std::array<std::vector<Square>, 2> players;
  std::array<LoneCrateMoves, 2> moves;
  std::array<Journeys, 2> journeys;
  std::array<Hotspots, 2> hotspots;
  std::array<BipartiteDeadlocks, 2> bipartite;
  Passages passages;
  CorralDeadlocks deadlocks;
};

}  // namespace tilesolve::crates
