#pragma once

#include <optional>
#include <utility>

#include "search/engines/engine.hpp"

namespace tilesolve {

/// The best win so far, which the budget knows of too.
class BestWin {
 public:
  explicit BestWin(const Task& task) : task_(task) {}

  void keep_if_better(std::optional<Moves> moves) {
    if (!moves) return;
    const Solution win = replayed(task_.level, task_.query, std::move(*moves));
    const Score score{win.cost[task_.query.minimize], win.cost.moves};
    if (score >= score_) return;
    score_ = score;
    cost_ = win.cost;
    task_.budget.report_win(win.moves);
    answer_ = Answer::solved(win.moves);
  }
  [[nodiscard]] bool exists() const { return answer_.moves.has_value(); }
  [[nodiscard]] const Cost& cost() const { return cost_; }
  [[nodiscard]] const Answer& answer() const { return answer_; }

 private:
  const Task& task_;
  Score score_ = no_win;
  Cost cost_;
  Answer answer_ = Answer::unsolvable();
};

}  // namespace tilesolve
