#include "design/generate/tile_plan.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "game/mechanics.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

bool is_gem(const Tile& tile) { return tile.has(Feature::Gem); }

/// Whether a level without a goal is won by its targets, and not by its gems alone.
bool is_won_by_targets(const Rules& rules) {
  return !rules.win.goal && rules.win.targets &&
         (!rules.win.gems || std::ranges::any_of(rules.tiles, &Tile::target));
}

class BasePlanner {
 public:
  explicit BasePlanner(const Order& order) : order_(order), rules_(*order.rules) {}

  TilePlan run() {
    fix_cells();
    add_counted();
    add_essential(std::mem_fn(&Tile::start), "start");
    if (count(std::mem_fn(&Tile::start)) > 1) throw InputError("a board has exactly one start");
    choose_ground();
    if (rules_.win.goal) {
      if (rules_.edge != Edge::Exit) add_essential(std::mem_fn(&Tile::goal), "goal");
    } else if (is_won_by_targets(rules_)) {
      if (!find_uncounted_tile(order_, std::mem_fn(&Tile::target)))
        add_essential(std::mem_fn(&Tile::target), "target");
      if (!find_uncounted_tile(order_, std::mem_fn(&Tile::crate)))
        add_essential(std::mem_fn(&Tile::crate), "crate");
    } else if (!plan_.is_ground_gem) {
      add_essential(is_gem, "gem");
    }
    if (plan_.room() < 0) {
      throw InputError(
          fmt::format("the order needs {} cells, with the start and the goal, but there are {}",
                      std::ssize(plan_.cells) - plan_.room(), plan_.cells.size()));
    }
    check_needs();
    return std::move(plan_);
  }

 private:
  template <typename Test>
  [[nodiscard]] std::int64_t count(Test test) const {
    return plan_.count(rules_, test);
  }

  void fix_cells() {
    check_board_size(order_.width, order_.height);
    const auto size = static_cast<Cell>(order_.width * order_.height);
    if (size > maximum::generated_cells) {
      throw InputError(
          fmt::format("a generated board has at most {} cells", maximum::generated_cells));
    }
    if (!order_.fixed.empty() && order_.fixed.size() != size)
      throw InputError("the template is not of the size that is asked for");
    const auto is_counted_obstacle = [&](const auto& counted) {
      return is_obstacle(rules_.tiles.at(counted.first));
    };
    if (std::ranges::none_of(order_.tiles, is_counted_obstacle))
      plan_.wall = find_uncounted_tile(order_, is_obstacle);
    else
      plan_.counted_wall = std::ranges::find_if(order_.tiles, is_counted_obstacle)->first;

    plan_.fixed = order_.fixed;
    plan_.fixed.resize(size);
    if (order_.fixed.empty()) fix_border();
    plan_.drawn.resize(rules_.tiles.size());
    for (Cell cell = 0; cell < size; ++cell) {
      const auto fixed = plan_.fixed[cell];
      fixed ? void(++plan_.drawn.at(*fixed)) : plan_.cells.push_back(cell);
    }
    if (plan_.cells.empty()) throw InputError("the template has no open cell to fill in");
  }

  /// Where floor is written as a space, as in Sokoban, levels are walled in by custom. A search for
  /// pushes is slow in a large room, so on a large board the wall is thick.
  void fix_border() {
    constexpr int least_side = 6;
    const auto wall = plan_.wall ? plan_.wall : plan_.counted_wall;
    if (!rules_.find_tile(U' ') || !wall || std::min(order_.width, order_.height) < least_side)
      return;
    if (!plan_.wall &&
        order_.tiles.at(*wall).least < std::int64_t{2} * (order_.width + order_.height - 2))
      return;
    const auto is_outside = [&](int place, int side) {
      constexpr int widest_room = 16;
      const int thickness = order_.tiles.empty() ? std::max((side - widest_room) / 2, 1) : 1;
      return place < thickness || place >= side - thickness;
    };
    auto cell = plan_.fixed.begin();
    for (int y = 0; y < order_.height; ++y) {
      for (int x = 0; x < order_.width; ++x, ++cell) {
        if (is_outside(x, order_.width) || is_outside(y, order_.height)) *cell = wall;
      }
    }
  }

