// Animations are written in SMIL, since that plays inside an <img> and needs no script.
#pragma once

#include <string>

#include "report/svg/board_art.hpp"
#include "report/svg/timeline.hpp"

namespace tilesolve::svg {

/// Animates the cells that change, the fire and the gates. They go on the stage, under the route.
std::string animate_ground(const BoardArt& board, const Timeline& timeline);
/// Animates the crates and the pieces, which go over the route.
std::string animate_occupants(const Level& level, const Timeline& timeline);

}  // namespace tilesolve::svg
