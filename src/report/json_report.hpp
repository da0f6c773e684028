#pragma once

#include <string_view>

#include "support/json.hpp"
#include "tilesolve/analysis.hpp"
#include "tilesolve/check.hpp"
#include "tilesolve/suggest.hpp"

namespace tilesolve {

/// Writes a cell as [row, column], counted from 1.
Json cell_json(const Board& board, Cell cell);

Json cost_json(const Level& level, const Cost& cost);
Json report_json(std::string_view name, const Level& level, const Outcome& outcome);
/// Writes an analysis. A field that does not apply is left out, and one that is not known is null,
/// with its limit in `reasons`.
Json report_json(std::string_view name, const Level& level, const Analysis& analysis);
Json suggestions_json(const Level& level, const Suggestions& suggestions);

}  // namespace tilesolve
