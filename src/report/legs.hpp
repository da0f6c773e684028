// A replay as lines to draw. Boards in text and pictures both show these, so they agree on what is
// left out.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <span>
#include <vector>

#include "tilesolve/replay.hpp"

namespace tilesolve {

/// One step's travel. `to` is `from` for a wait, and for a step off the board.
struct Stride {
  Cell from;
  Cell to;
  Offset direction;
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
};

/// A move of several legs may push several crates. Pushes of one crate in a row are one journey.
std::vector<CrateJourney> crate_journeys_of(const PlayedMove& move);

/// Whether the step goes further than to one of the eight cells around.
inline bool passes_over_cells(Offset step) {
  return std::abs(step.down()) > 1 || std::abs(step.right()) > 1;
}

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
