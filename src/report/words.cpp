#include "tilesolve/words.hpp"

#include "report/move_text.hpp"
#include "report/narration.hpp"

namespace tilesolve {

std::string summarize(const Level& level, const Outcome& outcome) {
  return summarize_outcome(level, outcome, {});
}

std::string describe_last_move(const Game& game) {
  return game.record().played.empty() ? "" : describe_last_move(game.level(), game.record());
}

}  // namespace tilesolve
