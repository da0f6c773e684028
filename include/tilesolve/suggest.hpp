#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "tilesolve/analysis.hpp"

namespace tilesolve {

/// One cell given another tile, and the solvable level that results.
struct Suggestion {
  Cell cell;
  TileId tile;
  Cost cost;
  /// Empty where a limit left it open.
  std::optional<std::string> solutions;
  std::optional<bool> can_get_stuck;
};

/// Each list has its best first, and one edit a cell. It is empty if the level lacks that flaw.
struct Suggestions {
  std::vector<Suggestion> make_solvable;
  std::vector<Suggestion> make_unique;
  std::vector<Suggestion> remove_dead_ends;
  std::vector<Suggestion> lengthen;
  /// All the single-tile edits that leave a valid level.
  std::size_t edits = 0;
  /// Those that a limit kept from being judged in full. A better edit may be among them.
  std::size_t unsettled = 0;
};

struct SuggestOptions {
  /// The time is for all the edits together.
  Limits limits;
  /// 0 is one for each core.
  unsigned threads = 0;
  /// The longest that a list gets.
  std::size_t most = 5;
  /// Called on the caller's thread.
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

/// `analysis` is the level's, with at least its solutions and dead ends.
Suggestions suggest(const Level& level, const Analysis& analysis,
                    const SuggestOptions& options = {});

/// The level with one cell changed. Throws InputError if that is no valid level.
Level with_tile(const Level& level, Cell cell, TileId tile);

}  // namespace tilesolve
