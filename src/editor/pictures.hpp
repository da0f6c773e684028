#pragma once

#include <string>

#include "tilesolve/replay.hpp"

namespace tilesolve::editor {

/// Returns an SVG to lay over the board.
std::string draw_route(const Level& level, const Moves& moves);

}  // namespace tilesolve::editor
