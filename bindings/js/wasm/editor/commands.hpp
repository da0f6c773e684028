// The commands that a level editor needs, beside the library's. They work on levels that are not
// valid yet, and on the text of their files. src/editor-types.ts has the fields of each.
#pragma once

#include <string>

#include "library/call.hpp"

namespace tilesolve::js {

// Rules
Reply list_choices(const Call& call);
Reply describe_rules(const Call& call);
Reply find_stand_ins(const Call& call);

// Pictures
Reply draw_cells(const Call& call);
Reply draw_occupant(const Call& call);
Reply draw_bare_board(const Call& call);
/// Returns an SVG of the whole board, with this drawing in it.
std::string board_picture(const Board& board, const std::string& drawing);

// Opening text
Reply open_text(const Call& call);
Reply tell_tiled_file(const Call& call);
Reply find_problems(const Call& call);

// Files
Reply describe_level(const Call& call);
Reply edit_level(const Call& call);
Reply write_pack(const Call& call);
Reply convert_file(const Call& call);

// Searches
Reply assess_level(const Call& call);
Reply judge_level(const Call& call);
Reply improve_level(const Call& call);

}  // namespace tilesolve::js
