// One moment of a level or of a puzzle. Hints, values and marks know a game only through these two.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/state_space.hpp"
#include "tilesolve/hints.hpp"

namespace tilesolve {

class LevelMoment {
 public:
  using Found = Outcome;
  using Route = Moves;

  explicit LevelMoment(Game game) : game_(std::move(game)) {}
  explicit LevelMoment(const Level& level) : game_(level, Keep::LastMove) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Score score_of(const Cost& cost) const {
    return {cost[game_.level().rules().minimize], cost.moves};
  }
  /// The moves that would count.
  [[nodiscard]] Moves moves() const;
  /// Plays as many of the moves as count, and returns their totals.
  Cost play(std::span<const Move> moves);
  /// If play along the route from `earlier` comes to this moment, the rest of it.
  [[nodiscard]] std::optional<Solution> rest_of(const LevelMoment& earlier,
                                                const Solution& win) const;
  /// About how much memory it holds, in cells and moves.
  [[nodiscard]] std::size_t weight() const {
    return game_.level().board().size() + game_.moves().size();
  }

  [[nodiscard]] Outcome solve(const Limits& limits) const {
    return tilesolve::solve(game_, limits);
  }
  [[nodiscard]] Outcome decide(const Limits& limits) const {
    return tilesolve::decide(game_, limits);
  }
  /// Like `solve`, where no win beats `least`. It may call a game unsolvable that has only worse
  /// wins.
  [[nodiscard]] Outcome match(Score least, const Limits& limits) const;

 private:
  Game game_;
};

class PuzzleMoment {
 public:
  using Found = PuzzleOutcome;
  using Route = MoveNames;

  explicit PuzzleMoment(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

  [[nodiscard]] static Score score_of(PuzzleCost cost) { return {cost.cost, cost.moves}; }
  [[nodiscard]] MoveNames moves() const;
  PuzzleCost play(std::span<const std::string> moves);
  [[nodiscard]] std::optional<PuzzleSolution> rest_of(const MoveNames& earlier,
                                                      const PuzzleSolution& win) const;

  [[nodiscard]] PuzzleOutcome solve(const Limits& limits) const {
    return tilesolve::solve(puzzle_, limits);
  }
  [[nodiscard]] PuzzleOutcome decide(const Limits& limits) const {
    return tilesolve::decide(puzzle_, limits);
  }
  [[nodiscard]] PuzzleOutcome match(Score /*least*/, const Limits& limits) const {
    return solve(limits);
  }

 private:
  Puzzle puzzle_;
};

}  // namespace tilesolve
