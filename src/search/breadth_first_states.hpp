#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "search/state_registry.hpp"

namespace tilesolve {

/// Goes through the states of a space, each once, in order of fewest moves. A state takes its
/// registry entry and 4 bytes more.
template <StateSpace Space>
class BreadthFirstStates {
 public:
  using Successor = Space::Successor;

  explicit BreadthFirstStates(Space& space) : BreadthFirstStates(space, space.start()) {}

  /// Steps to the next state. False when there are no more.
  bool advance() {
    if (next_ == states_.size()) return false;
    if (next_ == layer_end_) {
      ++depth_;
      layer_end_ = states_.size();
    }
    ++next_;
    return true;
  }

  /// The moves from this state. There are none once it has won.
  std::span<const Successor> moves() {
    return has_won() ? std::span<const Successor>{} : space_.expand(state());
  }
  /// Queues the states that those moves lead to, unless they are known, and calls `visit(number)`
  /// for each move.
  template <typename Visit>
  void add(std::span<const Successor> moves, Visit visit) {
    states_.insert_each(moves, [&](const Successor& move, StateRegistry::Inserted inserted) {
      if (inserted.is_new) link(move);
      visit(inserted.id);
    });
  }
  void add(std::span<const Successor> moves) {
    states_.insert_new(moves, [&](const Successor& move) { link(move); });
  }
  void expand() { add(moves()); }

  [[nodiscard]] StateId id() const { return next_ - 1; }
  /// How many states have been met, the queued ones included.
  [[nodiscard]] StateId size() const { return states_.size(); }
  /// Both valid until a state is added.
  [[nodiscard]] const Word* state() const { return states_[id()]; }
  const Word* operator[](StateId other) const { return states_[other]; }
  [[nodiscard]] std::optional<StateId> find(const Word* other) const { return states_.find(other); }
  [[nodiscard]] bool has_won(StateId other) const { return links_[other].has_won; }
  [[nodiscard]] bool has_won() const { return has_won(id()); }
  /// The fewest moves to this state, and such moves.
  [[nodiscard]] std::int64_t depth() const { return depth_; }
  [[nodiscard]] Route<Space> route() const { return route_to(id()); }
  [[nodiscard]] Route<Space> route_to(StateId last) const {
    std::vector<StateId> path;
    for (StateId at = last; at != 0; at = links_[at].parent) path.push_back(at);
    // From the start, so that a move which is not found again has a sound route to it.
    Route<Space> route;
    std::ranges::reverse(path);
    for (const StateId at : path)
      route.push_back(space_.action_between(states_[links_[at].parent], states_[at]));
    return route;
  }

 private:
  struct Link {
    StateId parent : 31;
    bool has_won : 1;
  };

  BreadthFirstStates(Space& space, const PackedState& start)
      : space_(space), states_(start.size(), space.budget()), links_(space.budget()) {
    states_.insert(start.data());
    links_.push_back({0, space.starts_won()});
  }

  /// The link comes first, so that an error in the win test can be given a route.
  void link(const Successor& move) {
    links_.push_back({id() & ~(1U << 31), false});
    if (space_.wins(move)) links_.back().has_won = true;
  }

  Space& space_;
  StateRegistry states_;
  Array<Link> links_;
  StateId next_ = 0;
  StateId layer_end_ = 1;
  std::int64_t depth_ = 0;
};

}  // namespace tilesolve
