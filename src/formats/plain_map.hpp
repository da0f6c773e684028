// Plain maps: rows of characters, one for each cell.
//
// A text is read in two steps. map_titles.hpp cuts it into MapTexts at its `;` titles, and each
// then becomes a level, row by row (map_row.hpp). Nothing is shifted or guessed: a map whose cells
// could be meant in two ways is refused, and stray_lines.hpp explains the lines that are no rows at
// all.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "formats/place_table.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

/// The part of a text that holds one map.
struct MapText {
  /// Valid UTF-8. It may have blank lines before and after the rows.
  std::string_view rows;
  /// The line of the file at which `rows` starts.
  std::size_t line = 1;
  /// Empty if the map has none.
  std::string_view title;
  /// The first row's indentation is lost, as in a TOML string that starts right at its quotes.
  bool starts_mid_line = false;
  /// Quotes mark its ends, so a blank line in it cannot be meant to start another map.
  bool is_embedded = false;
};

/// Reads a text of one map, or of several under `;` titles. A bad map becomes an error of the set,
/// unless it is the whole of its file, with no title: then it throws InputError.
LevelSet read_plain_maps(std::string_view text, const std::shared_ptr<const Rules>& rules,
                         const PlaceTable& place, const std::filesystem::path& file);

/// Reads the `map` of a level file. Errors but PlaceError have a line and column within `text`, and
/// no file.
Level read_embedded_map(std::string_view text, const std::shared_ptr<const Rules>& rules,
                        const PlaceTable& place, bool starts_mid_line);
/// The same for a map that need not be a level yet.
Board read_embedded_board(std::string_view text, const Rules& rules);

}  // namespace tilesolve
