#include "design/generate/theme.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

/// Even a large board is not asked for more by default.
constexpr std::int64_t most_decisions_expected = 8;

bool is_ice(const Tile& tile) { return tile.is_ground() && tile.slippery; }

bool takes_crate(const Tile& tile) { return tile.target || tile.fills; }

/// Keys, switches and the like come only as partners, and fences come as walls.
bool can_lead(const Tile& tile) {
  return is_mechanic(tile) && !tile.start && !tile.goal && !tile.has(Feature::Gives) &&
         !tile.crate && tile.flips.empty() && tile.plate.empty() && !is_plain_fence(tile) &&
         !tile.fireproof;
}

bool is_dull_alone(const Tile& tile) {
  return is_ice(tile) || tile.has(Feature::Gem | Feature::Portal);
}

bool is_about_sliding(const Tile& tile) {
  return is_ice(tile) || tile.helper || tile.has(Feature::Breakable | Feature::Portal);
}

class ThemeBuilder {
 public:
  ThemeBuilder(const Order& order, TilePlan base, Random& random)
      : order_(order), rules_(*order.rules), plan_(std::move(base)), random_(random) {
    for (auto& quota : plan_.quotas) {
      const std::int64_t room = std::min(quota.allowed.most - quota.initial, plan_.room() / 2);
      quota.initial += random.between(0, static_cast<int>(room));
    }
  }

  void add(TileId id) {
    if (id == plan_.ground || plan_.has(id) || (tile(id).start && plan_.drawn[id] == 0)) return;
    TilePlan::Quota quota = quota_for(id);
    quota.initial = std::min(quota.initial, plan_.room());
    if (!tile(id).has(Feature::Portal))
      quota.allowed.least = std::min(quota.allowed.least, quota.initial);
    if (quota.initial >= quota.allowed.least) plan_.quotas.push_back(quota);
  }

  TilePlan finish(bool needs_mechanic) {
    if (!rules_.win.goal && rules_.win.targets && !has(&Tile::crate)) ensure(&Tile::target);
    if (order_.pushes.value_or(Range{}).least > 0) ensure(&Tile::crate);
    // Twice, since a partner may need one of its own: a gate a plate, and that a crate.
    for (int round = 0; round < 2; ++round) {
      for (const Tile& kind : rules_.tiles) {
        if (has([&](const Tile& one) { return &one == &kind; })) add_partners(kind);
      }
    }
    give_crates_a_purpose();
    pair_crates_with_targets();
    if (!rules_.win.goal && rules_.win.targets) ensure(&Tile::target);
    add_walls();
    for (const auto& quota : plan_.quotas) {
      if (quota.is_optional && is_ice(tile(quota.tile)) && !is_on_ice()) plan_.patches = quota.tile;
    }
    plan_.needs_mechanic = needs_mechanic;
    plan_.most_decisions = most_decisions();
    return std::move(plan_);
  }

 private:
  [[nodiscard]] const Tile& tile(TileId id) const { return rules_.tiles[id]; }
  [[nodiscard]] bool is_on_ice() const { return tile(plan_.ground).slippery; }
  template <typename Test>
  [[nodiscard]] std::int64_t count(Test test) const {
    return plan_.count(rules_, [&](const Tile& one) { return std::invoke(test, one); });
  }
  template <typename Test>
  [[nodiscard]] bool has(Test test) const {
    return count(test) > 0;
  }
  template <typename Test>
  [[nodiscard]] std::optional<TileId> find(Test test) const {
    return find_uncounted_tile(order_, [&](const Tile& one) {
      return std::invoke(test, one) && !one.start && !one.goal && !one.has(Feature::Portal);
    });
  }
  template <typename Test>
  void add_first(Test test) {
    if (const auto id = find(test)) add(*id);
  }
  template <typename Test>
  void ensure(Test test) {
    if (!has(test)) add_first(test);
  }

