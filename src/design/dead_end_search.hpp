// Finds a shortest way to get stuck, also in many spaces that have far too many states to list.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "design/reachable_states.hpp"
#include "search/scheduler.hpp"

namespace tilesolve {

/// The parts of a state of which more is never worse, as masks of its words. Any may be all zero.
struct Advantages {
  explicit Advantages(std::size_t words) : gems(words), pickups(words), lives(words) {}

  /// Facts that only the win reads; those together with keys; and one number.
  PackedState gems;
  PackedState pickups;
  PackedState lives;
};

/// Proves of each state in turn that it can win, nearest first, until one cannot.
///
/// A state can win if it has a move to one that is as good as a state already proved, as a step
/// back usually is; only the rest go to a search. And a state that differs from an earlier one only
/// by more gems is skipped, since any dead end that follows it follows the earlier one too.
template <StateSpace Space>
class DeadEndProbe {
 public:
  DeadEndProbe(Space& space, const Advantages& advantages)
      : space_(space),
        masks_(advantages),
        key_(advantages.gems.size()),
        states_(space),
        groups_(key_.size(), space.budget()),
        newest_of_group_(space.budget()),
        proved_(space.budget()) {}

  /// `can_win_after(route)` is the search.
  template <typename Search>
  std::optional<Route<Space>> run(Search can_win_after) {
    while (states_.advance()) {
      if (states_.has_won() || has_only_more_gems(states_.state())) continue;
      const auto moves = states_.moves();
      const bool has_safe_move = std::ranges::any_of(moves, [&](const auto& move) {
        return space_.wins(move) || is_as_good_as_proved(move.state);
      });
      states_.add(moves);
      if (!has_safe_move) {
        space_.budget().spend(8 * states_.depth());
        if (Route<Space> route = states_.route(); !can_win_after(route)) return route;
      }
      remember();
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};
  struct Proved {
    StateId state;
    std::uint32_t earlier_of_group;
  };

  /// A group is the states that differ only in pick-ups and lives.
  const Word* group_of(const Word* state) {
    for (std::size_t i = 0; i < key_.size(); ++i)
      key_[i] = state[i] & ~masks_.pickups[i] & ~masks_.lives[i];
    return key_.data();
  }

  void remember() {
    const auto [group, is_new] = groups_.insert(group_of(states_.state()));
    if (is_new) newest_of_group_.push_back(none);
    const auto number = static_cast<std::uint32_t>(proved_.size());
    proved_.push_back({states_.id(), std::exchange(newest_of_group_[group], number)});
  }

  /// Whether some proved state of the same group passes `test(its word, i)` for each i.
  template <typename Test>
  bool any_proved(const Word* state, Test test) {
    const auto group = groups_.find(group_of(state));
    for (auto at = group ? newest_of_group_[*group] : none; at != none;
         at = proved_[at].earlier_of_group) {
      space_.budget().spend(1);
      const Word* proved = states_[proved_[at].state];
      std::size_t i = 0;
      while (i < key_.size() && test(proved[i], i)) ++i;
      if (i == key_.size()) return true;
    }
    return false;
  }

  bool is_as_good_as_proved(const Word* state) {
    return any_proved(state, [&](Word proved, std::size_t i) {
      return (proved & ~state[i] & masks_.pickups[i]) == 0 &&
             (proved & masks_.lives[i]) <= (state[i] & masks_.lives[i]);
    });
  }

  bool has_only_more_gems(const Word* state) {
    return any_proved(state, [&](Word proved, std::size_t i) {
      return ((proved ^ state[i]) & ~(state[i] & masks_.gems[i])) == 0;
    });
  }

  Space& space_;
  const Advantages& masks_;
  PackedState key_;
  BreadthFirstStates<Space> states_;
  StateRegistry groups_;
  Array<std::uint32_t> newest_of_group_;
  Array<Proved> proved_;
};

template <StateSpace Space>
struct DeadEndFinding {
  /// Empty if nothing gets stuck.
  std::optional<Route<Space>> route;
  /// Known if the search came to list every state.
  std::optional<std::uint64_t> stuck_states;
};

/// Listing and probing take turns. Both find the same dead end.
template <StateSpace Space, typename Search>
DeadEndFinding<Space> search_for_dead_end(Space& space, const Advantages& advantages,
                                          Search can_win_after) {
  Budget& budget = space.budget();
  DeadEndFinding<Space> found;
  Restarts listing(budget, budget.tuning().first_turn, 4);
  Restarts probing(budget, 2 * budget.tuning().first_turn, 4);
  const auto list = [&](std::int64_t work) {
    return listing.take_turn(work, [&] {
      const ReachableStates states(space);
      found = {states.dead_end(), states.stuck_count()};
    });
  };
  const auto probe = [&](std::int64_t work) {
    return probing.take_turn(2 * work,
                             [&] { found = {DeadEndProbe(space, advantages).run(can_win_after)}; });
  };
  if (!take_turns(budget, 1, list, probe)) throw LimitReached{Stop::Memory};
  return found;
}

}  // namespace tilesolve
