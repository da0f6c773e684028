#include "formats/level_writer.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/expect.hpp"
#include "formats/movement_table.hpp"
#include "formats/rule_file.hpp"
#include "formats/tile_table.hpp"
#include "support/text.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve {
namespace {

std::string write_win(const WinConditions& win) {
  std::vector<std::string> listed;
  for (const auto& [name, condition] : win_conditions) {
    if (win.*condition) listed.push_back(toml_string(name));
  }
  return fmt::format("[{}]", fmt::join(listed, ", "));
}

std::string amount_or(std::optional<std::int64_t> amount, std::string_view word) {
  return amount ? std::to_string(*amount) : toml_string(word);
}

bool differ_only_by_place(const Rules& one, const Rules& other) {
  const auto without_placed = [](Rules rules) {
    std::erase_if(rules.tiles.edit(), [](const Tile& tile) { return tile.placed_on.has_value(); });
    return rules;
  };
  return one == other || without_placed(one) == without_placed(other);
}

}  // namespace

std::string write_changes(const Rules& base, const Rules& rules) {
  std::string text;
  const auto line = [&](std::string_view key, const std::string& value) {
    text += fmt::format("{} = {}\n", key, value);
  };
  if (rules.lives != base.lives) line("lives", amount_or(rules.lives, "unlimited"));
  if (rules.edge != base.edge) line("edge", toml_string(name_of(rules.edge)));
  if (rules.max_moves != base.max_moves) line("max_moves", amount_or(rules.max_moves, "none"));
  if (rules.minimize != base.minimize) line("minimize", toml_string(name_of(rules.minimize)));
  if (rules.win != base.win) line("win", write_win(rules.win));
  if (rules.push != base.push) line("push", toml_string(name_of(rules.push)));
  if (rules.crate_travel != base.crate_travel)
    line("crate_travel", toml_string(name_of(rules.crate_travel)));
  if (rules.movement != base.movement) line("movement", write_movement(rules.movement));
  if (rules.turns != base.turns) line("turns", write_turns(rules.turns));
  if (rules.facing != base.facing)
    line("facing", toml_string(rules.facing ? to_string({*rules.facing}) : "any"));
  if (rules.items != base.items) {
    std::vector<std::string> items;
    for (const auto& [item, count] : rules.items)
      items.push_back(fmt::format("{} = {}", toml_key(item), count));
    line("items", inline_table(items));
  }
  for (const Tile& tile : rules.tiles) {
    if (tile.placed_on || std::ranges::find(base.tiles, tile) != base.tiles.end()) continue;
    line("tiles." + toml_string(to_utf8(tile.symbol)), inline_table(write_properties(tile)));
  }
  return text;
}

bool can_extend(const Rules& base, const Rules& rules) {
  return std::ranges::mismatch(base.tiles, rules.tiles, {}, &Tile::symbol, &Tile::symbol).in1 ==
         base.tiles.end();
}

BaseRules nearest_built_in(const std::vector<const Rules*>& wanted) {
  BaseRules best;
  std::optional<std::size_t> shortest;
  for (const BuiltInRules& built_in : built_in_rules()) {
    Rules base = load_rule_set(std::string(built_in.name)).rules;
    if (!std::ranges::all_of(wanted, [&](const Rules* rules) { return can_extend(base, *rules); }))
      continue;
    std::size_t length = 0;
    for (const Rules* rules : wanted) length += write_changes(base, *rules).size();
    if (shortest && length >= *shortest) continue;
    shortest = length;
    best = {built_in.name, std::move(base)};
  }
  return best;
}

std::string write_map_string(const std::string& map, bool has_controls) {
  const bool needs_escapes = has_controls || map.find("'''") != std::string::npos;
  return needs_escapes ? toml_string(map) : "'''\n" + map + "'''";
}

std::string write_rules(const Rules& rules) {
  const BaseRules base = nearest_built_in({&rules});
  return fmt::format("extends = {}\n{}", toml_string(base.name), write_changes(base.rules, rules));
}

std::string write_levels(std::span<const NamedLevel> levels) {
  if (levels.empty()) return "";
  std::vector<const Rules*> all_rules;
  for (const NamedLevel& entry : levels) {
    if (all_rules.empty() || !differ_only_by_place(*all_rules.back(), entry.level.rules()))
      all_rules.push_back(&entry.level.rules());
  }
  const BaseRules base = nearest_built_in(all_rules);
  const Rules& shared = all_rules.size() == 1 ? *all_rules.front() : base.rules;

  std::string text =
      fmt::format("extends = {}\n{}", toml_string(base.name), write_changes(base.rules, shared));
  for (const NamedLevel& entry : levels) {
    text += fmt::format("\n[[level]]\nname = {}\n{}", toml_string(entry.name),
                        write_changes(shared, entry.level.rules()));
    if (!entry.expect.empty()) text += fmt::format("expect = {}\n", write_expect(entry.expect));
    if (entry.level.has([](const Tile& tile) { return tile.placed_on.has_value(); }))
      text += fmt::format("place = {}\n", write_place(layout_of(entry.level).placed));
    const bool has_controls =
        entry.level.has([](const Tile& tile) { return is_control(tile.symbol); });
    text += fmt::format("map = {}\n", write_map_string(write_map(entry.level), has_controls));
  }
  return text;
}

}  // namespace tilesolve
