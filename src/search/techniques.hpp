// Every engine, bound, reduction and pruning, with the mechanics for which it is known to hold. On
// a level that has any other, it is not used; with none of them, what is left is plain search.
// docs/engines.md has the proofs, and docs/performance.md what each earns.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/mechanics.hpp"

namespace tilesolve {

struct Technique {
  std::string_view name;
  Mechanics supports;
};

namespace mechanic {

inline constexpr Mechanics one_piece = classic.without(helper | crate);
/// Each move enters the next cell, and no other.
inline constexpr Mechanics walking = one_piece.without(slippery | arrow | portal);
inline constexpr Mechanics other_moves =
    fewer_steps | jumps | waits | runs | limited_uses | costs | least_cost | banned_turns;
/// Closed, like `classic`: a new mechanic joins a technique below once it is proved to keep what
/// that technique assumes.
inline constexpr Mechanics known = classic | other_moves | exit_edge | half_solid | fire | becomes;

}  // namespace mechanic

namespace technique {

using namespace mechanic;

// The tuned engines do not use the step function. These have the four directions built in.
inline constexpr Technique flood{"flood",
                                 goal | solid | deadly | damage | basic_rules.without(move_limit)};
inline constexpr Technique walk{
    "walk", goal | solid | deadly | damage | heal | basic_rules | least_distance};
inline constexpr Technique slides{"slides", one_piece.without(other_totals)};
inline constexpr Technique throws{"throws",
                                  goal | solid | slippery | deadly | breakable | basic_rules};
inline constexpr Technique robots{
    "robots", goal | solid | slippery | deadly | one_way | fence | helper | basic_rules};
inline constexpr Technique crates{"crates", goal | solid | deadly | fence | crate | target |
                                                basic_rules | least_distance | fewest_pushes |
                                                no_goal | crates_step};

/// It reads its moves from the rules.
inline constexpr Technique steps{"steps", goal | solid | deadly | damage | heal | basic_rules |
                                              other_moves | exit_edge | half_solid | fire |
                                              on_tick};

// Their parts.
inline constexpr Technique outer_lines{"outer lines", throws.supports};
inline constexpr Technique blocker_pairs{"blocker pairs", robots.supports};
inline constexpr Technique novelty{"novelty", robots.supports};
inline constexpr Technique pulls{"pulls", crates.supports};
inline constexpr Technique pi_corrals{"PI-corrals", crates.supports};
inline constexpr Technique crate_novelty{"crate novelty", crates.supports};
inline constexpr Technique feature_search{"feature search", crates.supports};
inline constexpr Technique corral_deadlocks{"corral deadlocks", crates.supports};
inline constexpr Technique bipartite_deadlocks{"bipartite deadlocks", crates.supports};
inline constexpr Technique retrograde{"retrograde search", crates.supports};
inline constexpr Technique vicinity_search{"vicinity search", crates.supports};

/// Assumes that the level lists every tile that can appear.
inline constexpr Technique idle_mechanics{"idle mechanics", known};
/// Assumes that no tile appears, and that a rule reads only the cells that a move meets.
inline constexpr Technique reduction{"reduction", classic};
/// Assumes that crossing plain ground changes nothing.
inline constexpr Technique walks{"walks", one_piece | crate};
/// Assumes that more lives, more uses and less fire are never worse.
inline constexpr Technique reserve_dominance{"reserve dominance", known};
/// Assumes that a step onto plain ground and back changes nothing but the lives.
inline constexpr Technique refills{"refills", one_piece};
/// Assumes that more lives and more pick-ups are never worse. The last gem opens an exit, and so
/// can turn a run that stopped at the border into no move.
inline constexpr Technique dead_end_dominance{"dead-end dominance", known.without(exit_edge)};

/// Assumes that each real leg of the hero is a move of the relaxed game, at no lower cost.
inline constexpr Technique tours{"tours", known};
inline constexpr Technique one_trees{"1-trees", known};
/// Assumes that each leg spends a use.
inline constexpr Technique tolls{"tolls", known.without(runs)};
/// Assumes that the hero takes every pick-up itself, and that only taking one removes it.
inline constexpr Technique landmarks{"landmarks", known.without(helper)};
/// Assumes that a move is one leg, over ground that stays as it is, and that only taking a gem
/// removes it.
inline constexpr Technique gem_patterns{"gem patterns", known.without(runs | becomes | exit_edge)};
/// These three assume that each move changes the hero's colour on the chessboard.
inline constexpr Technique parity{"parity", walking.without(no_goal) | on_leave};
inline constexpr Technique gem_count{"gem count", walking | on_leave};
inline constexpr Technique visit_matching{"visit matching", walking | on_leave};
/// Assumes that a move pushes one crate, in a straight line, and that targets stay where they are.
inline constexpr Technique crate_distances{"crate distances", known.without(runs)};
inline constexpr Technique freeze_deadlocks{"freeze deadlocks", crate_distances.supports};
/// Assumes that too, and that a win ends on the board.
inline constexpr Technique hole_crossings{"hole crossings",
                                          crate_distances.supports.without(exit_edge)};
/// Assumes that a move takes the only piece no farther than the next cell.
inline constexpr Technique pusher_walk{"pusher's walk", walking | crate};
/// Assumes that a crumbled cell never comes back, and that nothing jumps over it.
inline constexpr Technique cut_cells{"cut cells", one_piece | on_leave};

inline constexpr Technique weighted_search{"weighted A*", known};
inline constexpr Technique plain_search{"breadth-first turns", known};
/// Proves nothing. These are the levels on which a win of plain Sokoban may be a real one.
inline constexpr Technique sokoban_guess{"Sokoban guess", classic.without(helper | gem)};
/// Assumes that only the move that meets a cracked cell or a block depends on it.
inline constexpr Technique projection{"CEGAR projection", one_piece};
/// Assumes that taking a gem changes nothing else.
inline constexpr Technique gem_subsets{"gem subsets", known.without(exit_edge | becomes)};

// clang-format off
inline constexpr std::array list{
    flood, walk, slides, throws, robots, crates, steps,
    outer_lines, blocker_pairs, novelty, pulls, freeze_deadlocks, pi_corrals,
    crate_novelty, feature_search, corral_deadlocks, bipartite_deadlocks, vicinity_search, retrograde,
    idle_mechanics, reduction, walks, reserve_dominance, refills, dead_end_dominance,
    tours, one_trees, tolls, landmarks, gem_patterns, parity, gem_count, visit_matching,
    crate_distances, hole_crossings, pusher_walk, cut_cells,
    weighted_search, plain_search, sokoban_guess, projection, gem_subsets};
// clang-format on

}  // namespace technique

inline constexpr const auto& all_techniques = technique::list;

/// What tests and benchmarks may change about a search, through `Limits::tuning`. None of it
/// changes an answer.
struct Tuning {
  /// The names of techniques that are not to be used.
  std::vector<std::string_view> off;
  /// Every level is taken to have these too.
  Mechanics added;
  /// The work of the first turn, where searches take turns.
  std::int64_t first_turn = 1 << 16;
  /// With more facts than this, the sparse form of a state is the smaller one.
  std::uint32_t most_dense_facts = 1024;

  [[nodiscard]] bool allows(const Technique& technique, Mechanics present) const {
    return (present | added).has_only(technique.supports) &&
           (off.empty() || std::ranges::count(off, technique.name) == 0);
  }
};

}  // namespace tilesolve
