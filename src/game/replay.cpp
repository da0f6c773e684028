#include "tilesolve/replay.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "game/level_world.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/game.hpp"

namespace tilesolve {
namespace {

/// Plays one more move of a game that goes on, and returns the verdict on the game after it.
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

std::string_view name_of(Standing standing) {
  constexpr std::array names{"playing", "won", "lost", "out of moves"};
  return names.at(static_cast<std::size_t>(standing));
}

const PlayedMove& Game::play(Move move) {
  check_piece(*level_, move);
  if (standing() != Standing::Playing)
    throw InputError("the game is over (" + std::string(name_of(standing())) + ")");
  if (record_.verdict == Verdict::NoMove) record_.played.pop_back();
  record_.verdict = extend(*level_, move, record_);
  return record_.played.back();
}

Standing Game::standing() const {
  if (record_.verdict == Verdict::Wins) return Standing::Won;
  if (record_.verdict == Verdict::Loses) return Standing::Lost;
  return record_.cost.moves == level_->rules().max_moves ? Standing::OutOfMoves : Standing::Playing;
}

std::map<std::string, std::int64_t> Game::items() const {
  std::map<std::string, std::int64_t> items = level_->rules().items;
  for (const TileId id : level_->tiles_used()) {
    if (const std::string& item = level_->rules().tiles[id].item; !item.empty())
      items.emplace(item, 0);
  }
  for (auto& [item, count] : items) count = items_held(*level_, record_.state, item);
  return items;
}

std::vector<Cell> Game::closed_gates() const {
  std::vector<Cell> cells;
  level_->for_each_cell([](const Tile& tile) { return !tile.gate.empty(); },
                        [&](Cell cell) {
                          if (is_closed_gate(*level_, record_.state, cell)) cells.push_back(cell);
                        });
  std::ranges::sort(cells);
  return cells;
}

Moves Game::moves() const {
  Moves moves;
  for (const PlayedMove& played : record_.played) {
    if (played.result.ending != Ending::NoMove) moves.push_back(played.move());
  }
  return moves;
}

}  // namespace tilesolve
