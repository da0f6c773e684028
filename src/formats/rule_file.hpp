#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/toml_values.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve {

/// The `[tiled]` table: which tile a map editor's layers and tile ids stand for.
struct EditorMapping {
  /// By layer name.
  std::map<std::string, char32_t> layers;
  /// By tileset name, then by the id within it.
  std::map<std::string, std::map<std::uint32_t, char32_t>> tilesets;
};

/// All that a rule file says.
struct RuleSet {
  Rules rules;
  EditorMapping tiled;
  /// The rule files that were read for it.
  std::vector<std::filesystem::path> files;
};

inline constexpr std::array<std::string_view, 6> rule_keys{"lives",    "edge",  "max_moves",
                                                           "minimize", "items", "tiles"};

/// Sets the rules that the table has. A key that is neither a rule nor in `other_keys` is an error.
void apply_rules(const toml::table& table, std::span<const std::string_view> other_keys,
                 Rules& rules);

/// A built-in rule set, or else the rule file at that path from `folder`.
RuleSet load_rule_set(const std::string& name_or_path, const std::filesystem::path& folder = "");

/// The top-level rules of a parsed file, on top of what it extends. `option` is `--rules`.
RuleSet read_rule_set(const toml::table& document, const std::filesystem::path& file,
                      const std::optional<std::string>& option);

}  // namespace tilesolve
