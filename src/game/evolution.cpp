#include "game/evolution.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "tilesolve/error.hpp"

namespace tilesolve {

Evolution::Evolution(const Level& level) : fire_(level), tiles_(level.rules().tiles.size()) {
  const Rules& rules = level.rules();
  for (const TileId id : level.tiles_possible()) {
    const Tile& tile = rules.tiles[id];
    const TileId own = tile.placed_on.value_or(id);
    const auto find = [&](auto symbol) { return symbol ? rules.find_tile(*symbol).value() : own; };
    tiles_[own].after_leaving = find(tile.on_leave);
    tiles_[own].after_tick = find(tile.on_tick);
  }
  for (const TileId id : level.tiles_used()) list_forms(rules, id);
  find_phases(level);

  const auto is_stored_and_ticks = [&](const Tile& tile) {
    return tile.on_tick && is_stored(static_cast<TileId>(&tile - &rules.tiles.front()));
  };
  level.for_each_cell(is_stored_and_ticks, [&](Cell cell) { ticking_.push_back(cell); });
  std::ranges::sort(ticking_);
}

void Evolution::list_forms(const Rules& rules, TileId first) {
  Changes& changes = tiles_[first];
  std::vector<TileId>& forms = changes.forms;
  const Tile& tile = rules.tiles[first];
  forms = {tile.becomes_another() ? tile.placed_on.value_or(first) : first};
  if (!tile.becomes_another()) return;
  bool ticks = false;
  for (std::size_t index = 0; index < forms.size(); ++index) {
    const TileId form = forms[index];
    changes.is_stored = changes.is_stored || rules.tiles[form].on_leave.has_value();
    ticks = ticks || after_tick(form) != form;
    for (const TileId next : {after_tick(form), after_leaving(form)}) {
      if (std::ranges::count(forms, next) == 0) forms.push_back(next);
    }
  }
  changes.lead = static_cast<std::uint32_t>(std::ranges::find(forms, after_tick(forms.back())) -
                                            forms.begin());
  if (changes.is_stored && ticks) ticks_stored_cells_ = true;
}

void Evolution::find_phases(const Level& level) {
  std::uint64_t period = 1;
  for (const TileId id : level.tiles_used()) {
    if (is_stored(id)) continue;
    lead_ = std::max(lead_, tiles_[id].lead);
    period = std::lcm(period, forms(id).size() - tiles_[id].lead);
    if (period > maximum::tick_period) {
      throw InputError("the tiles that tick take more than " +
                       std::to_string(maximum::tick_period) + " ticks to be back in step");
    }
  }
  phases_ = lead_ + static_cast<std::uint32_t>(period);
}

}  // namespace tilesolve
