// An ice tile in a sealed room, or a door with no key, would keep a level from the engines for
// throws, robots and crates. So they are offered it once more, with such tiles turned into walls.
#include <memory>

#include "search/engines/engine.hpp"
#include "search/level/level_context.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

/// The level with a wall for each tile that nothing can enter and that has one of these mechanics.
Level with_walls_for(Mechanics sealed_off, const Task& task) {
  using namespace mechanic;
  const Level& level = task.level;
  const CompiledLevel& game = task.context.game();
  const auto can_go = [&](Cell cell) {
    const Tile& tile = level.tile_at(cell);
    // The win, the items and the pieces are counted from these.
    const bool is_counted = tile.start || tile.has(Feature::Gem) ||
                            mechanics_of(tile).has_any(goal | target | occupant) ||
                            task.query.from.has_changed(cell);
    return game.has(cell, solid) && mechanics_of(tile).has_any(sealed_off) && !is_counted;
  };

  auto rules = std::make_shared<Rules>(level.rules());
  const auto wall = static_cast<TileId>(rules->tiles.size());
  rules->tiles.push_back({.solid = true});
  Board board = level.board();
  for (const Cell cell : game.cells_with(solid)) {
    const bool is_portal = level.tile_at(cell).has(Feature::Portal);
    if (can_go(cell) && (!is_portal || can_go(level.far_end(cell)))) board[cell] = wall;
  }
  return {std::move(rules), std::move(board)};
}

Answer search_trimmed(const Task& task) {
  const Mechanics sealed_off =
      (task.mechanics & tile_mechanics_of(task.level)).without(task.context.game().mechanics());
  if (sealed_off == Mechanics()) return {};
  const Level level = with_walls_for(sealed_off, task);
  LevelContext context(level, task.query.from, task.budget);
  const Task trimmed{level,     task.query,
                     task.want, active_mechanics(level, task.query, task.budget.tuning()),
                     context,   task.budget};
  for (const Engine* engine : {&throws_engine, &robots_engine, &crates_engine}) {
    // Only a tile that has gone can make an engine fit that did not before.
    if (engine->fits(trimmed) && !engine->fits(task)) return engine->search(trimmed);
  }
  return {};
}

bool trimmed_accepts(const Task& task) {
  return task.mechanics.has_any(mechanic::breakable | mechanic::occupant) &&
         task.level.rules().tiles.size() < maximum::tiles;
}

}  // namespace

const Engine trimmed_engine{technique::trimmed, trimmed_accepts, search_trimmed};

}  // namespace tilesolve
