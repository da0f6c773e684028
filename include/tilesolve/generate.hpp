#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// Both ends included.
struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] bool contains(std::int64_t value) const { return least <= value && value <= most; }
};

/// What the levels must be like.
struct Order {
  std::shared_ptr<const Rules> rules;
  int width = 0;
  int height = 0;
  /// By cell, the tiles that a designer drew and that stay. Empty to draw everything.
  std::vector<std::optional<TileId>> fixed;
  /// The length of the best solution. Left out, a range that suits the size is used.
  std::optional<Range> moves;
  bool unique = false;
  bool never_stuck = false;
  /// The longest levels that can be found in the time, in place of the first that fit.
  bool hardest = false;
  /// How many of each tile the whole board has. If any are given, the only others that are
  /// placed are the ground, a start, a goal, a wall unless one is counted, and what a counted tile
  /// needs in order to work.
  std::map<TileId, Range> tiles;
  std::size_t count = 1;
  std::uint64_t seed = 0;
  /// The tile under all that is placed. Left out, it is floor or ice, as the start is.
  std::optional<TileId> ground;
  /// As `Challenge` counts them. With neither, the levels have some decisions, if the tiles allow.
  std::optional<Range> decisions;
  std::optional<Range> difficulty;
  /// Mechanics that each level must have. With the cells of one as walls it is unsolvable, and with
  /// plain ground there it has another par.
  std::vector<TileId> needs;
  /// The `canonical_key` of each level that is not wanted, such as those of a test set.
  std::set<std::string> excluded;
  /// Those of the best solution that is reported.
  std::optional<Range> pushes;
  /// The mechanics of a rising pack, which teaches each alone and then combines them. Its levels
  /// grow to the order's size, and have lengths and difficulties of their own.
  std::vector<TileId> pack;
};

/// A level, and what was proved of it: its solutions, dead ends, challenge and needed mechanics.
struct GeneratedLevel {
  Level level;
  Analysis analysis;
};

struct GenerateProgress {
  std::size_t found = 0;
  /// The longest solution on any board so far.
  std::int64_t longest = 0;
  Seconds elapsed{};
};

struct GenerateOptions {
  /// For the whole run.
  Seconds time{30};
  std::uint64_t memory_bytes = Limits{}.memory_bytes;
  const std::atomic<bool>* cancel = nullptr;
  /// 0 is one for each core.
  unsigned threads = 0;
  /// Called often, and from any of the threads.
  std::function<void(const GenerateProgress&)> on_progress;
  /// How many random boards to start from. Unlike time, this ends the run at the same point on
  /// every machine. Reaching it is reported as `Stop::Nodes`.
  std::optional<std::uint64_t> attempts;
};

struct Generated {
  /// The easiest first, or for `hardest` the longest. No two are alike, even rotated or mirrored.
  std::vector<GeneratedLevel> levels;
  /// Set if the run ended with fewer levels than were ordered.
  std::optional<Stop> stop;
  /// Then also the solvable board that came nearest, if there was one.
  std::optional<GeneratedLevel> nearest_miss;
  /// For a rising pack, the mechanics that each level is about.
  std::vector<std::vector<TileId>> lessons;

  /// Returns `stop` in words, such as "time limit", or nothing if the order was met.
  [[nodiscard]] std::string_view reason() const {
    if (stop == Stop::Nodes) return "attempt limit";
    return stop ? name_of(*stop) : "";
  }
};

/// The same order gives the same levels on any platform and any number of threads, unless the time
/// cuts the run short. Throws InputError for an order that plainly cannot be met.
Generated generate(const Order& order, const GenerateOptions& options = {});

}  // namespace tilesolve