  /// Tiles that multiply the states, or that catch the eye, are kept rare.
  [[nodiscard]] TilePlan::Quota quota_for(TileId id) const {
    const Tile& added = tile(id);
    const auto cells = static_cast<int>(plan_.cells.size());
    const int few = std::min(cells, 100);
    const auto some = [&](int least, int first, int most_at_first, int most) {
      return TilePlan::Quota{id, {least, most}, random_.between(first, most_at_first), true};
    };
    if (added.has(Feature::Portal)) return some(2, 2, 2, 2);
    if (added.target) {
      const int targets = rules_.win.goal || cells < 16 || is_on_ice()
                              ? random_.between(1, 2)
                              : random_.between(cells < 30 ? 2 : 3, 3);
      return {id, {targets, targets}, targets, false};
    }
    if (added.helper) return added.slippery ? some(1, 2, 2, 2) : some(1, 1, 1, 1);
    if (is_ice(added)) return some(0, cells / 4, cells / 2, cells);
    if (is_plain_fence(added)) return some(0, cells / 24, cells / 12, cells / 8 + 1);
    if (is_obstacle(added) || (added.has(Feature::Breakable) && is_on_ice()))
      return some(0, cells / 8, cells / 4, cells);
    if (added.fire) return some(1, 1, 1, 2);
    if (added.has(Feature::Crumbles) || added.on_leave)
      return some(1, 1 + few / 8, 1 + few / 4, 2 + few / 3);
    if (added.damage > 0 || added.cost > 0 || added.on_tick)
      return some(1, 1 + cells / 16, 1 + cells / 8, 2 + cells / 5);
    if (added.arrow) return some(0, 1, 1 + few / 40, 3);
    if (added.crate || added.fills || !added.plate.empty()) return some(1, 1, 2, 2);
    return some(1, 1, 3, 4);
  }

  void add_partners(const Tile& one) {
    const auto is_gate_for = [](const std::string& signal) {
      return [&signal](const Tile& other) { return other.gate == signal; };
    };
    if (one.has(Feature::Door)) {
      add_first(
          [&](const Tile& other) { return other.has(Feature::Gives) && other.item == one.item; });
    }
    if (one.has(Feature::Gives))
      ensure([&](const Tile& other) { return other.has(Feature::Door) && other.item == one.item; });
    // A block needs a run-up, and a helper is of use where it can stop a slide or hold a plate.
    const auto is_plate = [](const Tile& other) { return !other.plate.empty(); };
    if (!is_on_ice() && (one.has(Feature::Breakable) || (one.helper && !has(is_plate))))
      add_first(is_ice);
    // Cracks matter only to a player who has reason to come back.
    if ((one.has(Feature::Crumbles) || one.on_leave) && rules_.win.gems && !plan_.is_ground_gem)
      ensure([](const Tile& other) { return other.has(Feature::Gem); });
    if (one.heal > 0) add_first([](const Tile& other) { return other.damage > 0; });
    if (!one.gate.empty()) add_trigger_of(one.gate);
    if (!one.flips.empty()) ensure(is_gate_for(one.flips));
    if (!one.plate.empty()) ensure(is_gate_for(one.plate));
    if (one.fireproof) ensure(&Tile::fire);
    if ((one.stops_pieces || one.stops_crates) && rules_.win.targets) ensure(&Tile::target);
    if (one.fills || (is_plate(one) && !has(&Tile::helper))) ensure(&Tile::crate);
  }

  /// A switch works gates of both kinds, which is what makes a puzzle of it.
  void add_trigger_of(const std::string& signal) {
    const auto is_switch = [&](const Tile& one) { return one.flips == signal; };
    const auto is_plate = [&](const Tile& one) { return one.plate == signal; };
    if (has(is_switch) || has(is_plate)) return;
    if (find(is_plate) && (!find(is_switch) || random_.percent(50))) return add_first(is_plate);
    add_first(is_switch);
    if (!order_.tiles.empty()) return;
    for (const bool is_inverted : {false, true})
      add_first([&](const Tile& one) { return one.gate == signal && one.inverted == is_inverted; });
  }

  /// On floor, a crate that has nowhere to go is only in the way.
  void give_crates_a_purpose() {
    const auto wants_crate = [](const Tile& one) {
      return takes_crate(one) || !one.plate.empty() || one.slippery;
    };
    if (!order_.pack.empty() && rules_.win.targets && has(&Tile::crate) && !has(wants_crate))
      ensure(&Tile::target);
  }

  /// Each target gets a crate. Where only targets win, each crate gets a target too.
  void pair_crates_with_targets() {
    if (!rules_.win.targets) return;
    if (!rules_.win.goal) {
      // A crate more or less would be left over, or leave a target bare.
      for (auto& quota : plan_.quotas) {
        if (tile(quota.tile).crate || tile(quota.tile).target)
          quota.allowed = {quota.initial, quota.initial};
      }
      add_exactly(&Tile::target, count(&Tile::crate) - count(takes_crate));
    }
    if (has(&Tile::target)) add_exactly(&Tile::crate, count(takes_crate) - count(&Tile::crate));
  }

