#include "search/engines/steps/step_game.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "game/level_world.hpp"

namespace tilesolve {
namespace {

std::uint32_t count_facings(const Task& task) {
  return task.mechanics.has_any(mechanic::turn_cost | mechanic::banned_turns) ? 4 : 1;
}

std::uint32_t count_phases(const Level& level) {
  return level.evolution() == nullptr ? 1 : level.evolution()->phases();
}

/// Whether the kind has a step that the search makes: one that is no wait.
bool travels(const MoveKind& kind) { return !std::ranges::all_of(kind.steps, &Offset::is_wait); }

/// Of the one kind of move that may have a limit.
std::int64_t uses_left(const Task& task) {
  const auto& kinds = task.level.rules().movement;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (!kinds[kind].uses || !travels(kinds[kind])) continue;
    const std::int64_t used = LevelWorld(task.level, task.query.from).used(kind);
    return std::max<std::int64_t>(*kinds[kind].uses - used, 0);
  }
  return 0;
}

/// So that the dearest move has less than 32 bits.
bool has_small_costs(const Level& level) {
  constexpr std::int64_t most = std::int64_t{1} << 29;
  const Turns turns = level.rules().turns.value_or(Turns{});
  return std::max({turns.straight, turns.quarter, turns.back}) < most &&
         std::ranges::all_of(
             level.rules().movement,
             [&](const MoveKind& kind) {
               return kind.cost < most && !level.has([&](const Tile& tile) {
                 return tile.cost * kind.most_legs >= most;
               });
             });
}

/// A cell that only a limited step has reached is `PaidFor`: it may yet be reached for free.
enum class Access : std::uint8_t { Closed, Free, Hurts, PaidFor };

/// By cell, in the phase that suits best.
Array<Access> list_access(const StepGame& game, bool counts_lives, Budget& budget) {
  std::array<Access, maximum::tiles> by_tile{};
  for (std::size_t index = 0; index < game.effects.size(); ++index) {
    Access& access = by_tile[index % game.tiles];
    if (game.effects[index].blocks || access == Access::Free) continue;
    access = counts_lives && game.effects[index].damage > 0 ? Access::Hurts : Access::Free;
  }
  Array<Access> cells(game.board.size(), Access::Closed, budget);
  std::ranges::transform(game.board.cells(), cells.begin(), [&](TileId id) { return by_tile[id]; });
  return cells;
}

}  // namespace

bool StepGame::fits(const Task& task) {
  using namespace mechanic;
  const Level& level = task.level;
  int limited_kinds = 0;
  std::size_t steps = 0;
  bool has_limited_waits = false;
  for (const MoveKind& kind : level.rules().movement) {
    steps += kind.steps.size();
    limited_kinds += kind.uses && travels(kind) ? 1 : 0;
    has_limited_waits |= kind.uses && std::ranges::any_of(kind.steps, &Offset::is_wait);
  }
  // Where cost is minimized, the cheapest way to a cell need not be the earliest.
  if (task.query.minimize == Objective::Cost &&
      (task.mechanics.has_any(fire | move_limit | mechanic::waits) || !has_small_costs(level)))
    return false;
  constexpr std::int64_t most_lives = std::numeric_limits<std::uint16_t>::max();
  constexpr std::int64_t most_places = std::int64_t{1} << 28;
  const std::int64_t left = uses_left(task);
  return steps <= 64 && limited_kinds <= 1 &&
         !(has_limited_waits && task.mechanics.has_any(mechanic::waits)) &&
         count_phases(level) <= 1024 && left < 1024 &&
         (left + 1) * count_phases(level) * count_facings(task) * level.board().size() <=
             most_places &&
         (!task.mechanics.has_any(damage) ||
          std::max(level.rules().lives.value_or(1), task.query.from.lives) <= most_lives);
}

StepGame::StepGame(const Task& task)
    : board(task.level.board()),
      by_cost(task.query.minimize == Objective::Cost),
      has_exits(task.level.rules().edge == Edge::Exit),
      waits(task.mechanics.has_any(mechanic::waits)),
      facings(count_facings(task)),
      phases(count_phases(task.level)),
      uses(static_cast<std::uint32_t>(uses_left(task)) + 1),
      tiles(task.level.rules().tiles.size()),
      effects(phases * tiles),
      next_phase(phases) {
  for (std::uint32_t phase = 0; phases > 1 && phase < phases; ++phase)
    next_phase[phase] = static_cast<std::uint16_t>(task.level.evolution()->phase_after(phase));
  list_effects(task);
  list_rays(task);
}

