#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tilesolve/board.hpp"
#include "tilesolve/maximum.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve {

class Evolution;

/// A board under rules. It is checked when made and never changes, so threads may share it.
class Level {
 public:
  /// Throws InputError unless there are one start, something to win by, and portals in pairs, and
  /// the rules and each cell's tile pass `check_rules` and `check_tile`. Where one cell is at
  /// fault, the error's line and column are that cell's row and column.
  Level(std::shared_ptr<const Rules> rules, Board board);

  bool operator==(const Level& other) const {
    return board_ == other.board_ && (rules_ == other.rules_ || *rules_ == *other.rules_);
  }

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const std::shared_ptr<const Rules>& shared_rules() const { return rules_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Tile& tile_at(Cell cell) const { return rules_->tiles[board_[cell]]; }
  [[nodiscard]] Cell start() const { return start_; }
  /// One of the goals, or the start if there is none.
  [[nodiscard]] Cell first_goal() const { return first_goal_; }
  /// Where the helpers and the crates start, in reading order.
  [[nodiscard]] const std::vector<Cell>& helpers() const { return helpers_; }
  [[nodiscard]] const std::vector<Cell>& crates() const { return crates_; }
  [[nodiscard]] std::size_t gem_count() const { return gem_count_; }
  [[nodiscard]] std::size_t target_count() const { return target_count_; }
  /// The signals that tiles on the board name, and the place of one of them in that list.
  [[nodiscard]] const std::vector<std::string>& signals() const { return signals_; }
  [[nodiscard]] std::size_t signal_index(std::string_view signal) const;
  /// Where a piece that enters this portal appears.
  [[nodiscard]] Cell far_end(Cell portal) const;

  /// The tiles that some cell holds, in ascending order.
  [[nodiscard]] std::span<const TileId> tiles_used() const { return {used_.data(), used_count_}; }

  /// Those, and then the tiles that a cell can only come to hold.
  [[nodiscard]] std::span<const TileId> tiles_possible() const {
    return {used_.data(), possible_count_};
  }
  /// Whether it has only the four directions at a cost of 1, no exits, and no tile with a cost,
  /// fire, `becomes`, or `solid` for only pieces or crates.
  [[nodiscard]] bool is_classic() const { return is_classic_; }
  /// These two are for the library's own use. The second is null if no cell burns or changes.
  [[nodiscard]] std::uint64_t tile_mechanics() const { return tile_mechanics_; }
  [[nodiscard]] const Evolution* evolution() const { return evolution_.get(); }

  /// Whether some cell holds a tile that passes the test, or can come to hold one.
  template <typename Test>
  [[nodiscard]] bool has(Test test) const {
    return std::ranges::any_of(tiles_possible(),
                               [&](TileId id) { return test(rules_->tiles[id]); });
  }

  /// Calls `visit(cell)` for each cell whose tile passes the test, tile by tile.
  template <typename Test, typename Visit>
  void for_each_cell(Test test, Visit visit) const {
    for (const TileId id : tiles_used()) {
      if (!test(rules_->tiles[id])) continue;
      for (auto cell = board_.find(id); cell; cell = board_.find(id, *cell + 1)) visit(*cell);
    }
  }

 private:
  void add_cells_of(TileId id, Cell first);
  void add_signals_of(const Tile& tile, Cell cell);
  void add_later_tiles();
  void check_win_conditions() const;
  void pair_portals();

  static constexpr Cell no_cell = ~Cell{0};

  std::shared_ptr<const Rules> rules_;
  Board board_;
  Cell start_ = no_cell;
  Cell first_goal_ = no_cell;
  std::size_t gem_count_ = 0;
  std::size_t target_count_ = 0;
  std::vector<Cell> helpers_;
  std::vector<Cell> crates_;
  std::vector<std::string> signals_;
  std::vector<std::pair<Cell, Cell>> portals_;
  std::shared_ptr<const Evolution> evolution_;
  std::uint64_t tile_mechanics_ = 0;
  bool is_classic_ = true;
  std::size_t used_count_ = 0;
  std::size_t possible_count_ = 0;
  std::array<TileId, maximum::tiles> used_{};
};

}  // namespace tilesolve
