#pragma once

#include <string>

#include "tilesolve/replay.hpp"

namespace tilesolve {

/// Says why a move was no move, with no subject: "is blocked by the border".
std::string describe_refusal(const Level& level, const PlayedMove& move, const State& state);

}  // namespace tilesolve
