#pragma once

#include <vector>

#include "search/engines/throw_board.hpp"
#include "search/engines/throw_bound.hpp"
#include "search/estimate.hpp"
#include "search/level/level_context.hpp"

namespace tilesolve {

/// `ThrowBound`, grown afresh on the board as each state has it. That is slow, but it knows that a
/// broken block can never stop the stone again, and so which lines the stone can no longer enter.
class ThrowHeuristic {
 public:
  explicit ThrowHeuristic(const Task& task);

  Estimate estimate(const Word* state);

 private:
  void load(const Word* state);
  bool flood_from(Point stone);
  void slide(Point from, Direction direction);
  void rest_on(Point cell);
  /// Sets the cell's bit in one of `marks_`. False if it was set before.
  bool mark(std::size_t plane, Point cell);
  [[nodiscard]] bool is_marked(std::size_t plane, Point cell) const;

  const CompiledLevel& game_;
  Budget& budget_;
  ThrowBoard board_;
  ThrowBound bound_;
  /// The blocks that the last state had broken, and the task's first state had not.
  std::vector<Point> broken_;

  /// What the flood found. By direction, the cells that a stone can enter; then those on which it
  /// can rest, and the blocks that it can break.
  std::vector<Word> marks_;
  std::vector<std::pair<Point, Direction>> throws_;
  bool reaches_goal_ = false;
};

}  // namespace tilesolve
