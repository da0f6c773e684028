#pragma once

#include "tilesolve/replay.hpp"

namespace tilesolve {

/// Plays one more move of a game that goes on, and returns the verdict on the game after it.
Verdict extend(const Level& level, Move move, Replay& record, Keep keep);

}  // namespace tilesolve
