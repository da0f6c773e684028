#include "search/engines/gem_subsets.hpp"

#include <algorithm>

#include "search/level/level_context.hpp"

namespace tilesolve {

GemSubsets::GemSubsets(const Task& task) : task_(task) {
  using namespace mechanic;
  constexpr std::size_t fewest_gems = 5;
  constexpr std::size_t most_gems = 64;
  const CompiledLevel& game = task.context.game();
  if (!game.mechanics().has_any(crumbles | breakable | door | damage | gate | occupant)) return;
  gems_ = game.cells_with(gem);
  std::erase_if(gems_, [&](Cell cell) {
    return game.has(cell, gives | crumbles) || task.query.from.has_changed(cell);
  });
  if (gems_.size() < fewest_gems || gems_.size() > most_gems) return;

  const std::int64_t work = task.budget.tuning().first_turn + 256 * std::int64_t{game.size()};
  for (std::size_t first = 0; first < gems_.size(); ++first) {
    trials_.push({first, first, work, work});
    for (std::size_t second = first + 1; second < gems_.size(); ++second) {
      trials_.push({first, second, work, work * std::ssize(gems_) / 2});
    }
  }
}

bool GemSubsets::refute(std::int64_t work) {
  Budget& budget = task_.budget;
  for (credit_ += work; !trials_.empty() && credit_ > 0;) {
    Trial trial = trials_.top();
    const std::int64_t start = budget.work();
    bool can_win = true;
    bool is_settled = true;
    fits_in_memory(
        [&] { is_settled = budget.attempt(trial.work, [&] { can_win = can_win_with(trial); }); });
    if (!can_win) return true;
    credit_ -= budget.work() - start;
    trials_.pop();
    if (!is_settled)
      trials_.push({trial.first, trial.second, 4 * trial.work, 4 * trial.round_work});
  }
  return false;
}

bool GemSubsets::can_win_with(const Trial& trial) const {
  Query query = task_.query;
  for (std::size_t gem = 0; gem < gems_.size(); ++gem) {
    if (gem != trial.first && gem != trial.second) query.from.changed.push_back(gems_[gem]);
  }
  std::ranges::sort(query.from.changed);
  const Budget::SubSearchScope scope(task_.budget);
  LevelContext context(task_.level, query.from, task_.budget);
  return can_win(context, query);
}

}  // namespace tilesolve
