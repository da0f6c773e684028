// Tile properties and rules as bit flags. The step function tests them, the compiled level stores
// them for each cell, and each technique of the search lists those that it supports.
#pragma once

#include <array>
#include <cstdint>

#include "tilesolve/level.hpp"

namespace tilesolve {

template <typename Bits>
class MechanicSet {
  using Any = MechanicSet<std::uint64_t>;

 public:
  constexpr MechanicSet() = default;
  constexpr explicit MechanicSet(Bits bits) : bits(bits) {}
  template <typename OtherBits>
  constexpr MechanicSet(MechanicSet<OtherBits> other) : bits(static_cast<Bits>(other.bits)) {}

  [[nodiscard]] constexpr bool has_any(Any others) const { return (bits & others.bits) != 0; }
  [[nodiscard]] constexpr bool has_only(Any others) const { return (bits & ~others.bits) == 0; }
  [[nodiscard]] constexpr Any without(Any others) const { return Any(bits & ~others.bits); }
  /// These mechanics, or none.
  [[nodiscard]] constexpr Any when(bool holds) const { return Any(holds ? bits : 0); }
  constexpr Any operator&(Any others) const { return Any(bits & others.bits); }
  constexpr Any operator|(Any others) const { return Any(bits | others.bits); }
  constexpr MechanicSet& operator|=(Any others) { return *this = *this | others; }
  bool operator==(const MechanicSet&) const = default;

