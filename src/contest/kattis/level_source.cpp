#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/kattis/source_text.hpp"

namespace tilesolve::contest {
namespace {

int bits_of(DirectionSet set) {
  int bits = 0;
  for (const Direction direction : all_directions)
    bits |= set.contains(direction) ? 1 << index_of(direction) : 0;
  return bits;
}

class RulesSource {
 public:
  /// No rule is negative, so each sum is set to a negative number that tells which it is.
  explicit RulesSource(const Problem& problem) : problem_(problem), rules_(*problem.rules) {
    for (std::size_t index = 0; index < problem.rule_sums.size(); ++index)
      problem.rule_sums[index].set(rules_, ~static_cast<std::int64_t>(index));
  }

  std::string write() && {
    text_ = "Rules make_rules([[maybe_unused]] const Numbers& n) {\n  Rules rules;\n";
    text_ += fmt::format("  rules.tiles.resize({});\n", rules_.tiles.size());
    for (std::size_t id = 0; id < rules_.tiles.size(); ++id) write_tile(id);
    for (const char symbol : problem_.input.notation.symbols()) {
      set(fmt::format("tile_of[{}[0]]", cpp_string({&symbol, 1})),
          int{problem_.input.notation.tile_of(symbol).value()});
    }
    for (const MoveKind& kind : rules_.movement) write_kind(kind);
    set("lives", amount(rules_.lives));
    set("max_moves", amount(rules_.max_moves));
    set("minimize", fmt::format("Total({})", static_cast<int>(rules_.minimize)));
    set("falls_off", rules_.edge == Edge::Fall);
    set("has_exit", rules_.edge == Edge::Exit);
    set("pusher_follows", rules_.push == Push::Follow);
    set("crates_slip", rules_.crate_travel == CrateTravel::Ice);
    set("crates_slide", rules_.crate_travel == CrateTravel::Slide);
    set("needs_goal", rules_.win.goal);
    set("needs_gems", rules_.win.gems);
    set("needs_targets", rules_.win.targets);
    if (const auto& turns = rules_.turns)
      set("turns", fmt::format("{{{}, {}, {}}}", amount(turns->straight), amount(turns->quarter),
                               amount(turns->back)));
    if (rules_.facing) set("facing", index_of(*rules_.facing));
    text_ += fmt::format("  rules.items.resize({});\n", items_.size());
    for (const auto& [item, count] : rules_.items) {
      if (items_.contains(item)) set(fmt::format("items[{}]", items_[item]), amount(count));
    }
    return text_ + "  return rules;\n}\n\n";
  }

 private:
  template <typename Value>
  void set(std::string_view member, const Value& value) {
    text_ += fmt::format("  rules.{} = {};\n", member, value);
  }

  [[nodiscard]] std::string amount(std::optional<std::int64_t> value) const {
    if (!value) return "none";
    return *value >= 0 ? std::to_string(*value)
                       : cpp_sum(problem_.rule_sums[static_cast<std::size_t>(~*value)].sum);
  }

  void write_kind(const MoveKind& kind) {
    std::vector<std::string> steps;
    for (const Offset step : kind.steps)
      steps.push_back(fmt::format("{{{}, {}, 0}}", step.down(), step.right()));
    if (problem_.input.floors && &kind == &rules_.movement.front())
      steps.insert(steps.end(), {"{0, 0, -1}", "{0, 0, 1}"});
    text_ += fmt::format("  rules.movement.push_back({{{{{}}}, {}, {}, {}, {}}});\n",
                         fmt::join(steps, ", "), amount(kind.cost), amount(kind.uses),
                         amount(kind.least_legs), amount(kind.most_legs));
  }

