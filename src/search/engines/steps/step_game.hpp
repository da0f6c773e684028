// A level with one piece, on a board that changes only with the time, as tables for a search.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/engines/engine.hpp"

namespace tilesolve {

struct StepGame {
  /// The moves or, where cost is minimized, the cost with 30 bits for the moves below it.
  using Price = std::uint64_t;
  static constexpr int move_bits = 30;
  static constexpr std::uint8_t any_facing = 4;

  /// What a tile of the board does at one phase.
  struct Effect {
    bool blocks;
    /// The tick that ends this phase makes it deadly.
    bool kills_at_tick;
    bool goal;
    bool changes;
    /// A piece can wait on it for any phase, so the earliest way there is the best.
    bool is_shelter;
    int damage;
    int heal;
    Price price;
  };
  /// A step, with the rules of its kind.
  struct Ray {
    Offset step;
    /// Its place in `rays`.
    std::uint8_t number;
    Point shift;
    Cell stride;
    std::uint32_t least_legs;
    std::uint32_t most_legs;
    std::uint8_t uses;
    /// After the move. It is 0 where facing makes no difference.
    std::uint8_t facing;
    /// A cell that is reached as cheaply as the ray's start will cover the rest of it.
    bool may_be_cut;
    /// By facing, with the turn.
    std::array<Price, 5> prices;
  };

  /// Whether the tables can state the task.
  static bool fits(const Task& task);
  explicit StepGame(const Task& task);

  [[nodiscard]] const Effect* effects_at(std::uint32_t phase) const {
    return &effects[phase * tiles];
  }
  [[nodiscard]] bool is_near_border(Point point) const {
    return !board.contains({point.x - longest_step, point.y - longest_step}) ||
           !board.contains({point.x + longest_step, point.y + longest_step});
  }
  /// Whether single steps can lead to a goal or an exit if turning is free, every cell is as it
  /// suits best, and lives and uses may stand in for each other.
  [[nodiscard]] bool is_in_reach(const Task& task) const;

  const Board& board;
  bool by_cost;
  bool has_exits;
  /// Waiting is free of limits, and can be of use.
  bool waits;
  /// How many values each of these can have.
  std::uint32_t facings;
  std::uint32_t phases;
  std::uint32_t uses;
  std::size_t tiles;
  /// By phase, and then by tile.
  std::vector<Effect> effects;
  /// By phase.
  std::vector<std::uint16_t> next_phase;
  std::vector<Ray> rays;
  /// Sets of rays, with a bit for each: those that have several legs, those that have `uses`, and
  /// by facing those that it may turn to.
  std::uint64_t runs = 0;
  std::uint64_t limited = 0;
  std::array<std::uint64_t, 5> allowed{};
  /// No move that goes anywhere costs less.
  std::int64_t cheapest_move = 0;
  /// In rows or in columns.
  int longest_step = 0;

 private:
  void list_effects(const Task& task);
  void list_rays(const Task& task);
  void add_ray(const Rules& rules, const MoveKind& kind, Offset step, bool may_be_cut);
};

}  // namespace tilesolve
