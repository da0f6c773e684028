// What a player chooses between. Walking about takes no thought, so a *choice* is a shortest walk
// together with the one move after it that does something: a slide, a push, a pick-up, the win.
//
// A walk is made of *steps*. A step enters one cell, changes nothing else, and is undone by the
// opposite move. Where cost is minimized, both cost 1. Walks of several pieces would multiply, so
// on a board with helpers each move is a choice of its own.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "game/move_table.hpp"
#include "search/array.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve {

struct Choice {
  /// Where the walk ends, and the move from there.
  Cell from;
  Move move;
  /// The move's place among those of all the pieces.
  std::size_t order;
  /// Both after the move.
  State state;
  Cost cost;
  /// It is only a step, which happens only with helpers.
  bool is_step = false;
};

/// Whether the states differ in nothing but that piece's cell.
bool differ_only_in_cell(const State& one, const State& other, std::size_t piece = 0);

class ChoiceLister {
 public:
  ChoiceLister(const Level& level, Budget& budget);

  /// The choices that do not lose at once, by the cell of their last move, and then its
  /// order. Of those that lead to one state it keeps the cheapest, unless a walk is as cheap.
  std::vector<Choice> list(const State& state);

  /// These two are about the latest list.
  [[nodiscard]] Moves moves_of(const Choice& choice) const;
  [[nodiscard]] std::span<const Cell> cells_in_walking_reach() const {
    return {reached_.begin(), reached_.end()};
  }

 private:
  static constexpr std::uint32_t unreached = ~std::uint32_t{0};
  struct Walk {
    std::uint32_t steps = unreached;
    Offset last;
  };

  void try_move(Move move, std::size_t order, std::vector<Choice>& choices);
  bool is_step(Move move, const MoveResult& result);
  void drop_repeats(std::vector<Choice>& choices) const;
  [[nodiscard]] Cost cost_of_walk(Cell to) const {
    return {.moves = walks_[to].steps, .distance = walks_[to].steps, .cost = walks_[to].steps};
  }

  const Level& level_;
  Budget& budget_;
  MoveTable table_;
  Array<Walk> walks_;
  Array<Cell> reached_;
  /// The states before and after the move that is being tried, and after the way back.
  State before_;
  State after_;
  State back_;
};

/// Orders costs as the rules do: by the minimized total, and then by moves.
inline std::pair<std::int64_t, std::int64_t> par_of(const Level& level, const Cost& cost) {
  return {cost[level.rules().minimize], cost.moves};
}

}  // namespace tilesolve
