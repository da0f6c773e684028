#pragma once

#include <algorithm>
#include <array>

#include "search/distance.hpp"
#include "search/estimate.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// A bound for a board that is full of gems, where a lone piece moves one cell at a time. Each move
/// takes at most one gem, and changes the piece's colour on the chessboard.
class GemCount {
 public:
  explicit GemCount(const CompiledLevel& game) : game_(game) {
    const auto goals = game.cells_with(mechanic::goal);
    ends_off_gems_ = game.rules().win.goal && std::ranges::none_of(goals, [&](Cell goal) {
                       return game.has(goal, mechanic::gem);
                     });
    for (std::size_t colour = 0; colour < 2; ++colour) masks_[colour].resize(game.packer().words());
    for (const Cell gem : game.cells_with(mechanic::gem)) {
      const std::size_t colour = colour_of(game.level().board(), gem);
      if (game.packer().is_dense()) set_bit(masks_[colour].data(), game[gem].fact);
    }
  }

  [[nodiscard]] Estimate estimate(const Word* state) const {
    const std::size_t own = colour_of(game_.level().board(), game_.packer().hero(state));
    const Estimate by_colour =
        std::max(2 * left_on(own, state) + 1, 2 * left_on(own ^ 1, state)) - 1;
    const Estimate moves = std::max(by_colour, static_cast<Estimate>(game_.gems_left(state)));
    return moves + (ends_off_gems_ && moves > 0 ? 1 : 0);
  }

  /// Warnsdorff's rule: a piece that has few gems beside it should go on first, or it strands them.
  [[nodiscard]] int gems_beside_hero(const Word* state) const {
    const Cell hero = game_.packer().hero(state);
    return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction direction) {
      if (!game_.is_open(hero, direction)) return false;
      const Cell next = game_.ahead(hero, direction);
      return game_.has(next, mechanic::gem) && !game_.packer().has(state, game_[next].fact);
    }));
  }

 private:
  [[nodiscard]] Estimate left_on(std::size_t colour, const Word* state) const {
    int count = 0;
    for (const Word mask : masks_[colour]) count += std::popcount(mask & ~*state++);
    return static_cast<Estimate>(count);
  }

  const CompiledLevel& game_;
  bool ends_off_gems_;
  /// By colour, the facts of its gems. They are empty for sparse states.
  std::array<PackedState, 2> masks_;
};

}  // namespace tilesolve
