// When each thing in an animation happens. Times are in seconds.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "tilesolve/replay.hpp"

namespace tilesolve::svg {

/// Something that is shown or hidden at first, and changes over at each of the times.
struct Blinker {
  bool is_shown_at_first = false;
  std::vector<double> times;

  [[nodiscard]] bool is_shown_at_last() const {
    return is_shown_at_first != (times.size() % 2 == 1);
  }
  void set(bool is_shown, double time) {
    if (is_shown != is_shown_at_last()) times.push_back(time);
  }
};

struct Timeline {
  /// A place, which may be just off the board. Between two of them the motion is even.
  struct Keyframe {
    double time;
    Point point;
  };
  using Track = std::vector<Keyframe>;

  struct Crate {
    Track track;
    Blinker is_there{.is_shown_at_first = true};
    Blinker is_on_target;
  };

  /// All the gates of one tile, which open and close together.
  struct Gates {
    Cell first;
    Blinker is_closed;
  };

  struct Change {
    double time;
    Event event;
  };

  /// A tile, and whether a gem is there to take.
  using Look = std::pair<TileId, bool>;

  /// Cells that become other tiles, and all at the same times.
  struct Changing {
    std::vector<Cell> cells;
    /// While none is shown, the cells are as they began.
    std::map<Look, Blinker> looks;
  };

  /// The cells that one tick sets on fire.
  struct Ignition {
    double time;
    std::vector<Cell> cells;
  };

  double length = 0;
  /// The hero first.
  std::vector<Track> pieces;
  Blinker is_hero_there{.is_shown_at_first = true};
  std::vector<Changing> changing;
  std::vector<Ignition> ignitions;
  std::vector<Crate> crates;
  std::vector<Gates> gates;
  /// The events that alter any other ground.
  std::vector<Change> changes;
};

/// Returns nothing if cells change so often that the picture would be too large.
std::optional<Timeline> timeline_of(const Level& level, const Replay& route);

}  // namespace tilesolve::svg
