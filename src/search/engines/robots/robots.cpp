// The engine for a hero and its helpers on a board that never changes, as in Ricochet Robots.
#include <array>
#include <memory>

#include "search/engines/engine.hpp"
#include "search/engines/robots/exact_and_greedy.hpp"
#include "search/engines/robots/layered_search.hpp"

namespace tilesolve {
namespace robots {
namespace {

constexpr std::size_t most_pieces = 32;
/// Each greedy search that finds nothing is followed by a wider one.
constexpr std::array<std::uint8_t, 3> greedy_visits{1, 4, 16};
/// Up to so many squares, the table for pairs costs less than the shortest search without it.
constexpr std::int64_t small_board = 400;
/// And beyond so many, it is too large.
constexpr std::int64_t large_board = 4096;

template <std::size_t Capacity>
Answer search_with(const Task& task, const SlideBoard& board, const BlockerBound& bound) {
  using Search = LayeredSearch<Capacity>;
  const auto make_exact = [&] { return std::make_unique<Search>(task, board, bound); };
  const auto make_greedy = [&](std::size_t round) -> std::unique_ptr<Search> {
    if (round == greedy_visits.size() || !task.allows(technique::novelty)) return nullptr;
    return std::make_unique<Search>(task, board, bound,
                                    Novelty(board, greedy_visits[round], task.budget));
  };
  return search_exactly_and_greedily(task, make_exact, make_greedy);
}

Answer search_with(const Task& task, const SlideBoard& board, bool tracks_helpers) {
  const BlockerBound bound(task.level, board, tracks_helpers, task.budget);
  // So far from the goal, the bound is cut off and gives no guidance.
  if (bound[static_cast<Square>(task.query.from.cell)][board.nowhere()] == BlockerBound::farthest &&
      !tracks_helpers)
    return {};
  const std::size_t pieces = task.query.from.helpers.size() + 1;
  if (pieces <= 4) return search_with<4>(task, board, bound);
  if (pieces <= 8) return search_with<8>(task, board, bound);
  return search_with<most_pieces>(task, board, bound);
}

Answer search(const Task& task) {
  const SlideBoard board(task.level, task.query.from, task.budget);
  const std::int64_t squares = board.size();
  const bool has_pairs = squares <= large_board && task.allows(technique::blocker_pairs);
  if (squares > small_board && has_pairs) {
    Answer answer;
    const auto search_without_pairs = [&] { answer = search_with(task, board, false); };
    if (task.budget.attempt(squares * squares / 4, search_without_pairs)) return answer;
  }
  return search_with(task, board, has_pairs);
}

bool accepts(const Task& task) {
  const std::size_t helpers = task.query.from.helpers.size();
  return helpers > 0 && helpers < most_pieces && SlideBoard::can_hold(task.level.board());
}

}  // namespace
}  // namespace robots

const Engine robots_engine{technique::robots, robots::accepts, robots::search};

}  // namespace tilesolve
