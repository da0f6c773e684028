#pragma once

#include "support/json.hpp"
#include "tilesolve/replay.hpp"

namespace tilesolve::js {

/// The events of a game's last move, for an animation. The library has no event for a gate,
/// so one is added right after each event that makes a gate open or close.
Json events_of_last_move(const Level& level, const Replay& record);

}  // namespace tilesolve::js
