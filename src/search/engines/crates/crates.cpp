// The engine for one player who walks, and pushes crates onto targets, as in Sokoban.
#include <optional>
#include <utility>

#include "search/engines/best_win.hpp"
#include "search/engines/crates/shortener.hpp"
#include "search/engines/crates/win_search.hpp"

namespace tilesolve {
namespace crates {
namespace {

/// Three searches take turns, and each is made when its first turn comes. The win search hands its
/// win to the shortener, and the best win so far is the exact search's ceiling.
class Searches {
 public:
  Searches(const Task& task, const Floor& floor) : task_(task), floor_(floor), best_(task) {}

  Answer run() {
    take_turns(
        task_.budget, longest_turn, [&](std::int64_t work) { return prove(work); },
        [&](std::int64_t work) { return shortener_ ? shorten(work) : look_for_win(work); });
    return best_.answer();
  }

 private:
  Turn prove(std::int64_t work) {
    // Under a move limit, only a short win is any win.
    if (!wants_best_ && !task_.query.max_moves) return Turn::DropsOut;
    if (!exact_) exact_.emplace(task_, floor_, fewest_);
    if (best_.exists()) exact_->lower_ceiling(best_.cost());
    exact_->advance(work);
    ++turns_;
    const Turn turn = keep(exact_->take_win());
    return exact_->is_over() ? Turn::Settles : turn;
  }

  Turn look_for_win(std::int64_t work) {
    if (!win_search_) win_search_.emplace(task_, floor_);
    const Answer answer = win_search_->advance(wants_best_ ? share_of(work) : work);
    if (answer.status == Status::Unknown) return Turn::GoesOn;
    if (!answer.moves) return Turn::Settles;
    win_search_.reset();
    shortener_.emplace(task_, floor_, fewest_, *answer.moves);
    return keep(answer.moves);
  }

  Turn shorten(std::int64_t work) {
    if (shortener_->is_over() || !task_.allows(technique::vicinity_search)) return Turn::DropsOut;
    return keep(shortener_->advance(share_of(work)));
  }

  /// While the exact search is close to its proof, the others would only slow it down.
  [[nodiscard]] std::int64_t share_of(std::int64_t work) const {
    const bool is_close =
        best_.exists() ? 3 * task_.budget.lower_bound() > 2 * best_.cost()[task_.query.minimize]
                       : turns_ < 16;
    if (is_close) return work / 16;
    return turns_ < 4 ? work / 8 : work;
  }

  Turn keep(std::optional<Moves> win) {
    if (win && std::ssize(*win) <= task_.query.max_moves.value_or(std::ssize(*win)))
      best_.keep_if_better(std::move(win));
    return best_.exists() && !wants_best_ ? Turn::Settles : Turn::GoesOn;
  }

  const Task& task_;
  const Floor& floor_;
  bool wants_best_ = task_.want == Want::Best;
  /// Every move is one step, so the least distance is the fewest moves.
  PushSearch::Fewest fewest_ = task_.query.minimize == Objective::Pushes
                                   ? PushSearch::Fewest::Pushes
                                   : PushSearch::Fewest::Moves;
  BestWin best_;
  std::optional<PushSearch> exact_;
  std::optional<WinSearch> win_search_;
  std::optional<Shortener> shortener_;
  std::int64_t turns_ = 0;
};

Answer search(const Task& task) {
  const std::optional<Floor> floor = Floor::around_player(task.level, task.query.from, task.budget);
  if (!floor) return {};
  if (floor->is_short_of_crates()) return Answer::unsolvable();
  // A spare crate might be pushed over a drop, and the bounds lead only to targets.
  const bool may_lose_crate = floor->has_drop && floor->spare_crates() > 0;
  return may_lose_crate || !floor->can_be_searched() ? Answer() : Searches(task, *floor).run();
}

bool accepts(const Task& task) {
  const Tile& ground = task.level.tile_at(task.query.from.cell);
  const bool can_step_back = !ground.solid && !ground.deadly;
  return task.mechanics.has_any(mechanic::target) && can_step_back;
}

}  // namespace
}  // namespace crates

const Engine crates_engine{technique::crates, crates::accepts, crates::search};

}  // namespace tilesolve
