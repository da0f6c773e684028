// An easier game, whose costs are lower bounds for the real one.
//
// The board never changes: a door, or a block that could be broken, may stop the piece or let it
// pass, as suits the player. Nothing crumbles, and lives never run out. Every real move is also a
// move here, at the same cost.
// The piece is at rest on a cell or leaving it in some direction, which makes 5 nodes a cell, so
// one backward search is linear in the board however long the slides are. 20 bytes a cell.
#pragma once

#include <cstdint>
#include <limits>
#include <memory_resource>
#include <vector>

#include "search/budget.hpp"

namespace tilesolve {

/// A lower bound. Large ones are cut down to fit, which keeps them lower bounds.
using Estimate = std::uint32_t;
inline constexpr Estimate impossible = std::numeric_limits<Estimate>::max();

constexpr Estimate add_estimates(Estimate one, std::uint64_t other) {
  if (one == impossible || other == impossible) return impossible;
  return static_cast<Estimate>(std::min<std::uint64_t>(one + other, impossible - 1));
}

/// The least cost of getting from anywhere to one target.
class RelaxedGame {
 public:
  /// For the games that go on from `from`.
  RelaxedGame(const Level& level, const State& from, Objective objective, Budget& budget);

  /// The target is to rest on a goal.
  void aim_at_goals();
  /// The target is to enter this cell.
  void aim_at(Cell cell);

  [[nodiscard]] Estimate from_rest(Cell cell) const { return costs_[node_of(cell, at_rest)]; }
  /// From just after entering the cell, whichever way.
  [[nodiscard]] Estimate from_entering(Cell cell) const;

 private:
  using Node = std::uint32_t;
  /// After the four directions.
  static constexpr Node at_rest = 4;
  static constexpr Node nodes_per_cell = 5;
  static Node node_of(Cell cell, std::size_t motion) {
    return cell * nodes_per_cell + static_cast<Node>(motion);
  }

  void reach(Node node, Estimate cost);
  void spread();
  void reach_what_leads_to_rest(Cell cell);
  void reach_what_leads_to_leaving(Cell cell, Direction direction);
  void reach_what_arrives_on(Cell cell, Direction direction);
  void reach_what_enters(Cell cell, Direction direction);
  /// Whether a piece that has travelled can hit the block. If not, it is a wall.
  [[nodiscard]] bool has_run_up(Cell block) const;
  [[nodiscard]] bool may_stop(Cell cell, Direction direction) const;

  const Level& level_;
  const State& from_;
  Objective objective_;
  Budget& budget_;
  std::pmr::vector<Estimate> costs_;
  /// Dijkstra's queue. Most steps cost 0 or 1, and those skip the heap.
  Estimate cost_now_ = 0;
  std::pmr::vector<Node> now_;
  std::pmr::vector<Node> next_;
  std::pmr::vector<std::pair<Estimate, Node>> later_;
};

}  // namespace tilesolve