  Bits bits = 0;
};

using Mechanics = MechanicSet<std::uint64_t>;
/// Holds only those of tiles, in half the room.
using CellMechanics = MechanicSet<std::uint32_t>;

namespace mechanic {

constexpr Mechanics of_tile(int number) { return Mechanics(std::uint32_t{1} << number); }
constexpr Mechanics of_rules(int number) { return Mechanics(std::uint64_t{1} << (32 + number)); }

inline constexpr Mechanics none;
/// Includes those that do not exist yet, so it is no list of what a technique supports.
inline constexpr Mechanics all{~std::uint64_t{0}};

inline constexpr Mechanics goal = of_tile(0);
inline constexpr Mechanics solid = of_tile(1);
inline constexpr Mechanics slippery = of_tile(2);
inline constexpr Mechanics deadly = of_tile(3);
inline constexpr Mechanics damage = of_tile(4);
inline constexpr Mechanics heal = of_tile(5);
inline constexpr Mechanics one_way = of_tile(6);
inline constexpr Mechanics arrow = of_tile(7);
inline constexpr Mechanics breakable = of_tile(8);
inline constexpr Mechanics door = of_tile(9);
inline constexpr Mechanics gives = of_tile(10);
inline constexpr Mechanics gem = of_tile(11);
inline constexpr Mechanics crumbles = of_tile(12);
inline constexpr Mechanics portal = of_tile(13);
inline constexpr Mechanics helper = of_tile(14);
inline constexpr Mechanics crate = of_tile(15);
inline constexpr Mechanics target = of_tile(16);
inline constexpr Mechanics fence = of_tile(17);
inline constexpr Mechanics gate = of_tile(18);
inline constexpr Mechanics flips = of_tile(19);
inline constexpr Mechanics plate = of_tile(20);
inline constexpr Mechanics fills = of_tile(21);

// A rule is a mechanic where it is not at its default.
inline constexpr Mechanics more_lives = of_rules(0);
inline constexpr Mechanics open_edge = of_rules(1);
inline constexpr Mechanics move_limit = of_rules(2);
inline constexpr Mechanics carried_items = of_rules(3);
inline constexpr Mechanics least_distance = of_rules(4);
inline constexpr Mechanics least_damage = of_rules(5);
inline constexpr Mechanics fewest_pushes = of_rules(6);
inline constexpr Mechanics no_goal = of_rules(7);
/// `win` leaves out the gems or the targets.
inline constexpr Mechanics fewer_aims = of_rules(8);
inline constexpr Mechanics pusher_stays = of_rules(9);
inline constexpr Mechanics crates_step = of_rules(10);
inline constexpr Mechanics crates_slide = of_rules(11);

/// With only these, nothing but the hero's cell ever changes, and no move bends.
inline constexpr Mechanics terrain = goal | solid | slippery | deadly;
inline constexpr Mechanics pickup = gives | gem;
/// A piece that enters such a cell goes on.
inline constexpr Mechanics carries = slippery | arrow;
/// Such a cell can be in `State::changed`.
inline constexpr Mechanics changes = breakable | door | pickup | crumbles;
inline constexpr Mechanics occupant = helper | crate;
inline constexpr Mechanics other_totals = least_distance | least_damage | fewest_pushes;
inline constexpr Mechanics other_pushing = pusher_stays | crates_step | crates_slide;

}  // namespace mechanic

// The next two name every member, and the second every value of a rule, so that a new one does not
// compile until it has a flag.

/// Always inlined, so that a test for one mechanic reads one field of the tile.
[[gnu::always_inline]] inline Mechanics mechanics_of(const Tile& tile) {
  namespace is = mechanic;
  const auto& [symbol, start, goal, solid, slippery, deadly, feature, arrow, enter, damage, heal,
               item, name, helper, crate, target, fence, gate, inverted, flips, plate, spends,
               fills, placed_on] = tile;
  return is::goal.when(goal) | is::solid.when(solid) | is::slippery.when(slippery) |
         is::deadly.when(deadly) | is::damage.when(damage > 0) | is::heal.when(heal > 0) |
         is::one_way.when(enter != DirectionSet::all()) | is::arrow.when(arrow.has_value()) |
         is::breakable.when(tile.has(Feature::Breakable)) | is::door.when(tile.has(Feature::Door)) |
         is::gives.when(tile.has(Feature::Gives)) | is::gem.when(tile.has(Feature::Gem)) |
         is::crumbles.when(tile.has(Feature::Crumbles)) |
         is::portal.when(tile.has(Feature::Portal)) | is::helper.when(helper) |
         is::crate.when(crate) | is::target.when(target) | is::fence.when(!fence.empty()) |
         is::gate.when(!gate.empty()) | is::flips.when(!flips.empty()) |
         is::plate.when(!plate.empty()) | is::fills.when(fills);
}

/// Those of the rules, where a query has this limit and this total in place of their own.
inline Mechanics mechanics_of(const Rules& rules, bool limits_moves, Objective total) {
  using namespace mechanic;
  static constexpr std::array by_edge{none, open_edge};
  static constexpr std::array by_total{none, least_distance, least_damage, fewest_pushes};
  static constexpr std::array by_push{none, pusher_stays};
  static constexpr std::array by_travel{none, crates_step, crates_slide};
  static_assert(by_edge.size() == edge_names.size() && by_total.size() == objective_names.size() &&
                by_push.size() == push_names.size() &&
                by_travel.size() == crate_travel_names.size());
  const auto pick = [](const auto& flags, auto value) {
    return flags[static_cast<std::size_t>(value)];
  };
  const auto& [lives, edge, max_moves, minimize, items, tiles, win, push, crate_travel] = rules;
  const auto& [by_goal, by_gems, by_targets] = win;
  return more_lives.when(lives != 1) | pick(by_edge, edge) | move_limit.when(limits_moves) |
         pick(by_total, total) | carried_items.when(!items.empty()) | no_goal.when(!by_goal) |
         fewer_aims.when(!by_gems || !by_targets) | pick(by_push, push) |
         pick(by_travel, crate_travel);
}

inline Mechanics mechanics_of(const Rules& rules) {
  return mechanics_of(rules, rules.max_moves.has_value(), rules.minimize);
}

/// Those of all the tiles on the board.
inline Mechanics tile_mechanics_of(const Level& level) {
  Mechanics all;
  for (const TileId id : level.tiles_used()) all |= mechanics_of(level.rules().tiles[id]);
  return all;
}

}  // namespace tilesolve