void StepGame::list_effects(const Task& task) {
  const Level& level = task.level;
  const SharedVector<Tile>& all = level.rules().tiles;
  const auto clamp = [](std::int64_t amount) {
    return static_cast<int>(std::min<std::int64_t>(amount, 1 << 20));
  };
  // A move that leaves the board enters no tile.
  cheapest_move = has_exits ? 0 : maximum::amount;
  for (const TileId id : level.tiles_used()) {
    const bool changes = all[id].on_tick.has_value();
    const bool is_shelter =
        waits && !(changes && std::ranges::any_of(level.evolution()->forms(id),
                                                  [&](TileId form) { return all[form].deadly; }));
    for (std::uint32_t phase = 0; phase < phases; ++phase) {
      const Tile& tile = all[changes ? level.evolution()->tile_at(id, phase) : id];
      const bool kills = changes && all[level.evolution()->tile_at(id, next_phase[phase])].deadly;
      const bool blocks = tile.solid || tile.stops_pieces || tile.deadly;
      effects[phase * tiles + id] = {
          blocks,           kills,
          all[id].goal,     changes,
          is_shelter,       clamp(tile.damage),
          clamp(tile.heal), by_cost ? static_cast<Price>(tile.cost) << move_bits : 0};
      if (!blocks) cheapest_move = std::min(cheapest_move, tile.cost);
    }
  }
}

void StepGame::list_rays(const Task& task) {
  const Rules& rules = task.level.rules();
  const bool cells_are_alike = facings == 1 && phases == 1 &&
                               !task.mechanics.has_any(mechanic::tile_cost | mechanic::damage);
  std::int64_t cheapest_kind = maximum::amount;
  for (const MoveKind& kind : rules.movement) {
    // Short rays gain more from a bound, which rules out cutting them.
    const bool may_be_cut =
        cells_are_alike && kind.least_legs == 1 && kind.most_legs > 8 && !kind.uses;
    for (const Offset step : kind.steps) {
      if (step.is_wait()) continue;
      add_ray(rules, kind, step, may_be_cut);
      cheapest_kind = std::min(cheapest_kind, kind.cost);
    }
  }
  cheapest_move += cheapest_kind;
}

void StepGame::add_ray(const Rules& rules, const MoveKind& kind, Offset step, bool may_be_cut) {
  Ray ray{.step = step,
          .number = static_cast<std::uint8_t>(rays.size()),
          .shift = Point{} + step,
          .stride = static_cast<Cell>(stride_of(board, step)),
          .least_legs = static_cast<std::uint32_t>(kind.least_legs),
          .most_legs = static_cast<std::uint32_t>(kind.most_legs),
          .uses = static_cast<std::uint8_t>(kind.uses ? 1 : 0),
          .facing = static_cast<std::uint8_t>(facings > 1 ? index_of(step) : 0),
          .may_be_cut = may_be_cut};
  const std::uint64_t bit = std::uint64_t{1} << ray.number;
  if (kind.most_legs > 1) runs |= bit;
  if (kind.uses) limited |= bit;
  for (std::size_t facing = 0; facing <= any_facing; ++facing) {
    const bool turns = facings > 1 && facing != any_facing;
    const auto turn = turns ? rules.turns->cost(all_directions.at(facing), step) : 0;
    const auto cost = static_cast<Price>(kind.cost + turn.value_or(0));
    ray.prices.at(facing) = (by_cost ? cost << move_bits : 0) + 1;
    if (turn) allowed.at(facing) |= bit;
  }
  rays.push_back(ray);
  longest_step = std::max({longest_step, std::abs(step.down()), std::abs(step.right())});
}

/// Floods all that is free, pays for each step out of it that hurts or is limited, and floods
/// again.
bool StepGame::is_in_reach(const Task& task) const {
  const bool counts_lives = task.level.rules().lives && !task.mechanics.has_any(mechanic::heal);
  Array<Access> cells = list_access(*this, counts_lives, task.budget);
  Array<Point> now(1, board.point_of(task.query.from.cell), task.budget);
  Array<Point> later(task.budget);
  const auto step_into = [&](Point to, bool is_limited) {
    Access& access = cells[board.cell_at(to)];
    if (access == Access::Closed || (access == Access::PaidFor && is_limited)) return;
    (access == Access::Hurts || is_limited ? later : now).push_back(to);
    access = access == Access::Free && is_limited ? Access::PaidFor : Access::Closed;
  };
  std::int64_t spare = uses - 1 + (counts_lives ? task.query.from.lives - 1 : 0);
  while (!now.empty() && spare >= 0) {
    const Point from = now.pop_back();
    if (effects[board[board.cell_at(from)]].goal) return true;
    task.budget.spend(std::ssize(rays) / 2);
    for (const Ray& ray : rays) {
      const Point to{from.x + ray.shift.x, from.y + ray.shift.y};
      if (has_exits && !board.contains(to)) return true;
      if (board.contains(to)) step_into(to, ray.uses > 0 && ray.most_legs == 1);
    }
    if (!now.empty()) continue;
    now.swap(later);
    --spare;
  }
  return false;
}

}  // namespace tilesolve
