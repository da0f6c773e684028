// A replay as lines to draw. Boards in text and pictures both show these, so they agree on what is
// left out.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "tilesolve/replay.hpp"

namespace tilesolve {

/// One cell's travel. A crate that is pushed straight off the board has `to` equal to `from`.
struct Stride {
  Cell from;
  Cell to;
  Direction direction;
};

/// A part of a route that gets one number in a picture.
struct Leg {
  bool is_push = false;
  /// The piece's number or, for a push, the crate's place in the first state's `crates`.
  std::size_t mover = 0;
  std::vector<Stride> strides;
};

/// Where a pushed crate went.
struct CrateJourney {
  Cell from;
  Cell to;
  bool falls_off = false;
  bool is_swallowed = false;
  bool fills = false;

  [[nodiscard]] bool is_gone() const { return falls_off || is_swallowed || fills; }
};

std::optional<CrateJourney> crate_journey_of(const PlayedMove& move);

/// Whether the piece went one cell, and nothing else happened.
bool is_plain_step(const PlayedMove& move);

/// With no pushes, each move is a leg. Otherwise pushes of one crate in one direction are a leg,
/// and so is the walk between two pushes, unless it only takes plain steps to the next push.
/// Where there are gates, even such a walk is part of the puzzle, and is kept.
std::vector<Leg> legs_of(const Level& level, const State& from, std::span<const PlayedMove> moves);

inline std::vector<Leg> legs_of(const Level& level, const Replay& route) {
  return legs_of(level, initial_state(level), route.played);
}

}  // namespace tilesolve
