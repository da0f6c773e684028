// An easier game for the hero alone, whose costs are lower bounds for the real one.
//
// The board never changes: a door, block or gate may stop the piece or let it pass, as suits the
// player, and so may any cell if there are helpers or crates. A cell that becomes other tiles acts
// as any of them, for free. Nothing crumbles or burns, holes are filled, a turn costs as a quarter
// turn or nothing, and neither lives nor uses run out. Every real leg of the hero is a move here,
// at no higher cost. The piece is at rest on a cell or going straight on out of it with some
// heading, a node for each, so one backward search is linear in the board however long the slides
// are.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "search/estimate.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// Whether a piece that arrives this way on a cell that carries it on may come to rest there.
bool may_stop(const CompiledLevel& game, Cell cell, Offset heading);

/// The least cost of getting from anywhere to one target.
class RelaxedGame {
 public:
  /// Whether its headings and nodes are few enough to number.
  static bool fits(const CompiledLevel& game) {
    const std::size_t headings = all_directions.size() + game.moves().jumps().size();
    return headings <= 32 && std::uint64_t{game.size()} * (headings + 1) < std::uint64_t{1} << 32;
  }

  /// For `Objective::Moves` it counts legs, and adds `toll` for each of a kind that has `uses`.
  RelaxedGame(const CompiledLevel& game, Objective total, Budget& budget, Estimate toll = 0);

  /// The target is to rest on a goal, or to leave by an exit.
  void aim_at_goals();
  /// The target is to enter this cell.
  void aim_at(Cell cell);

  [[nodiscard]] Estimate from_rest(Cell cell) const {
    return bend_ > 0 ? from_entering(cell) : costs_[node_of(cell, at_rest)];
  }
  /// From just after entering the cell, whichever way.
  [[nodiscard]] Estimate from_entering(Cell cell) const;

 private:
  using Node = std::uint32_t;
  /// A bit for each of `headings_`.
  using HeadingSet = std::uint32_t;
  struct Heading {
    Offset step;
    Cell stride;
    /// What setting off this way costs, if a leg can.
    Estimate start = impossible;
  };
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

  /// A node is a cell and a motion. The motions from 1 are the headings, and exist only on ice, or
  /// where turning costs.
  static constexpr Node at_rest = 0;
  [[nodiscard]] Node node_of(Cell cell, Node motion) const { return motion * game_.size() + cell; }

  void list_headings(Estimate toll);
  [[nodiscard]] Estimate cost_of_entering(Cell cell) const;
  void restart();
  void spread();
  void reach(Node node, Estimate cost);
  void reach_what_arrives_on(Cell cell, HeadingSet headings);
  void reach_what_enters(Cell cell, HeadingSet headings);
  void reach_what_leaves(Cell cell, Node way, Estimate cost);

  const CompiledLevel& game_;
  Objective total_;
  Budget& budget_;
  /// The four directions, and then the jumps.
  std::vector<Heading> headings_;
  Node motions_ = 1;
  /// What a move pays that does not go straight on. Turning back is free if it costs less.
  Estimate bend_ = 0;
  bool reverses_freely_ = false;
  Array<Ways> ways_;
  Array<Estimate> costs_;
  /// Dijkstra's queue. Most steps cost 0 or 1, and those skip the heap.
  Estimate cost_now_ = 0;
  Array<Node> now_;
  Array<Node> next_;
  Array<Waiting> later_;
};

}  // namespace tilesolve
