#include "design/generate/candidate.hpp"

#include <algorithm>
#include <utility>

#include "design/generate/landscape.hpp"
#include "design/regions.hpp"
#include "game/move_table.hpp"
#include "search/distance.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

constexpr std::size_t cells_of_a_room = 100;

/// How many gems a cell with this tile gives, if a piece comes again and again.
int count_gems(const Rules& rules, TileId first) {
  int gems = 0;
  for (std::optional id = first; id && rules.tiles[*id].has(Feature::Gem) && gems < 8; ++gems) {
    const std::optional<char32_t> next = rules.tiles[*id].on_leave;
    id = next ? rules.find_tile(*next) : std::nullopt;
  }
  return gems;
}

}  // namespace

Candidate::Candidate(const Order& order, const TilePlan& plan, const ThingTiles& things,
                     Random& random)
    : order_(order),
      plan_(plan),
      things_(things),
      board_(order.width, order.height, plan.ground),
      is_open_(board_.size()),
      allowed_(order.rules->tiles.size()),
      counts_(order.rules->tiles.size()) {
  for (Cell cell = 0; cell < board_.size(); ++cell)
    board_[cell] = plan.fixed[cell].value_or(plan.ground);
  for (const Cell cell : plan.cells) is_open_[cell] = true;
  allowed_[plan.ground] = {0, board_.size()};
  counts_[plan.ground] = std::ssize(plan.cells);

  for (const auto& [tile, allowed, initial, is_optional] : plan.quotas) {
    allowed_[tile] = allowed;
    if (allowed.least < allowed.most) variable_tiles_.push_back(tile);
  }
  lay_out(random);
  if (plan.cells.size() > cells_of_a_room) gather_crates(random);
}

/// The walls are what is left around a room. Where the ground is ice, or is to be taken, they are
/// rocks that lie anywhere.
void Candidate::lay_out(Random& random) {
  const auto& tiles = order_.rules->tiles;
  const bool has_room = tiles[plan_.ground].is_ground() && !tiles[plan_.ground].slippery;
  const auto is_shaped = [&](TileId tile) {
    return tile == plan_.patches || (has_room && is_obstacle(tiles[tile]));
  };
  std::vector<Cell> cells = plan_.cells;
  const auto drop_used_cells = [&] {
    std::erase_if(cells, [&](Cell cell) { return board_[cell] != plan_.ground; });
  };
  for (const auto& quota : plan_.quotas) {
    if (!is_shaped(quota.tile) || quota.tile == plan_.patches) continue;
    const auto room =
        grow_area(board_, cells, cells.size() - static_cast<std::size_t>(quota.initial), 2, random);
    for (const Cell cell : cells) put(cell, quota.tile);
    for (const Cell cell : room) put(cell, plan_.ground);
    drop_used_cells();
  }
  for (const auto& quota : plan_.quotas) {
    if (quota.tile != plan_.patches) continue;
    for (const Cell cell :
         grow_area(board_, cells, static_cast<std::size_t>(quota.initial), 4, random))
      put(cell, quota.tile);
    drop_used_cells();
  }
  random.shuffle(cells);
  for (const auto& quota : plan_.quotas) {
    for (std::int64_t placed = 0; placed < quota.initial && !is_shaped(quota.tile);
         ++placed, cells.pop_back())
      put(cells.back(), quota.tile);
  }
}

/// Crates that are scattered over a large board would take too long to solve for, and to play.
void Candidate::gather_crates(Random& random) {
  const Level level(order_.rules, board_);
  if (level.crates().empty()) return;
  std::vector<Cell> room = plan_.cells;
  std::ranges::stable_sort(room, {}, [&](Cell cell) {
    return manhattan_distance(board_.point_of(cell), board_.point_of(level.start()));
  });
  room.resize(std::min(room.size(), cells_of_a_room / 2 + 4 * level.crates().size()));
  std::erase_if(room, [&](Cell cell) { return board_[cell] != plan_.ground; });
  random.shuffle(room);
  for (const Cell cell : plan_.cells) {
    if (room.empty() || !(level.tile_at(cell).crate || level.tile_at(cell).target)) continue;
    swap(cell, room.back());
    room.pop_back();
  }
}

