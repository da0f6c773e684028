// What a puzzle's code has said so far. Searches that take turns, and the parts of an analysis,
// meet the same states again and again; through this they ask the code once, and all see one game.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/puzzle/puzzle_space.hpp"
#include "search/state_registry.hpp"

namespace tilesolve {

/// A state takes its registry entry and 32 bytes more, and a move 16.
class PuzzleGraph {
 public:
  /// What has been proved of a state.
  enum class Fate : std::uint8_t { Open, CanWin, Stuck };
  struct Edge {
    StateId target;
    PuzzleSpace::Action action;
    std::int64_t cost;
  };

  explicit PuzzleGraph(PuzzleSpace& code);

  [[nodiscard]] PuzzleSpace& code() const { return code_; }
  /// State 0 is the start.
  [[nodiscard]] StateId size() const { return states_.size(); }
  const Word* operator[](StateId id) const { return states_[id]; }

  /// Valid until another state's are asked for. Counts a node.
  std::span<const Edge> edges_of(StateId id);
  /// For a state whose edges have been asked for, and one of their actions.
  [[nodiscard]] const Edge& edge_of(StateId id, PuzzleSpace::Action action) const;
  bool has_won(StateId id);
  Estimate lower_bound(StateId id);
  float estimate(StateId id);
  Fate& fate(StateId id) { return nodes_[id].fate; }

 private:
  static constexpr std::uint32_t unasked = ~std::uint32_t{0};

  struct Node {
    /// The move by which it was first met.
    StateId parent = 0;
    PuzzleSpace::Action action = 0;
    std::uint32_t first_edge = unasked;
    std::uint32_t edges = 0;
    Estimate lower_bound = impossible;
    float estimate = 0;
    bool has_estimate = false;
    std::optional<bool> has_won;
    Fate fate = Fate::Open;
  };

  void add_edges_of(StateId id);
  Route<PuzzleSpace> route_to(const Word* state);

  PuzzleSpace& code_;
  StateRegistry states_;
  Array<Node> nodes_;
  Array<Edge> edges_;
  PuzzleSpace::LocatorScope scope_;
};

/// The graph as a state space, from any of its states. A state here is one word: its number.
class GraphSpace {
 public:
  using Action = PuzzleSpace::Action;
  using Successor = PuzzleSpace::Successor;
  enum class Aim : std::uint8_t {
    /// From the start, with each win reported to the code.
    Win,
    /// The same, but the lower bound is not relied on.
    WinWithoutBound,
    /// Any state that is known to win will do, and one that is known to be stuck has no moves.
    LearnFate,
  };

  explicit GraphSpace(PuzzleGraph& graph, Aim aim = Aim::Win, StateId from = 0)
      : graph_(graph), aim_(aim), from_(from), expanded_(budget()) {}

  static StateId id_of(const Word* state) { return static_cast<StateId>(*state); }

  [[nodiscard]] Budget& budget() const { return graph_.code().budget(); }
  [[nodiscard]] PackedState start() const { return {from_}; }
  bool starts_won() { return is_aim(from_); }
  bool wins(const Successor& move) { return is_aim(id_of(move.state)); }
  std::span<const Successor> expand(const Word* state);
  Action action_between(const Word* state, const Word* next);
  [[nodiscard]] bool is_guided() const { return graph_.code().is_guided(); }
  [[nodiscard]] bool has_costs() const { return graph_.code().has_costs(); }

  static std::int64_t total_of(const Successor& move) { return move.cost; }
  Bound estimate(const Word* state) {
    return {1, aim_ == Aim::WinWithoutBound ? 0 : graph_.lower_bound(id_of(state))};
  }
  static Bound inspect(const Word* /*state*/, Estimate /*enough*/) { return {}; }
  void strengthen() {}
  Score guess(const Word* state, Strategy strategy, Score so_far, Bound bound, Score least);
  static std::int64_t take_reserves(const Word* /*state*/) { return 1; }
  void set_reserves(const Word* /*state*/, std::int64_t /*reserves*/) {}
  static std::optional<Score> cost_to_cover(std::int64_t /*one*/, std::int64_t /*other*/) {
    return Score{};
  }
  template <typename Visit>
  void for_each_edge(const Word* state, Visit visit) {
    for (const Successor& move : expand(state)) visit(move, Score{move.cost, 1});
  }
  static void add_edge_backwards(const Word* /*parent*/, Action last, Route<PuzzleSpace>& route) {
    route.push_back(last);
  }
  void report_win(const Route<PuzzleSpace>& route);
  /// For a search that found no win.
  void mark_all_stuck();

 private:
  bool is_aim(StateId id) {
    return (aim_ == Aim::LearnFate && graph_.fate(id) == PuzzleGraph::Fate::CanWin) ||
           graph_.has_won(id);
  }

  PuzzleGraph& graph_;
  Aim aim_;
  StateId from_;
  std::vector<Word> targets_;
  std::vector<Successor> successors_;
  /// Kept only to learn a fate.
  Array<StateId> expanded_;
};

static_assert(GuidedSpace<GraphSpace>);

}  // namespace tilesolve
