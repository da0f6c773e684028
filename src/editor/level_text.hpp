// The name, map and `place` of a level in a file's text. The level need not be a valid one, as a
// board that is being drawn often is not. Each function takes a file or a section with one level.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/toml_values.hpp"
#include "tilesolve/editor.hpp"

namespace tilesolve::editor {

Rows rows_of(const Board& board, const Rules& rules);

/// Keeps the characters that the rules have no tile for. Throws InputError if the map is no grid.
Rows drawn_rows(const toml::table& document, const Rules& rules);

/// What the level's own `place` puts on its map, or else what the file's does.
std::vector<Placed> read_placed(const toml::table& document);

std::string with_name(std::string_view text, std::string_view name);
/// A map of the same size keeps the spacing that it had.
std::string with_rows(std::string_view text, const Rows& rows, const Rules& rules);
/// An empty `place` is written only if it has to override one that the level `inherits`.
std::string with_placed(std::string_view text, std::span<const Placed> placed, bool inherits);

}  // namespace tilesolve::editor
