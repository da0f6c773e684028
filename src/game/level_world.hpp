// The step function's view of the public `Level` and `State`. It needs no set-up, so one move on a
// huge board costs only that move.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "game/step.hpp"

namespace tilesolve {

/// Throws InputError if the level has no such piece, or its rules no such move.
void check_move(const Level& level, Move move);

/// The totals of the moves, if they can all be played from the state and the last one wins.
std::optional<Cost> cost_of_win(const Level& level, State state, const Moves& moves);

/// What a change of this tile adds to the count of an item: 1 for a pick-up, and -1 for a door.
inline int items_gained(const Tile& tile, std::string_view item) {
  if (!tile.has(Feature::Gives | Feature::Door) || tile.item != item) return 0;
  return (tile.has(Feature::Gives) ? 1 : 0) - (tile.has(Feature::Door) && tile.spends ? 1 : 0);
}

/// `Stored` is `const State` for a world that is only read. `possible` is the mechanics that the
/// level may have; the code for the others is compiled out.
template <typename Stored, const Mechanics& possible = mechanic::all>
class LevelWorld {
 public:
  using Heading = std::conditional_t<possible.has_only(mechanic::classic), Direction, Offset>;

  LevelWorld(const Level& level, Stored& state)
      : level_(level), state_(state), sorted_(state.changed.size()) {}

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Rules& rules() const { return level_.rules(); }
  [[nodiscard, gnu::always_inline]] TileId tile_id(Cell cell) const {
    return may_change(cell) ? form_of(cell) : level_.board()[cell];
  }
  [[nodiscard]] const Tile& tile(Cell cell) const { return rules().tiles[tile_id(cell)]; }
  [[nodiscard, gnu::always_inline]] bool has(Cell cell, Mechanics any) const {
    if (may_change(cell)) return mechanics_now(cell).has_any(any);
    return mechanics_of(level_.tile_at(cell)).has_any(any & possible);
  }
  [[nodiscard, gnu::always_inline]] Barrier barrier(Cell cell, Direction direction) const {
    return barrier_ahead(level_, point_of(cell), direction, possible);
  }
  [[nodiscard]] Cell ahead(Cell cell, Heading heading, int cells = 1) const {
    return cell + static_cast<Cell>(cells * stride_of(level_.board(), heading));
  }
  [[nodiscard, gnu::always_inline]] int plain_ice_ahead(Cell cell, Direction direction) const {
    const Board& board = level_.board();
    if (is_crowded() || !is_plain_ice(board[cell])) return 0;
    const int most = cells_ahead(board, point_of(cell), direction);
    int cells = 0;
    while (cells < most && board[ahead(cell, direction, cells + 1)] == board[cell]) ++cells;
    return cells;
  }
  [[nodiscard]] Cell far_end(Cell portal) const { return level_.far_end(portal); }
  [[nodiscard]] std::size_t signal_of(Cell cell, std::string Tile::* role) const {
    return level_.signal_index(tile(cell).*role);
  }

  [[nodiscard]] Cell hero() const { return state_.cell; }
  [[nodiscard]] bool holds_piece(Cell cell) const {
    return is_crowded() && state_.has_piece_on(cell);
  }
  [[nodiscard]] bool holds_crate(Cell cell) const {
    return is_crowded() && state_.has_crate_on(cell);
  }
  [[nodiscard]] bool has_changed(Cell cell) const {
    return std::ranges::binary_search(std::span(state_.changed).first(sorted_), cell);
  }
  [[nodiscard]] bool is_filled(Cell cell) const { return state_.is_filled(cell); }
  [[nodiscard]] bool is_switched(std::size_t signal) const {
    return (state_.switched >> signal & 1U) != 0;
  }
  [[nodiscard]] bool is_pressed(std::size_t signal) const {
    const auto presses = [&](Cell cell) { return tile(cell).plate == level_.signals()[signal]; };
    return presses(state_.cell) || std::ranges::any_of(state_.helpers, presses) ||
           std::ranges::any_of(state_.crates, presses);
  }
  [[nodiscard]] bool holds_item_for(Cell door) const {
    const std::string& item = tile(door).item;
    const auto known = std::ranges::find(held_, item, &Held::item);
    if (known != held_.end()) return known->count > 0;
    held_.push_back({item, items_held(level_, state_, item)});
    return held_.back().count > 0;
  }
  [[nodiscard]] bool has_all_gems() const {
    return state_.changed.size() + state_.replaced.size() >= level_.gem_count() &&
           gems_left(level_, state_) == 0;
  }
  [[nodiscard]] bool covers_all_targets() const { return targets_left(level_, state_) == 0; }
  [[nodiscard]] std::optional<Direction> facing() const { return state_.facing; }
  [[nodiscard]] std::int64_t used(std::size_t kind) const {
    return kind < state_.used.size() ? state_.used[kind] : 0;
  }
  [[nodiscard]] std::uint32_t phase() const { return state_.phase; }
  [[nodiscard]] std::uint32_t spread() const { return state_.spread; }
  /// In ascending order.
  [[nodiscard]] std::vector<Cell> replaced_cells() const {
    std::vector<Cell> cells(state_.replaced.size());
    std::ranges::transform(state_.replaced, cells.begin(), &Replaced::cell);
    return cells;
  }
  template <typename Visit>
  void for_each_piece(Visit visit) const {
    visit(state_.cell);
    std::ranges::for_each(state_.helpers, visit);
  }

