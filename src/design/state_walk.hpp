#pragma once

#include <vector>

#include "search/state_table.hpp"
#include "search/successors.hpp"
#include "search/trail.hpp"

namespace tilesolve {

/// Goes through the states that can follow a first one, each once, in order of fewest moves.
class StateWalk {
 public:
  StateWalk(const Level& level, const State& first, Budget& budget)
      : level_(level), successors_(level, budget), states_(budget), trail_(budget) {
    states_.insert(first);
  }

  /// Steps to the next state. False when there are no more.
  bool advance() {
    if (next_ == states_.size()) return false;
    if (next_ == layer_end_) {
      ++depth_;
      layer_end_ = states_.size();
    }
    states_.load(next_++, state_);
    return true;
  }

  /// Adds the states that follow this one, and calls `visit(direction, id)` for each move.
  template <typename Visit>
  void expand(Visit visit, std::vector<Event>* events = nullptr) {
    if (has_won(level_, state_)) return;
    const auto add = [&](Direction direction, const State& next, const MoveResult&) {
      const auto [id, is_new] = states_.insert(next);
      if (is_new) trail_.add(this->id(), direction);
      visit(direction, id);
    };
    successors_.expand(state_, add, events);
  }
  void expand(std::vector<Event>* events = nullptr) {
    expand([](Direction, StateId) {}, events);
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] StateId id() const { return next_ - 1; }
  /// The fewest moves to this state.
  [[nodiscard]] std::int64_t depth() const { return depth_; }
  [[nodiscard]] Moves moves_to(StateId id) const { return trail_.moves_to(id); }

 private:
  const Level& level_;
  Successors successors_;
  StateTable states_;
  Trail trail_;
  State state_;
  StateId next_ = 0;
  StateId layer_end_ = 1;
  std::int64_t depth_ = 0;
};

}  // namespace tilesolve
