// Tells the boards of a Sokoban file from the text between them, by the look of each line.
#pragma once

#include <string_view>
#include <vector>

#include "formats/sokoban/rows.hpp"

namespace tilesolve::sokoban {

struct FoundBoard {
  Lines rows;
  /// Why the rows cannot be read, if they only look like a board.
  std::string_view fault;
  /// Whether only blank lines part it from rows that are no board of their own.
  bool has_loose_rows = false;
};

/// Returns the boards in order. Those in a comment block are not among them.
std::vector<FoundBoard> find_boards(Lines lines, const SymbolTable& symbols);

}  // namespace tilesolve::sokoban
