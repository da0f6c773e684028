// The names of the boards in a Sokoban file.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/sokoban/boards.hpp"

namespace tilesolve::sokoban {

/// Returns each board's title, or an empty one. `boards` are parts of `lines`.
///
/// "Title: NAME" wins over a title line, such as "; 12" or "Level 12". Some files put either above
/// its board and others below, so the reading that names more of the boards is taken.
std::vector<std::string_view> find_titles(Lines lines, std::span<const FoundBoard> boards);

/// Whether the line is one such as "Game: Hexoban", whose boards look like Sokoban's and are not.
bool names_another_game(std::string_view line);

}  // namespace tilesolve::sokoban
