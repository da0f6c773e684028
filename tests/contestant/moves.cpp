// Problems with fire, jumps, turns, or day and night.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <tuple>

#include "contestant.hpp"

namespace contestant {
namespace {

struct Node {
  Spot spot;
  /// The jumps or the breaks that were used, or the facing.
  int extra = 0;
  int cost = 0;
};

int read_int() {
  int number = 0;
  std::cin >> number;
  return number;
}

/// The least cost to the goal, or -1. `next(node, offer)` offers what costs the same or one more,
/// and `key(node)` is what the visited marks hold besides the cell.
int search(Grid& grid, std::deque<Node> open, Spot goal, auto key, auto next) {
  std::map<std::pair<std::size_t, int>, int> best;
  for (const Node& node : open) best[{grid.index(node.spot), key(node)}] = 0;
  while (!open.empty()) {
    const Node from = open.front();
    open.pop_front();
    if (from.spot == goal) return from.cost;
    next(from, [&](Node to) {
      const auto [entry, is_new] = best.try_emplace({grid.index(to.spot), key(to)}, to.cost);
      if (!is_new && entry->second <= to.cost) return false;
      entry->second = to.cost;
      to.cost == from.cost ? open.push_front(to) : open.push_back(to);
      return true;
    });
  }
  return -1;
}

bool is_open(Grid& grid, Spot spot, char wall) { return grid.contains(spot) && grid[spot] != wall; }

void solve_flood(const Bugs& bugs) {
  const int height = read_int();
  Grid grid = read_grid(read_int(), height, bugs);
  std::vector<int> flooded(grid.cells.size(), 1 << 30);
  std::deque<Spot> water;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const Spot spot{cell % grid.width, cell / grid.width};
    if (grid[spot] != '*') continue;
    flooded[grid.index(spot)] = bugs.contains("one-fire") && !water.empty() ? -1 : 0;
    if (flooded[grid.index(spot)] == 0) water.push_back(spot);
  }
  for (; !water.empty(); water.pop_front()) {
    for (const Spot step : steps) {
      const Spot to = water.front() + step;
      if (!is_open(grid, to, 'X') || grid[to] == 'D' || flooded[grid.index(to)] < 1 << 30) continue;
      flooded[grid.index(to)] = flooded[grid.index(water.front())] + 1;
      water.push_back(to);
    }
  }
  const int lag = bugs.contains("fire-moves-second") ? 1 : 0;
  const int minutes = search(
      grid, {{grid.find('S')}}, grid.find('D'), [](Node) { return 0; },
      [&](Node from, auto offer) {
        for (const Spot step : steps) {
          const Spot to = from.spot + step;
          if (is_open(grid, to, 'X') && from.cost + 1 < flooded[grid.index(to)] + lag)
            offer({to, 0, from.cost + 1});
        }
      });
  std::cout << (minutes < 0 ? "KAKTUS" : std::to_string(minutes)) << '\n';
}

void solve_monkey(const Bugs& bugs) {
  const int jumps = read_int();
  const int width = read_int();
  Grid grid = read_grid(width, read_int(), bugs);
  const auto key = [&](Node node) {
    return bugs.contains("visited-ignores-uses") ? 0 : node.extra;
  };
  std::cout << search(grid, {{}}, {width - 1, grid.height - 1}, key, [&](Node from, auto offer) {
    for (const Spot step : steps) {
      if (is_open(grid, from.spot + step, '1'))
        offer({from.spot + step, from.extra, from.cost + 1});
    }
    for (const Spot jump :
         {Spot{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}) {
      if (from.extra < jumps && is_open(grid, from.spot + jump, '1'))
        offer({from.spot + jump, from.extra + 1, from.cost + 1});
    }
  }) << '\n';
}

void solve_laser(const Bugs& bugs) {
  const int width = read_int();
  Grid grid = read_grid(width, read_int(), bugs);
  const Spot start = grid.find('C');
  grid[start] = '.';
  const auto key = [&](Node node) {
    return bugs.contains("visited-ignores-facing") ? 0 : node.extra;
  };
  std::cout << search(grid, {{start, -1}}, grid.find('C'), key, [&](Node from, auto offer) {
    for (int way = 0; way < 4; ++way) {
      const Spot to = from.spot + steps.at(static_cast<std::size_t>(way));
      if (is_open(grid, to, '*'))
        offer({to, way, from.cost + (from.extra < 0 || from.extra == way ? 0 : 1)});
    }
  }) << '\n';
}

void solve_nights(const Bugs& bugs) {
  const int height = read_int();
  const int width = read_int();
  const int breaks = read_int();
  Grid grid = read_grid(width, height, bugs);
  const auto key = [&](Node node) {
    return 2 * node.extra + (bugs.contains("visited-ignores-time") ? 0 : node.cost % 2);
  };
  const int moves = search(grid, {{}}, {width - 1, height - 1}, key, [&](Node from, auto offer) {
    offer({from.spot, from.extra, from.cost + 1});
    for (const Spot step : steps) {
      const Spot to = from.spot + step;
      if (is_open(grid, to, '1')) {
        offer({to, from.extra, from.cost + 1});
      } else if (grid.contains(to) && from.cost % 2 == 0 && from.extra < breaks) {
        offer({to, from.extra + 1, from.cost + 1});
      }
    }
  });
  std::cout << (moves < 0 ? -1 : moves + 1) << '\n';
}

}  // namespace

bool solve_with_moves(const std::string& problem, const Bugs& bugs) {
  const std::map<std::string, void (*)(const Bugs&)> solvers{{"boj3055", solve_flood},
                                                             {"boj1600", solve_monkey},
                                                             {"boj6087", solve_laser},
                                                             {"boj16933", solve_nights}};
  if (solvers.contains(problem)) solvers.at(problem)(bugs);
  return solvers.contains(problem);
}

}  // namespace contestant
