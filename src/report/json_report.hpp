#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "support/json.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/check.hpp"
#include "tilesolve/suggest.hpp"

namespace tilesolve {

/// Writes a cell as [row, column], counted from 1.
Json cell_json(const Board& board, Cell cell);

/// All that the reports of searches need to know of a game, which need not have a board.
struct Wording {
  std::function<std::string(const Moves&)> write_moves;
  bool has_pushes = false;
};

Json report_json(std::string_view name, const Wording& wording, const Outcome& outcome);
/// Adds the fields that any game has: its best solutions, dead ends and counts of states.
void add_play_fields(Json& report, const Wording& wording, const Analysis& analysis);
/// Names the limit for each field that one left open.
void add_reasons(Json& report, const PartStops& stops);
/// Adds a check's fields to the report of its outcome.
void add_check(Json& report, const Check& check, std::string_view result);
Json expect_json(std::span<const Expected> expect);

Json cost_json(const Level& level, const Cost& cost);
Json report_json(std::string_view name, const Level& level, const Outcome& outcome);
/// Writes an analysis. A field that does not apply is left out, and one that is not known is null,
/// with its limit in `reasons`.
Json report_json(std::string_view name, const Level& level, const Analysis& analysis);
Json suggestions_json(const Level& level, const Suggestions& suggestions);

}  // namespace tilesolve
