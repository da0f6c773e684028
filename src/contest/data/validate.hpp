#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "contest/problem.hpp"

namespace tilesolve::contest {

/// Holds an input to the contest's format and limits, byte for byte, and returns the number of its
/// data sets. Throws InputError for the first fault. `file` is for messages.
std::int64_t validate(const Problem& problem, std::string_view text, const std::string& file);

}  // namespace tilesolve::contest
