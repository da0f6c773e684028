#pragma once

#include "contest/problem.hpp"
#include "formats/toml_values.hpp"

namespace tilesolve::contest {

/// Reads the [output] table, once the problem has its rules and its input.
void read_output(const TomlField& output, Problem& problem);

}  // namespace tilesolve::contest
