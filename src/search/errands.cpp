#include "search/errands.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <limits>
#include <set>
#include <string>

#include "search/distance.hpp"

namespace tilesolve {
namespace {

constexpr std::int32_t out_of_reach = std::numeric_limits<std::int32_t>::max();

/// The bound's table has 2^n rows, and each errand costs a pass over the board.
std::size_t most_errands(const Board& board) {
  return std::clamp<std::size_t>((std::size_t{1} << 24) / board.size(), 1, 16);
}

/// The fewest closed doors for this item between the piece and each cell, for a piece that may step
/// in any direction. A real route holds such a path, and pays for each of its doors once.
std::pmr::vector<std::int32_t> count_doors(const Level& level, const State& state,
                                           const std::string& item, Budget& budget) {
  const Board& board = level.board();
  std::pmr::vector<std::int32_t> doors(board.size(), out_of_reach, &budget);
  std::pmr::deque<Cell> queue({state.cell}, &budget);
  doors[state.cell] = 0;
  while (!queue.empty()) {
    const Cell from = queue.front();
    queue.pop_front();
    budget.spend(4);
    for (const Direction direction : all_directions) {
      const Point ahead = board.point_of(from) + direction;
      if (!board.contains(ahead)) continue;
      const Cell entered = board.cell_at(ahead);
      const Tile& tile = level.tile_at(entered);
      if (tile.solid || tile.deadly || !tile.enter.contains(direction)) continue;

      const Cell to = tile.feature == Feature::Portal ? level.far_end(entered) : entered;
      const bool pays =
          tile.feature == Feature::Door && tile.item == item && !state.has_changed(entered);
      const std::int32_t count = doors[from] + (pays ? 1 : 0);
      if (count >= doors[to]) continue;
      doors[to] = count;
      pays ? queue.push_back(to) : queue.push_front(to);
    }
  }
  return doors;
}

/// How many of the item a solution has to pick up.
std::int64_t count_needed(const Level& level, const State& state, const std::string& item,
                          Budget& budget) {
  const auto doors = count_doors(level, state, item, budget);
  std::int32_t needed = out_of_reach;
  level.for_each_cell([](const Tile& tile) { return tile.goal; },
                      [&](Cell goal) { needed = std::min(needed, doors[goal]); });
  level.for_each_cell([](const Tile& tile) { return tile.feature == Feature::Gem; },
                      [&](Cell gem) {
                        if (!state.has_changed(gem)) needed = std::max(needed, doors[gem]);
                      });
  return needed - items_held(level, state, item);
}

/// Takes the cell that is farthest from the start and from those taken, until there are enough.
std::vector<Cell> spread_out(const Level& level, const std::vector<Cell>& cells,
                             std::size_t count) {
  const Board& board = level.board();
  std::vector<int> gaps(cells.size(), std::numeric_limits<int>::max());
  std::vector<Cell> taken;
  while (taken.size() < std::min(count, cells.size())) {
    const Point last = board.point_of(taken.empty() ? level.start() : taken.back());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      gaps[i] = std::min(gaps[i], manhattan_distance(board.point_of(cells[i]), last));
    }
    const auto farthest = std::ranges::max_element(gaps);
    *farthest = -1;
    taken.push_back(cells[static_cast<std::size_t>(farthest - gaps.begin())]);
  }
  return taken;
}

/// Adds that `needed` of the cells that pass the test must be entered.
template <typename Test>
void add_need(Errands& errands, const Level& level, const State& from, Test test,
              std::int64_t needed) {
  std::vector<Cell> cells;
  level.for_each_cell(test, [&](Cell cell) {
    if (!from.has_changed(cell)) cells.push_back(cell);
  });
  const auto sample = spread_out(level, cells, most_errands(level.board()) - errands.cells.size());
  // The cells that are left out may all be taken, which lowers what is asked of the sample.
  needed -= std::ssize(cells) - std::ssize(sample);
  if (needed <= 0) return;

  const Errands::Set among = ((Errands::Set{1} << sample.size()) - 1) << errands.cells.size();
  errands.needs.push_back({among, static_cast<int>(needed)});
  errands.cells.insert(errands.cells.end(), sample.begin(), sample.end());
}

}  // namespace

bool Errands::are_met_by(Set done) const {
  return std::ranges::all_of(
      needs, [&](const Need& need) { return std::popcount(done & need.among) >= need.count; });
}

Errands::Set Errands::done_in(const State& state) const {
  Set done = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (state.has_changed(cells[i])) done |= Set{1} << i;
  }
  return done;
}

Errands find_errands(const Level& level, const State& from, Budget& budget) {
  Errands errands;
  add_need(
      errands, level, from, [](const Tile& tile) { return tile.feature == Feature::Gem; },
      static_cast<std::int64_t>(gems_left(level, from)));

  std::set<std::string> door_items;
  level.for_each_cell([](const Tile& tile) { return tile.feature == Feature::Door; },
                      [&](Cell door) { door_items.insert(level.tile_at(door).item); });
  for (const std::string& item : door_items) {
    const auto gives_it = [&](const Tile& tile) {
      return tile.feature == Feature::Gives && tile.item == item;
    };
    add_need(errands, level, from, gives_it, count_needed(level, from, item, budget));
  }
  return errands;
}

}  // namespace tilesolve
