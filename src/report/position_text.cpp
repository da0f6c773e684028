#include "report/position_text.hpp"

#include <algorithm>
#include <optional>

#include "support/text.hpp"

namespace tilesolve {
namespace {

Sign own_sign(const Tile& tile) {
  return {to_utf8(is_control(tile.symbol) ? U'\uFFFD' : tile.symbol)};
}

std::optional<Sign> sign_of_like_tile(const Rules& rules, Tile wanted) {
  wanted.placed_on.reset();
  for (const Tile& tile : rules.tiles) {
    wanted.symbol = tile.symbol;
    wanted.name = tile.name;
    if (tile == wanted) return own_sign(tile);
  }
  return std::nullopt;
}

/// Shows the one property that matters most.
Sign stand_in(const Tile& tile) {
  if (tile.start) return {"●", "hero"};
  if (tile.crate) return tile.target ? Sign{"▣", "crate on target"} : Sign{"■", "crate"};
  if (tile.solid) return {"█", "solid"};
  if (tile.deadly) return {"▒", "deadly"};
  if (tile.goal) return {"◎", "goal"};
  if (tile.target) return {"□", "target"};
  if (tile.has(Feature::Gem)) return {"◆", "gem"};
  return {"·", tile.is_ground() ? "ground" : "other ground"};
}

}  // namespace

Tile tile_as(const Level& level, Cell cell, TileId id) {
  const Tile& first = level.tile_at(cell);
  if (id == first.placed_on) return first;
  Tile tile = level.rules().tiles[id];
  tile.goal = first.goal;
  tile.target = first.target;
  if (first.goal || first.target) tile.placed_on = first.placed_on;
  return tile;
}

Tile tile_shown(const Level& level, const State& state, Cell cell) {
  Tile tile = tile_as(level, cell, tile_now(level, state, cell));
  if (has_gem(level, state, cell)) tile.set(Feature::Gem, true);
  tile.fire = is_burning(level, state, cell);
  tile.start = state.cell == cell && !state.has_left;
  tile.helper = state.cell != cell && state.has_piece_on(cell);
  tile.crate = state.has_crate_on(cell);
  if (state.is_filled(cell)) tile.deadly = tile.fills = false;
  if (!state.has_changed(cell)) return tile;
  tile.deadly = tile.deadly || (tile.has(Feature::Crumbles) && !state.has_piece_on(cell));
  tile.feature = Feature::None;
  tile.item.clear();
  tile.spends = true;
  return tile;
}

Sign sign_at(const Level& level, const State& state, Cell cell) {
  const Tile tile = tile_shown(level, state, cell);
  if (tile.helper) {
    const auto number = std::ranges::find(state.helpers, cell) - state.helpers.begin() + 1;
    return {std::to_string(number)};
  }
  if (tile.fire && !level.tile_at(cell).fire && !tile.start && !tile.crate) return {"▲", "burning"};
  if (!tile.gate.empty() && !tile.start && !tile.crate) {
    const bool is_closed = is_closed_gate(level, state, cell);
    if (is_closed == tile.inverted)
      return is_closed ? Sign{"▓", "gate, now closed"} : Sign{"░", "gate, now open"};
  }
  if (tile == level.rules().tiles[tile_now(level, state, cell)] && !tile.placed_on)
    return own_sign(tile);
  if (const auto sign = sign_of_like_tile(level.rules(), tile)) return *sign;
  // On other ground, the hero and crates keep the characters that they have on floor.
  const Tile on_floor{.start = tile.start, .crate = tile.crate, .target = tile.target};
  if (!tile.start && !tile.crate) return stand_in(tile);
  Tile on_ice = on_floor;
  on_ice.slippery = true;
  return sign_of_like_tile(level.rules(), on_floor)
      .value_or(sign_of_like_tile(level.rules(), on_ice).value_or(stand_in(tile)));
}

}  // namespace tilesolve
