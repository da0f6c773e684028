// What the step function asks of a *world*, which stores a board and a state and knows no rules.
//
// There are two. `LevelWorld` wraps the public `Level` and `State`, and `PackedWorld` wraps the
// compiled level and the packed states that searches use. Either is compiled once for classic
// levels, with `Direction` as its `Heading` and none of the code for the other mechanics, and once
// for any level, with `Offset`.
#pragma once

#include <concepts>

#include "game/evolution.hpp"
#include "game/mechanics.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve {

template <typename World>
concept ClassicWorld = std::same_as<typename World::Heading, Direction>;

/// The mechanics of a cell that started with one tile and now has another. What `place` put on it
/// stays.
inline Mechanics mechanics_after_change(const Rules& rules, const Tile& first, const Tile& now) {
  const bool has_placed_gem = first.placed_on && !rules.tiles[*first.placed_on].has(Feature::Gem);
  const Mechanics placed = mechanic::goal | mechanic::target | mechanic::gem.when(has_placed_gem);
  return mechanics_of(now) | (mechanics_of(first) & placed);
}

/// All of `win` but the goal.
template <typename World>
[[gnu::always_inline]] inline bool meets_other_conditions(const World& world) {
  const WinConditions& win = world.rules().win;
  return (!win.gems || world.has_all_gems()) && (!win.targets || world.covers_all_targets());
}

template <typename World>
[[gnu::always_inline]] inline bool meets_win_conditions(const World& world) {
  return (!world.rules().win.goal || world.has(world.hero(), mechanic::goal)) &&
         meets_other_conditions(world);
}

template <typename World>
bool is_signal_on(const World& world, std::size_t signal) {
  return world.is_switched(signal) != world.is_pressed(signal);
}

template <typename World>
bool signal_closes_gate(const World& world, Cell gate) {
  return is_signal_on(world, world.signal_of(gate, &Tile::gate)) == world.tile(gate).inverted;
}

template <typename World>
[[gnu::always_inline]] inline bool is_gate_closed(const World& world, Cell cell) {
  return world.has(cell, mechanic::gate) && signal_closes_gate(world, cell);
}

template <typename World>
bool burns(const World& world, Cell cell) {
  const Evolution* evolution = world.level().evolution();
  return evolution != nullptr &&
         evolution->fire().burns(world.level().board().point_of(cell), world.spread());
}

}  // namespace tilesolve
