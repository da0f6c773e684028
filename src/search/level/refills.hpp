// Healing that is decided later.
//
//     . + .      On a *well*, a piece can step off and on again for more lives, as often as it
//                likes. Each number of such *loops* would be a state of its own, for ever after.
//
// So the search makes none. A state holds its lives without loops, and the lives that it would have
// if it had filled up at the last well. When a move would take the last life, it pays for the
// fewest loops that let the piece survive, and they are put into the route afterwards.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/level/level_space.hpp"

namespace tilesolve {

class Refills {
 public:
  struct Lives {
    std::int64_t now;
    std::int64_t refilled;
  };

  /// Nothing if the game has no well.
  static std::optional<Refills> of(const CompiledLevel& game);

  /// The move, and the loops that it needs. It may change the lives in `before`.
  std::pair<const Successor&, std::int64_t> play(LevelSpace& space, Word* before,
                                                 Action action) const;
  /// The loops after which the one has as many lives as the other, both now and if refilled.
  [[nodiscard]] std::optional<std::int64_t> loops_to_cover(Lives one, Lives other) const {
    if (one.refilled < other.refilled) return std::nullopt;
    return one.now >= other.now ? 0 : (other.now - one.now + gain_ - 1) / gain_;
  }
  /// Makes a route from the start one that the real game can play.
  [[nodiscard]] Array<Action> add_loops(LevelSpace& space, std::span<const Action> route) const;

 private:
  struct Well {
    Cell cell;
    Direction loop;
  };

  explicit Refills(const CompiledLevel& game) : game_(&game) {}
  [[nodiscard]] const Well* well_at(Cell cell) const;

  const CompiledLevel* game_;
  /// In reading order. Only the loops that gain the most are put off; the others are played.
  std::vector<Well> wells_;
  std::int64_t gain_ = 0;
};

}  // namespace tilesolve
