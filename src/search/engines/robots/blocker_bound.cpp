#include "search/engines/robots/blocker_bound.hpp"

#include <algorithm>
#include <span>

namespace tilesolve::robots {
namespace {

using Distance = BlockerBound::Distance;
constexpr Distance unreachable = BlockerBound::unreachable;
constexpr Distance farthest = BlockerBound::farthest;

/// Lowers each of a row's distances to that of `other` plus `moves`. Sums stop growing just short
/// of `unreachable`. True if anything changed.
bool lower_row(Distance* row, const Distance* other, Distance moves, std::size_t columns) {
  const auto most = static_cast<Distance>(farthest - moves);
  Distance changes = 0;
  for (std::size_t column = 0; column < columns; ++column) {
    const auto sum = static_cast<Distance>(std::min(other[column], most) + moves);
    const Distance least = std::min(row[column], std::max(sum, other[column]));
    changes |= static_cast<Distance>(least ^ row[column]);
    row[column] = least;
  }
  return changes != 0;
}

/// Calls `visit(square)` for each square from which a slide in this direction gets to `end`.
template <typename Visit>
void for_each_origin(const SlideBoard& board, Square end, Direction direction, Visit visit) {
  const std::size_t way = index_of(direction);
  for (int steps = 1;; ++steps) {
    const Square origin = board.ahead(end, way, -steps);
    if (origin >= board.size() || board[origin].safe[way] < steps) return;
    visit(origin);
  }
}

}  // namespace

BlockerBound::BlockerBound(const Level& level, const SlideBoard& board, bool tracks_helpers,
                           Budget& budget)
    : board_(board),
      budget_(budget),
      // Whole vectors, with a column for `nowhere`.
      columns_(tracks_helpers ? (board.size() / 16U + 1) * 16 : 1),
      mask_(tracks_helpers ? 0xFFFF : 0),
      runs_(budget),
      table_(board.size() * columns_, unreachable, budget) {
  find_runs(level, Direction::Right);
  find_runs(level, Direction::Down);
  const Array<Distance> unaided = moves_without_blockers(level);
  add_last_blockers(unaided);
  spread(table_);
  for (Square hero = 0; hero < board.size(); ++hero) {
    const Distance most = unaided[hero];
    for (Distance& bound : std::span(&table_[hero * columns_], columns_))
      bound = std::min(bound, most);
  }
}

void BlockerBound::find_runs(const Level& level, Direction direction) {
  const std::size_t way = index_of(direction);
  const Square stride = board_.ahead(0, way, 1);
  const auto is_linked = [&](int square) {
    return square >= 0 && square + stride < board_.size() &&
           (board_[static_cast<Square>(square)].safe[way] > 0 ||
            board_[static_cast<Square>(square + stride)].safe[way ^ 1] > 0);
  };
  const auto is_passed = [&](Square square) {
    return level.tile_at(square).slippery && is_linked(square) && is_linked(square - stride);
  };
  for (Square first = 0; first < board_.size(); ++first) {
    if (!is_linked(first) || is_passed(first)) continue;
    Square last = first + stride;
    while (is_passed(last)) last += stride;
    runs_.push_back({first, stride, last});
  }
}

/// By square, the moves to a goal for a hero that is alone.
Array<Distance> BlockerBound::moves_without_blockers(const Level& level) const {
  Array<Distance> moves(board_.size(), unreachable, budget_);
  Array<Square> queue(budget_);
  const auto reach = [&](Cell square, int distance) {
    if (moves[square] != unreachable) return;
    moves[square] = static_cast<Distance>(std::min<int>(distance, farthest));
    queue.push_back(static_cast<Square>(square));
  };
  level.for_each_cell([](const Tile& tile) { return tile.goal; },
                      [&](Cell goal) { reach(goal, 0); });
  for (std::size_t next = 0; next < queue.size();) {
    const Square end = queue[next++];
    for (const Direction direction : all_directions) {
      const std::size_t way = index_of(direction);
      if (board_[end].length[way] > 0 && level.tile_at(end).slippery) continue;
      for_each_origin(board_, end, direction, [&](Square from) { reach(from, moves[end] + 1); });
    }
  }
  return moves;
}

/// A row for each square, with the moves to it from each square for a piece that can stop anywhere.
Array<Distance> BlockerBound::helper_distances() const {
  Array<Distance> distances(table_.size(), unreachable, budget_);
  for (Square square = 0; square < board_.size(); ++square)
    distances[square * columns_ + (square & mask_)] = 0;
  spread(distances);
  return distances;
}

/// Enters the wins in which the hero's next slide is the last that a helper stops.
void BlockerBound::add_last_blockers(const Array<Distance>& unaided) {
  const Array<Distance> to_blocker = helper_distances();
  for (Square end = 0; end < board_.size(); ++end) {
    if (unaided[end] == unreachable) continue;
    const auto moves = static_cast<Distance>(std::min<int>(unaided[end] + 1, farthest));
    for (const Direction direction : all_directions) {
      const Square blocker = board_.ahead(end, index_of(direction), 1);
      if (board_[end].length[index_of(direction)] == 0 || blocker >= board_.size()) continue;
      for_each_origin(board_, end, direction, [&](Square hero) {
        lower_row(&table_[hero * columns_], &to_blocker[blocker * columns_], moves, columns_);
        budget_.spend(static_cast<std::int64_t>(columns_ / 64 + 1));
      });
    }
  }
}

/// Lowers the table until no row is more than one move above another row of the same run.
void BlockerBound::spread(Array<Distance>& table) const {
  Array<Distance> least(columns_, unreachable, budget_);
  bool has_changed = true;
  // Sweeping to and fro carries a distance along a whole corridor at once.
  for (bool is_back = false; std::exchange(has_changed, false); is_back = !is_back) {
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      const Run run = runs_[is_back ? runs_.size() - 1 - i : i];
      std::ranges::fill(least, unreachable);
      for (std::size_t square = run.first; square <= run.last; square += run.stride)
        lower_row(least.begin(), &table[square * columns_], 0, columns_);
      for (std::size_t square = run.first; square <= run.last; square += run.stride) {
        has_changed |= lower_row(&table[square * columns_], least.begin(), 1, columns_);
        budget_.spend(static_cast<std::int64_t>(columns_ / 32 + 1));
      }
    }
  }
}

}  // namespace tilesolve::robots
