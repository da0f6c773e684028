// The parts of a problem as C++ source, in the terms of standalone/.
#pragma once

#include <string>
#include <string_view>

#include "contest/problem.hpp"

namespace tilesolve::contest {

/// Writes a string literal that holds exactly this text.
std::string cpp_string(std::string_view text);
/// Writes an expression that reads the sum's names from the vector `n`.
std::string cpp_sum(const Sum& sum);

/// Writes `read_input`, which reads and checks a whole input, and hands on each data set or query.
std::string cpp_reader(const Problem& problem);
/// Writes `make_level`, which makes the level of a data set.
std::string cpp_level_maker(const Problem& problem);

}  // namespace tilesolve::contest
