// Random levels and moves with all that words and pictures must show.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "helpers/levels.hpp"

namespace tilesolve::test {

inline Level random_lively_level(Random& random) {
  const std::array<std::string, 4> rules{
      "movement = [{ steps = 'straight', range = [1, 3] }, { steps = 'wait' }]\nedge = 'fall'",
      "movement = [{ steps = 'diagonal', range = [1, 2] }, { steps = 'knight', uses = 2 }]",
      "movement = [{ steps = 'straight' }, { steps = [[0, 2], [-1, 1]] }]\nedge = 'exit'",
      "turns = { quarter = 2, back = 'never' }\nminimize = 'cost'"};
  return random_board(random, random.pick(rules) + R"(
tiles.F = { fire = true }
tiles.R = { solid = 'crates', fireproof = true }
tiles.u = { cost = 2, becomes = { tick = 'A', leave = 's' } }
tiles.A = { deadly = true, becomes = { tick = 'u' } }
tiles.s = { gem = true, slippery = true, becomes = { leave = 't' } }
tiles.t = { gem = true, becomes = { leave = '#' } })",
                      6, 5,
                      random.below(2) == 0 ? "........~~$$>&(RuAst#" : "............~$RuAs#F");
}

inline Move any_move(Random& random, const Level& level) {
  Move move = random.pick(moves_of(level.rules()));
  if (!move.direction.is_wait())
    move.piece = static_cast<std::uint8_t>(random.below(level.helpers().size() + 1));
  return move;
}

}  // namespace tilesolve::test
