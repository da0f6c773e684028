#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "formats/place_table.hpp"
#include "formats/tile_table.hpp"
#include "formats/tiled_table.hpp"
#include "formats/toml_values.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

/// All that a rule file says.
struct RuleSet {
  Rules rules;
  TiledTable tiled;
  /// The rule files that were read for it.
  std::vector<std::filesystem::path> files;
  PlaceTable place;
};

inline constexpr std::array<std::string_view, 12> rule_keys{
    "lives", "edge", "max_moves",    "minimize", "items", "tiles",
    "win",   "push", "crate_travel", "movement", "turns", "facing"};

/// What `win` may list.
inline constexpr std::array<std::pair<std::string_view, bool WinConditions::*>, 3> win_conditions{
    {{"goal", &WinConditions::goal},
     {"gems", &WinConditions::gems},
     {"targets", &WinConditions::targets}}};

/// Whether it is one of the tiles for helpers, crates, fences and signals that `standard` has.
/// Rules that extend `standard` get these unasked, so they give way to tiles of the rules' own.
bool is_spare_tile(const Tile& tile);

/// Sets the rules that the table has. A key that is neither a rule nor in `other_keys` is an error.
void set_rules(const toml::table& table, std::span<const std::string_view> other_keys,
               Rules& rules);
/// The same, where no more are to come: rules that do not go together are an error too.
void apply_rules(const toml::table& table, std::span<const std::string_view> other_keys,
                 Rules& rules);

/// Returns the rules. Throws InputError if that would lose a `place`, which `Rules` cannot hold.
std::shared_ptr<const Rules> rules_alone(RuleSet set);

/// A built-in rule set, or else the rule file at that path from `folder`.
RuleSet load_rule_set(const std::string& name_or_path, const FileSource& source = disk(),
                      const std::filesystem::path& folder = "");

/// The top-level rules of a parsed file, on top of what it extends.
RuleSet read_rule_set(const toml::table& document, const std::filesystem::path& file = "",
                      const ReadOptions& options = {});

}  // namespace tilesolve
