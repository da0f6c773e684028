// Writes levels and rules as text that read.hpp reads back unchanged.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tilesolve/generate.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

/// Writes the board as a plain map, with no separators. What `place` put on top is not in it.
std::string write_map(const Level& level);
std::string write_map(const Board& board, const Rules& rules);

/// Writes a level file that needs no other: it extends the nearest built-in rule set, and spells
/// out the rest.
std::string write_levels(std::span<const NamedLevel> levels);

/// Writes the levels' boards and names as a Sokoban file. Throws InputError for a level of any
/// other game.
std::string write_sokoban(std::span<const NamedLevel> levels);

/// Writes a rule file that needs no other.
std::string write_rules(const Rules& rules);

/// Names a generated level, and makes what was proved of it its `expect`.
NamedLevel name_generated(const GeneratedLevel& generated, std::string name);
/// The same for a batch, whose names are "SEED-1", "SEED-2" and so on.
std::vector<NamedLevel> name_generated(std::span<const GeneratedLevel> levels, std::uint64_t seed);

}  // namespace tilesolve
