#include "tiled/meaning.hpp"

#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/tile_table.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve::tiled {
namespace {

Direction turned(Direction way, GlobalId id, long quarters) {
  using enum Direction;
  constexpr std::array across_diagonal{Left, Right, Up, Down};
  constexpr std::array clockwise{Right, Left, Up, Down};
  if ((id & flipped_diagonally) != 0) way = across_diagonal[index_of(way)];
  if ((id & (is_horizontal(way) ? flipped_horizontally : flipped_vertically)) != 0)
    way = opposite(way);
  for (long i = 0; i < quarters; ++i) way = clockwise[index_of(way)];
  return way;
}

void check_count(std::size_t count) {
  if (count <= maximum::tiled_meanings) return;
  throw InputError(fmt::format("the map has more than {} different meanings, or stacks of them",
                               maximum::tiled_meanings));
}

constexpr Feature lone_features = Feature::Breakable | Feature::Door | Feature::Portal;

/// Whether it is a start, a goal or a pick-up. Unlike other things, these replace a portal.
bool is_marker(const Tile& tile) {
  return tile.start || tile.goal || tile.heal > 0 || tile.has(Feature::Gives | Feature::Gem);
}

bool can_be_stood_on(const Tile& tile) { return !tile.solid && !tile.has(lone_features); }

bool keeps_ground(const Tile& tile) {
  const bool is_barrier = !tile.fence.empty() || !tile.gate.empty();
  return is_placed_thing(tile) || (is_barrier && can_be_stood_on(tile) && !tile.deadly);
}

std::set<Thing> things_of(const Tile& tile) {
  std::set<Thing> things;
  for (std::size_t index = 0; index < thing_names.size(); ++index) {
    if (has(tile, static_cast<Thing>(index))) things.insert(static_cast<Thing>(index));
  }
  return things;
}

bool is_only_things(Tile tile) {
  for (const Thing thing : things_of(tile)) set(tile, thing, false);
  return tile.is_ground();
}

/// Gives `top` all that `ground` has, except where it says otherwise itself.
Tile combine(const Tile& top, const Tile& ground) {
  Tile both = top;
  for (const auto flag : {&Tile::start, &Tile::goal, &Tile::solid, &Tile::slippery, &Tile::deadly,
                          &Tile::helper, &Tile::crate, &Tile::target, &Tile::fills,
                          &Tile::stops_pieces, &Tile::stops_crates, &Tile::fire, &Tile::fireproof})
    both.*flag |= ground.*flag;
  if (top.damage == 0) both.damage = ground.damage;
  if (top.heal == 0) both.heal = ground.heal;
  if (top.cost == 0) both.cost = ground.cost;
  if (!top.on_leave) both.on_leave = ground.on_leave;
  if (!top.on_tick) both.on_tick = ground.on_tick;
  if (!top.arrow) both.arrow = ground.arrow;
  if (top.enter == DirectionSet::all()) both.enter = ground.enter;
  for (const Direction side : all_directions) {
    if (ground.fence.contains(side)) both.fence.insert(side);
  }
  if (top.gate.empty()) both.inverted = ground.inverted;
  for (const auto signal : signal_properties) {
    if ((top.*signal).empty()) both.*signal = ground.*signal;
  }
  if (top.has(lone_features)) return both;
  both.feature = top.feature | ground.feature;
  both.spends = ground.spends;
  if (top.item.empty()) both.item = ground.item;
  return both;
}

Tile placed_on(const Tile& top, const Tile& ground) {
  Tile both = combine(top, ground);
  if (both == top) return top;
  if (behave_alike(both, ground)) return ground;
  both.name = name_of(top) + " on " + name_of(ground).substr(0, maximum::tiled_value_bytes);
  try {
    check_tile(both);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} lies on {}, but {}", quote(name_of(top)),
                                 quote(name_of(ground)), error.cause()));
  }
  return both;
}

/// Returns what a cell means once a meaning that keeps the ground is painted on it.
Meaning stacked(Meaning under, const Meaning& over) {
  // The two ends of a portal are one tile, so what is on only one of them cannot join that tile.
  const bool is_on_portal = under.tile.has(Feature::Portal) && !is_marker(over.tile);
  const bool outlasts_ground = under.tile.becomes_another() && is_only_things(over.tile);
  if (const auto things = things_of(over.tile);
      over.is_placement || ((is_on_portal || outlasts_ground) && !things.empty())) {
    under.placed.insert(things.begin(), things.end());
    return under;
  }
  if (!can_be_stood_on(under.tile) && !is_on_portal && !is_bare_fence(over.tile)) return over;
  if (over.tile.start && (under.tile.deadly || under.tile.stops_pieces)) {
    throw InputError(fmt::format("the start lies on {}, which is {}", quote(name_of(under.tile)),
                                 under.tile.deadly ? "deadly" : "solid to pieces"));
  }
  under.tile = placed_on(over.tile, under.tile);
  if (!over.tile.item.empty()) under.colours = over.colours;
  if (over.tile.has(Feature::Portal)) {
    under.pair = over.pair;
    under.drawn_with = over.drawn_with;
  }
  return under;
}

}  // namespace

bool is_placed_thing(const Tile& tile) {
  return is_marker(tile) || tile.helper || tile.crate || tile.target || !tile.flips.empty() ||
         !tile.plate.empty();
}

bool is_bare_fence(Tile tile) { return !std::exchange(tile.fence, {}).empty() && tile.is_ground(); }

void turn(Tile& tile, GlobalId id, double degrees) {
  const long quarters = std::lround(std::fmod(degrees, 360) / 90) + 4;
  const auto turn_all = [&](DirectionSet ways) {
    DirectionSet result;
    for (const Direction way : all_directions) {
      if (ways.contains(way)) result.insert(turned(way, id, quarters));
    }
    return result;
  };
  tile.enter = turn_all(tile.enter);
  const auto before = std::pair(tile.arrow, tile.fence);
  tile.fence = turn_all(tile.fence);
  if (tile.arrow) tile.arrow = turned(*tile.arrow, id, quarters);
  // The name may be that of the old direction.
  if (before != std::pair(tile.arrow, tile.fence)) tile.name.clear();
}

MeaningId Palette::add(const Meaning& meaning) {
  std::string key =
      fmt::format("{} {} {} {}", std::uint32_t{meaning.tile.symbol}, toml_string(meaning.pair),
                  toml_string(meaning.drawn_with), fmt::join(write_properties(meaning.tile), ","));
  for (const auto& [name, colour] : meaning.colours) key += toml_string(name) + toml_string(colour);
  for (const Thing thing : meaning.placed) key += name_of(thing);
  if (meaning.is_placement) key += '+';
  const auto [entry, is_new] = ids_.emplace(key, static_cast<MeaningId>(meanings_.size()));
  if (is_new) {
    check_count(ids_.size());
    meanings_.push_back(meaning);
    keeps_ground_.push_back(keeps_ground(meaning.tile));
  }
  return entry->second;
}

MeaningId Palette::merge(MeaningId under, MeaningId over) {
  if (const auto known = merged_.find({under, over}); known != merged_.end()) return known->second;
  check_count(merged_.size() + 1);
  // Where no ground is drawn, a tile of the rules says for itself whether it is slippery.
  const Meaning& top = meanings_[over];
  const bool is_whole = top.tile.symbol != no_symbol || is_marker(top.tile);
  const bool is_alone = under == no_meaning && is_whole && !top.is_placement;
  return merged_[{under, over}] = is_alone ? over : add(stacked(meanings_[under], top));
}

}  // namespace tilesolve::tiled
