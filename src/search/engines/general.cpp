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

/// The searches that take turns. Those that cost much to set up wait until turns are long.
class GeneralSearches {
 public:
  explicit GeneralSearches(const Task& task)
      : task_(task),
        space_(task.context, task.query.from, task.query.minimize),
        search_(space_, task.want, task.query.max_moves) {}

  Answer run(const std::function<Turn(std::int64_t)>& guest) {
    const auto turn_of = [this](auto method) { return std::bind_front(method, this); };
    take_turns(task_.budget, 1, turn_of(&GeneralSearches::prove), turn_of(&GeneralSearches::weigh),
               turn_of(&GeneralSearches::list_states), turn_of(&GeneralSearches::project),
               turn_of(&GeneralSearches::refute), turn_of(&GeneralSearches::play_sokoban),
               [&](std::int64_t work) { return guest ? guest(work) : Turn::DropsOut; });
    if (guess_ && guess_->win()) return Answer::solved(*guess_->win());
    if (!search_.is_settled()) return {};
    return search_.best() ? Answer::solved(*task_.budget.best_win()) : Answer::unsolvable();
  }

 private:
  Turn prove(std::int64_t work) {
    space_.strengthen();
    if (needs_exact_) return search_.advance_exact(work);
    // A bound that is nearly exact leads to a win sooner than greed does.
    return work < long_turn_ ? Turn::GoesOn : search_.advance_exact(work / 4);
  }

  Turn weigh(std::int64_t work) {
    return may_weigh_ ? search_.advance_weighted(needs_exact_ ? work / 4 : work) : Turn::DropsOut;
  }

  Turn list_states(std::int64_t work) {
    if (!game_.allows(technique::plain_search)) return Turn::DropsOut;
    if (work < long_turn_) return Turn::GoesOn;
    Turn turn = Turn::DropsOut;
    fits_in_memory([&] {
      if (!plain_) plain_.emplace(task_);
      turn = plain_->advance(work, search_);
    });
    if (turn == Turn::DropsOut) plain_.reset();
    return turn;
  }

  Turn project(std::int64_t work) {
    if (!Projection::applies_to(game_)) return Turn::DropsOut;
    if (!projected_) projected_.emplace(task_);
    return projected_->advance(work, search_);
  }

  Turn refute(std::int64_t work) {
    if (search_.best() || !game_.allows(technique::gem_subsets)) return Turn::DropsOut;
    if (work < long_turn_) return Turn::GoesOn;
    if (!subsets_) subsets_.emplace(task_);
    if (subsets_->refute(work)) search_.prove_at_least(no_win);
    return search_.standing();
  }

  Turn play_sokoban(std::int64_t work) {
    const bool is_warehouse = task_.mechanics.has_any(mechanic::target) && !task_.budget.best_win();
    Turn turn = Turn::DropsOut;
    if (is_warehouse && task_.allows(technique::sokoban_guess)) {
      if (work < 4 * long_turn_) return Turn::GoesOn;
      if (!guess_) guess_.emplace(task_);
      fits_in_memory([&] { turn = guess_->advance(work); });
      if (guess_->win()) task_.budget.report_win(*guess_->win());
      if (guess_->win() && task_.want == Want::AnyWin) return Turn::Settles;
    }
    if (turn == Turn::DropsOut) guess_.reset();
    return turn;
  }

  const Task& task_;
  GuidedLevelSpace space_;
  const CompiledLevel& game_ = space_.game();
  LevelSearch search_;
  bool may_weigh_ = game_.allows(technique::weighted_search);
  /// Under a move limit, only a short win is any win.
  bool needs_exact_ = task_.want == Want::Best || task_.query.max_moves || !may_weigh_;
  std::int64_t long_turn_ = 4 * task_.budget.tuning().first_turn;
  std::optional<ProjectedSearch> projected_;
  std::optional<GemSubsets> subsets_;
  std::optional<PlainSearch> plain_;
  std::optional<crates::SokobanGuess> guess_;
};

}  // namespace

Answer search_generally(const Task& task, const std::function<Turn(std::int64_t)>& guest) {
  return GeneralSearches(task).run(guest);
}

}  // namespace tilesolve
