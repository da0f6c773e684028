// What a lone piece can still reach on cracked floor.
//
// A *cut cell* is one that all paths into some part of the board go through. If it is cracked, or
// about to become solid, that part is a dead end: the piece can enter, but never come out.
//
//     S . % . *        The gem is in a dead end. Unless the game can end in there, it is
//     . . # . .        lost, and with it the game.
//     G . # . .
//
// One depth-first search from the piece (Tarjan's) finds the dead ends, and takes out those in
// which the game cannot end. All that is still needed must lie in what remains.
#pragma once

#include <array>
#include <cstdint>

#include "search/estimate.hpp"
#include "search/heuristic/required_pickups.hpp"
#include "search/heuristic/visits.hpp"

namespace tilesolve {

class CutCells {
 public:
  CutCells(const RequiredPickups& pickups, const VisitCounts& visits, Budget& budget);

  /// For the state whose visits were counted last. False proves that it cannot win. The next two
  /// speak of the last state that might.
  bool may_win(const Word* state);
  /// Marks the cracked cells that no win can use as crumbled, so that states which differ only in
  /// those become one. For dense states.
  void forget_unusable(Word* state) const;
  /// For a piece that moves one cell at a time: no win takes more moves than this. It changes
  /// colour on the chessboard with each move, and some cells can be entered only so often.
  [[nodiscard]] Estimate most_moves() const;

 private:
  /// What the search knows of a cell's subtree.
  struct Frame {
    Cell cell;
    /// The next of its links to follow.
    std::uint32_t link;
    /// The earliest cell, in the order of the search, that the subtree has a link to.
    std::uint32_t low;
    bool has_goal;
    bool has_gem;
    /// Whether it holds a dead end that has to be entered.
    bool has_gem_in_dead_end;
  };
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t unusable = ~std::uint32_t{0};

  void link_cells();
  void open(Cell cell);
  bool close();
  [[nodiscard]] bool is_usable(Cell cell) const {
    return order_[cell] != unseen && order_[cell] != unusable;
  }
  [[nodiscard]] bool has_all_that_is_needed(const Word* state) const;

  const RequiredPickups& pickups_;
  const VisitCounts& visits_;
  const CompiledLevel& game_;
  Budget& budget_;
  /// Each cell's neighbours are those from its first link up to the next cell's.
  Array<std::uint32_t> first_link_;
  Array<Cell> links_;
  /// By cell, its place in `usable_`, from 1.
  Array<std::uint32_t> order_;
  Array<Cell> usable_;
  Array<Frame> path_;
};

}  // namespace tilesolve
