#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tilesolve/analysis.hpp"
#include "tilesolve/placement.hpp"

namespace tilesolve {

/// The cell that something was moved from, and the tile that it is left with.
struct Origin {
  Cell cell;
  TileId tile;
  /// What was moved, unless it was the whole tile.
  std::optional<Thing> thing;
  /// The thing is in the level's `place`. Only that entry changes, and both cells keep their
  /// symbols.
  bool is_placed = false;
};

/// One cell given another tile, or one thing moved there, and the solvable level that results.
struct Suggestion {
  Cell cell;
  TileId tile;
  Cost cost;
  /// Empty where a limit left it open.
  std::optional<std::string> solutions;
  std::optional<bool> can_get_stuck;
  std::optional<Origin> moved_from;
};

/// Each list has its best first, and its edits differ in kind and place as far as they can. It is
/// empty if the level lacks that flaw. An edit that makes it unique, or removes its dead ends,
/// keeps half of its par and the mechanics that it needed.
struct Suggestions {
  std::vector<Suggestion> make_solvable;
  std::vector<Suggestion> make_unique;
  std::vector<Suggestion> remove_dead_ends;
  std::vector<Suggestion> lengthen;
  /// All the edits that are allowed and leave a valid level.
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
  /// Tiles that may be added, beside those on the board, its ground and its wall.
  std::vector<TileId> tiles;
  /// Cells that no edit changes.
  std::vector<Cell> locked;
  /// Whether moving a tile, crate or piece is an edit too.
  bool allows_moving = true;
};

/// `analysis` is the level's, with at least its solutions and dead ends.
Suggestions suggest(const Level& level, const Analysis& analysis,
                    const SuggestOptions& options = {});

struct Review {
  Analysis analysis;
  /// There are none if the level's outcome is unknown.
  std::optional<Suggestions> suggestions;
};

/// A time limit that suits a review.
inline constexpr Seconds time_to_review{60};

/// Analyses the level, and then suggests edits, both within the options' time.
Review review(const Level& level, SuggestOptions options = {});

/// The level with one cell changed. Throws InputError if that is no valid level.
Level with_tile(const Level& level, Cell cell, TileId tile);
/// The level with one of its suggestions taken.
Level with_suggestion(const Level& level, const Suggestion& suggestion);

/// A word for what a suggestion moves, such as "crate" or "wall".
std::string name_of_moved(const Level& level, const Origin& origin);

}  // namespace tilesolve
