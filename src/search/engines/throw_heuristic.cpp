#include "search/engines/throw_heuristic.hpp"

namespace tilesolve {
namespace {

constexpr std::size_t rest_marks = 4;
constexpr std::size_t break_marks = 5;

}  // namespace

ThrowHeuristic::ThrowHeuristic(const Task& task)
    : game_(task.context.game()),
      budget_(task.budget),
      board_(task),
      bound_(board_.grid(), board_.planes(), board_.stop_cells(), budget_) {}

Estimate ThrowHeuristic::estimate(const Word* state) {
  load(state);
  const Point stone = game_.level().board().point_of(game_.packer().hero(state));
  if (!flood_from(stone)) return impossible;
  bound_.restart(marks_.data());
  for (Estimate throws = 1;; ++throws) {
    bound_.grow_to(throws);
    if (bound_.wins_from_rest(stone, throws)) return throws;
    if (bound_.is_settled_at(throws)) return impossible;
  }
}

void ThrowHeuristic::load(const Word* state) {
  for (const Point block : broken_) board_.toggle_for_bound(block);
  broken_.clear();
  game_.packer().for_each(state, game_.changes(), [&](Fact change) {
    const Point block = game_.level().board().point_of(game_.cell_of(change));
    if (!board_.is_whole(block)) return;
    board_.toggle_for_bound(block);
    broken_.push_back(block);
  });
}

/// Floods a game in which a block that has been hit may stop the stone or let it pass, for ever.
/// False if no goal is in reach.
bool ThrowHeuristic::flood_from(Point stone) {
  budget_.spend(game_.size());
  marks_.assign((break_marks + 1) * board_.grid().words, 0);
  reaches_goal_ = false;
  rest_on(stone);
  while (!throws_.empty()) {
    const auto [from, direction] = throws_.back();
    throws_.pop_back();
    const Point next = from + direction;
    if (!game_.level().board().contains(next)) continue;
    if (!board_.is_whole(next) || is_marked(break_marks, next)) slide(from, direction);
  }
  return reaches_goal_;
}

void ThrowHeuristic::slide(Point from, Direction direction) {
  for (Point next = from + direction;; from = std::exchange(next, next + direction)) {
    const bool is_inside = game_.level().board().contains(next);
    if (!is_inside || !board_.is_ice(next)) {
      const ThrowBoard::Obstacle obstacle = board_.obstacle_at(next);
      if (obstacle == ThrowBoard::Obstacle::Fall) return;
      if (obstacle == ThrowBoard::Obstacle::Rock) return rest_on(from);
      mark(index_of(direction), next);
      if (obstacle == ThrowBoard::Obstacle::Floor) return rest_on(next);
      reaches_goal_ = true;
      return;
    }
    if (board_.is_whole(next)) {
      rest_on(from);
      if (mark(break_marks, next)) {
        // Stones that rest beside the block can now be thrown through it.
        for (const Direction way : all_directions) {
          const Point beside = next + opposite(way);
          if (game_.level().board().contains(beside) && is_marked(rest_marks, beside)) {
            throws_.emplace_back(beside, way);
          }
        }
      }
    }
    if (!mark(index_of(direction), next)) return;
  }
}

void ThrowHeuristic::rest_on(Point cell) {
  if (!mark(rest_marks, cell)) return;
  for (const Direction direction : all_directions) throws_.emplace_back(cell, direction);
}

bool ThrowHeuristic::mark(std::size_t plane, Point cell) {
  Word& word = marks_[plane * board_.grid().words + board_.grid().word_of(cell)];
  const Word before = std::exchange(word, word | BitGrid::bit_of(cell));
  return word != before;
}

bool ThrowHeuristic::is_marked(std::size_t plane, Point cell) const {
  const Word word = marks_[plane * board_.grid().words + board_.grid().word_of(cell)];
  return (word & BitGrid::bit_of(cell)) != 0;
}

}  // namespace tilesolve
