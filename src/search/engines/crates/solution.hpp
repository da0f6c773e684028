#pragma once

#include <optional>
#include <span>

#include "search/engines/crates/reach.hpp"
#include "search/engines/engine.hpp"

namespace tilesolve::crates {

struct PushStep {
  /// Before the push.
  Square player;
  Direction direction;
};

/// Where a player who has covered the targets can end the game soonest, if anywhere.
std::optional<Square> nearest_finish(const Floor& floor, const Reach& reach, Square player);

/// Joins the pushes of a solution by shortest walks. Pushes that are not the best may pass through
/// a win, and the moves end there.
Moves moves_of(const Task& task, const Floor& floor, std::span<const PushStep> pushes);

}  // namespace tilesolve::crates
