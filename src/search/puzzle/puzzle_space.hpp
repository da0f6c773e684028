// A puzzle's own code as a state space. All calls of that code go through here, and so do the
// checks that keep its mistakes from becoming a wrong proof.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "search/array.hpp"
#include "search/state_space.hpp"
#include "tilesolve/puzzle.hpp"

namespace tilesolve {

class PuzzleSpace {
 public:
  /// The number of a move's name.
  using Action = std::uint32_t;
  using Successor = MoveList::Entry;
  /// Gives a route to a state that a search has met, for the message of an error.
  using Locator = std::function<Route<PuzzleSpace>(const Word* state)>;

  /// While one exists, errors are located by its function.
  class LocatorScope {
   public:
    LocatorScope(PuzzleSpace& space, Locator locator)
        : space_(space), outer_(std::exchange(space.locator_, std::move(locator))) {}
    LocatorScope(const LocatorScope&) = delete;
    ~LocatorScope() { space_.locator_ = std::move(outer_); }

   private:
    PuzzleSpace& space_;
    Locator outer_;
  };

  PuzzleSpace(const Puzzle& puzzle, Budget& budget);

  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] PackedState start() const { return start_; }
  bool starts_won() { return is_won(start_.data()); }
  bool wins(const Successor& move) { return is_won(move.state); }
  std::span<const Successor> expand(const Word* state);
  Action action_between(const Word* state, const Word* next);

  bool is_won(const Word* state) {
    return call(state, [&] { return code_->is_won(state); });
  }
  /// In whole costs. What is out of range is cut down, so that no state is ever taken for lost.
  Estimate lower_bound(const Word* state);
  /// The lower bound stands in for an estimate that the puzzle lacks.
  double estimate(const Word* state);
  std::string describe(const Word* state) {
    return call(state, [&] { return code_->describe(state); });
  }
  /// Whether the puzzle has a lower bound or an estimate.
  [[nodiscard]] bool is_guided() const { return is_guided_; }
  /// Whether some move so far has cost other than 1.
  [[nodiscard]] bool has_costs() const { return has_costs_; }

  /// Asks again about a sample of the states that were expanded since the last time. No answer may
  /// be given without it.
  void audit();

  /// Replays a win, holds the lower bound to it, and keeps it if it is the best so far. `cost`
  /// is what the search took it to be, if that counts costs.
  void report_win(const Route<PuzzleSpace>& route, std::optional<std::int64_t> cost = {});
  [[nodiscard]] const std::optional<PuzzleSolution>& best_win() const { return best_win_; }
  /// Plays the moves from the start, and reports them if they win.
  PuzzleReplay replay(const MoveNames& moves);

  [[nodiscard]] const std::string& name_of(Action action) const { return moves_.name_of(action); }
  [[nodiscard]] MoveNames names_of(const Route<PuzzleSpace>& route) const;
  Route<PuzzleSpace> route_of(const MoveNames& names);

 private:
  using Clock = std::chrono::steady_clock;

  /// Gives a PuzzleError from the code its place.
  template <typename Call>
  std::invoke_result_t<Call> call(const Word* state, Call call) {
    try {
      return call();
    } catch (const PuzzleError& error) {
      blame(state, error.cause());
    }
  }
  [[noreturn]] void blame(const Word* state, const std::string& cause);
  [[noreturn]] void blame_second_time(const Word* state);
  std::span<const Successor> ask(const Word* state);
  void note_cost(const Word* state, const Successor& move);
  std::optional<double> number_from(std::optional<double> (PuzzleCode::*function)(const Word*),
                                    const char* name, const Word* state);
  void look_at_limits();
  [[nodiscard]] Word fingerprint_of(std::span<const Successor> moves) const;
  /// Calls `visit(state, cost so far)` before each move, and leaves the last state in `state`.
  template <typename Visit>
  PuzzleReplay play(const Route<PuzzleSpace>& route, PackedState& state, Visit visit);

  Budget& budget_;
  std::unique_ptr<PuzzleCode> code_;
  /// The moves that lead to `start_`.
  MoveNames played_;
  PackedState start_;
  MoveList moves_;
  Locator locator_;
  bool is_guided_ = false;
  bool has_costs_ = false;
  std::optional<PuzzleSolution> best_win_;

  /// By name, the latest call of the code that gave it.
  std::vector<std::uint64_t> last_given_;
  std::uint64_t calls_ = 0;
  std::uint64_t expansions_ = 0;
  /// States for `audit`, each followed by the fingerprint of its moves.
  Array<Word> samples_;

  std::uint64_t next_look_ = 0;
  std::uint64_t calls_between_looks_ = 1;
  Clock::time_point last_look_;
};

static_assert(StateSpace<PuzzleSpace>);

}  // namespace tilesolve
