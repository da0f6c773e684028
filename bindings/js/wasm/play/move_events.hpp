#pragma once

#include "play/call.hpp"

namespace tilesolve::js {

/// The events of a game's last move, for an animation. Each gate has an event of its own.
Json events_of_last_move(const Level& level, const Replay& record);

}  // namespace tilesolve::js
