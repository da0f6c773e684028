#pragma once

#include "helpers/plain_game.hpp"
#include "support/random.hpp"

namespace tilesolve::test {

/// Any move of any of the level's pieces.
inline Move random_move(Random& random, const Level& level) {
  return random.pick(PlainGame(level).all_moves());
}

}  // namespace tilesolve::test
