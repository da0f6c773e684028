// `verify`, `check` and the JSON reports, for a puzzle in the user's own code. They are a level's,
// with `cost` in place of the totals that need a board.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tilesolve/check.hpp"
#include "tilesolve/jobs.hpp"
#include "tilesolve/puzzle_analysis.hpp"

namespace tilesolve {

struct NamedPuzzle {
  std::string name;
  Puzzle puzzle;
  /// Each value is JSON text: `{{"moves", "12"}, {"can_get_stuck", "false"}}`.
  std::vector<Expected> expect;
};

using PuzzleVerification = BasicVerification<PuzzleReplay, PuzzleOutcome>;
using PuzzleCheck = BasicCheck<PuzzleOutcome>;

PuzzleVerification verify(const Puzzle& puzzle, const MoveNames& moves, const Limits& limits = {});
/// Throws InputError for a field that a puzzle's report does not have.
PuzzleCheck check(const NamedPuzzle& entry, const Limits& limits = {}, CheckOptions options = {});

std::string to_json(std::string_view name, const PuzzleOutcome& outcome);
std::string to_json(std::string_view name, const PuzzleAnalysis& analysis);
std::string to_json(std::string_view name, const PuzzleVerification& verification);
std::string to_json(std::string_view name, const PuzzleCheck& check);

}  // namespace tilesolve
