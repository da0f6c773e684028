// An easier game for the hero alone, whose costs are lower bounds for the real one.
//
// The board never changes: a door, block or gate may stop the piece or let it pass, as suits the
// player, and so may any cell if there are helpers or crates. Nothing crumbles, holes are filled,
// and lives never run out. Every real move of the hero is also a move here, at the same cost.
// The piece is at rest on a cell or sliding out of it with one of the move table's headings, a node
// for each, so one backward search is linear in the board however long the slides are.
#pragma once

#include <cstdint>
#include <utility>

#include "search/estimate.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// The least cost of getting from anywhere to one target.
class RelaxedGame {
 public:
  RelaxedGame(const CompiledLevel& game, Objective total, Budget& budget);

  /// The target is to rest on a goal.
  void aim_at_goals();
  /// The target is to enter this cell.
  void aim_at(Cell cell);

  [[nodiscard]] Estimate from_rest(Cell cell) const { return costs_[node_of(cell, at_rest)]; }
  /// From just after entering the cell, whichever way.
  [[nodiscard]] Estimate from_entering(Cell cell) const;

 private:
  using Node = std::uint32_t;
  struct Waiting {
    Estimate cost;
    Node node;

    bool operator<(const Waiting& other) const { return cost > other.cost; }
  };
  /// By heading: whether the cell can be entered, and whether the piece can come to
  /// rest after arriving on it.
  struct Ways {
    HeadingSet enters;
    HeadingSet rests;
  };

  /// A node is a cell and a motion. The motions from 1 are the headings, and exist only on ice.
  static constexpr Node at_rest = 0;
  [[nodiscard]] Node node_of(Cell cell, Node motion) const { return motion * game_.size() + cell; }

  [[nodiscard]] bool may_stop(Cell cell, Direction direction) const;
  void restart();
  void spread();
  void reach(Node node, Estimate cost);
  void reach_what_arrives_on(Cell cell, HeadingSet headings);
  void reach_what_enters(Cell cell, HeadingSet headings);

  const CompiledLevel& game_;
  Objective total_;
  Budget& budget_;
  Node motions_;
  Array<Ways> ways_;
  Array<Estimate> costs_;
  /// Dijkstra's queue. Most steps cost 0 or 1, and those skip the heap.
  Estimate cost_now_ = 0;
  Array<Node> now_;
  Array<Node> next_;
  Array<Waiting> later_;
};

}  // namespace tilesolve
