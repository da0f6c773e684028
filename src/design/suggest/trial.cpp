#include "design/suggest/trial.hpp"

#include <algorithm>
#include <utility>

#include "design/dead_ends.hpp"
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
  if (time_.stop()) return false;
  Suggestion& found = edit.suggestion;
  const Level edited = with_suggestion(level_, found);
  return !run_within(time_.take(time_for_one_edit), [&](Budget& budget) {
    LevelContext context(edited, budget);
    found.solutions = count_solutions(context, found.cost).count;
    if (!found.can_get_stuck) found.can_get_stuck = can_get_stuck(context, before_.dead_ends);
  });
}

}  // namespace tilesolve
