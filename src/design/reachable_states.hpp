// Lists every reachable state, and learns which of them can win, in one pass that stores no moves.
//
// It is Gabow's depth-first search for strongly connected components. Every state on its stack can
// reach the one that is being expanded, so when that one meets a win, they all can win. A component
// that is finished without meeting one is stuck. A state takes its registry entry and 4 bytes more.
#pragma once

#include <cstdint>
#include <optional>

#include "search/breadth_first_states.hpp"

namespace tilesolve {

template <StateSpace Space>
class ReachableStates {
 public:
  explicit ReachableStates(Space& space) : ReachableStates(space, space.start()) {}

  [[nodiscard]] std::uint64_t count() const { return states_.size(); }
  [[nodiscard]] std::uint64_t stuck_count() const { return stuck_count_; }
  [[nodiscard]] bool is_stuck(const Word* state) const {
    return marks_[states_.find(state).value()] == stuck;
  }
  /// A shortest way to get stuck, if there is any.
  [[nodiscard]] std::optional<Route<Space>> dead_end() const {
    if (stuck_count_ == 0) return std::nullopt;
    BreadthFirstStates nearest(space_);
    while (nearest.advance() && !is_stuck(nearest.state())) nearest.expand();
    return nearest.route();
  }

 private:
  /// A state's mark is one of these or, while it is on the stack, its place there.
  using Mark = std::uint32_t;
  static constexpr Mark unvisited = ~Mark{0};
  static constexpr Mark winning = unvisited - 1;
  static constexpr Mark stuck = unvisited - 2;
  /// In the agenda, this bit turns "visit the state" into "all its successors have been visited".
  static constexpr StateId finish = StateId{1} << 31;

  ReachableStates(Space& space, const PackedState& start)
      : space_(space),
        states_(start.size(), space.budget()),
        marks_(1, space.starts_won() ? winning : unvisited, space.budget()),
        agenda_(1, 0, space.budget()),
        stack_(space.budget()),
        component_starts_(space.budget()) {
    states_.insert(start.data());
    while (!agenda_.empty()) {
      const StateId next = agenda_.pop_back();
      if ((next & finish) != 0) {
        finish_visit(next ^ finish);
      } else {
        marks_[next] == unvisited ? visit(next) : follow_edge_to(marks_[next]);
      }
    }
  }

  void visit(StateId id) {
    marks_[id] = static_cast<Mark>(stack_.size());
    component_starts_.push_back(marks_[id]);
    stack_.push_back(id);
    agenda_.push_back(id | finish);
    states_.insert_each(space_.expand(states_[id]), [&](const auto& move, auto next) {
      if (next.is_new) marks_.push_back(space_.wins(move) ? winning : unvisited);
      marks_[next.id] == unvisited ? agenda_.push_back(next.id) : follow_edge_to(marks_[next.id]);
    });
  }

  void follow_edge_to(Mark mark) {
    if (mark == winning) {
      mark_stack_from(0, winning);
      component_starts_.clear();
    } else if (mark != stuck) {
      // The edge closes a cycle, which joins all the components that it runs through.
      while (component_starts_.back() > mark) component_starts_.pop_back();
    }
  }

  void finish_visit(StateId id) {
    if (marks_[id] == winning || component_starts_.back() != marks_[id]) return;
    stuck_count_ += stack_.size() - marks_[id];
    mark_stack_from(component_starts_.pop_back(), stuck);
  }

  void mark_stack_from(Mark first, Mark mark) {
    while (stack_.size() > first) marks_[stack_.pop_back()] = mark;
  }

  Space& space_;
  StateRegistry states_;
  Array<Mark> marks_;
  Array<StateId> agenda_;
  /// The states whose fate is open, and the places at which their components start.
  Array<StateId> stack_;
  Array<Mark> component_starts_;
  std::uint64_t stuck_count_ = 0;
};

}  // namespace tilesolve
