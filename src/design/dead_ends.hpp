#pragma once

#include <cstdint>
#include <optional>

#include "search/level/level_context.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {

struct DeadEndSearch {
  DeadEnds dead_ends;
  /// How many states of the reduced game are stuck, if the search came to list them all.
  std::optional<std::uint64_t> stuck_states;
};

/// Settles many levels that have far too many states to list.
DeadEndSearch find_dead_ends(LevelContext& context);

/// One of its two methods, which is quick where a dead end is near or every move can be undone.
DeadEnds probe_for_dead_ends(LevelContext& context);

/// Lists the states of the unreduced game, which also settles the dead ends, if they are asked for.
StateCensus take_census(LevelContext& context, std::optional<DeadEnds>* dead_ends);

/// Whether these moves can be played, `max_moves` aside, and leave the player stuck.
bool is_stuck_after(LevelContext& context, const Moves& moves);

/// Whether the way into a dead end of a similar level leads into one here too.
bool keeps_dead_end(LevelContext& context, const std::optional<DeadEnds>& similar);

/// Tries that first.
inline bool can_get_stuck(LevelContext& context, const std::optional<DeadEnds>& similar) {
  return keeps_dead_end(context, similar) || find_dead_ends(context).dead_ends.can_get_stuck;
}

}  // namespace tilesolve
