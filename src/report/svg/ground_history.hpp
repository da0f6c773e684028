// Follows the fire and the changing tiles through a game, for its timeline.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <vector>

#include "report/svg/timeline.hpp"

namespace tilesolve::svg {

/// Its work grows with the changes, and not with the cells times the moves.
class GroundHistory {
 public:
  GroundHistory(const Level& level, const Replay& route, Timeline& timeline);

  /// Returns whether the event is a change to a cell that this follows.
  bool add(const Event& event, double time);
  /// Adds the tick after the move.
  void end_move(const PlayedMove& move, double time);

  [[nodiscard]] std::size_t change_count() const { return change_count_; }

 private:
  /// What is known of one entry of `Timeline::changing`.
  struct Group {
    Timeline::Look first;
    Timeline::Look now;
  };

  [[nodiscard]] bool changes_cell(const Event& event) const;
  [[nodiscard]] Timeline::Look look_of(Cell cell) const;
  std::size_t add_group(std::vector<Cell> cells);
  void show(std::size_t group, Timeline::Look look, double time);
  void spread_fire(double time);

  const Level& level_;
  Timeline& timeline_;
  State state_;
  std::vector<Group> groups_;
  /// A cell that a piece changes is a group of its own. The others go by their first tile.
  std::map<Cell, std::size_t> own_group_;
  /// The groups that the next tick may change.
  std::set<std::size_t> unsettled_;
  std::vector<bool> is_alight_;
  /// The cells that caught fire last.
  std::vector<Cell> front_;
  std::size_t change_count_ = 0;
};

}  // namespace tilesolve::svg
