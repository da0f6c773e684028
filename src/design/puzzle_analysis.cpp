// The passes that analyse a level, on the graph of a puzzle.
#include "tilesolve/puzzle_analysis.hpp"

#include <array>
#include <set>

#include <fmt/format.h>

#include "design/dead_end_search.hpp"
#include "design/part_schedule.hpp"
#include "design/solution_graph.hpp"
#include "search/puzzle/puzzle_search.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

using PuzzleSolutions = SolutionGraph<GraphSpace>;

/// If the lower bound hid a better win, finding that one shows where, as an error.
bool search_without_bound(PuzzleGraph& graph) {
  GraphSpace space(graph, GraphSpace::Aim::WinWithoutBound);
  return search(space, Want::Best);
}

class PuzzleAnalyst {
 public:
  PuzzleAnalyst(PuzzleSpace& code, PuzzleAnalysis& analysis)
      : code_(code), graph_(code), space_(graph_), analysis_(analysis) {}

  void run(PartSchedule& schedule) {
    analysis_.outcome = solve(graph_);
    // The graph keeps what a part has learnt, so a second try gets further.
    std::array<PartSchedule::Part, 4> parts{
        {{&Parts::solutions, &PartStops::solutions, [&] { add_solutions(); }, true},
         {&Parts::dead_ends, &PartStops::dead_ends, [&] { add_dead_ends(); }, true},
         {&Parts::challenge, &PartStops::challenge, [&] { add_fatal_moves(); }, true},
         {&Parts::census, &PartStops::census, [&] { add_census(); }, true}}};
    schedule.run(parts, analysis_);
  }

 private:
  [[nodiscard]] bool is_solved() const { return PartSchedule::is_solved(analysis_.outcome); }

  template <typename Part>
  void publish(std::optional<Part>& part, Part found) {
    code_.audit();
    part = std::move(found);
  }

  void add_solutions() {
    PuzzleAnalysis::BestSolutions found;
    if (is_solved()) found = {"1", {{}}};
    if (analysis_.outcome.cost.moves > 0) found = count_best_solutions(analysis_.outcome.cost);
    publish(analysis_.solutions, std::move(found));
  }

  PuzzleAnalysis::BestSolutions count_best_solutions(PuzzleCost best) {
    const Score score{best.cost, best.moves};
    const PuzzleSolutions solutions(space_, score);
    if (solutions.least() < score) {
      until_limit([&] { search_without_bound(graph_); });
      throw PuzzleError("the lower bound is too high for some state, and hid a better win");
    }
    PuzzleAnalysis::BestSolutions found{solutions.count()};
    for (int number = 0; number < solutions.listed(); ++number) {
      Route<GraphSpace> route;
      solutions.follow(
          number, [](auto) { return 0; }, [&](auto action) { route.push_back(action); });
      space_.report_win(route);
      found.first.push_back(code_.names_of(route));
    }
    return found;
  }

  void publish_dead_end(const std::optional<Route<GraphSpace>>& route) {
    publish(analysis_.dead_ends, {route.has_value(), route ? code_.names_of(*route) : MoveNames()});
  }

  void add_dead_ends() {
    const auto can_win_after = [&](const Route<GraphSpace>& route) {
      StateId at = 0;
      for (const auto action : route) at = graph_.edge_of(at, action).target;
      return can_win(graph_, at);
    };
    publish_dead_end(search_for_dead_end(space_, Advantages(1), can_win_after).route);
  }

  void add_fatal_moves() {
    std::vector<FatalMove> found;
    const bool may_get_stuck = !analysis_.dead_ends || analysis_.dead_ends->can_get_stuck;
    StateId at = 0;
    for (std::size_t made = 0;
         is_solved() && may_get_stuck && made < analysis_.outcome.solution.size(); ++made) {
      const auto edges = graph_.edges_of(at);
      for (const PuzzleGraph::Edge edge : std::vector(edges.begin(), edges.end())) {
        const std::string& name = code_.name_of(edge.action);
        if (name == analysis_.outcome.solution[made]) {
          at = edge.target;
        } else if (!can_win(graph_, edge.target)) {
          found.push_back({made, name});
        }
      }
    }
    publish(analysis_.fatal_moves, std::move(found));
  }

  void add_census() {
    const ReachableStates states(space_);
    publish(analysis_.census, {states.count(), states.stuck_count()});
    if (analysis_.stops.dead_ends)
      analysis_.stops.dead_ends = until_limit([&] { publish_dead_end(states.dead_end()); });
    // Every state is known by now, so a win that the lower bound hid costs little to find.
    if (code_.is_guided()) until_limit([&] { search_without_bound(graph_); });
  }

  PuzzleSpace& code_;
  PuzzleGraph graph_;
  GraphSpace space_;
  PuzzleAnalysis& analysis_;
};

/// Numbers the states nearest first, as the graph meets them.
StateGraph list_states(PuzzleGraph& graph) {
  StateGraph picture;
  for (StateId id = 0; id < graph.size(); ++id) {
    picture.states.push_back({graph.code().describe(graph[id]), graph.has_won(id)});
    if (graph.has_won(id)) continue;
    for (const auto& [target, action, cost] : graph.edges_of(id))
      picture.moves.push_back({id, target, graph.code().name_of(action), cost});
    if (graph.size() > maximum::picture_states || picture.moves.size() > maximum::picture_moves) {
      throw InputError(
          fmt::format("a picture has at most {} states and {} moves, and the puzzle has more",
                      maximum::picture_states, maximum::picture_moves));
    }
  }
  return picture;
}

void mark_best_moves(PuzzleGraph& graph, StateGraph& picture) {
  // Every state is known by now, so the lower bound need not be trusted.
  GraphSpace space(graph, GraphSpace::Aim::WinWithoutBound);
  if (space.starts_won() || !search_without_bound(graph)) return;
  const PuzzleCost best = graph.code().best_win().value().cost;
  std::set<std::pair<std::size_t, std::string>> made;
  PuzzleSolutions(space, {best.cost, best.moves})
      .for_each_move([&](const Word* state, auto action) {
        made.emplace(GraphSpace::id_of(state), graph.code().name_of(action));
      });
  for (StateGraph::Edge& move : picture.moves) move.is_best = made.contains({move.from, move.name});
}

}  // namespace

PuzzleAnalysis analyze(const Puzzle& puzzle, const Limits& limits, Parts parts) {
  PartSchedule schedule(limits, {.solutions = parts.solutions,
                                 .dead_ends = parts.dead_ends,
                                 .census = parts.census,
                                 .challenge = parts.challenge});
  PuzzleSpace code(puzzle, schedule.budget());
  PuzzleAnalysis analysis;
  // Only a limit that leaves no room for the start ends up here.
  if (const auto stop = until_limit([&] { PuzzleAnalyst(code, analysis).run(schedule); })) {
    analysis.stop = analysis.outcome.stop = *stop;
    analysis.stops = {.solutions = stop, .dead_ends = stop, .census = stop, .challenge = stop};
  }
  return analysis;
}

std::optional<StateGraph> graph_of(const Puzzle& puzzle, const Limits& limits) {
  std::optional<StateGraph> finished;
  run_within(limits, [&](Budget& budget) {
    PuzzleSpace code(puzzle, budget);
    PuzzleGraph graph(code);
    StateGraph picture = list_states(graph);
    GraphSpace space(graph);
    const ReachableStates states(space);
    for (Word id = 0; id < graph.size(); ++id) picture.states[id].is_stuck = states.is_stuck(&id);
    mark_best_moves(graph, picture);
    code.audit();
    finished = std::move(picture);
  });
  return finished;
}

}  // namespace tilesolve
