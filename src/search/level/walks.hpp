// Walks between events, as single edges.
//
// On plain floor a lone piece changes nothing but its cell, so between two cells where something
// happens only the shortest walk matters. A *room* is a connected area of plain floor. Where a room
// has far fewer exits than cells, a search goes straight to each exit, and never stores the states
// on the way. Among crates the exits are the pushes too, and are found afresh for each state.
#pragma once

#include <span>
#include <vector>

#include "search/level/level_space.hpp"

namespace tilesolve {

class Walks {
 public:
  /// So many steps over plain floor, and then the action.
  struct Edge {
    Action action;
    std::uint32_t steps;
  };

  Walks(const CompiledLevel& game, Budget& budget);

  /// Whether `from` may stand in for the moves from this cell.
  [[nodiscard]] bool start_at(Cell cell) const {
    return !starts_.empty() && starts_[cell].is_start;
  }
  /// The nearest first. Valid until the next call.
  std::span<const Edge> from(const Word* state);
  /// Adds the steps of an edge, in reverse.
  void add_steps_backwards(const Word* state, Cell to, std::vector<Action>& actions);

 private:
  struct Start {
    bool is_start : 1 = false;
    bool is_skipped : 1 = false;
    bool is_known : 1 = false;
    /// The move by which the latest search entered the cell, and which search that was.
    std::uint16_t arrival = 0;
    std::uint32_t edges = 0;
    std::uint32_t search = 0;
    std::uint32_t first_edge = 0;
    /// The latest search in which a crate was on it.
    std::uint32_t crate_in = 0;
  };

  [[nodiscard]] bool is_plain(Cell cell) const;
  void survey_room(Cell first);
  /// Breadth-first search through skipped cells. Calls `visit(edge)` for each exit, until it is
  /// true.
  template <typename Visit>
  void search_from(const Word* state, Visit visit);

  const CompiledLevel& game_;
  Budget& budget_;
  bool has_crates_;
  Array<Start> starts_;
  Array<Edge> edges_;
  Array<Cell> queue_;
  std::uint32_t searches_ = 0;
};

}  // namespace tilesolve
