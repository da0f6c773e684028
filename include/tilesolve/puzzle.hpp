// A puzzle whose moves are played by the user's own code. It is solved by the searches that solve
// levels, within the same limits. A mistake in that code throws PuzzleError, and an exception of
// its own passes through.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tilesolve/puzzle_code.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve {

/// The least `cost` is best, and ties go to fewer moves. A move that gives no cost has 1.
struct PuzzleCost {
  std::int64_t moves = 0;
  std::int64_t cost = 0;

  bool operator==(const PuzzleCost&) const = default;
};

using PuzzleSolution = BasicSolution<MoveNames, PuzzleCost>;
using PuzzleOutcome = BasicOutcome<MoveNames, PuzzleCost>;

/// The names with spaces between them, and back.
std::string to_string(const MoveNames& moves);
MoveNames read_move_names(std::string_view text);

/// An empty store for `Game::plans` or `Puzzle::plans`. Threads may share one.
std::shared_ptr<Plans> make_plans();

/// Each job gets code of its own, from a copy of the rules, so threads may share a puzzle.
class Puzzle {
 public:
  using Source = std::function<std::unique_ptr<PuzzleCode>()>;

  template <typename Rules>
    requires(!std::same_as<Rules, Puzzle> && PuzzleRules<Rules>)
  Puzzle(Rules rules)
      : source_([rules = std::move(rules)] {
          return std::make_unique<detail::CodeOf<Rules>>(rules);
        }) {}
  explicit Puzzle(Source source) : source_(std::move(source)) {}

  /// The puzzle that starts where these moves lead. A job on it throws InputError if they cannot
  /// all be played.
  [[nodiscard]] Puzzle after(const MoveNames& moves) const;

  [[nodiscard]] std::unique_ptr<PuzzleCode> open() const { return source_(); }
  [[nodiscard]] const MoveNames& played() const { return played_; }

  /// What `hint` has found. Copies of the puzzle share it.
  std::shared_ptr<Plans> plans = make_plans();

 private:
  Source source_;
  MoveNames played_;
};

PuzzleOutcome solve(const Puzzle& puzzle, const Limits& limits = {});
/// Whether there is any solution. The outcome's `solution` is one, and need not be best.
PuzzleOutcome decide(const Puzzle& puzzle, const Limits& limits = {});

struct PuzzleReplay {
  /// A move that loses is one that the puzzle does not list, and so `NoMove`.
  Verdict verdict = Verdict::Unfinished;
  /// Of the moves that were played.
  PuzzleCost cost;

  /// The move that is at fault, from 1, if one is.
  [[nodiscard]] std::optional<std::size_t> failed_move() const {
    if (verdict == Verdict::Wins || verdict == Verdict::Unfinished) return std::nullopt;
    return cost.moves + 1;
  }
};

PuzzleReplay replay(const Puzzle& puzzle, const MoveNames& moves);

}  // namespace tilesolve
