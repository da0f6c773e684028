#include "helpers/engine_truth.hpp"

#include <memory>
#include <tuple>
#include <utility>

#include <gtest/gtest.h>

#include "helpers/engines.hpp"
#include "helpers/levels.hpp"
#include "helpers/random_move.hpp"

namespace tilesolve::test {
namespace {

void expect_true_answer(const Engine& engine, const Level& level, const Truth& truth, Want want,
                        const Tuning& tuning) {
  const EngineSetup setup(level, want, tuning);
  const Answer answer = engine.search(setup.task);
  ASSERT_EQ(answer.status, truth.is_solvable ? Status::Solved : Status::Unsolvable) << show(level);
  if (!truth.is_solvable) return;
  const Cost cost = replayed(level, setup.query, answer.moves.value()).cost;
  if (want == Want::AnyWin) return;
  EXPECT_EQ(cost[setup.query.minimize], truth.total) << show(level);
  EXPECT_EQ(cost.moves, truth.moves) << show(level);
  EXPECT_LE(setup.budget.lower_bound(), truth.total) << show(level);
}

Query after_random_moves(const Level& level, Random& random) {
  Query query = query_of(level);
  for (int tries = 0; tries < 6; ++tries) {
    State next = query.from;
    if (play(level, next, random_move(random, level)).ending == Ending::Rested) query.from = next;
  }
  return query;
}

}  // namespace

Level level_of_cells(Rules rules, int width, std::vector<Tile> cells) {
  Board board(width, static_cast<int>(cells.size()) / width, 0);
  for (Cell cell = 0; cell < board.size(); ++cell) {
    cells[cell].symbol = U'\u0100' + cell;
    board[cell] = static_cast<TileId>(cell);
  }
  rules.tiles = std::move(cells);
  return {std::make_shared<const Rules>(std::move(rules)), board};
}

Status hold_to_brute_force(const Engine& engine, const Level& level, Random& random) {
  const EngineSetup setup(level, Want::AnyWin);
  if (has_won(level, setup.query.from) || !engine.fits(setup.task) ||
      engine.search(setup.task).status == Status::Unknown) {
    return Status::Unknown;
  }
  const std::optional<Truth> truth = brute_force_within(level, 2000);
  if (!truth) return Status::Unknown;
  Level turned = level;
  for (int turn = 0; turn < 4; ++turn) {
    const Tuning tuning = turn % 2 == 0 ? Tuning{} : miniature(random);
    expect_true_answer(engine, turned, *truth, Want::Best, tuning);
    expect_true_answer(engine, turned, *truth, Want::AnyWin, tuning);
    turned = mirrored(turned, turn % 2 == 0);
  }
  const Query later = after_random_moves(level, random);
  if (engine.fits(EngineSetup(level, later).task))
    std::ignore = expect_same_as_general(engine, level, later);
  return truth->is_solvable ? Status::Solved : Status::Unsolvable;
}

}  // namespace tilesolve::test
