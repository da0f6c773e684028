#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "tilesolve/game.hpp"

namespace tilesolve {

using Seconds = std::chrono::duration<double>;

struct Progress {
  std::uint64_t nodes = 0;
  /// No solution is better than this, in the total that is minimized.
  std::int64_t lower_bound = 0;
  Seconds elapsed{};
};

struct Tuning;

/// What one search may spend.
struct Limits {
  std::optional<Seconds> time;
  std::uint64_t memory_bytes = std::uint64_t{2} << 30;
  /// Unlike time, a limit on nodes stops at the same point on every run.
  std::optional<std::uint64_t> nodes;
  /// Set it from any thread, or from a signal handler, to stop the search.
  const std::atomic<bool>* cancel = nullptr;
  /// Called about ten times a second, on the thread that searches.
  std::function<void(const Progress&)> on_progress;
  /// For the project's own tests and benchmarks.
  const Tuning* tuning = nullptr;
  /// A time limit that holds only once some win is known.
  std::optional<Seconds> patience;
};

/// A limit on memory that suits this machine, for each of this many searches at once: `Limits`'
/// own, or less if together they would take more than half of the machine's memory. 0 is one for
/// each core.
std::uint64_t default_memory(std::size_t searches);

enum class Status : std::uint8_t { Solved, Unsolvable, Unknown };

/// Why an outcome is unknown.
enum class Stop : std::uint8_t { Time, Memory, Nodes, Cancelled };

std::string_view name_of(Status status);
std::string_view name_of(Stop stop);

/// Moves that win, and their totals.
template <typename Route, typename Totals>
struct BasicSolution {
  Route moves;
  Totals cost;
};

/// "Solved" is best, and "unsolvable" is a proof. All else is unknown.
template <typename Route, typename Totals>
struct BasicOutcome {
  Status status = Status::Unknown;
  /// If solved: a best solution, the same on every run, and its totals.
  Route solution;
  Totals cost;
  /// If unknown: the limit that was reached, and what no solution can beat.
  Stop stop = Stop::Time;
  std::int64_t lower_bound = 0;
  /// How much was searched. It changes only when the search does.
  std::uint64_t nodes = 0;
  /// If unknown: the best win that turned up, if any did. The level is then solvable.
  std::optional<BasicSolution<Route, Totals>> best_found;

  /// The solution, or else the best win that was found. It is empty if there is neither.
  [[nodiscard]] const Route& known_win() const { return best_found ? best_found->moves : solution; }
  [[nodiscard]] std::optional<typename Route::value_type> next_move() const {
    return known_win().empty() ? std::nullopt : std::optional(known_win().front());
  }
  [[nodiscard]] bool is_best() const { return status == Status::Solved; }
};

using Solution = BasicSolution<Moves, Cost>;
using Outcome = BasicOutcome<Moves, Cost>;

/// A question about a level, from any moment of a game.
struct Query {
  State from;
  /// How many more moves may be made.
  std::optional<std::int64_t> max_moves;
  Objective minimize = Objective::Moves;
};

/// The question that the level's own rules ask: from the start, within their limit.
Query query_of(const Level& level);
/// The same after `played`, which use up moves. Throws InputError if they cannot all be played.
Query query_after(const Level& level, const Moves& played);
/// The same for a game that is not lost.
Query query_of(const Game& game);

Outcome solve(const Game& game, const Limits& limits = {});
Outcome solve(const Level& level, const Limits& limits = {});
Outcome solve(const Level& level, const Query& query, const Limits& limits = {});

/// Solves the levels side by side, each within the limits. 0 threads is one for each core.
std::vector<Outcome> solve_all(std::span<const Level* const> levels, const Limits& limits = {},
                               unsigned threads = 0);

/// Whether there is any solution, which can be far quicker to learn than the best one.
/// The outcome's `solution` is one, and need not be best.
Outcome decide(const Game& game, const Limits& limits = {});
Outcome decide(const Level& level, const Limits& limits = {});
Outcome decide(const Level& level, const Query& query, const Limits& limits = {});
/// The same with no `solution`, which on a huge board is quicker again.
Outcome solvability(const Level& level, const Limits& limits = {});

}  // namespace tilesolve
