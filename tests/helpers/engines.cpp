#include "helpers/engines.hpp"

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "game/level_world.hpp"
#include "helpers/levels.hpp"

namespace tilesolve::test {

int rounds(int usual) {
  const char* factor = std::getenv("TILESOLVE_SOAK");
  return factor == nullptr ? usual : usual * std::stoi(factor);
}

Tuning miniature(Random& random) {
  return {.first_turn = 8 << random.below(5), .most_dense_facts = random.percent(35) ? 2U : 1024U};
}

Status expect_same_as_general(const Engine& engine, const Level& level, const Query& query,
                              Want want, const Tuning& tuning) {
  const Answer expected = search_generally(EngineSetup(level, query).task);
  Status status = Status::Unknown;
  for_each_vector_target([&] {
    const EngineSetup setup(level, query, want, tuning);
    ASSERT_TRUE(engine.fits(setup.task)) << show(level);
    const Answer found = engine.search(setup.task);
    status = found.status;
    if (found.status == Status::Unknown) return;
    ASSERT_EQ(found.status, expected.status) << show(level);
    if (!found.moves) return;
    const auto cost = cost_of_win(level, query.from, *found.moves);
    ASSERT_TRUE(cost && cost->moves <= query.max_moves.value_or(cost->moves)) << show(level);
    const Cost best = cost_of_win(level, query.from, expected.moves.value()).value();
    const bool is_best =
        cost->moves == best.moves && (*cost)[query.minimize] == best[query.minimize];
    EXPECT_TRUE(is_best || want == Want::AnyWin) << show(level);
  });
  return status;
}

void strengthen(EngineSetup& setup) {
  Heuristic& heuristic = setup.context.heuristic(setup.query.minimize);
  setup.budget.spend(1 << 19);
  heuristic.strengthen();
}

void expect_admissible_along(const Level& level, const Moves& solution) {
  EngineSetup setup(level);
  const Objective objective = setup.query.minimize;
  Heuristic& heuristic = setup.context.heuristic(objective);
  if (solution.size() % 2 == 0) strengthen(setup);
  State state = setup.query.from;
  const Cost whole = cost_of_win(level, state, solution).value();
  Score left{whole[objective], whole.moves};
  for (const Move move : solution) {
    PackedState packed = setup.context.game().pack(state);
    for (const Bound bound : {heuristic.estimate(packed.data(), objective),
                              heuristic.inspect(packed.data(), objective, impossible)}) {
      ASSERT_LE(bound.total, left.total);
      ASSERT_LE(bound.moves, left.moves);
    }
    left = {left.total - play(level, state, move).cost[objective], left.moves - 1};
  }
}

}  // namespace tilesolve::test
