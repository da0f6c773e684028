#include "search/engines/plain_search.hpp"

#include <algorithm>
#include <cmath>

namespace tilesolve {

PlainSearch::PlainSearch(const Task& task)
    : task_(task),
      space_(task.context.game(), task.query.from, task.budget),
      heuristic_(task.context.heuristic(Objective::Moves)),
      states_(space_),
      layers_(task.budget),
      first_work_(task.budget.work()) {}

Turn PlainSearch::advance(std::int64_t work, Rivals& rivals) {
  const std::int64_t start = task_.budget.work();
  const double needed = work_needed(rivals);
  const std::int64_t end = start + (needed < 1 ? 6 * work : work / (needed < 1e12 ? 6 : 256));
  do {
    if (!step(rivals)) return rivals.is_settled() ? Turn::Settles : Turn::DropsOut;
  } while (task_.budget.work() < end);
  own_work_ += task_.budget.work() - start;
  return rivals.standing();
}

bool PlainSearch::step(Rivals& rivals) {
  const Query& query = task_.query;
  const bool counts_moves = query.minimize == Objective::Moves;
  if (rivals.best() && !counts_moves) return false;
  if (!states_.advance() || states_.depth() == query.max_moves) {
    rivals.prove_at_least(no_win);
    return false;
  }
  const std::int64_t depth = states_.depth();
  if (depth == std::ssize(layers_)) {
    layers_.push_back(states_.size());
    if (counts_moves)
      rivals.prove_at_least(std::min(Score{depth + 1, depth + 1}, rivals.ceiling()));
  }
  const Bound bound = heuristic_.estimate(states_.state(), Objective::Moves);
  if (bound.is_lost() || depth + bound.moves >= rivals.ceiling().total) return true;

  const std::span<const Successor> moves = states_.moves();
  const auto last = std::ranges::find_if(moves, LevelSpace::wins);
  if (last == moves.end()) {
    states_.add(moves);
    return true;
  }
  const Action action = last->action;
  Route<LevelSpace> route = states_.route();
  route.push_back(action);
  const Cost cost = replayed(task_.level, query, space_.moves_of(route)).cost;
  rivals.keep_win(std::move(route), {cost[query.minimize], cost.moves});
  return false;
}

/// To pass the rivals' bound if its layers go on growing as of late, in multiples of the work that
/// they have had.
double PlainSearch::work_needed(const Rivals& rivals) const {
  // On a chessboard, layers of one parity may all be larger than those of the other.
  constexpr std::size_t span = 2;
  constexpr std::int64_t fewest_layers = 8;
  if (layers_.size() <= 2 * span) return 1;
  const auto size_of = [&](std::size_t spans_ago) {
    const std::size_t last = layers_.size() - 1 - spans_ago * span;
    return static_cast<double>(layers_[last] - layers_[last - span]);
  };
  const double growth = std::max(size_of(0) / size_of(1), 0.5);
  const double spans =
      static_cast<double>(std::max(rivals.floor().moves - states_.depth(), fewest_layers)) / span;
  const double states = size_of(0) * spans * std::pow(growth, spans / 2);
  const auto others_work = static_cast<double>(task_.budget.work() - first_work_ - own_work_);
  return states * static_cast<double>(own_work_) / (others_work * states_.id());
}

}  // namespace tilesolve
