#include "tilesolve/game.hpp"

#include <algorithm>
#include <array>

#include <boost/container_hash/hash.hpp>

#include "game/extend.hpp"
#include "game/level_world.hpp"
#include "game/position.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve {

std::string_view name_of(Standing standing) {
  constexpr std::array names{"playing", "won", "lost", "out of moves"};
  return names.at(static_cast<std::size_t>(standing));
}

Game::Game(Level level, State position, std::int64_t moves_made, Keep keep)
    : Game(std::move(level), keep) {
  record_.state = checked_position(*level_, std::move(position), moves_made);
  record_.cost.moves = moves_made;
  record_.verdict = has_won(*level_, record_.state) ? Verdict::Wins : Verdict::Unfinished;
}

bool Game::operator==(const Game& other) const {
  if (standing() == Standing::Lost)
    return other.standing() == Standing::Lost && *level_ == *other.level_;
  return record_.state == other.record_.state && standing() == other.standing() &&
         (level_ == other.level_ || *level_ == *other.level_) &&
         (!level_->rules().max_moves || record_.cost.moves == other.record_.cost.moves);
}

const PlayedMove& Game::play(Move move) {
  check_move(*level_, move);
  if (standing() != Standing::Playing)
    throw InputError("the game is over (" + std::string(name_of(standing())) + ")");
  if (record_.verdict == Verdict::NoMove) record_.played.pop_back();
  record_.verdict = extend(*level_, move, record_, keep_);
  if (record_.verdict != Verdict::NoMove) moves_.push_back(move);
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

std::vector<Gate> Game::gates() const {
  std::vector<Gate> gates;
  level_->for_each_cell(
      [](const Tile& tile) { return !tile.gate.empty(); },
      [&](Cell cell) { gates.push_back({cell, is_closed_gate(*level_, record_.state, cell)}); });
  std::ranges::sort(gates, {}, &Gate::cell);
  return gates;
}

}  // namespace tilesolve

std::size_t std::hash<tilesolve::Game>::operator()(const tilesolve::Game& game) const {
  if (game.standing() == tilesolve::Standing::Lost) return 0;
  const tilesolve::State& state = game.record().state;
  return boost::hash_value(std::tie(state.cell, state.lives, state.changed, state.helpers,
                                    state.crates, state.switched, state.phase, state.used));
}
