// What the searches, the counts and the dead ends know of a game. They are templates over these two
// concepts, so the tile game pays nothing for being one game among others.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "search/budget.hpp"
#include "search/estimate.hpp"

namespace tilesolve {

/// A state is a fixed number of words, and equal states have equal words.
using Word = std::uint64_t;
/// A state that is kept outside a registry.
using PackedState = std::vector<Word>;

/// States are mostly one or two words, for which a call to `memcpy` would cost more than the copy.
inline void copy_words(const Word* from, std::size_t count, Word* to) {
  *to = *from;
  if (count > 1) std::copy(from + 1, from + count, to + 1);
}

/// What a win costs, or a bound on that: the total that is minimized, and then the moves.
struct Score {
  std::int64_t total = 0;
  std::int64_t moves = 0;

  auto operator<=>(const Score&) const = default;
};

inline constexpr Score no_win{std::numeric_limits<std::int64_t>::max(), 0};

/// Lower bounds on the moves that a win still takes, and on the total.
struct Bound {
  Estimate moves = 0;
  Estimate total = 0;

  [[nodiscard]] bool is_lost() const { return moves == impossible; }
};

/// How a best-first search orders its nodes.
struct Strategy {
  /// How much the bound counts beside the cost so far, in eighths. Only 0 is A*, and exact.
  int weight = 0;
  /// Prefers above all the states that seem nearest to a win.
  bool is_greedy = false;
};

template <typename Space>
using Route = std::vector<typename Space::Action>;

/// A start, successors and a win test.
template <typename Space>
concept StateSpace = requires(Space space, const Word* state, typename Space::Successor move) {
  { space.budget() } -> std::same_as<Budget&>;
  { space.start() } -> std::same_as<PackedState>;
  { space.starts_won() } -> std::same_as<bool>;
  // The moves that do not lose, from a state that has not won. They are valid until the space is
  // next used. It counts a node.
  { space.expand(state) } -> std::same_as<std::span<const typename Space::Successor>>;
  { move.state } -> std::convertible_to<const Word*>;
  { move.action } -> std::convertible_to<typename Space::Action>;
  { space.wins(move) } -> std::same_as<bool>;
  // The first move from the one state to the other. With it, a search need store only parents.
  { space.action_between(state, state) } -> std::same_as<typename Space::Action>;
};

/// A state space with costs, and with a bound if it has one.
template <typename Space>
concept GuidedSpace =
    StateSpace<Space> && requires(Space space, Word* state, typename Space::Successor move,
                                  Route<Space> route, Score score) {
      { space.total_of(move) } -> std::same_as<std::int64_t>;
      // For each state that is generated.
      { space.estimate(state) } -> std::same_as<Bound>;
      // A slower and better bound, for a state that is about to be expanded. It may turn the state
      // into one with the same wins. Effort ends once the bound on moves is as high as given.
      { space.inspect(state, Estimate()) } -> std::same_as<Bound>;
      // Lets the bounds build larger tables, if the search so far has paid for them.
      space.strengthen();
      // The priority of a state in a search that is not exact, from its cost, bound and least win.
      { space.guess(state, Strategy(), score, Bound(), score) } -> std::same_as<Score>;
      // *Reserves* are the parts of a state of which more is never worse, such as lives. The first
      // takes them out of the state, as one number that is never 0. The last tells what it costs to
      // make one such number as good as another, if that can be done.
      { space.take_reserves(state) } -> std::same_as<std::int64_t>;
      space.set_reserves(state, 1);
      { space.cost_to_cover(1, 1) } -> std::same_as<std::optional<Score>>;
      // Like `expand`, but an edge may stand for several moves, which the second call adds.
      space.for_each_edge(state, [](const Space::Successor&, Score /*cost*/) {});
      space.add_edge_backwards(state, move.action, route);
      // Keeps a win that is better than any before it, in case a limit ends the search.
      space.report_win(route);
    };

}  // namespace tilesolve
