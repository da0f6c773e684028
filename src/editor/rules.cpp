// Rule sets and their tiles, as the editor shows and extends them.
#include <algorithm>
#include <array>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "contest/problem.hpp"
#include "editor/additions.hpp"
#include "editor/pack_text.hpp"
#include "formats/tile_table.hpp"
#include "report/names.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/tile_kinds.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::editor {
namespace {

constexpr std::array all_things{Thing::Start, Thing::Helper, Thing::Crate,
                                Thing::Goal,  Thing::Target, Thing::Gem};

/// The tile with nothing on top of it, no fence and no name.
Tile ground_under(Tile tile) {
  for (const Thing thing : all_things) set(tile, thing, false);
  tile.fence = {};
  tile.name.clear();
  return tile;
}

/// The rules let some things lie in a wall or a pit, but nobody who paints there means that.
bool can_hold(Tile ground, Thing thing) try {
  if (thing == Thing::Start && (ground.solid || ground.stops_pieces || ground.deadly)) return false;
  set(ground, thing, true);
  ground.placed_on = 0;  // What is placed may lie on a tile that changes.
  check_tile(ground);
  return !is_obstacle(ground_under(ground));
} catch (const InputError&) {
  return false;
}

Json tile_json(const Tile& tile) {
  Json things = Json::array();
  Json refused = Json::array();
  for (const Thing thing : all_things) {
    if (has(tile, thing)) things.push_back(name_of(thing));
    if (!can_hold(ground_under(tile), thing)) refused.push_back(name_of(thing));
  }
  std::string fence;
  for (const Direction side : all_directions) {
    if (tile.fence.contains(side)) fence += letter_of(side);
  }
  // Two portals with the same properties still lead to different places.
  std::vector<std::string> ground = write_properties(ground_under(tile));
  if (tile.has(Feature::Portal)) ground.push_back(to_utf8(tile.symbol));
  return {{"symbol", to_utf8(tile.symbol)},
          {"name", printable(name_of(tile))},
          {"properties", write_properties(tile)},
          {"ground", fmt::format("{}", fmt::join(ground, ", "))},
          {"things", things},
          {"fence", fence},
          {"refuses", refused},
          {"isGround", tile.is_ground()},
          {"isMechanic", is_mechanic(tile)},
          {"isSolid", tile.solid},
          {"takesFence", !tile.has(Feature::Portal) && !tile.becomes_another()}};
}

Json kind_json(const MoveKind& kind) {
  Json steps = Json::array();
  for (const Offset step : kind.steps) steps.push_back({{"x", step.right()}, {"y", step.down()}});
  return {{"name", name_of(kind)},
          {"steps", steps},
          {"cost", kind.cost},
          {"uses", kind.uses ? Json(*kind.uses) : Json()},
          {"range", {kind.least_legs, kind.most_legs}}};
}

/// Greater for a tile that is a better stand-in for `old`, apart from its fences.
auto similarity(const Tile& old, const Tile& tile) {
  const auto blocks = [](const Tile& one) {
    return one.solid || one.deadly || one.has(Feature::Breakable);
  };
  const auto signals = [](const Tile& one) {
    return std::tuple(one.gate.empty(), one.inverted, one.flips.empty(), one.plate.empty());
  };
  const auto effects = [](const Tile& one) {
    return std::tuple(one.fire, one.fireproof, one.stops_pieces, one.stops_crates, one.cost > 0,
                      one.on_leave.has_value(), one.on_tick.has_value());
  };
  return std::tuple(
      tile.fence.empty(), tile.start == old.start, tile.goal == old.goal, tile.helper == old.helper,
      tile.crate == old.crate, tile.target == old.target, blocks(tile) == blocks(old),
      tile.feature == old.feature, signals(tile) == signals(old), tile.solid == old.solid,
      tile.fills == old.fills, tile.spends == old.spends, (tile.damage > 0) == (old.damage > 0),
      (tile.heal > 0) == (old.heal > 0), tile.arrow == old.arrow, effects(tile) == effects(old),
      tile.slippery == old.slippery, tile.symbol == old.symbol);
}

}  // namespace

std::string list_choices() {
  Json rule_sets = Json::array();
  for (const auto& [name, text] : built_in_rules()) {
    if (name != "none") rule_sets.push_back({{"name", name}, {"text", text}});
  }
  Json problems = Json::array();
  for (const contest::Problem& problem : contest::all_problems())
    problems.push_back({{"name", problem.names.front()}, {"title", problem.title}});
  return dump({{"ruleSets", rule_sets},
               {"problems", problems},
               {"additions", {{"tiles", titles_of_tiles()}, {"moves", titles_of_moves()}}},
               {"mostCells", maximum::picture_cells}});
}

std::string describe_rules(const std::string& text) {
  const Rules rules = editor_rules(text);
  Json tiles = Json::array();
  for (const Tile& tile : rules.tiles) tiles.push_back(tile_json(tile));
  Json movement = Json::array();
  for (const MoveKind& kind : rules.movement) movement.push_back(kind_json(kind));
  const WinConditions& win = rules.win;
  return dump({{"lives", rules.lives ? Json(*rules.lives) : Json()},
               {"maxMoves", rules.max_moves ? Json(*rules.max_moves) : Json()},
               {"edge", name_of(rules.edge)},
               {"minimize", name_of(rules.minimize)},
               {"movement", movement},
               {"hasTurns", rules.turns.has_value()},
               {"win", {{"goal", win.goal}, {"gems", win.gems}, {"targets", win.targets}}},
               {"tiles", tiles},
               {"written", write_rules(rules)}});
}

std::string find_stand_ins(const std::string& from, const std::string& to) {
  const Rules old_rules = editor_rules(from);
  const Rules rules = editor_rules(to);
  Json stand_ins = Json::array();
  for (const Tile& old : old_rules.tiles) {
    const auto best = std::ranges::max_element(
        rules.tiles, {}, [&](const Tile& tile) { return similarity(old, tile); });
    stand_ins.push_back(Json::array({to_utf8(old.symbol), to_utf8(best->symbol)}));
  }
  return dump(stand_ins);
}

}  // namespace tilesolve::editor
