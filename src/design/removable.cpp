#include "design/removable.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "design/dead_ends.hpp"
#include "design/solutions.hpp"
#include "game/level_world.hpp"
#include "search/engines/engine.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

bool plays_the_same(const Level& edited, const Analysis& before, Budget& budget) {
  LevelContext context(edited, budget);
  const bool has_same_answer =
      before.outcome.status == Status::Solved
          ? has_best_solutions(context, before.outcome.cost, before.solutions.value())
          : !can_win(context, query_of(edited));
  return has_same_answer &&
         can_get_stuck(context, before.dead_ends) == before.dead_ends.value().can_get_stuck;
}

}  // namespace

bool wins_at_cost(const Level& level, const Moves& moves, const Cost& best) {
  const std::optional<Cost> cost = cost_of_win(level, initial_state(level), moves);
  return cost && are_tied(level, *cost, best);
}

bool has_best_solutions(LevelContext& context, const Cost& best, const BestSolutions& solutions) {
  const Level& level = context.level();
  const auto still_wins = [&](const Moves& moves) { return wins_at_cost(level, moves, best); };
  if (!std::ranges::all_of(solutions.first, still_wins)) return false;
  const auto found = search(context, query_of(level));
  return found && are_tied(level, found->cost, best) &&
         count_solutions(context, found->cost).are_the_same_as(solutions);
}

std::optional<TileId> ground_of(const Level& level) {
  std::array<Cell, maximum::tiles> counts{};
  for (const TileId tile : level.board().cells()) ++counts[tile];
  std::optional<TileId> ground;
  TileId id = 0;
  for (const Tile& tile : level.rules().tiles) {
    if (tile.is_ground() && (!ground || counts[id] > counts[*ground])) ground = id;
    ++id;
  }
  return ground;
}

bool can_replace(const Level& level, Cell cell, const Tile& tile) {
  const Tile& old = level.tile_at(cell);
  if (old.start != tile.start) return false;
  if (tile.helper && !old.helper && level.helpers().size() + 1 == maximum::pieces) return false;
  if (tile.crate && !old.crate && level.crates().size() == maximum::crates) return false;
  const WinConditions& win = level.rules().win;
  const auto is_aim = [&](const Tile& one) {
    return win.goal ? one.goal : (win.gems && one.has(Feature::Gem)) || (win.targets && one.target);
  };
  if (!is_aim(old) || is_aim(tile)) return true;
  const Board& board = level.board();
  const auto is_other_aim = [&](TileId id) {
    return id != board[cell] && is_aim(level.rules().tiles[id]);
  };
  return std::ranges::any_of(level.tiles_used(), is_other_aim) || board.find(board[cell]) != cell ||
         board.find(board[cell], cell + 1);
}

std::optional<Level> without_tile(const Level& level, Cell cell, TileId ground) {
  const Tile& plain = level.rules().tiles[ground];
  if (behave_alike(level.tile_at(cell), plain) || !can_replace(level, cell, plain))
    return std::nullopt;
  Board board = level.board();
  board[cell] = ground;
  if (level.tile_at(cell).has(Feature::Portal)) board[level.far_end(cell)] = ground;
  try {
    return Level(level.shared_rules(), std::move(board));
  } catch (const InputError&) {
    return std::nullopt;  // The portal's far end was the start, or the last goal.
  }
}

std::vector<Cell> RemovableTiles::resume(const Level& level, const Analysis& analysis,
                                         Budget& budget) {
  const auto ground = ground_of(level);
  for (; ground && next_ < level.board().size(); ++next_) {
    const auto edited = without_tile(level, next_, *ground);
    budget.spend(edited ? level.board().size() / 16 : 1);
    if (edited && plays_the_same(*edited, analysis, budget)) found_.push_back(next_);
  }
  return found_;
}

}  // namespace tilesolve
