#pragma once

#include <array>
#include <optional>

#include "search/engines/crates/shifts.hpp"
#include "search/engines/engine.hpp"
#include "search/heuristic/freeze.hpp"
#include "search/heuristic/matching.hpp"
#include "search/state_registry.hpp"

namespace tilesolve::crates {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = ~NodeId{0};

/// Each arrangement of crates that a search has met, with its bounds. They do not depend on where
/// the player is, so they are worked out once.
class Arrangements {
 public:
  /// By side, the fewest pushes to the targets, and the fewest from the start.
  using Bounds = std::array<int, 2>;
  struct Entry {
    Bounds bounds;
    NodeId first_node = no_node;

    /// Whether no solution passes through the arrangement.
    [[nodiscard]] bool is_deadlock() const { return bounds[Forward] < 0; }
  };

  Arrangements(const Floor& floor, const Task& task)
      : registry_(floor.words(), task.budget),
        entries_(task.budget),
        forward_(floor, Forward, task.budget),
        tests_freezing_(task.allows(technique::freeze_deadlocks)) {
    if (floor.spare_crates() == 0 && task.allows(technique::pulls))
      backward_.emplace(floor, Backward, task.budget);
  }

  /// With spare crates, too many arrangements win to pull from them all.
  [[nodiscard]] bool has_backward_side() const { return backward_.has_value(); }
  [[nodiscard]] const LoneCrateMoves& lone_moves(Side side) const {
    return side == Forward ? forward_.lone_moves : backward_->lone_moves;
  }
  const Word* operator[](StateId id) const { return registry_[id]; }
  Entry& entry(StateId id) { return entries_[id]; }

  void prefetch(const Arrangement& arrangement) const {
    registry_.prefetch(registry_.hash_of(arrangement.data()));
  }
  /// For an arrangement that one side got to by moving a crate.
  StateId insert(const Arrangement& arrangement, Side side, Square moved) {
    const auto [id, is_new] = registry_.insert(arrangement.data());
    if (is_new) entries_.push_back({bounds_of(arrangement, side, moved)});
    return id;
  }

 private:
  static constexpr Bounds deadlock{-1, -1};

  struct Tests {
    Tests(const Floor& floor, Side side, Budget& budget)
        : lone_moves(lone_moves_on(floor, side, budget)),
          freeze(lone_moves, budget),
          matching(lone_moves, budget) {}

    LoneCrateMoves lone_moves;
    FreezeTest freeze;
    Matching matching;
  };

  Bounds bounds_of(const Arrangement& arrangement, Side side, Square moved) {
    if (tests_freezing_ &&
        (side == Forward ? forward_ : *backward_).freeze.is_deadlock(arrangement, moved))
      return deadlock;
    const std::optional<int> ahead = forward_.matching.cost_of(arrangement.data());
    if (!ahead) return deadlock;
    const std::optional<int> behind =
        backward_ ? backward_->matching.cost_of(arrangement.data()) : 0;
    return behind ? Bounds{*ahead, *behind} : deadlock;
  }

  StateRegistry registry_;
  Array<Entry> entries_;
  Tests forward_;
  std::optional<Tests> backward_;
  bool tests_freezing_;
};

}  // namespace tilesolve::crates
