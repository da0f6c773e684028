#include "search/engines/crates/sokoban_guess.hpp"

#include <utility>

#include "game/level_world.hpp"

namespace tilesolve::crates {
namespace {

/// The searches assume that every step can be taken back.
bool is_two_way(const Floor& floor) {
  for (Square square = 0; square < floor.size(); ++square) {
    for (std::size_t way = 0; way < 4; ++way) {
      const Square next = floor.next[square][way];
      if (next != floor.wall() && floor.next[next][way ^ 1] != square) return false;
    }
  }
  return true;
}

}  // namespace

Turn SokobanGuess::advance(std::int64_t work) {
  if (!std::exchange(has_started_, true)) {
    start(guesses_[0], others_);
    start(guesses_[1], {});
  }
  for (Guess& guess : guesses_) {
    if (!guess.search) continue;
    Answer answer = guess.search->advance(work / 2);
    if (answer.status != Status::Unknown) guess.search.reset();
    if (!answer.moves) continue;
    const std::optional<Cost> cost = cost_of_win(task_.level, task_.query.from, *answer.moves);
    if (!cost || cost->moves > task_.query.max_moves.value_or(cost->moves)) continue;
    win_ = std::move(answer.moves);
    return Turn::DropsOut;
  }
  return guesses_[0].search || guesses_[1].search ? Turn::GoesOn : Turn::DropsOut;
}

void SokobanGuess::start(Guess& guess, Mechanics shunned) {
  guess.floor = Floor::around_player(task_.level, task_.query.from, task_.budget, shunned);
  if (!guess.floor) return;
  const Floor& floor = *guess.floor;
  if (!floor.is_short_of_crates() && floor.can_be_searched() && is_two_way(floor))
    guess.search.emplace(task_, floor);
}

}  // namespace tilesolve::crates
