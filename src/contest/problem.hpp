#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "contest/board_reader.hpp"
#include "contest/problems/format.hpp"
#include "tilesolve/solve.hpp"

namespace tilesolve::contest {

/// How data sets make up an input.
enum class Framing : std::uint8_t {
  Single,
  /// Their number comes first.
  Counted,
  /// Until `read` finds the closing mark, or the input ends.
  Closed,
};

/// A contest problem is a way to read a level and a way to print its outcome. It has no search.
struct Problem {
  /// The first is the usual one.
  std::vector<std::string_view> names;
  std::string_view title;
  Framing framing;
  /// False if the answer says only whether there is a solution.
  bool needs_best;
  /// One data set, or nothing for the closing mark.
  std::optional<Level> (*read)(BoardReader&);
  /// The answer, with no line end. The outcome is never unknown.
  std::string (*answer)(const Outcome&);
  Format format;
};

std::span<const Problem> all_problems();
/// By any of its names, in any letter case. Throws InputError.
const Problem& find_problem(std::string_view name);

}  // namespace tilesolve::contest
