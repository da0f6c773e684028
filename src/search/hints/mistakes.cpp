// Once a game has no win, or no best win, no later move brings one back. So the first move that is
// at fault is found by bisection.
#include <algorithm>

#include "search/hints/moment.hpp"
#include "tilesolve/time_share.hpp"

namespace tilesolve {
namespace {

/// `ask(moment, totals so far)` gives an outcome that is solved if all is still well. That is known
/// of the first `good` moves.
template <typename Moment, typename Ask>
FirstMove find_first_fault(const Moment& start, const typename Moment::Route& moves,
                           std::size_t good, Ask ask) {
  const auto played = static_cast<std::size_t>(Moment(start).play(moves).moves);
  std::size_t bad = played + 1;
  while (good + 1 < bad) {
    // Many games have no fault at all, so the last move is asked about first.
    const std::size_t next = bad > played ? played : good + (bad - good) / 2;
    Moment moment = start;
    const auto cost = moment.play(std::span(moves).first(next));
    const auto found = ask(moment, cost);
    if (found.status == Status::Unknown) return {.stop = found.stop};
    (found.status == Status::Solved ? good : bad) = next;
  }
  return bad > played ? FirstMove{} : FirstMove{bad};
}

template <typename Moment>
FirstMove find_fatal(const Moment& start, const typename Moment::Route& moves,
                     const Limits& limits) {
  const TimeShare time(limits);
  return find_first_fault(start, moves, 0, [&](const Moment& moment, auto /*cost*/) {
    return moment.decide(time.take());
  });
}

template <typename Moment>
FirstMove find_wasted(const Moment& start, const typename Moment::Route& moves,
                      const typename Moment::Found& best, const Limits& limits) {
  const TimeShare time(limits);
  const auto shared = std::ranges::mismatch(moves, best.solution).in1 - moves.begin();
  const auto ask = [&](const Moment& moment, auto cost) {
    if (!best.is_best()) return best;
    const Score whole = start.score_of(best.cost);
    const Score spent = start.score_of(cost);
    const Score left{whole.total - spent.total, whole.moves - spent.moves};
    if (left.total < 0 || left.moves < 0) return typename Moment::Found{Status::Unsolvable};
    auto found = moment.match(left, time.take());
    const bool is_worse =
        found.is_best() ? start.score_of(found.cost) > left : found.lower_bound > left.total;
    if (is_worse) found.status = Status::Unsolvable;
    return found;
  };
  return find_first_fault(start, moves, static_cast<std::size_t>(shared), ask);
}

}  // namespace

FirstMove first_fatal_move(const Level& level, const Moves& moves, const Limits& limits) {
  return find_fatal(LevelMoment(level), moves, limits);
}

FirstMove first_fatal_move(const Puzzle& puzzle, const MoveNames& moves, const Limits& limits) {
  return find_fatal(PuzzleMoment(puzzle), moves, limits);
}

FirstMove first_wasted_move(const Level& level, const Moves& moves, const Outcome& best,
                            const Limits& limits) {
  return find_wasted(LevelMoment(level), moves, best, limits);
}

FirstMove first_wasted_move(const Puzzle& puzzle, const MoveNames& moves, const PuzzleOutcome& best,
                            const Limits& limits) {
  return find_wasted(PuzzleMoment(puzzle), moves, best, limits);
}

}  // namespace tilesolve
