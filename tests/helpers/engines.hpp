#pragma once

#include <algorithm>
#include <utility>

#include "search/engines/general.hpp"
#include "support/random.hpp"

namespace tilesolve::test {

/// How many times over the property tests run. Set TILESOLVE_SOAK to search harder for a fault.
int rounds(int usual);

/// Makes levels of a few hundred states do what large ones do: searches take many turns, and states
/// with more than a few facts are sparse.
Tuning miniature(Random& random);

/// One query, ready for any engine.
class EngineSetup {
 public:
  explicit EngineSetup(const Level& level, Want want = Want::Best, Tuning changed = {})
      : EngineSetup(level, query_of(level), want, std::move(changed)) {}
  EngineSetup(const Level& level, Query question, Want want = Want::Best, Tuning changed = {})
      : tuning(std::move(changed)),
        query(std::move(question)),
        context(level, query.from, budget),
        task{level, query, want, active_mechanics(level, query, tuning), context, budget} {}

  Tuning tuning;
  Limits limits{.tuning = &tuning};
  Budget budget{limits};
  Query query;
  LevelContext context;
  Task task;
};

/// Counts the answers that were compared. An engine that gives up has given none.
struct Compared {
  int solved = 0;
  int unsolvable = 0;

  void add(Status status) {
    solved += status == Status::Solved ? 1 : 0;
    unsolvable += status == Status::Unsolvable ? 1 : 0;
  }
  [[nodiscard]] int of_each() const { return std::min(solved, unsolvable); }
};

/// Holds an engine to the general one, on a query that it fits. Returns the engine's own answer.
[[nodiscard]] Status expect_same_as_general(const Engine& engine, const Level& level,
                                            const Query& query, Want want = Want::Best,
                                            const Tuning& tuning = {});

/// Lets the heuristic build the tables that only a long search pays for.
void strengthen(EngineSetup& setup);

/// Holds the heuristic's bounds, at each state of a best solution, to the cost of the rest of it.
void expect_admissible_along(const Level& level, const Moves& solution);

}  // namespace tilesolve::test
