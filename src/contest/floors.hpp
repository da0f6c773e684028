// The game has one board, so floors lie one below another on it, with solid rows between them. A
// move to the next floor is a jump over those rows.
#pragma once

#include <string>
#include <string_view>

#include "tilesolve/placement.hpp"

namespace tilesolve::contest {

/// Makes the level of a map whose floors, of `height` rows each, follow each other with no gap.
/// Throws InputError as `place` does, with rows counted as the map has them.
Level stack_floors(Layout map, int height);

/// Rewrites the explanation of a level that `stack_floors` made, so that it names floors. That of
/// any other level stays as it is.
std::string name_floors(const Level& level, std::string_view explanation);

}  // namespace tilesolve::contest