  void write_tile(std::size_t id) {
    const Tile& tile = rules_.tiles[id];
    const auto give = [&](bool has, std::string_view member, const auto& value) {
      if (has) set(fmt::format("tiles[{}].{}", id, member), value);
    };
    const bool is_door = tile.has(Feature::Door);
    for (const auto& [member, has] : std::initializer_list<std::pair<std::string_view, bool>>{
             {"start", tile.start},
             {"goal", tile.goal},
             {"helper", tile.helper},
             {"crate", tile.crate},
             {"target", tile.target},
             {"gem", tile.has(Feature::Gem)},
             {"solid", tile.solid},
             {"stops_pieces", tile.stops_pieces},
             {"stops_crates", tile.stops_crates},
             {"slippery", tile.slippery},
             {"deadly", tile.deadly},
             {"breakable", tile.has(Feature::Breakable)},
             {"crumbles", tile.has(Feature::Crumbles)},
             {"portal", tile.has(Feature::Portal)},
             {"fills", tile.fills},
             {"spends", is_door && tile.spends},
             {"fire", tile.fire},
             {"fireproof", tile.fireproof},
             {"inverted", tile.inverted}})
      give(has, member, true);
    give(tile.arrow.has_value(), "arrow", index_of(tile.arrow.value_or(Direction::Up)));
    give(tile.enter != DirectionSet::all(), "enter", bits_of(tile.enter));
    give(!tile.fence.empty(), "fence", bits_of(tile.fence));
    if (is_door || tile.has(Feature::Gives))
      give(true, is_door ? "door" : "gives",
           items_.try_emplace(tile.item, items_.size()).first->second);
    for (const auto& [member, signal] :
         {std::pair("gate", tile.gate), {"flips", tile.flips}, {"plate", tile.plate}}) {
      if (!signal.empty())
        give(true, member, signals_.try_emplace(signal, signals_.size()).first->second);
    }
    for (const auto& [member, next] :
         {std::pair("on_leave", tile.on_leave), {"on_tick", tile.on_tick}}) {
      if (next) give(true, member, int{rules_.find_tile(*next).value()});
    }
    for (const auto& [member, value] :
         {std::pair("damage", tile.damage), {"heal", tile.heal}, {"cost", tile.cost}})
      give(value != 0, member, amount(value));
  }

  const Problem& problem_;
  Rules rules_;
  /// The number of each item and of each signal.
  std::map<std::string, std::size_t> items_;
  std::map<std::string, std::size_t> signals_;
  std::string text_;
};

}  // namespace

std::string cpp_level_maker(const Problem& problem) {
  constexpr std::array marks{"Start", "Helper", "Crate", "Goal", "Target", "Gem"};
  std::string text = RulesSource(problem).write();
  text +=
      "Level make_level(const Input& in, const DataSet& set, [[maybe_unused]] const "
      "std::vector<int>& places) {\n"
      "  Level level(make_rules(set.numbers), set);\n";
  for (std::size_t index = 0; index < problem.placings.size(); ++index) {
    text += fmt::format("  level.put(places[{}], {});\n", index,
                        marks.at(static_cast<std::size_t>(problem.placings[index].thing)));
  }
  if (problem.ends) {
    text += fmt::format(R"(  for (int cell = 0, seen = 0; cell < set.size(); ++cell) {{
    if (set.cells.begin()[cell] == {}[0]) level.put(cell, seen++ == 0 ? Start : Goal);
  }}
)",
                        cpp_string({&*problem.ends, 1}));
  }
  text += "  in.require(level.finish(), \"one start, and portals in pairs\");\n";
  if (problem.border_goals != BorderGoals::None) {
    text += fmt::format(R"(  for (int cell = 0; cell < set.size(); ++cell) {{
    if (set.sides_at(cell) > 0{}) level.put(cell, Goal);
  }}
)",
                        problem.border_goals == BorderGoals::All ? "" : " && cell != level.start");
  } else if (problem.rules->win.goal && problem.rules->edge != Edge::Exit) {
    text += R"(  const auto is_goal = [](unsigned char marks) { return (marks & Goal) != 0; };
  in.require(std::any_of(level.marks.begin(), level.marks.end(), is_goal), "a goal");
)";
  }
  text += problem.may_start_blocked
              ? "  level.is_lost = level.is_blocked(level.start);\n"
              : "  in.require(!level.is_blocked(level.start), \"a start that is not blocked\");\n";
  if (problem.start_counts) {
    text += R"(  if (Number& lives = level.rules.lives; lives != none) {
    lives = std::max<Number>(lives - level.first_tile(level.start).damage, 0);
    level.is_lost = level.is_lost || lives == 0;
  }
)";
  }
  return text + "  return level;\n}\n\n";
}

}  // namespace tilesolve::contest
