// Compares a report with an `expect`. It knows the game only by the report and a referee, so the
// game need not have a board.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/expect.hpp"
#include "support/json.hpp"
#include "tilesolve/check.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {

/// Judges moves that are expected and differ from those in the report, since they may be as good.
class Referee {
 public:
  virtual ~Referee() = default;

  /// The field of the total that is minimized.
  [[nodiscard]] virtual std::string minimized() const = 0;
  /// Writes the moves as reports do. Throws InputError if the text is no moves.
  [[nodiscard]] virtual std::string respell(const std::string& moves) const = 0;
  [[nodiscard]] virtual std::size_t count(const std::string& moves) const = 0;
  /// Returns the totals as a report has them, or null unless the moves win.
  [[nodiscard]] virtual Json totals_of_win(const std::string& moves) const = 0;
  /// Returns nothing if a limit was reached first.
  [[nodiscard]] virtual std::optional<bool> get_stuck(const std::string& moves) const = 0;
};

/// What a game that expects nothing is checked for.
Expected expect_solved();

bool needs_only_a_win(std::span<const Expected> expect, CheckOptions options);

CheckedFields compare(std::span<const Expected> expect, const Json& report, const Referee& referee);

/// Searches a level or a puzzle as far as `expect` needs. `judge(analysis)` calls `compare`.
template <typename Game, typename Judge>
auto check_game(const Game& game, std::span<const Expected> expect, const Limits& limits,
                CheckOptions options, Judge judge) -> BasicCheck<decltype(solve(game))> {
  if (!needs_only_a_win(expect, options)) {
    const auto analysis = analyze(game, limits, parts_for(expect));
    return {judge(analysis), analysis.outcome};
  }
  // A short search for the best comes first, so that an easy game's report has its totals.
  constexpr std::uint64_t nodes_for_a_glance = 2000;
  constexpr double share_for_a_glance = 0.1;
  const TimeShare time(limits);
  Limits glance = time.take(share_for_a_glance);
  glance.nodes = std::min(limits.nodes.value_or(nodes_for_a_glance), nodes_for_a_glance);
  decltype(analyze(game)) analysis{solve(game, glance)};
  auto& outcome = analysis.outcome;
  if (outcome.status != Status::Unknown) return {judge(analysis), outcome};

  if (!outcome.best_found) {
    const auto decided = [&] {
      if constexpr (requires { solvability(game); }) {
        return solvability(game, time.take());
      } else {
        return decide(game, time.take());
      }
    }();
    outcome.status = decided.status;
    outcome.stop = decided.stop;
    if (decided.status != Status::Solved) return {judge(analysis), outcome};
  }
  const Expected solved = expect_solved();
  return {{.fields = {{solved.field, solved.value, solved.value, Match::Same}},
           .passing = std::vector{solved},
           .stopped_at_a_win = true},
          {.status = Status::Solved}};
}

}  // namespace tilesolve
