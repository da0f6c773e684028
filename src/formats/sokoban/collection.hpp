// Sokoban's own files. In .xsb, .sok and .txt, boards stand among titles, notes and solutions:
// boards.hpp finds them, and titles.hpp their names. An .slc file marks both with XML.
//
// Either way, rows.hpp then expands a board's run lengths, it is read as a plain map, and
// conventions.hpp makes of that the level which a player would see.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "formats/place_table.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve::sokoban {

/// Whether the rules have every tile of `sokoban`, as those that extend it do.
bool has_sokoban_tiles(const Rules& rules);

/// Whether the text is the XML of an .slc file, by its root element or else by its name.
bool is_slc(std::string_view text, const std::filesystem::path& file);

/// A bad board becomes an error of the set. Throws InputError if the text has no board.
LevelSet read_collection(std::string_view text, const std::shared_ptr<const Rules>& rules,
                         const PlaceTable& place, const std::filesystem::path& file);

/// For a text that other rules could not read: if it looks like Sokoban, throws the error again
/// with that advice.
void suggest_sokoban(std::string_view text, const InputError& error);

}  // namespace tilesolve::sokoban
