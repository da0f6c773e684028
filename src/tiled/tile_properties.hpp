// Sets a tile's properties from Tiled's, through the table that rule files use.
#pragma once

#include <string>
#include <string_view>

#include "tiled/properties.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve::tiled {

/// Whether the property leaves `key` unset, as an empty string or a reference to no object does.
bool is_unset(std::string_view key, const Property& property);

/// Returns the truth of a property that must be a flag. Throws InputError, with no place.
bool read_flag(const Property& property);

/// Sets `key` as a rule file would, but also takes the spellings that Tiled's types invite. Returns
/// the name of the pair if the key is "portal" and the value is a name. Throws InputError, with no
/// place.
std::string apply_property(Tile& tile, std::string_view key, const Property& property);

/// Whether the tile has `key` set to anything but its default.
bool has_property(const Tile& tile, std::string_view key);

/// Turns "left, right" into "LR". Any other word stays as it is.
std::string as_letters(std::string_view text);

}  // namespace tilesolve::tiled
