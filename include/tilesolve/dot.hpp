#pragma once

#include <string>

#include "tilesolve/puzzle_analysis.hpp"

namespace tilesolve {

/// A picture for Graphviz, with the best routes bold and green, and the stuck states red.
std::string to_dot(const StateGraph& graph);

}  // namespace tilesolve
