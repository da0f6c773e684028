#include "design/suggest/trial.hpp"

#include <algorithm>
#include <utility>

#include "design/dead_ends.hpp"
#include "design/needed_mechanics.hpp"
#include "design/removable.hpp"
#include "design/solutions.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve {
namespace {

/// So that one hard edit cannot starve the rest.
constexpr double time_for_one_edit = 0.05;

}  // namespace

/// Where nothing slides, a wall on plain floor takes moves away and changes none.
bool EditTrial::only_blocks(const Suggestion& edit) const {
  const Rules& rules = level_.rules();
  const Tile& tile = rules.tiles[edit.tile];
  const Mechanics present = tile_mechanics_of(level_) | mechanics_of(rules);
  const Mechanics sliding =
      mechanic::carries | mechanic::crates_slide.when(!level_.crates().empty());
  return !edit.moved_from && tile.solid && tile.is_simple() && !tile.goal &&
         level_.tile_at(edit.cell).is_ground() &&
         present.has_only(mechanic::classic.without(sliding));
}

FirstLook EditTrial::take_first_look(Suggestion edit) const {
  if (time_.stop()) return {};
  const Outcome& old = before_.outcome;
  if (old.status == Status::Unsolvable && only_blocks(edit)) return {.is_settled = true};
  const Level edited = with_suggestion(level_, edit);
  const bool is_no_longer =
      old.status == Status::Solved && wins_at_cost(edited, old.solution, old.cost);
  const bool is_unique = !before_.solutions || before_.solutions->is_unique();

  FirstLook look;
  const auto find_out = [&](Budget& budget) {
    LevelContext context(edited, budget);
    if (is_no_longer && before_.dead_ends && before_.dead_ends->can_get_stuck) {
      if (keeps_dead_end(context, before_.dead_ends)) edit.can_get_stuck = true;
    }
    const bool is_sound = !before_.dead_ends || !before_.dead_ends->can_get_stuck;
    if (is_no_longer && is_unique && (is_sound || edit.can_get_stuck)) return;

    const auto best = is_no_longer && only_blocks(edit) ? Solution{old.solution, old.cost}
                                                        : search(context, query_of(edited));
    if (!best) return;
    edit.cost = best->cost;
    const auto is_still_best = [&](const Moves& moves) {
      return wins_at_cost(edited, moves, best->cost);
    };
    look.edit = {std::move(edit),
                 !is_unique && std::ranges::count_if(before_.solutions->first, is_still_best) > 1};
  };
  look.is_settled = !run_within(time_.take(time_for_one_edit), find_out);
  return look;
}

bool EditTrial::take_closer_look(TriedEdit& edit) const {
  edit.had_closer_look = true;
  edit.keeps_mechanics = false;
  if (time_.stop()) return false;
  Suggestion& found = edit.suggestion;
  const Level edited = with_suggestion(level_, found);
  return !run_within(time_.take(time_for_one_edit), [&](Budget& budget) {
    LevelContext context(edited, budget);
    found.solutions = count_solutions(context, found.cost).count;
    if (!found.can_get_stuck) found.can_get_stuck = can_get_stuck(context, before_.dead_ends);
    if (before_.outcome.status == Status::Solved &&
        (edit.may_be_unique() || edit.may_never_be_stuck()))
      edit.keeps_mechanics = keeps_mechanics(edited, found.cost, budget);
  });
}

/// An edit may renumber the tiles that `place` made, so they go by their names.
bool EditTrial::keeps_mechanics(const Level& edited, const Cost& best, Budget& budget) const {
  const auto has_all = [&](const std::vector<TileId>& before, const std::vector<TileId>& after) {
    return std::ranges::all_of(before, [&](TileId old) {
      return std::ranges::count(after, name_of(level_.rules().tiles[old]),
                                [&](TileId id) { return name_of(edited.rules().tiles[id]); }) > 0;
    });
  };
  const Cost& old = before_.outcome.cost;
  const auto needed = before_.needed_mechanics ? *before_.needed_mechanics
                                               : find_needed_mechanics(level_, old, budget);
  if (!has_all(needed, find_needed_mechanics(edited, best, budget))) return false;
  MechanicUse used =
      before_.used_mechanics ? *before_.used_mechanics : find_used_mechanics(level_, old, budget);
  // A tile that changes no par is used only as ground to stand on.
  std::erase_if(used.by_every_win,
                [&](TileId tile) { return std::ranges::count(needed, tile) == 0; });
  return used.by_every_win.empty() ||
         has_all(used.by_every_win, find_used_mechanics(edited, best, budget).by_every_win);
}

}  // namespace tilesolve
