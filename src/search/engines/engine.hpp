// An engine answers one query about one level. The general engine takes any; each of the others is
// tuned to the few mechanics that techniques.hpp lists for it. `search` tries the engines that fit,
// in order, and replays what they return.
#pragma once

#include <optional>
#include <span>

#include "search/anytime_search.hpp"

namespace tilesolve {

class LevelContext;

/// A query whose first state has not won, and is the context's root or can follow it.
struct Task {
  const Level& level;
  const Query& query;
  Want want;
  /// Those of the rules and the board that can make a difference.
  Mechanics mechanics;
  LevelContext& context;
  Budget& budget;

  [[nodiscard]] bool allows(const Technique& technique) const {
    return budget.tuning().allows(technique, mechanics);
  }
};

/// `Unsolvable` is a proof. `Unknown` leaves the task to the next engine.
struct Answer {
  Status status = Status::Unknown;
  /// If solved. Only an engine that was asked for any win may leave them out.
  std::optional<Moves> moves;

  static Answer unsolvable() { return {Status::Unsolvable}; }
  static Answer solved(Moves moves) { return {Status::Solved, std::move(moves)}; }
};

struct Engine {
  const Technique& technique;
  /// Its limits of size, and whether it pays on this task.
  bool (*accepts)(const Task&);
  Answer (*search)(const Task&);

  [[nodiscard]] bool fits(const Task& task) const {
    return task.allows(technique) && accepts(task);
  }
};

/// Only whether a walk can reach a goal alive.
extern const Engine flood_engine;
/// Walking among walls, hazards and healing.
extern const Engine walk_engine;
/// One piece on a board of which little can change.
extern const Engine slides_engine;
/// Sliding among breakable blocks.
extern const Engine throws_engine;
/// A hero and its helpers on a board that never changes.
extern const Engine robots_engine;
/// One piece that walks, and pushes crates onto targets.
extern const Engine crates_engine;
/// One piece with any moves, on a board that changes only with the time.
extern const Engine steps_engine;

/// In the order in which they are tried.
std::span<const Engine* const> tuned_engines();

/// The mechanics of the query and the board, less those that the others leave idle.
Mechanics active_mechanics(const Level& level, const Query& query, const Tuning& tuning);

/// No engine is taken at its word: the totals come from playing its moves, which must win.
Solution replayed(const Level& level, const Query& query, Moves moves);

/// A best solution, or nothing as a proof that there is none. The query may have won already.
std::optional<Solution> search(LevelContext& context, const Query& query);
/// The same for some solution, which need not be best.
std::optional<Solution> find_any_win(LevelContext& context, const Query& query);
/// Whether there is a solution at all.
bool can_win(LevelContext& context, const Query& query);
/// `search`, with a limit turned into an unknown outcome.
Outcome solve(LevelContext& context, const Query& query);

}  // namespace tilesolve
