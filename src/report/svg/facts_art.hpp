// What `render --analysis` writes on the cells.
#pragma once

#include <string>
#include <vector>

#include "report/svg/shapes.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve::svg {

/// Among crates the hero can be stuck on almost any cell, so there it marks what loses a crate.
std::string draw_facts(const Level& level, const Analysis& analysis);
Legend legend_of_facts(const Level& level, const Analysis& analysis);

}  // namespace tilesolve::svg
