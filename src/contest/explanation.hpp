#pragma once

#include <string>

#include "contest/problem.hpp"
#include "report/board_text.hpp"

namespace tilesolve::contest {

/// Explains an answer in the problem's own words and figures. The first line reads on from "the
/// board is", and the rest draw the route or say why there is none. A route of more than
/// `most_listed` is only drawn.
std::string explain_answer(const Problem& problem, const Instance& instance, const Outcome& outcome,
                           Style style, std::size_t most_listed = SIZE_MAX);

}  // namespace tilesolve::contest
