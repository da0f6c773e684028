// The few mistakes that lie in a program's search, and so cannot be put as other rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tilesolve/solve.hpp"

namespace tilesolve::contest {

/// The changed cells that a program has to remember. A door that keeps its key is not among them.
std::vector<Cell> remembered_cells(const Level& level, const State& state);

/// The hero's moves, with the straight ones first and in this order.
Moves moves_in_order(const Rules& rules, std::array<Direction, 4> directions);

struct SearchBugs {
  /// From `Cheapest` on, a state is entered again by a cheaper way.
  enum class Order : std::uint8_t {
    Queue,
    Stack,
    Recursion,
    /// Dijkstra's order, with the oldest of equals first, or the first in reading order.
    Cheapest,
    CheapestByCell,
    /// A free move goes to the front of the queue, and any other behind its equals.
    FreeFirst,
    /// A plain queue, which runs until no total gets better.
    Relaxing,
  };
  /// A part of the state that the visited marks leave out.
  enum class Forgets : std::uint8_t { Nothing, AllButCell, Facing, Time, Uses, Lives };

  Order order = Order::Queue;
  std::array<Direction, 4> directions = all_directions;
  Forgets forgets = Forgets::Nothing;
  /// Where a state is entered again, a way that only ties with the best one is followed too.
  bool follows_ties = false;
  /// The search never pushes the crates to where they have been, wherever the pusher is.
  bool visits_crates_once = false;
  /// A run ends at the first cell that was visited.
  bool stops_runs_at_visited = false;
  /// If set, the level is searched without its fire, and this one tells where the fire was before
  /// each move.
  const Level* lagging_fire = nullptr;
  /// The search counts a cell as visited even if the piece died there.
  bool marks_fatal_cells = false;
  /// Says which blocks the search wrongly lets the piece break from the next cell, in one move.
  /// Null means none.
  bool (*breaks_from_rest)(const Tile&) = nullptr;
  /// The search ends at the first state whose lives, less this many, cover the Manhattan distance
  /// to the goal, as if the straight way from there had to be best.
  std::optional<int> goes_straight_with_lives_over;
};

/// Returns the cost, but not the moves, of the first win that a plain search with these bugs finds.
/// The outcome is unknown after `most_states` states.
Outcome search_with_bugs(const SearchBugs& bugs, const Level& level, std::uint64_t most_states);

/// A recursive search with a memo. Each kind is wrong on a board with cycles or with state.
enum class Memo : std::uint8_t {
  /// It keeps each state's cost to the goal, though that was found while the states of the path
  /// were barred.
  RestByState,
  /// The same, where the path bars its cells.
  RestByStateOffPath,
  /// The same, where the memo too has only the cell.
  RestByCell,
  /// It keeps each cell's least cost from the start, and turns back if it is no better, whatever
  /// the lives and keys.
  ArrivalByCell,
};

/// As `search_with_bugs`, for a depth-first search that tries the directions in this order.
Outcome search_with_memo(Memo memo, std::array<Direction, 4> directions, const Level& level,
                         std::uint64_t most_states);

}  // namespace tilesolve::contest
