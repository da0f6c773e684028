#include <algorithm>

#include "tilesolve/error.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve {

bool State::has_changed(Cell where) const { return std::ranges::binary_search(changed, where); }

State initial_state(const Level& level) {
  return {.cell = level.start(), .lives = level.rules().lives.value_or(1)};
}

std::int64_t items_held(const Level& level, const State& state, const std::string& item) {
  const auto carried = level.rules().items.find(item);
  std::int64_t count = carried == level.rules().items.end() ? 0 : carried->second;
  for (const Cell cell : state.changed) {
    const Tile& tile = level.tile_at(cell);
    if (tile.feature == Feature::Gives && tile.item == item) ++count;
    if (tile.feature == Feature::Door && tile.item == item) --count;
  }
  return count;
}

std::size_t gems_left(const Level& level, const State& state) {
  const auto is_gem = [&](Cell cell) { return level.tile_at(cell).feature == Feature::Gem; };
  return level.gem_count() - static_cast<std::size_t>(std::ranges::count_if(state.changed, is_gem));
}

bool has_won(const Level& level, const State& state) {
  return level.tile_at(state.cell).goal && gems_left(level, state) == 0;
}

std::int64_t add_totals(std::int64_t one, std::int64_t other) {
  // Well below 2^63, so that a search may add a bound to a total without a second check.
  constexpr std::int64_t ceiling = std::int64_t{1} << 61;
  if (one + other > ceiling) throw InputError("a total passes 2^61: use smaller amounts of damage");
  return one + other;
}

Cost& Cost::operator+=(const Cost& more) {
  moves += more.moves;
  distance += more.distance;
  damage = add_totals(damage, more.damage);
  return *this;
}

}  // namespace tilesolve
