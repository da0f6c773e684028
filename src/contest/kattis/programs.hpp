// Writes C++ programs that need no tilesolve, for a judge that has none. Each is the files of
// standalone/ that it needs, then the problem as functions, and then its `main`.
#pragma once

#include <string>

#include "contest/problem.hpp"

namespace tilesolve::contest {

std::string write_input_validator(const Problem& problem);
/// These two need a problem with rules.
std::string write_solution(const Problem& problem);
std::string write_output_validator(const Problem& problem);

}  // namespace tilesolve::contest
