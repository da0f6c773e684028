// A projection of the game remembers only some of its cracked cells and blocks.
//
// A cracked cell that is not *tracked* never crumbles. A block that is not tracked is whole or
// broken as suits each move. So each real win is a win here too, at the same cost, and there are
// far fewer states. If the best win here can really be played, it is the best. If not, the cells at
// which it goes wrong are tracked from then on. This is counterexample-guided abstraction
// refinement (CEGAR).
#pragma once

#include <span>

#include "search/level/level_space.hpp"

namespace tilesolve {

class Projection {
 public:
  static bool applies_to(const CompiledLevel& game) {
    return game.mechanics().has_any(mechanic::crumbles | mechanic::breakable) &&
           game.allows(technique::projection) && game.packer().is_dense();
  }

  /// At first it tracks nothing that has not already changed in `from`.
  Projection(const CompiledLevel& game, PackedState from, Budget& budget);

  /// Forgets the changes that are not tracked.
  void project(Word* state) const {
    for (const Word untracked : untracked_) *state++ &= ~untracked;
  }
  /// Whether a move can have several outcomes.
  [[nodiscard]] bool has_choices() const { return game_.mechanics().has_any(mechanic::breakable); }
  /// If the move came up against a block that is not tracked, breaks that block in the state before
  /// the move, which is then to be played again.
  bool choose_again(Word* before, const Successor& move) const;

  /// Plays a win of the projection in the real game, and tracks the cells at which it goes wrong.
  /// False if it wins there too, with the same total.
  bool refine(std::span<const Action> win, Objective objective, std::int64_t total);

 private:
  [[nodiscard]] bool is_untracked(Cell cell) const {
    return game_[cell].fact != no_fact && DenseFacts{untracked_.data()}.has(game_[cell].fact);
  }

  const CompiledLevel& game_;
  Budget& budget_;
  PackedState from_;
  PackedState untracked_;
};

}  // namespace tilesolve