bool Candidate::change(Random& random, std::span<const Cell> focus) {
  const auto specks = [&] { return plan_.patches ? count_specks(board_, *plan_.patches) : 0; };
  const std::int64_t before = specks();
  last_change_.clear();
  if (!change_at_random(random, focus)) return false;
  if (specks() <= before) return true;
  undo();
  return false;
}

bool Candidate::change_at_random(Random& random, std::span<const Cell> focus) {
  const Cell cell =
      !focus.empty() && random.percent(65) ? random.pick(focus) : random.pick(plan_.cells);
  if (!variable_tiles_.empty() && random.percent(45)) {
    // Adding a tile changes the route more often, but a maze to paint gains walls by itself.
    return random.percent(plan_.is_ground_gem ? 25 : 70)
               ? replace(cell, random.pick(variable_tiles_))
               : replace(pick_placed_tile(random), plan_.ground);
  }
  const Cell placed_tile = pick_placed_tile(random);
  const Cell other = random.percent(50) ? cell : pick_in_line(random, placed_tile);
  return move_thing(random, placed_tile, other) || swap(placed_tile, other);
}

void Candidate::move_aims_into_reach(Random& random) {
  const Level level(order_.rules, board_);
  State state = initial_state(level);
  std::vector<Cell> visited;
  const auto is_free = [&](Cell cell) { return is_open_[cell] && board_[cell] == plan_.ground; };
  const auto is_laid_out = [&] {
    return is_free(state.cell) && std::ranges::all_of(state.crates, is_free);
  };
  const std::size_t cells =
      state.crates.empty() ? board_.size() : std::min<std::size_t>(board_.size(), cells_of_a_room);
  const auto least_moves = static_cast<std::size_t>(std::min<std::int64_t>(
      8 + random.below(2 * cells), order_.rules->max_moves.value_or(maximum::amount)));
  const MoveTable table(level.rules());
  for (std::size_t moves = 0; moves < 4 * least_moves; ++moves) {
    if (moves >= least_moves && is_laid_out()) break;
    State next = state;
    if (!is_playable(play(level, next, table.move(random.below(table.size()))).ending)) continue;
    state = std::move(next);
    visited.push_back(state.cell);
  }

  for (const Cell cell : plan_.cells) {
    const Tile& tile = level.tile_at(cell);
    std::optional<Cell> place;
    if (tile.goal) place = state.cell;
    if (tile.has(Feature::Gem) && level.board()[cell] != plan_.ground && !visited.empty())
      place = random.pick(visited);
    if (tile.target && !state.crates.empty()) {
      place = state.crates.back();
      state.crates.pop_back();
    }
    if (place && is_free(*place)) swap(cell, *place);
  }
}

void Candidate::wall_up_unplayed_gems(Random& random) {
  if (!plan_.wall) return;
  constexpr int tries = 60;
  const Level level(order_.rules, board_);
  State state = initial_state(level);
  const MoveTable table(level.rules());
  for (int move = 0; move < tries; ++move) {
    State next = state;
    if (is_playable(play(level, next, table.move(random.below(table.size()))).ending))
      state = std::move(next);
  }
  for (const Cell cell : plan_.cells) {
    if (board_[cell] == plan_.ground && has_gem(level, state, cell)) replace(cell, *plan_.wall);
  }
}

void Candidate::fit_ground_to_play(Random& random) {
  if (!plan_.wall) return;
  const Level level(order_.rules, board_);
  const MoveTable table(level.rules());
  State state = initial_state(level);
  std::vector<int> visits(board_.size());
  // It keeps off the goal, which moves to where it ends.
  for (std::size_t tries = 0; tries < 16 * plan_.cells.size(); ++tries) {
    State next = state;
    std::vector<Event> events;
    const Ending ending = play(level, next, table.move(random.below(table.size())), &events).ending;
    if (ending != Ending::Rested || level.tile_at(next.cell).goal) continue;
    state = std::move(next);
    for (const Event& event : events) visits[event.cell] += event.kind == Event::Kind::Took ? 1 : 0;
  }
  const Cell goal = level.first_goal();
  if (level.tile_at(goal).goal && visits[state.cell] == 1 && swap(goal, state.cell))
    visits[goal] = 0;

  std::vector<TileId> tiles = variable_tiles_;
  tiles.push_back(plan_.ground);
  for (const Cell cell : plan_.cells) {
    if (count_gems(*order_.rules, board_[cell]) == 0) continue;
    const auto fitting = std::ranges::find(
        tiles, visits[cell], [&](TileId id) { return count_gems(*order_.rules, id); });
    if (fitting != tiles.end()) replace(cell, visits[cell] == 0 ? *plan_.wall : *fitting);
  }
}

