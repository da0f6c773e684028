#include <algorithm>

#include "game/level_world.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve {
namespace {

std::size_t count_with(const Level& level, const std::vector<Cell>& cells, Mechanics mechanics) {
  return static_cast<std::size_t>(std::ranges::count_if(
      cells, [&](Cell cell) { return mechanics_of(level.tile_at(cell)).has_any(mechanics); }));
}

}  // namespace

bool State::has_changed(Cell where) const { return std::ranges::binary_search(changed, where); }
bool State::has_crate_on(Cell where) const { return std::ranges::binary_search(crates, where); }
bool State::is_filled(Cell where) const { return std::ranges::binary_search(filled, where); }

bool State::has_piece_on(Cell where) const {
  return where == cell || std::ranges::find(helpers, where) != helpers.end();
}

State initial_state(const Level& level) {
  State state{.cell = level.start(),
              .lives = level.rules().lives.value_or(1),
              .helpers = level.helpers(),
              .crates = level.crates()};
  for (std::size_t piece = 0; piece <= state.helpers.size(); ++piece) {
    const Cell cell = state.cell_of(piece);
    if (level.tile_at(cell).has(Feature::Gem | Feature::Gives)) state.changed.push_back(cell);
  }
  std::ranges::sort(state.changed);
  if (level.is_classic()) return state;
  const Rules& rules = level.rules();
  if (rules.turns) state.facing = rules.facing;
  if (mechanics_of(rules.movement).has_any(mechanic::limited_uses))
    state.used.resize(rules.movement.size());
  return state;
}

std::int64_t items_held(const Level& level, const State& state, const std::string& item) {
  const auto carried = level.rules().items.find(item);
  std::int64_t count = carried == level.rules().items.end() ? 0 : carried->second;
  std::vector<int> gained(level.rules().tiles.size());
  for (const TileId id : level.tiles_used())
    gained[id] = items_gained(level.rules().tiles[id], item);
  for (const Cell cell : state.changed) count += gained[level.board()[cell]];
  return count;
}

TileId tile_now(const Level& level, const State& state, Cell cell) {
  return LevelWorld(level, state).tile_id(cell);
}

bool is_burning(const Level& level, const State& state, Cell cell) {
  return burns(LevelWorld(level, state), cell);
}

bool has_gem(const Level& level, const State& state, Cell cell) {
  return LevelWorld(level, state).has(cell, mechanic::gem) && !state.has_changed(cell);
}

std::size_t gems_left(const Level& level, const State& state) {
  if (state.replaced.empty())
    return level.gem_count() - count_with(level, state.changed, mechanic::gem);
  const LevelWorld world(level, state);
  const auto count = [](bool is_there) { return is_there ? std::size_t{1} : 0; };
  std::size_t left = level.gem_count();
  for (const Replaced& one : state.replaced) {
    left += count(world.has(one.cell, mechanic::gem));
    left -= count(level.tile_at(one.cell).has(Feature::Gem));
  }
  for (const Cell cell : state.changed) left -= count(world.has(cell, mechanic::gem));
  return left;
}

std::size_t targets_left(const Level& level, const State& state) {
  return level.target_count() - count_with(level, state.crates, mechanic::target);
}

bool is_closed_gate(const Level& level, const State& state, Cell cell) {
  return is_gate_closed(LevelWorld(level, state), cell);
}

bool has_won(const Level& level, const State& state) {
  return state.has_left ||
         meets_win_conditions(LevelWorld<const State, mechanic::classic>(level, state));
}

void refuse_total() {
  throw InputError("a total passes 2^61: use smaller costs or amounts of damage");
}

Cost& Cost::operator-=(const Cost& part) {
  return *this = {moves - part.moves, distance - part.distance, damage - part.damage,
                  pushes - part.pushes, cost - part.cost};
}

}  // namespace tilesolve
