#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "tilesolve/board.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve {

/// A board under rules. It is checked when made and never changes, so threads may share it.
class Level {
 public:
  /// Throws InputError unless there are one start, a goal, and portals in pairs. Where one cell is
  /// at fault, the error's line and column are that cell's row and column.
  /// Every cell of the board must be a tile of the rules.
  Level(std::shared_ptr<const Rules> rules, Board board);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const std::shared_ptr<const Rules>& shared_rules() const { return rules_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Tile& tile_at(Cell cell) const { return rules_->tiles[board_[cell]]; }
  [[nodiscard]] Cell start() const { return start_; }
  /// One of the goals.
  [[nodiscard]] Cell first_goal() const { return first_goal_; }
  [[nodiscard]] std::size_t gem_count() const { return gem_count_; }
  /// Where a piece that enters this portal appears.
  [[nodiscard]] Cell far_end(Cell portal) const;

  /// Whether some cell holds a tile that passes the test. Only such tiles are looked for.
  template <typename Test>
  [[nodiscard]] bool has(Test test) const {
    TileId id = 0;
    for (const Tile& tile : rules_->tiles) {
      if (test(tile) && board_.find(id)) return true;
      ++id;
    }
    return false;
  }

  /// Calls `visit(cell)` for each cell whose tile passes the test, tile by tile.
  template <typename Test, typename Visit>
  void for_each_cell(Test test, Visit visit) const {
    TileId id = 0;
    for (const Tile& tile : rules_->tiles) {
      if (test(tile)) {
        for (auto cell = board_.find(id); cell; cell = board_.find(id, *cell + 1)) visit(*cell);
      }
      ++id;
    }
  }

 private:
  [[nodiscard]] Cell find_start() const;
  [[nodiscard]] Cell find_goal() const;
  void pair_portals();

  std::shared_ptr<const Rules> rules_;
  Board board_;
  Cell start_;
  Cell first_goal_;
  std::size_t gem_count_ = 0;
  std::vector<std::pair<Cell, Cell>> portals_;
};

}  // namespace tilesolve