  void face(Direction direction) { state_.facing = direction; }
  void use(std::size_t kind) {
    state_.used.resize(rules().movement.size());
    ++state_.used[kind];
  }
  void set_time(std::uint32_t phase, std::uint32_t spread) {
    state_.phase = phase;
    state_.spread = spread;
  }
  void leave_board() { state_.has_left = true; }
  /// These two are for stored cells, and leave gems as they are.
  void restore_tiles() { state_.replaced.clear(); }
  void set_tile(Cell cell, TileId tile) {
    auto entry = std::ranges::lower_bound(state_.replaced, cell, {}, &Replaced::cell);
    const bool is_listed = entry != state_.replaced.end() && entry->cell == cell;
    if (tile != level_.evolution()->forms(level_.board()[cell]).front()) {
      *(is_listed ? entry : state_.replaced.emplace(entry)) = {cell, tile};
    } else if (is_listed) {
      state_.replaced.erase(entry);
    }
  }
  /// Gives a stored cell a fresh tile, whose gem is there to take.
  void replace(Cell cell, TileId tile) {
    set_tile(cell, tile);
    const bool keeps_placed_gem =
        has(cell, mechanic::gem) && !rules().tiles[tile].has(Feature::Gem);
    end_straight_run();
    if (keeps_placed_gem || !has_changed(cell)) return;
    state_.changed.erase(std::ranges::lower_bound(state_.changed, cell));
    --sorted_;
    held_.clear();
  }

  std::int64_t& lives() { return state_.lives; }
  void move_piece(Cell from, Cell to) {
    (!is_crowded() || from == state_.cell ? state_.cell
                                          : *std::ranges::find(state_.helpers, from)) = to;
  }
  void add_crate(Cell cell) { insert_sorted(state_.crates, cell); }
  void remove_crate(Cell cell) {
    state_.crates.erase(std::ranges::lower_bound(state_.crates, cell));
  }
  void fill(Cell cell) { insert_sorted(state_.filled, cell); }
  void flip(std::size_t signal) { state_.switched ^= std::uint64_t{1} << signal; }

  /// A straight run meets no cell twice, so its changes are sorted in only when it ends. One by
  /// one, a long slide would take quadratic time.
  void change(Cell cell) {
    const bool was_just_taken = state_.changed.size() > sorted_ && state_.changed.back() == cell;
    if (was_just_taken || has_changed(cell)) return;
    state_.changed.push_back(cell);
    for (Held& held : held_) held.count += items_gained(level_.tile_at(cell), held.item);
  }
  void end_straight_run() {
    if (possible.has_any(mechanic::changes) && sorted_ < state_.changed.size()) merge_changes();
  }

 private:
  struct Held {
    std::string_view item;
    std::int64_t count;
  };

  [[nodiscard, gnu::always_inline]] bool may_change(Cell cell) const {
    return possible.has_any(mechanic::becomes) && level_.tile_at(cell).becomes_another();
  }
  [[nodiscard, gnu::noinline]] TileId form_of(Cell cell) const {
    const Evolution& evolution = *level_.evolution();
    const TileId first = level_.board()[cell];
    if (!evolution.is_stored(first)) return evolution.tile_at(first, state_.phase);
    const auto entry = std::ranges::lower_bound(state_.replaced, cell, {}, &Replaced::cell);
    const bool is_listed = entry != state_.replaced.end() && entry->cell == cell;
    return is_listed ? entry->tile : evolution.forms(first).front();
  }
  [[nodiscard, gnu::noinline]] Mechanics mechanics_now(Cell cell) const {
    return mechanics_after_change(rules(), level_.tile_at(cell), tile(cell));
  }
  [[nodiscard]] bool is_crowded() const {
    return possible.has_any(mechanic::occupant) &&
           (!state_.helpers.empty() || !state_.crates.empty());
  }
  /// Most moves stay in one row, or end in the row where the next begins, so few need a division.
  [[nodiscard]] Point point_of(Cell cell) const {
    const Board& board = level_.board();
    if (cell - board.cell_at({0, row_}) >= static_cast<Cell>(board.width())) {
      row_ = board.point_of(cell).y;
    }
    return {static_cast<int>(cell - board.cell_at({0, row_})), row_};
  }
  [[nodiscard, gnu::always_inline]] bool is_plain_ice(TileId id) const {
    if (id != known_ice_ && (mechanics_of(rules().tiles[id]) & possible) == mechanic::slippery)
      known_ice_ = id;
    return id == known_ice_;
  }
  static void insert_sorted(std::vector<Cell>& cells, Cell cell) {
    cells.insert(std::ranges::lower_bound(cells, cell), cell);
  }
  [[gnu::noinline]] void merge_changes() {
    auto& cells = state_.changed;
    const auto fresh = cells.begin() + static_cast<std::ptrdiff_t>(sorted_);
    if (fresh + 1 == cells.end()) {
      std::rotate(std::lower_bound(cells.begin(), fresh, *fresh), fresh, cells.end());
    } else {
      std::sort(fresh, cells.end());
      std::inplace_merge(cells.begin(), fresh, cells.end());
    }
    sorted_ = cells.size();
  }

  const Level& level_;
  Stored& state_;
  /// How many of the changed cells are in order.
  std::size_t sorted_;
  /// Counting an item reads every changed cell, so a long replay keeps the counts up to date.
  mutable std::vector<Held> held_;
  /// The last tile that was found to be plain ice.
  mutable int known_ice_ = -1;
  mutable int row_ = 0;
};

}  // namespace tilesolve
