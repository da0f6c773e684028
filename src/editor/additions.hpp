// Tiles and kinds of move that a designer can add to any rules without writing TOML.
#pragma once

#include <string_view>
#include <vector>

namespace tilesolve::editor {

/// What `add_to_rules` takes.
std::vector<std::string_view> titles_of_tiles();
std::vector<std::string_view> titles_of_moves();

}  // namespace tilesolve::editor