  void add_counted() {
    for (std::size_t index = 0; index < rules_.tiles.size(); ++index) {
      const auto id = static_cast<TileId>(index);
      const Tile& tile = rules_.tiles[id];
      const std::int64_t drawn = plan_.drawn[id];
      const bool is_portal = tile.has(Feature::Portal);
      const auto counted = order_.tiles.find(id);
      if (counted == order_.tiles.end() && !(is_portal && drawn > 0)) continue;

      Range total = counted == order_.tiles.end() ? Range{2, 2} : counted->second;
      if (is_portal || tile.start) {
        const std::int64_t whole = is_portal ? 2 : 1;
        if (!total.contains(whole) && !total.contains(0)) {
          throw InputError(is_portal ? "a portal is on exactly two cells, or on none"
                                     : "a board has exactly one start");
        }
        total = total.contains(whole) ? Range{whole, whole} : Range{};
      }
      if (tile.helper) {
        constexpr auto most_helpers = static_cast<std::int64_t>(maximum::pieces) - 1;
        total.most = std::min(total.most, most_helpers - count(std::mem_fn(&Tile::helper)) + drawn);
        if (total.least > total.most)
          throw InputError(fmt::format("a board has at most {} pieces", maximum::pieces));
      }
      const Range allowed{std::max<std::int64_t>(total.least - drawn, 0), total.most - drawn};
      if (allowed.most < allowed.least)
        throw InputError(fmt::format("the template has too many of the tile {}", name_of(tile)));
      plan_.quotas.push_back({id, allowed, allowed.least, false});
    }
  }

  template <typename Test>
  void add_essential(Test test, const char* what) {
    if (count(test) > 0) return;
    for (auto& quota : plan_.quotas) {
      if (!test(rules_.tiles[quota.tile]) || quota.allowed.most == 0) continue;
      quota.allowed.least = quota.initial = 1;
      return;
    }
    const auto id = find_uncounted_tile(order_, test);
    if (!id) throw InputError(fmt::format("the rules and the tile counts leave no {}", what));
    // The gems that a win needs are the puzzle, so there may be several.
    const std::int64_t most = is_gem(rules_.tiles[*id]) && !rules_.tiles[*id].start ? 6 : 1;
    plan_.quotas.push_back({*id, {1, most}, 1, false});
  }

  void choose_ground() {
    const bool starts_on_ice = count([](const Tile& one) { return one.start && one.slippery; }) > 0;
    const bool is_walled_in = order_.fixed.empty() && plan_.cells.size() < plan_.fixed.size();
    const auto is_usual = [&](const Tile& one) {
      return one.is_ground() && one.slippery == starts_on_ice;
    };
    const auto is_free = [](const Tile& one) { return one.is_simple() && !one.start && !one.goal; };
    std::optional<TileId> ground;
    const auto prefer = [&](auto test) {
      if (!ground) ground = find_uncounted_tile(order_, test);
    };
    if (order_.ground && !order_.tiles.contains(*order_.ground)) ground = order_.ground;
    // A row of nothing but spaces would not be a row of the map.
    prefer([&](const Tile& one) { return is_usual(one) && (is_walled_in || one.symbol != U' '); });
    prefer(is_usual);
    if (std::ranges::none_of(rules_.tiles, &Tile::is_ground))
      prefer([](const Tile& one) { return is_gem(one) && !one.start && !one.goal && !one.solid; });
    if (std::ranges::none_of(rules_.tiles, is_usual)) prefer(std::mem_fn(&Tile::is_ground));
    // Once the ground itself is counted, something else has to fill the rest.
    prefer([&](const Tile& one) { return is_free(one) && one.solid; });
    prefer(is_free);
    prefer([](const Tile& one) {
      return !one.start && !one.goal && !one.helper && !one.has(Feature::Portal);
    });
    if (!ground)
      throw InputError(
          "no tile is left to fill the board with: leave the ground out of the tile counts");
    plan_.ground = *ground;
    plan_.is_ground_gem = is_gem(rules_.tiles[*ground]);
    if (plan_.wall == ground) plan_.wall.reset();
  }