std::int64_t Candidate::wall_up_stray_gems() {
  const Rules& rules = *order_.rules;
  const auto is_gem = [&](TileId tile) { return rules.tiles[tile].has(Feature::Gem); };
  if (!rules.win.gems || !plan_.is_ground_gem) return 0;
  const Level level(order_.rules, board_);
  const std::vector<bool> is_reached = cells_in_sliding_reach(level);
  std::int64_t kept = 0;
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    if (is_reached[cell] || !is_gem(board_[cell])) continue;
    if (!plan_.wall || board_[cell] != plan_.ground || !replace(cell, *plan_.wall)) ++kept;
  }
  return kept;
}

void Candidate::undo() {
  for (; !last_change_.empty(); last_change_.pop_back())
    put(last_change_.back().cell, last_change_.back().was);
}

/// Picks an open cell at random, and tries to find one that holds more than ground.
Cell Candidate::pick_placed_tile(Random& random) const {
  Cell cell = random.pick(plan_.cells);
  for (int tries = 0; tries < 50 && board_[cell] == plan_.ground; ++tries)
    cell = random.pick(plan_.cells);
  return cell;
}

/// Picks a cell in the same row or column. A tile that moves there still stops the slides along
/// that line, so the level changes less.
Cell Candidate::pick_in_line(Random& random, Cell from) const {
  Point point = board_.point_of(from);
  if (random.percent(50)) {
    point.x = random.between(0, board_.width() - 1);
  } else {
    point.y = random.between(0, board_.height() - 1);
  }
  return board_.cell_at(point);
}

bool Candidate::swap(Cell one, Cell other) {
  if (!is_open_[one] || !is_open_[other] || board_[one] == board_[other]) return false;
  last_change_ = {{one, board_[one]}, {other, board_[other]}};
  std::swap(board_[one], board_[other]);
  return true;
}

/// Moves a crate, piece or target on its own, where a tile is or would become two of them at once.
/// That changes the counts of tiles, so an order with counts gets no such tiles.
bool Candidate::move_thing(Random& random, Cell from, Cell to) {
  const Tile& tile = order_.rules->tiles[board_[from]];
  const Tile& there = order_.rules->tiles[board_[to]];
  if (!(tile.target || there.target) || !order_.tiles.empty() || !is_open_[to]) return false;
  const Thing thing = random.pick(std::array{Thing::Start, Thing::Crate, Thing::Target});
  const auto lifted = things_.toggled(board_[from], thing);
  const auto laden = things_.toggled(board_[to], thing);
  if (!has(tile, thing) || has(there, thing) || !lifted || !laden) return false;
  last_change_ = {{from, board_[from]}, {to, board_[to]}};
  put(from, *lifted);
  put(to, *laden);
  return true;
}

bool Candidate::replace(Cell cell, TileId tile) {
  const TileId was = board_[cell];
  const bool is_variable = allowed_[was].least < allowed_[was].most;
  // The last of a ground of gems may be all that there is to win by.
  const std::int64_t least =
      was == plan_.ground && !order_.rules->win.goal ? 1 : allowed_[was].least;
  if (!is_open_[cell] || was == tile || !is_variable || counts_[was] <= least ||
      counts_[tile] >= allowed_[tile].most)
    return false;
  last_change_.push_back({cell, was});
  put(cell, tile);
  return true;
}

void Candidate::put(Cell cell, TileId tile) {
  --counts_[std::exchange(board_[cell], tile)];
  ++counts_[tile];
}

}  // namespace tilesolve
