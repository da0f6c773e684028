// Reads the [input] table, in steps: the rules need the layout's names, and the cells need the
// rules.
#pragma once

#include "contest/problem.hpp"
#include "formats/toml_values.hpp"

namespace tilesolve::contest {

/// Reads the framing, the layout and the size.
InputFormat read_layout(const TomlField& input);

/// Reads the limits of the layout's numbers, and of the data sets.
void read_limits(const TomlField& input, InputFormat& format);

/// Reads what the table says about cells, once the problem has its layout and its rules. A problem
/// with no rules gets a plain tile for each symbol.
void read_cells(const toml::table& document, Problem& problem);

/// Refuses a sum that uses a name of a list, unless the list is `own`.
void refuse_list_names(const TomlField& field, const Sum& sum, const InputFormat& format,
                       const List* own = nullptr);

}  // namespace tilesolve::contest
