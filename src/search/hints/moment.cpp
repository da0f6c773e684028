#include "search/hints/moment.hpp"

#include <algorithm>

#include "game/move_table.hpp"
#include "search/puzzle/puzzle_space.hpp"

namespace tilesolve {

Moves LevelMoment::moves() const {
  Moves moves;
  if (game_.standing() != Standing::Playing) return moves;
  const Level& level = game_.level();
  MoveTable(level.rules()).for_each_move(level.helpers().size(), [&](Move move) {
    State state = game_.record().state;
    if (tilesolve::play(level, state, move).ending != Ending::NoMove) moves.push_back(move);
  });
  return moves;
}

Cost LevelMoment::play(std::span<const Move> moves) {
  Cost cost;
  for (const Move move : moves) {
    if (game_.standing() != Standing::Playing) break;
    const MoveResult& result = game_.play(move).result;
    if (result.ending == Ending::NoMove) break;
    cost += result.cost;
  }
  return cost;
}

std::optional<Solution> LevelMoment::rest_of(const LevelMoment& earlier,
                                             const Solution& win) const {
  const Level& level = game_.level();
  if (game_.standing() != Standing::Playing || level != earlier.game_.level()) return std::nullopt;
  State state = earlier.game_.record().state;
  Cost left = win.cost;
  // A win that is not best may come here twice, and to go on from the first time would be a circle.
  std::optional<Solution> rest;
  for (auto move = win.moves.begin(); move != win.moves.end(); ++move) {
    // Under a move limit, what is best depends on the moves that are left too.
    const std::int64_t made = earlier.game_.record().cost.moves + (move - win.moves.begin());
    if (state == game_.record().state &&
        (!level.rules().max_moves || made == game_.record().cost.moves))
      rest = {{move, win.moves.end()}, left};
    left -= tilesolve::play(level, state, *move).cost;
  }
  return rest;
}

Outcome LevelMoment::match(Score least, const Limits& limits) const {
  Query query = query_of(game_);
  if (game_.standing() == Standing::Lost || least.moves < 0) return {Status::Unsolvable};
  if (query.minimize != Objective::Moves) return solve(limits);
  query.max_moves = std::min(least.moves, query.max_moves.value_or(least.moves));
  return tilesolve::solve(game_.level(), query, limits);
}

MoveNames PuzzleMoment::moves() const {
  const Limits none;
  Budget budget(none);
  PuzzleSpace space(puzzle_, budget);
  MoveNames names;
  if (space.starts_won()) return names;
  for (const auto& move : space.expand(space.start().data()))
    names.push_back(space.name_of(move.action));
  return names;
}

PuzzleCost PuzzleMoment::play(std::span<const std::string> moves) {
  MoveNames names(moves.begin(), moves.end());
  const PuzzleCost cost = replay(puzzle_, names).cost;
  names.resize(static_cast<std::size_t>(cost.moves));
  puzzle_ = puzzle_.after(names);
  return cost;
}

/// The moves are played again, since the user's code may have changed since.
std::optional<PuzzleSolution> PuzzleMoment::rest_of(const MoveNames& earlier,
                                                    const PuzzleSolution& win) const {
  MoveNames whole = earlier;
  whole.insert(whole.end(), win.moves.begin(), win.moves.end());
  const auto [mine, rest] = std::ranges::mismatch(puzzle_.played(), whole);
  if (mine != puzzle_.played().end() || puzzle_.played().size() < earlier.size())
    return std::nullopt;
  const MoveNames moves(rest, whole.end());
  const PuzzleReplay record = replay(puzzle_, moves);
  if (record.verdict != Verdict::Wins) return std::nullopt;
  return PuzzleSolution{moves, record.cost};
}

}  // namespace tilesolve
