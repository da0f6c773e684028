#include "game/position.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/level_world.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve {
namespace {

class PositionCheck {
 public:
  PositionCheck(const Level& level, State state)
      : level_(level), rules_(level.rules()), state_(std::move(state)) {}

  State run(std::int64_t moves_made) {
    check_numbers(moves_made);
    // The move that leaves the board has no tick.
    set_time(state_.has_left && moves_made > 0 ? moves_made - 1 : moves_made);
    check_tiles();
    std::vector<Cell> occupied = state_.crates;
    for (std::size_t piece = 0; piece <= state_.helpers.size(); ++piece)
      occupied.push_back(state_.cell_of(piece));
    sort_cells(occupied, "has two pieces or crates");
    std::ranges::sort(state_.crates);
    for (const Cell cell : occupied) check_occupant(cell, state_.has_crate_on(cell));
    for (const TileId id : level_.tiles_used()) {
      const std::string& item = rules_.tiles[id].item;
      require(item.empty() || items_held(level_, state_, item) >= 0,
              "more doors are open than their items allow");
    }
    return std::move(state_);
  }

 private:
  static void require(bool holds, const std::string& cause) {
    if (!holds) throw InputError("in the position, " + cause);
  }
  void require_of(Cell cell, bool holds, const char* fault) const {
    if (holds) return;
    const Point point = level_.board().point_of(cell);
    require(false, "row " + std::to_string(point.y + 1) + ", column " +
                       std::to_string(point.x + 1) + " " + fault);
  }
  void sort_cells(std::vector<Cell>& cells, const char* if_twice = "is listed twice") const {
    std::ranges::sort(cells);
    require(cells.empty() || cells.back() < level_.board().size(), "a cell is off the board");
    const auto twice = std::ranges::adjacent_find(cells);
    if (twice != cells.end()) require_of(*twice, false, if_twice);
  }

  void check_numbers(std::int64_t moves_made) const {
    const State first = initial_state(level_);
    require(moves_made >= 0 && moves_made <= rules_.max_moves.value_or(maximum::amount),
            "the moves that were made are out of range");
    require(state_.lives >= 1 && state_.lives <= first.lives,
            "the lives must be from 1 to " + std::to_string(first.lives));
    require(state_.helpers.size() == first.helpers.size(),
            "the number of helpers must be " + std::to_string(first.helpers.size()));
    require(state_.crates.size() + state_.filled.size() <= first.crates.size(),
            "there are more crates and filled holes than the level has crates");
    require(!state_.facing || rules_.turns, "there is a facing, but the rules have no turns");
    require(!state_.has_left || rules_.edge == Edge::Exit, "the hero has left by no exit");
    require(state_.used.size() == first.used.size(), "the uses do not fit the kinds of move");
    for (std::size_t kind = 0; kind < state_.used.size(); ++kind) {
      require(state_.used[kind] >= 0 && state_.used[kind] <= rules_.movement[kind].uses.value_or(0),
              "the uses of a move are out of range");
    }
    std::uint64_t flippable = 0;
    for (const TileId id : level_.tiles_used()) {
      const std::string& signal = rules_.tiles[id].flips;
      if (!signal.empty()) flippable |= std::uint64_t{1} << level_.signal_index(signal);
    }
    require((state_.switched & ~flippable) == 0, "a signal is switched that has no switch");
  }

  void set_time(std::int64_t ticks) {
    const Evolution* evolution = level_.evolution();
    if (evolution == nullptr) ticks = 0;
    state_.phase = ticks == 0 ? 0 : evolution->phase_at(ticks);
    state_.spread = static_cast<std::uint32_t>(
        ticks == 0 ? 0 : std::min<std::int64_t>(ticks, evolution->fire().last_spread()));
  }

  void check_tiles() {
    LevelWorld world(level_, state_);
    for (const auto [cell, tile] : std::exchange(state_.replaced, {})) {
      require(cell < level_.board().size(), "a cell is off the board");
      if (tile == world.tile_id(cell)) continue;
      const Evolution* evolution = level_.evolution();
      const TileId first = level_.board()[cell];
      require_of(cell,
                 evolution != nullptr && evolution->is_stored(first) &&
                     std::ranges::count(evolution->forms(first), tile) > 0,
                 "cannot have that tile after so many moves");
      world.set_tile(cell, tile);
    }
    sort_cells(state_.changed);
    for (const Cell cell : state_.changed) {
      using namespace mechanic;
      require_of(cell, world.has(cell, breakable | door | pickup | crumbles),
                 "has nothing that can be taken, opened or broken");
    }
    sort_cells(state_.filled);
    for (const Cell cell : state_.filled)
      require_of(cell, level_.tile_at(cell).fills, "is no hole that can be filled");
  }

  void check_occupant(Cell cell, bool is_crate) {
    using namespace mechanic;
    const LevelWorld world(level_, state_);
    const auto has = [&](Mechanics any) { return world.has(cell, any); };
    const bool has_changed = state_.has_changed(cell);
    const bool may_turn_solid = level_.tile_at(cell).becomes_another();
    const bool is_barred =
        (has(solid | (is_crate ? stops_crates : stops_pieces)) && !may_turn_solid) ||
        (has(breakable | door) && !has_changed);
    const bool is_lethal =
        (has(deadly) && !state_.is_filled(cell) && !(is_crate && may_turn_solid)) ||
        (has(crumbles) && has_changed && (is_crate || !has(pickup))) ||
        (!is_crate && burns(world, cell));
    // A level may start anything anywhere, and it may have stayed there.
    const Tile& first = level_.tile_at(cell);
    const bool is_own_start =
        (!has_changed || has(pickup)) &&
        (is_crate ? first.crate : (cell == state_.cell ? first.start : first.helper));
    require_of(cell, is_own_start || !(is_barred || is_lethal),
               is_crate ? "cannot hold a crate" : "cannot hold a piece");
    if (!is_crate && has(pickup) && !has_changed &&
        !(may_turn_solid && level_.tile_at(cell).on_tick))
      state_.changed.insert(std::ranges::lower_bound(state_.changed, cell), cell);
  }

  const Level& level_;
  const Rules& rules_;
  State state_;
};

}  // namespace

State checked_position(const Level& level, State state, std::int64_t moves_made) {
  return PositionCheck(level, std::move(state)).run(moves_made);
}

}  // namespace tilesolve
