// A tile as a TOML table, read and written.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/toml_values.hpp"
#include "tilesolve/rules.hpp"

namespace tilesolve {

/// Returns the one character that `text`, the key or value of `field`, must be.
char32_t read_symbol(const TomlField& field, std::string_view text);

/// Every key that a tile's table may have.
std::span<const std::string_view> tile_keys();

/// Throws InputError at the key that is wrong, or that does not go with the others.
Tile read_tile(char32_t symbol, const toml::table& table);
/// Sets one property, whose key must be one of `tile_keys`. Call `check_tile` after the last.
void set_property(Tile& tile, const TomlField& field);

/// The properties that are set, as "key = value", the name first.
std::vector<std::string> write_properties(const Tile& tile);

}  // namespace tilesolve
