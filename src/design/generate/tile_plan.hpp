#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tilesolve/generate.hpp"

namespace tilesolve {

/// What one attempt may put on the cells that the designer left open, and what it aims for.
struct TilePlan {
  struct Quota {
    TileId tile;
    Range allowed;
    /// How many of this tile the attempt's first board has.
    std::int64_t initial;
    /// The order gave no count for this tile, so copies that make no difference are removed.
    bool is_optional;
  };

  /// By cell, the tiles that stay.
  std::vector<std::optional<TileId>> fixed;
  /// For each tile, how many of those there are.
  std::vector<std::int64_t> drawn;
  /// The other cells.
  std::vector<Cell> cells;
  /// The tile on every open cell that holds nothing else.
  TileId ground = 0;
  /// The ground is a gem, as in a game where every cell is to be painted.
  bool is_ground_gem = false;
  std::vector<Quota> quotas;
  /// The wall, if there may be any number of it.
  std::optional<TileId> wall;
  std::optional<TileId> counted_wall;
  /// Ice on a board of floor, unless the order counts it.
  std::optional<TileId> patches;
  /// The level is meant to show a mechanic, and is poor without one.
  bool needs_mechanic = false;
  /// More decisions than this are not to be expected of these tiles.
  std::int64_t most_decisions = 0;

  [[nodiscard]] bool has(TileId tile) const {
    return std::ranges::count(quotas, tile, &Quota::tile) > 0;
  }
  [[nodiscard]] bool is_optional(TileId tile) const {
    return std::ranges::any_of(
        quotas, [&](const Quota& one) { return one.tile == tile && one.is_optional; });
  }
  /// The open cells that the first board leaves as ground.
  [[nodiscard]] std::int64_t room() const {
    std::int64_t room = std::ssize(cells);
    for (const Quota& quota : quotas) room -= quota.initial;
    return room;
  }
  /// How many cells of the first board, drawn ones included, have a tile that passes the test.
  template <typename Test>
  [[nodiscard]] std::int64_t count(const Rules& rules, Test test) const {
    std::int64_t count = 0;
    for (std::size_t id = 0; id < drawn.size(); ++id)
      count += test(rules.tiles[id]) ? drawn[id] : 0;
    for (const Quota& quota : quotas) count += test(rules.tiles[quota.tile]) ? quota.initial : 0;
    return count;
  }
};

/// The first tile that passes the test and that the order does not count. A tile that is two things
/// at once, such as a crate on a target, is taken only if there is no other.
template <typename Test>
std::optional<TileId> find_uncounted_tile(const Order& order, Test test) {
  std::optional<TileId> found;
  TileId id = 0;
  for (const Tile& tile : order.rules->tiles) {
    const bool is_double = tile.target && (tile.crate || tile.start || tile.helper);
    if (test(tile) && !order.tiles.contains(id)) {
      if (!is_double) return id;
      found = found.value_or(id);
    }
    ++id;
  }
  return found;
}

/// The part that all of an order's plans share: the template, the counted tiles, the start, the
/// goal and the ground. Throws InputError for an order that plainly cannot be met.
TilePlan base_plan_of(const Order& order);

/// The lengths that are asked for and not plainly impossible. Throws InputError if there are none.
Range moves_to_aim_for(const Order& order, const TilePlan& plan);

}  // namespace tilesolve