  void add_exactly(bool Tile::* kind, std::int64_t more) {
    const auto id = find(kind);
    more = std::min(more, plan_.room());
    if (!id || more <= 0) return;
    if (!plan_.has(*id)) plan_.quotas.push_back({*id, {}, 0, false});
    auto& quota = *std::ranges::find(plan_.quotas, *id, &TilePlan::Quota::tile);
    quota.initial += more;
    quota.allowed = {quota.initial, quota.initial};
  }

  /// On ice, fences stop a piece as well as walls do, and leave it more room.
  void add_walls() {
    const auto is_counted_fence = [&](const auto& counted) {
      return is_plain_fence(tile(counted.first));
    };
    const auto is_icy_fence = [](const Tile& one) { return is_plain_fence(one) && one.slippery; };
    if (is_on_ice() && find(is_icy_fence) && !plan_.is_ground_gem) {
      if (std::ranges::any_of(order_.tiles, is_counted_fence)) return;
      for (std::size_t id = 0; id < rules_.tiles.size(); ++id) {
        if (is_icy_fence(rules_.tiles[id])) add(static_cast<TileId>(id));
      }
    } else if (plan_.wall) {
      add(*plan_.wall);
    }
  }

  /// A walk round walls has no decisions, and one among hazards has one for each spare life.
  [[nodiscard]] std::int64_t most_decisions() const {
    const auto is_more_than_a_hazard = [](const Tile& one) {
      return is_mechanic(one) && (!one.is_simple() || one.heal > 0 || one.slippery);
    };
    if (is_on_ice() || is_mechanic(tile(plan_.ground)) || has(is_more_than_a_hazard))
      return most_decisions_expected;
    if (!has(is_mechanic)) return 0;
    return std::min(rules_.lives.value_or(most_decisions_expected) - 1, most_decisions_expected);
  }

  const Order& order_;
  const Rules& rules_;
  TilePlan plan_;
  Random& random_;
};

}  // namespace

ThemePicker::ThemePicker(const Order& order, TilePlan base)
    : order_(order), base_(std::move(base)) {
  std::map<std::string, std::vector<TileId>> by_kind;
  const Rules& rules = *order.rules;
  TileId id = 0;
  for (Tile kind : rules.tiles) {
    kind.name.clear();
    const bool is_idle = (kind.target && (!rules.win.targets || !rules.win.goal)) ||
                         (kind.feature == Feature::Gem && !rules.win.gems) ||
                         (kind.cost > 0 && rules.minimize != Objective::Cost);
    const bool is_ground = behave_alike(kind, rules.tiles[base_.ground]);
    if (can_lead(kind) && !is_idle && !is_ground) by_kind[name_of(kind)].push_back(id);
    ++id;
  }
  for (auto& [kind, tiles] : by_kind) {
    const auto is_fixed_portal = [&](TileId tile) {
      return rules.tiles[tile].has(Feature::Portal) && base_.drawn[tile] > 0;
    };
    std::erase_if(tiles, is_fixed_portal);
    if (!tiles.empty()) leads_.push_back(std::move(tiles));
  }
}

TilePlan ThemePicker::make_plan(Random& random) const {
  const Rules& rules = *order_.rules;
  const bool is_free = order_.tiles.empty() && order_.needs.empty();
  auto leads = leads_;
  random.shuffle(leads);
  const bool takes_two =
      random.percent(50) || (!leads.empty() && is_dull_alone(rules.tiles[leads[0][0]]));
  leads.resize(is_free ? std::min<std::size_t>(leads.size(), takes_two ? 2 : 1) : 0);

  // A few tiles of ice hardly matter, so what is about sliding gets a whole rink.
  TilePlan base = base_;
  const auto ice = find_uncounted_tile(order_, is_ice);
  const auto slides = [&](const auto& lead) { return is_about_sliding(rules.tiles[lead[0]]); };
  if (ice && order_.fixed.empty() && !order_.ground && rules.tiles[base.ground].is_ground() &&
      !rules.tiles[base.ground].slippery && std::ranges::any_of(leads, slides))
    base.ground = *ice;

  ThemeBuilder builder(order_, std::move(base), random);
  for (const TileId id : order_.needs) builder.add(id);
  for (const auto& lead : leads) {
    // Of several doors or gates one or two will do, but arrows need all their directions.
    if (rules.tiles[lead.front()].arrow) {
      for (const TileId id : lead) builder.add(id);
    } else {
      builder.add(random.pick(lead));
      if (random.percent(30)) builder.add(random.pick(lead));
    }
  }
  return builder.finish(!leads.empty());
}

}  // namespace tilesolve
