#include "tilesolve/replay.hpp"

#include <utility>

#include "game/extend.hpp"
#include "game/level_world.hpp"

namespace tilesolve {

Verdict extend(const Level& level, Move move, Replay& record) {
  const Cell from = record.state.cell_of(move.piece);
  std::vector<Event> events;
  const MoveResult result = play(level, record.state, move, &events);
  record.cost += result.cost;
  record.played.push_back({move.direction, result, from, record.state.cell_of(move.piece),
                           record.state.lives, std::move(events), move.piece});

  if (result.ending == Ending::NoMove) return Verdict::NoMove;
  if (loses(result.ending)) return Verdict::Loses;
  return has_won(level, record.state) ? Verdict::Wins : Verdict::Unfinished;
}

namespace {

Verdict play_all(const Level& level, const Moves& moves, Replay& record) {
  Verdict verdict = has_won(level, record.state) ? Verdict::Wins : Verdict::Unfinished;
  for (const Move move : moves) {
    if (verdict == Verdict::Wins) return Verdict::MovesAfterWin;
    if (verdict != Verdict::Unfinished) break;
    if (record.cost.moves == level.rules().max_moves) return Verdict::TooLong;
    verdict = extend(level, move, record);
  }
  return verdict;
}

}  // namespace

std::optional<std::size_t> Replay::failed_move() const {
  if (verdict == Verdict::Wins || verdict == Verdict::Unfinished) return std::nullopt;
  const bool was_played = verdict == Verdict::Loses || verdict == Verdict::NoMove;
  return played.size() + (was_played ? 0 : 1);
}

bool are_tied(const Level& level, const Cost& one, const Cost& other) {
  const Objective objective = level.rules().minimize;
  return one.moves == other.moves && one[objective] == other[objective];
}

Replay replay(const Level& level, const Moves& moves) {
  for (const Move move : moves) check_piece(level, move);
  Replay record{.state = initial_state(level)};
  record.verdict = play_all(level, moves, record);
  return record;
}

}  // namespace tilesolve
