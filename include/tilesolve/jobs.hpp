// The longer jobs as users ask for them, with the defaults of their commands. The program and the
// packages only fill in these options. Each job throws InputError for options that it cannot meet.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tilesolve/generate.hpp"
#include "tilesolve/hints.hpp"
#include "tilesolve/read.hpp"
#include "tilesolve/replay.hpp"
#include "tilesolve/suggest.hpp"

namespace tilesolve {

template <typename Record, typename Found>
struct BasicVerification {
  /// A level's keeps only the last move.
  Record record;
  /// That the moves win, or where and why they do not.
  std::string message;
  /// The level's own outcome, which counts these moves among the wins that were found.
  Found best;
  /// Empty if a limit left it open.
  std::optional<bool> is_best;
  /// After the first no win is best, and after the second there is no win.
  FirstMove first_wasted_move;
  FirstMove first_fatal_move;
};

using Verification = BasicVerification<Replay, Outcome>;

/// Replays the moves, and compares them with a best solution.
Verification verify(const Level& level, const Moves& moves, const Limits& limits = {});

struct AnalyzeJob {
  Parts parts = Parts::report();
  /// Works out every part, and also tries edits. The rest of the options are for those.
  bool suggests = false;
  /// As `read_tile_list` and `read_cells` take them.
  std::optional<std::string> tiles;
  std::optional<std::string> locked;
  unsigned threads = 0;
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

Review run_job(const AnalyzeJob& job, const Level& level, Limits limits);

struct RenderJob {
  /// Without it or the next two, one level is drawn alone, with no search.
  bool shows_solution = true;
  bool animates = false;
  bool shows_analysis = false;
  /// For a contact sheet.
  std::string title = "levels";
  unsigned threads = 1;
};

struct Rendering {
  std::string svg;
  /// Of the levels that were searched. A sheet that is cancelled leaves out those not yet begun.
  std::vector<Outcome> outcomes;
};

/// Draws one level, or a contact sheet of several. The limits are for each level.
Rendering run_job(const RenderJob& job, std::span<const NamedLevel> entries, Limits limits);

struct GenerateJob {
  Order order;
  unsigned threads = 0;
  std::optional<std::uint64_t> attempts;
  std::function<void(const GenerateProgress&)> on_progress;
};

/// The levels are named after the seed, or in a pack after their lessons, and expect what was
/// proved of them.
struct Batch {
  Generated generated;
  std::vector<NamedLevel> levels;
  std::optional<NamedLevel> nearest_miss;
};

Batch run_job(const GenerateJob& job, const Limits& limits);

}  // namespace tilesolve
