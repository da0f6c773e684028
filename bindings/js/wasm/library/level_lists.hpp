#pragma once

#include "play/values.hpp"

namespace tilesolve::js {

/// Reads a list of levels that each have their `map`.
std::vector<NamedLevel> levels_of(const Json& list);
/// Each level has its `map` in the place of its rows.
Json levels_json(std::span<const NamedLevel> entries);

}  // namespace tilesolve::js
