// Compares a report with an `expect`. It knows the game only by the report and a referee, so the
// game need not have a board.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/json.hpp"
#include "tilesolve/check.hpp"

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

/// Fills in all of a check but its `outcome`.
Check compare(std::span<const Expected> expect, const Json& report, const Referee& referee);

}  // namespace tilesolve
