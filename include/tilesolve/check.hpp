// Regression tests for levels. A level's `expect` states facts such as its number of moves; `check`
// compares them with what the solver finds, and `update_expect` writes new ones into a level file.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/analysis.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

/// How a found value compares with the expected one. A level's match is the greatest of its
/// fields'.
enum class Match : std::uint8_t { Same, Unknown, Differs };

/// The result of a check that matches so.
constexpr std::string_view name_of(Match match) {
  if (match == Match::Unknown) return "unknown";
  return match == Match::Same ? "passed" : "failed";
}

struct FieldCheck {
  std::string field;
  /// Both are JSON text. `found` is "null" if a limit left it open, and empty if it does not apply.
  std::string expected;
  std::string found;
  Match match;
};

struct CheckedFields {
  Match match = Match::Same;
  /// A level with no `expect` is checked for `status = "solved"`.
  std::vector<FieldCheck> fields;
  /// The best solution beats the expected one, in the minimized total or else in moves.
  bool has_shortcut = false;
  /// The `expect` that would pass. There is none if a limit left some of it open, or if the level
  /// is unsolvable and does not expect that: a broken level must not be recorded as right.
  std::optional<std::vector<Expected>> passing;
  /// The level only had to be solvable, and is. Its best solution was not looked for.
  bool stopped_at_a_win = false;
};

template <typename Found>
struct BasicCheck : CheckedFields {
  /// If `stopped_at_a_win`, its status is solved, but it has no solution and no totals.
  Found outcome;
};

using Check = BasicCheck<Outcome>;

struct CheckOptions {
  /// Finds the best solution of a level with no `expect`, so that `Check::passing` has its totals.
  bool wants_totals = false;
};

/// Compares a level with its `expect`. One that expects nothing, or only `status = "solved"`, needs
/// only some win. Throws InputError for a total that `minimize` leaves open.
Check check(const NamedLevel& entry, const Limits& limits = {}, CheckOptions options = {});

/// Returns an `expect` that a program made, in the form that a file's is read into. Throws
/// InputError for a field or a value that a file could not have.
std::vector<Expected> normalize_expect(std::span<const Expected> expect);

/// New `expect` tables, by `NamedLevel::position`.
using ExpectUpdates = std::map<std::size_t, std::vector<Expected>>;

/// Returns the text of a level file with those tables, and all else as it was.
std::string update_expect(std::string_view text, const std::string& file,
                          const ExpectUpdates& updates);

}  // namespace tilesolve
