#include "tilesolve/replay.hpp"

#include <utility>

#include "game/extend.hpp"
#include "game/level_world.hpp"

namespace tilesolve {

PlayedMove record_move(const Level& level, State& state, Move move) {
  check_move(level, move);
  const Cell from = state.cell_of(move.piece);
  std::vector<Event> events;
  const MoveResult result = play(level, state, move, &events);
  return {move.direction,    result,     from,     state.cell_of(move.piece), state.lives,
          std::move(events), move.piece, move.legs};
}

Verdict extend(const Level& level, Move move, Replay& record, Keep keep) {
  if (keep == Keep::LastMove) record.played.clear();
  const MoveResult& result =
      record.played.emplace_back(record_move(level, record.state, move)).result;
  record.cost += result.cost;
  if (result.ending == Ending::NoMove) return Verdict::NoMove;
  if (loses(result.ending)) return Verdict::Loses;
  return has_won(level, record.state) ? Verdict::Wins : Verdict::Unfinished;
}

namespace {

Verdict play_all(const Level& level, const Moves& moves, Replay& record, Keep keep) {
  Verdict verdict = has_won(level, record.state) ? Verdict::Wins : Verdict::Unfinished;
  for (const Move move : moves) {
    if (verdict == Verdict::Wins) return Verdict::MovesAfterWin;
    if (verdict != Verdict::Unfinished) break;
    if (record.cost.moves == level.rules().max_moves) return Verdict::TooLong;
    verdict = extend(level, move, record, keep);
  }
  return verdict;
}

}  // namespace

std::optional<std::size_t> Replay::failed_move() const {
  if (verdict == Verdict::Wins || verdict == Verdict::Unfinished) return std::nullopt;
  const bool was_played = verdict == Verdict::Loses || verdict == Verdict::NoMove;
  return tried() + (was_played ? 0 : 1);
}

bool are_tied(const Level& level, const Cost& one, const Cost& other) {
  const Objective objective = level.rules().minimize;
  return one.moves == other.moves && one[objective] == other[objective];
}

Replay replay(const Level& level, const Moves& moves, Keep keep) {
  for (const Move move : moves) check_move(level, move);
  Replay record{.state = initial_state(level)};
  record.verdict = play_all(level, moves, record, keep);
  return record;
}

State state_after(const Level& level, std::span<const Move> moves) {
  State state = initial_state(level);
  for (const Move move : moves) play(level, state, move);
  return state;
}

}  // namespace tilesolve
