#pragma once

#include <span>
#include <string>

#include "tilesolve/generate.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

/// The board as a plain map.
std::string write_map(const Level& level);

/// A level file that needs no other: it extends the nearest built-in rule set, and spells out the
/// rest.
std::string write_levels(std::span<const NamedLevel> levels);

/// The same for a rule file.
std::string write_rules(const Rules& rules);

/// With what was proved of the level as its `expect`.
NamedLevel name_generated(const GeneratedLevel& generated, std::string name);

}  // namespace tilesolve
