// Tile properties and rules as bit flags. The step function tests them, the compiled level stores
// them for each cell, and each technique of the search lists those that it supports.
#pragma once

#include <algorithm>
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
inline constexpr Mechanics stops_pieces = of_tile(22);
inline constexpr Mechanics stops_crates = of_tile(23);
inline constexpr Mechanics fire = of_tile(24);
inline constexpr Mechanics tile_cost = of_tile(25);
inline constexpr Mechanics on_leave = of_tile(26);
inline constexpr Mechanics on_tick = of_tile(27);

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
inline constexpr Mechanics exit_edge = of_rules(12);
inline constexpr Mechanics least_cost = of_rules(13);
/// `movement` lacks one of the four directions.
inline constexpr Mechanics fewer_steps = of_rules(14);
inline constexpr Mechanics jumps = of_rules(15);
inline constexpr Mechanics waits = of_rules(16);
/// A move may have more than one leg.
inline constexpr Mechanics runs = of_rules(17);
inline constexpr Mechanics limited_uses = of_rules(18);
inline constexpr Mechanics move_cost = of_rules(19);
/// `turns` is set; and it has a "never".
inline constexpr Mechanics turn_cost = of_rules(20);
inline constexpr Mechanics banned_turns = of_rules(21);

/// With only these, nothing but the hero's cell ever changes, and no move bends.
inline constexpr Mechanics terrain = goal | solid | slippery | deadly;
inline constexpr Mechanics pickup = gives | gem;
/// A piece that enters such a cell goes on.
inline constexpr Mechanics carries = slippery | arrow;
/// Such a cell can be in `State::changed`.
inline constexpr Mechanics changes = breakable | door | pickup | crumbles;
inline constexpr Mechanics occupant = helper | crate;
inline constexpr Mechanics other_totals =
    least_distance | least_damage | fewest_pushes | least_cost;
inline constexpr Mechanics other_pushing = pusher_stays | crates_step | crates_slide;
inline constexpr Mechanics becomes = on_leave | on_tick;
inline constexpr Mechanics half_solid = stops_pieces | stops_crates;
inline constexpr Mechanics costs = tile_cost | move_cost | turn_cost;

// These two are closed: a new mechanic joins neither.
inline constexpr Mechanics basic_rules =
    more_lives | open_edge | move_limit | carried_items | fewer_aims;
/// Four straight moves of cost 1, on a board that changes only where something touches it.
inline constexpr Mechanics classic =
    goal | solid | slippery | deadly | damage | heal | one_way | arrow | breakable | door | gives |
    gem | crumbles | portal | helper | crate | target | fence | gate | flips | plate | fills |
    basic_rules | least_distance | least_damage | fewest_pushes | no_goal | pusher_stays |
    crates_step | crates_slide;

}  // namespace mechanic

// The next three name every member, and the last every value of a rule, so that a new one does not
// compile until it has a flag.

/// Always inlined, so that a test for one mechanic reads one field of the tile.
[[gnu::always_inline]] inline Mechanics mechanics_of(const Tile& tile) {
  namespace is = mechanic;
  const auto& [symbol, start, goal, solid, slippery, deadly, feature, arrow, enter, damage, heal,
               item, name, helper, crate, target, fence, gate, inverted, flips, plate, spends,
               fills, placed_on, stops_pieces, stops_crates, fire, fireproof, cost, on_leave,
               on_tick] = tile;
  return is::goal.when(goal) | is::solid.when(solid) | is::slippery.when(slippery) |
         is::deadly.when(deadly) | is::damage.when(damage > 0) | is::heal.when(heal > 0) |
         is::one_way.when(enter != DirectionSet::all()) | is::arrow.when(arrow.has_value()) |
         is::breakable.when(tile.has(Feature::Breakable)) | is::door.when(tile.has(Feature::Door)) |
         is::gives.when(tile.has(Feature::Gives)) | is::gem.when(tile.has(Feature::Gem)) |
         is::crumbles.when(tile.has(Feature::Crumbles)) |
         is::portal.when(tile.has(Feature::Portal)) | is::helper.when(helper) |
         is::crate.when(crate) | is::target.when(target) | is::fence.when(!fence.empty()) |
         is::gate.when(!gate.empty()) | is::flips.when(!flips.empty()) |
         is::plate.when(!plate.empty()) | is::fills.when(fills) |
         is::stops_pieces.when(stops_pieces) | is::stops_crates.when(stops_crates) |
         is::fire.when(fire) | is::tile_cost.when(cost > 0) |
         is::on_leave.when(on_leave.has_value()) | is::on_tick.when(on_tick.has_value());
}

inline Mechanics mechanics_of(const SharedVector<MoveKind>& movement) {
  using namespace mechanic;
  if (movement == straight_movement()) return none;
  Mechanics all;
  std::ptrdiff_t straight = 0;
  for (const auto& [steps, cost, uses, least_legs, most_legs] : movement) {
    straight += std::ranges::count_if(steps, &Offset::is_straight);
    all |= jumps.when(std::ranges::any_of(steps, &Offset::is_jump)) |
           waits.when(std::ranges::any_of(steps, &Offset::is_wait)) | runs.when(most_legs > 1) |
           limited_uses.when(uses.has_value()) | move_cost.when(cost != 1);
  }
  return all | fewer_steps.when(straight < 4);
}

/// Those of the rules, where a query has this limit and this total in place of their own.
inline Mechanics mechanics_of(const Rules& rules, bool limits_moves, Objective total) {
  using namespace mechanic;
  static constexpr std::array by_edge{none, open_edge, exit_edge};
  static constexpr std::array by_total{none, least_distance, least_damage, fewest_pushes,
                                       least_cost};
  static constexpr std::array by_push{none, pusher_stays};
  static constexpr std::array by_travel{none, crates_step, crates_slide};
  static_assert(by_edge.size() == edge_names.size() && by_total.size() == objective_names.size() &&
                by_push.size() == push_names.size() &&
                by_travel.size() == crate_travel_names.size());
  const auto pick = [](const auto& flags, auto value) {
    return flags[static_cast<std::size_t>(value)];
  };
  const auto& [lives, edge, max_moves, minimize, items, tiles, win, push, crate_travel, movement,
               turns, facing] = rules;
  const auto& [by_goal, by_gems, by_targets] = win;
  return more_lives.when(lives != 1) | pick(by_edge, edge) | move_limit.when(limits_moves) |
         pick(by_total, total) | carried_items.when(!items.empty()) | no_goal.when(!by_goal) |
         fewer_aims.when(!by_gems || !by_targets) | pick(by_push, push) |
         pick(by_travel, crate_travel) | mechanics_of(movement) |
         turn_cost.when(turns.has_value()) |
         banned_turns.when(turns && !(turns->straight && turns->quarter && turns->back));
}

inline Mechanics mechanics_of(const Rules& rules) {
  return mechanics_of(rules, rules.max_moves.has_value(), rules.minimize);
}

/// Those of all the tiles that are on the board, or can come to be.
inline Mechanics tile_mechanics_of(const Level& level) { return Mechanics(level.tile_mechanics()); }

}  // namespace tilesolve