  void check_needs() {
    if (order_.pushes.value_or(Range{}).least > 0 &&
        std::ranges::none_of(rules_.tiles, &Tile::crate))
      throw InputError("the order is for pushes, but the rules have no crate");
    for (const TileId id : order_.needs) {
      const Tile& tile = rules_.tiles.at(id);
      if (!is_mechanic(tile)) {
        throw InputError(
            fmt::format("the tile {} is no mechanic, so a level cannot need it", name_of(tile)));
      }
      const auto counted = order_.tiles.find(id);
      if (counted != order_.tiles.end() && counted->second.most == 0)
        throw InputError(fmt::format("the tile {} is needed, but its count is 0", name_of(tile)));
    }
  }

  const Order& order_;
  const Rules& rules_;
  TilePlan plan_;
};

std::int64_t count_sure_obstacles(const Rules& rules, TilePlan plan) {
  for (auto& quota : plan.quotas) quota.initial = quota.allowed.least;
  return plan.count(rules, is_obstacle);
}

/// Whether the way to a win is shorter than a walk across the board.
bool covers_ground(const Rules& rules) {
  return mechanics_of(rules).has_any(mechanic::jumps | mechanic::runs | mechanic::exit_edge);
}

/// A length that suits the board, and half the longest that does.
std::int64_t usual_moves(const Order& order, const TilePlan& plan) {
  const Rules& rules = *order.rules;
  const Tile& ground = rules.tiles[plan.ground];
  // On a large board a route that grows with the sides would be too long to find, or to play.
  const std::int64_t sides = order.width + order.height;
  const std::int64_t span = std::min(sides, 48 + sides / 4) / (covers_ground(rules) ? 2 : 1);
  if (is_won_by_targets(rules) && !ground.slippery) return std::min<std::int64_t>(span * 3 / 2, 40);
  if (plan.is_ground_gem)
    return ground.slippery ? std::min<std::int64_t>(span, 20) : std::ssize(plan.cells) / 2;
  if (ground.slippery && plan.count(rules, std::mem_fn(&Tile::helper)) > 0)
    return std::min<std::int64_t>(span / 2, 8);
  // A slide covers more ground than a step.
  return ground.slippery || plan.cells.size() < 25 ? span / 2 : span;
}

}  // namespace

TilePlan base_plan_of(const Order& order) { return BasePlanner(order).run(); }

Range moves_to_aim_for(const Order& order, const TilePlan& plan) {
  const Rules& rules = *order.rules;
  std::int64_t most = rules.max_moves.value_or(maximum::amount);
  std::string why = "the rules allow";
  // Where nothing changes or heals, and turning is free, a best solution never rests on a cell
  // twice.
  const auto changes = [](const Tile& one) {
    return one.feature != Feature::None || one.heal > 0 || one.helper || one.crate ||
           !one.flips.empty() || one.becomes_another();
  };
  const std::int64_t cells = std::ssize(plan.fixed) - count_sure_obstacles(rules, plan);
  const std::int64_t longest = rules.edge == Edge::Exit ? cells : cells - 1;
  if (std::ranges::none_of(rules.tiles, changes) && !rules.turns && longest < most) {
    most = longest;
    why = "this board has room for";
  }
  const std::int64_t usual = usual_moves(order, plan);
  const std::int64_t decisions = order.decisions.value_or(Range{}).least;
  Range moves{std::max(std::min(usual, (most + 1) / 2), decisions), 2 * usual};
  if (order.hardest) moves = {std::min<std::int64_t>(1, most), most};
  // What is asked of the puzzle comes before a length that is only usual.
  if (order.decisions || order.difficulty || order.pushes) moves.most = most;
  moves = order.moves.value_or(moves);

  if (decisions > std::min(most, moves.most)) {
    throw InputError(fmt::format("the order is for {} decisions, but in at most {} moves",
                                 decisions, std::min(most, moves.most)));
  }
  if (order.pushes && order.pushes->least > std::min(most, moves.most)) {
    throw InputError(fmt::format("the order is for {} pushes, but in at most {} moves",
                                 order.pushes->least, std::min(most, moves.most)));
  }
  if (moves.least > moves.most) throw InputError("the range of moves is empty");
  if (moves.least > most)
    throw InputError(
        fmt::format("the order is for {} moves, but {} at most {}", moves.least, why, most));
  const auto is_start_on_goal = [](const Tile& one) { return one.start && one.goal; };
  if (moves.most == 0 && rules.win.goal && plan.count(rules, is_start_on_goal) == 0)
    throw InputError("a level cannot be won in 0 moves unless its start is a goal");
  return {moves.least, std::min(moves.most, most)};
}

}  // namespace tilesolve
