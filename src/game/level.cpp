#include "tilesolve/level.hpp"

#include <stdexcept>
#include <string>

#include "game/evolution.hpp"
#include "game/mechanics.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve {
namespace {

[[noreturn]] void refuse_cell(const Board& board, Cell cell, const std::string& cause) {
  const Point point = board.point_of(cell);
  throw InputError({.line = static_cast<std::size_t>(point.y + 1),
                    .column = static_cast<std::size_t>(point.x + 1)},
                   cause);
}

[[noreturn]] void refuse_excess(const Board& board, Cell cell, std::size_t most,
                                const std::string& things) {
  refuse_cell(board, cell, "a board has at most " + std::to_string(most) + ' ' + things);
}

}  // namespace

Level::Level(std::shared_ptr<const Rules> rules, Board board)
    : rules_(std::move(rules)), board_(std::move(board)) {
  check_rules(*rules_);
  TileId highest = 0;
  for (const TileId id : board_.cells()) highest = std::max(highest, id);
  if (highest >= rules_->tiles.size()) {
    refuse_cell(board_, *board_.find(highest), "the rules have no tile " + std::to_string(highest));
  }
  for (std::size_t id = 0; id <= highest; ++id) {
    const auto first = board_.find(static_cast<TileId>(id));
    if (first) add_cells_of(static_cast<TileId>(id), *first);
  }
  if (start_ == no_cell) throw InputError("the board has no start");
  check_win_conditions();
  if (first_goal_ == no_cell) first_goal_ = start_;
  std::ranges::sort(helpers_);
  std::ranges::sort(crates_);
  if (!portals_.empty()) pair_portals();
  possible_count_ = used_count_;
  if (tile_mechanics_of(*this).has_any(mechanic::fire | mechanic::becomes)) {
    add_later_tiles();
    evolution_ = std::make_shared<const Evolution>(*this);
  }
  is_classic_ = tile_mechanics_of(*this).has_only(mechanic::classic) && !rules_->turns &&
                rules_->edge != Edge::Exit && rules_->movement == straight_movement();
}

void Level::add_later_tiles() {
  for (std::size_t next = 0; next < possible_count_; ++next) {
    const Tile& tile = rules_->tiles[used_[next]];
    check_tile(rules_->tiles[tile.placed_on.value_or(used_[next])]);
    check_becomes(*rules_, tile);
    tile_mechanics_ |= mechanics_of(tile).bits;
    for (const std::optional<char32_t>& symbol : {tile.on_leave, tile.on_tick}) {
      const auto id = symbol ? rules_->find_tile(*symbol) : std::nullopt;
      if (id && std::ranges::count(tiles_possible(), *id) == 0) used_[possible_count_++] = *id;
    }
  }
}

void Level::add_cells_of(TileId id, Cell first) {
  used_[used_count_++] = id;
  const Tile& tile = rules_->tiles[id];
  try {
    check_tile(tile);
  } catch (const InputError& error) {
    refuse_cell(board_, first, error.cause());
  }
  tile_mechanics_ |= mechanics_of(tile).bits;
  if (tile.goal && first_goal_ == no_cell) first_goal_ = first;
  if (!tile.gate.empty() || !tile.flips.empty() || !tile.plate.empty()) add_signals_of(tile, first);
  if (!tile.start && !tile.helper && !tile.crate && !tile.target &&
      !tile.has(Feature::Gem | Feature::Portal)) {
    return;
  }
  for (std::optional cell = first; cell; cell = board_.find(id, *cell + 1)) {
    if (tile.start && std::exchange(start_, *cell) != no_cell) {
      refuse_cell(board_, *cell, "a second start: a board has exactly one");
    }
    if (tile.helper) helpers_.push_back(*cell);
    if (tile.crate) crates_.push_back(*cell);
    if (tile.target) ++target_count_;
    if (tile.has(Feature::Gem)) ++gem_count_;
    if (tile.has(Feature::Portal)) portals_.emplace_back(*cell, *cell);
    if (helpers_.size() >= maximum::pieces) refuse_excess(board_, *cell, maximum::pieces, "pieces");
    if (crates_.size() > maximum::crates) refuse_excess(board_, *cell, maximum::crates, "crates");
    // One end more than there can be pairs is enough for `pair_portals` to name the fault.
    if (portals_.size() > 2 * maximum::tiles) pair_portals();
  }
}

void Level::add_signals_of(const Tile& tile, Cell cell) {
  for (const std::string* signal : {&tile.gate, &tile.flips, &tile.plate}) {
    if (signal->empty() || signal_index(*signal) < signals_.size()) continue;
    if (signals_.size() == maximum::signals) {
      refuse_excess(board_, cell, maximum::signals, "signals");
    }
    signals_.push_back(*signal);
  }
}

std::size_t Level::signal_index(std::string_view signal) const {
  return static_cast<std::size_t>(std::ranges::find(signals_, signal) - signals_.begin());
}

void Level::check_win_conditions() const {
  const WinConditions& win = rules_->win;
  if (win.goal) {
    if (first_goal_ == no_cell && rules_->edge != Edge::Exit)
      throw InputError("the board has no goal");
  } else if (!(win.gems && gem_count_ > 0) && !(win.targets && target_count_ > 0)) {
    const std::string either = win.gems ? "gem" : "target";
    throw InputError("the board has no " + (win.gems && win.targets ? "gem or target" : either));
  }
}

/// Joins the ends, each of which is listed as a pair with itself until now.
void Level::pair_portals() {
  std::vector<std::pair<Cell, Cell>> pairs;
  for (const auto& lone : portals_) {
    const Cell end = lone.first;
    const auto pair = std::ranges::find(
        pairs, tile_at(end).symbol, [&](const auto& known) { return tile_at(known.first).symbol; });
    if (pair == pairs.end()) {
      pairs.emplace_back(end, end);
    } else if (pair->first == pair->second) {
      pair->second = end;
    } else {
      refuse_cell(board_, end, "a third portal with this character: each pair needs its own");
    }
  }
  for (const auto& [first, second] : pairs) {
    if (first == second) {
      refuse_cell(board_, first, "a lone portal: it needs a second cell with the same character");
    }
  }
  portals_ = std::move(pairs);
}

Cell Level::far_end(Cell portal) const {
  for (const auto& [first, second] : portals_) {
    if (portal == first) return second;
    if (portal == second) return first;
  }
  throw std::logic_error("the cell is no portal");
}

}  // namespace tilesolve
