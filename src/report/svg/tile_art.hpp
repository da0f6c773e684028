// A tile's picture follows from its properties, so users' own tiles get one too. Every property
// has a shape of its own: none is told by colour alone.
//
// Each drawing fills a square of `cell_size`, with its corner at the origin. `draw_tile` is a cell
// at the start. A game in motion is built from layers instead: `draw_ground`, then `draw_gate_bars`
// while a gate is closed, and then what stands there (occupant_art.hpp).
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tilesolve/rules.hpp"

namespace tilesolve::svg {

/// Signals and items with longer names are shown by a short form.
inline constexpr std::size_t longest_note = 6;

/// What a cell's picture needs that its tile does not say.
struct CellLook {
  /// 0 for a helper with no number.
  std::size_t helper = 0;
  /// By default, as the gate is while its signal is off.
  std::optional<bool> is_gate_closed;
};

std::string draw_tile(const Tile& tile, CellLook look = {});

/// The tile with nothing standing on it and its gate open. Fences are part of the ground.
std::string draw_ground(const Tile& tile);
std::string draw_gate_bars(const Tile& tile);
/// It lies over the ground of a cell that has caught fire.
std::string_view draw_fire();
/// A hole that a crate has filled.
std::string draw_filled(const Tile& tile);

/// The tile with no start, helper or crate on it.
Tile without_occupant(Tile tile);
/// What is left of a tile whose pick-up was taken, while its cracked floor still holds.
Tile after_taking(Tile tile);
/// What is left of a tile that was broken, opened, taken or has crumbled.
Tile after_change(Tile tile);

}  // namespace tilesolve::svg
