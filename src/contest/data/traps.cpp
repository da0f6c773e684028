#include "contest/data/traps.hpp"

#include <utility>

#include "contest/data/shrink.hpp"

namespace tilesolve::contest {

bool is_trap(const Problem& problem, const Model& model, const DataSet& set) {
  const Level level = level_of(problem, set);
  const auto answer = model(set, level);
  return answer && answer != answer_of(problem, level);
}

std::optional<DataSet> find_trap(BoardMaker& maker, const Model& model, int tries) {
  for (; tries > 0; --tries) {
    if (DataSet set = maker.small(); is_trap(maker.problem(), model, set)) return set;
  }
  return std::nullopt;
}

std::optional<DataSet> find_small_trap(BoardMaker& maker, const Model& model, int traps) {
  const Problem& problem = maker.problem();
  std::optional<DataSet> best;
  for (; traps > 0; --traps) {
    const auto trap = find_trap(maker, model, 20'000);
    if (!trap) break;
    Input small = shrink(problem.format, {*trap}, [&](const Input& input) {
      return is_trap(problem, model, input.front());
    });
    if (!best || bulk_of(problem.format, small) < bulk_of(problem.format, {*best}))
      best = std::move(small.front());
  }
  return best;
}

}  // namespace tilesolve::contest
