// What `analyze` tells of a puzzle in the user's own code. The fields are those of a level's.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tilesolve/analysis.hpp"
#include "tilesolve/puzzle.hpp"

namespace tilesolve {

/// A move off the best solution that leaves no way to win.
struct FatalMove {
  /// How many moves of `PuzzleAnalysis::outcome.solution` come before it.
  std::size_t after = 0;
  std::string move;

  bool operator==(const FatalMove&) const = default;
};

/// A part is empty if it was not asked for, or if a limit cut it short.
struct PuzzleAnalysis {
  struct BestSolutions {
    /// How many distinct lists of names are best, in decimal.
    std::string count = "0";
    /// The first few, in the order in which the puzzle gives its moves.
    std::vector<MoveNames> first;
  };
  struct DeadEnds {
    bool can_get_stuck = false;
    /// If so, a shortest way.
    MoveNames stuck_after;
  };
  struct StateCensus {
    std::uint64_t reachable = 0;
    std::uint64_t stuck = 0;
  };

  PuzzleOutcome outcome;
  std::optional<BestSolutions> solutions;
  std::optional<DeadEnds> dead_ends;
  std::optional<StateCensus> census;
  /// It is the part `challenge`.
  std::optional<std::vector<FatalMove>> fatal_moves;
  /// The limit that cut the first open part short, and the limit for each.
  std::optional<Stop> stop;
  PartStops stops;

  [[nodiscard]] bool is_settled() const {
    return outcome.status != Status::Unknown && solutions && dead_ends;
  }
};

/// The parts that need a board are left out. All parts share one record of the states and moves, so
/// the puzzle's code is asked about each state once, but for spot checks.
PuzzleAnalysis analyze(const Puzzle& puzzle, const Limits& limits = {},
                       Parts parts = Parts::report());

/// Every state and move of a small puzzle. State 0 is the start.
struct StateGraph {
  struct Node {
    std::string label;
    bool has_won = false;
    bool is_stuck = false;
  };
  struct Edge {
    std::size_t from;
    std::size_t to;
    std::string name;
    std::int64_t cost;
    /// Whether some best solution makes it.
    bool is_best = false;
  };

  std::vector<Node> states;
  std::vector<Edge> moves;
};

/// Returns nothing if a limit comes first. Throws InputError past `maximum::picture_states` or
/// `maximum::picture_moves`.
std::optional<StateGraph> graph_of(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace tilesolve
