#include "search/engines/general.hpp"

#include <optional>

#include "search/engines/crates/sokoban_guess.hpp"
#include "search/engines/gem_subsets.hpp"
#include "search/engines/plain_search.hpp"

namespace tilesolve {
namespace {

using LevelSearch = AnytimeSearch<GuidedLevelSpace>;

/// A* on a projection, which is refined and searched afresh until its best win is real.
class ProjectedSearch {
 public:
  explicit ProjectedSearch(const Task& task)
      : task_(task),
        space_(task.context, task.query.from, task.query.minimize),
        projection_(space_.game(), space_.start(), task.budget) {
    space_.project_by(projection_);
  }

  Turn advance(std::int64_t work, LevelSearch& real) {
    for (const std::int64_t end = task_.budget.work() + work;
         !real.is_settled() && task_.budget.work() < end;) {
      if (!search_) search_.emplace(space_, task_.query.max_moves);
      if (!search_->has_win()) search_->lower_ceiling(real.ceiling());
      search_->advance(end - task_.budget.work());
      real.prove_at_least(search_->lower_bound());
      if (!search_->has_win() || search_->ceiling() > real.floor()) continue;

      const Score score = search_->ceiling();
      const std::vector<Action> win = search_->take_win();
      if (!projection_.refine(win, task_.query.minimize, score.total)) real.keep_win(win, score);
      search_.reset();
    }
    return real.standing();
  }

 private:
  const Task& task_;
  GuidedLevelSpace space_;
  Projection projection_;
  std::optional<BestFirstSearch<GuidedLevelSpace>> search_;
};

}  // namespace

Answer search_generally(const Task& task, const std::function<Turn(std::int64_t)>& guest) {
  GuidedLevelSpace space(task.context, task.query.from, task.query.minimize);
  const CompiledLevel& game = space.game();
  LevelSearch search(space, task.want, task.query.max_moves);
  std::optional<ProjectedSearch> projected;
  std::optional<GemSubsets> subsets;
  std::optional<PlainSearch> plain;
  std::optional<crates::SokobanGuess> guess;

  const bool may_weigh = game.allows(technique::weighted_search);
  // Under a move limit, only a short win is any win.
  const bool needs_exact = task.want == Want::Best || task.query.max_moves || !may_weigh;
  const std::int64_t long_turn = 4 * task.budget.tuning().first_turn;
  const auto exact = [&](std::int64_t work) {
    space.strengthen();
    if (needs_exact) return search.advance_exact(work);
    // A bound that is nearly exact leads to a win sooner than greed does.
    return work < long_turn ? Turn::GoesOn : search.advance_exact(work / 4);
  };
  const auto weighted = [&](std::int64_t work) {
    return may_weigh ? search.advance_weighted(needs_exact ? work / 4 : work) : Turn::DropsOut;
  };
  const auto project = [&](std::int64_t work) {
    if (!Projection::applies_to(game)) return Turn::DropsOut;
    if (!projected) projected.emplace(task);
    return projected->advance(work, search);
  };
  const auto refute = [&](std::int64_t work) {
    if (search.best() || !game.allows(technique::gem_subsets)) return Turn::DropsOut;
    if (work < long_turn) return Turn::GoesOn;
    if (!subsets) subsets.emplace(task);
    if (subsets->refute(work)) search.prove_at_least(no_win);
    return search.standing();
  };
  const auto list_states = [&](std::int64_t work) {
    if (!game.allows(technique::plain_search)) return Turn::DropsOut;
    if (work < long_turn) return Turn::GoesOn;
    Turn turn = Turn::DropsOut;
    fits_in_memory([&] {
      if (!plain) plain.emplace(task);
      turn = plain->advance(work, search);
    });
    if (turn == Turn::DropsOut) plain.reset();
    return turn;
  };
  const auto play_sokoban = [&](std::int64_t work) {
    const bool is_warehouse = task.mechanics.has_any(mechanic::target) && !task.budget.best_win();
    Turn turn = Turn::DropsOut;
    if (is_warehouse && task.allows(technique::sokoban_guess)) {
      if (work < 4 * long_turn) return Turn::GoesOn;
      if (!guess) guess.emplace(task);
      fits_in_memory([&] { turn = guess->advance(work); });
      if (guess->win()) task.budget.report_win(*guess->win());
      if (guess->win() && task.want == Want::AnyWin) return Turn::Settles;
    }
    if (turn == Turn::DropsOut) guess.reset();
    return turn;
  };
  take_turns(task.budget, 1, exact, weighted, list_states, project, refute, play_sokoban,
             [&](std::int64_t work) { return guest ? guest(work) : Turn::DropsOut; });

  if (guess && guess->win()) return Answer::solved(*guess->win());
  if (!search.is_settled()) return {};
  return search.best() ? Answer::solved(*task.budget.best_win()) : Answer::unsolvable();
}

}  // namespace tilesolve
