// Level files: TOML with rules (rule_file.hpp), maps (plain_map.hpp) and `expect` (expect.hpp).
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "formats/rule_file.hpp"
#include "formats/toml_values.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

/// Whether `read_levels` takes this as a level file, and not as a plain map.
bool is_level_file(std::string_view text, const std::filesystem::path& file);

/// Whether the name ends in .xsb or .sok.
bool has_sokoban_extension(const std::filesystem::path& file);

/// Whether the file has the rules `sokoban` unless it is given others.
bool is_sokoban_file(std::string_view text, const std::filesystem::path& file);

/// Reads a text that is no level file: a Sokoban collection if the rules have that game's tiles,
/// and otherwise plain maps.
LevelSet read_bare_maps(std::string_view text, const RuleSet& rule_set,
                        const std::filesystem::path& file);

/// Returns the table of each level: the document itself, or those of `[[level]]`.
std::vector<const toml::table*> level_tables(const toml::table& document);

/// Names a level after its file. `position` counts from 1, and is 0 for a file's only map.
std::string default_name(const std::filesystem::path& file, std::size_t position = 0);

}  // namespace tilesolve
