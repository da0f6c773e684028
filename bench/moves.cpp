// Other moves, turning, fire and ticking tiles, each beside the search that a textbook gives for
// it. Both start from the cells, so ours includes making the level, which is where the fire
// spreads.
#include <array>
#include <climits>
#include <queue>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "measure.hpp"
#include "tilesolve/tilesolve.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

constexpr int most_jumps = 30;
constexpr int most_breaks = 9;
constexpr int price_of_turn = 1000;

/// The four directions, clockwise, and then a knight's eight.
constexpr std::array<Point, 12> offsets{{{0, -1},
                                         {1, 0},
                                         {0, 1},
                                         {-1, 0},
                                         {1, 2},
                                         {2, 1},
                                         {-1, 2},
                                         {-2, 1},
                                         {1, -2},
                                         {2, -1},
                                         {-1, -2},
                                         {-2, -1}}};

/// A square map's text.
struct Grid {
  explicit Grid(const std::string& map) : text(map), side(static_cast<int>(map.find('\n'))) {}

  [[nodiscard]] bool has(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < side && at.y < side;
  }
  [[nodiscard]] std::size_t index(Point at) const {
    const int offset = at.y * (side + 1) + at.x;
    return static_cast<std::size_t>(offset);
  }
  char operator[](Point at) const { return text[index(at)]; }
  [[nodiscard]] Point point(std::size_t at) const {
    return {static_cast<int>(at) % (side + 1), static_cast<int>(at) / (side + 1)};
  }
  [[nodiscard]] Point start() const { return point(text.find('S')); }

  const std::string& text;
  int side;
};

Point after(Point at, std::size_t way) { return {at.x + offsets[way].x, at.y + offsets[way].y}; }

/// One breadth-first search for the fire, and one for the hero.
long escape_from_fire(const Grid& grid) {
  std::vector<int> fire(grid.text.size(), INT_MAX);
  std::queue<Point> open;
  for (auto at = grid.text.find('F'); at != std::string::npos; at = grid.text.find('F', at + 1)) {
    fire[at] = 0;
    open.push(grid.point(at));
  }
  for (; !open.empty(); open.pop()) {
    for (std::size_t way = 0; way < 4; ++way) {
      const Point next = after(open.front(), way);
      if (!grid.has(next) || grid[next] == '#' || fire[grid.index(next)] != INT_MAX) continue;
      fire[grid.index(next)] = fire[grid.index(open.front())] + 1;
      open.push(next);
    }
  }
  std::vector<int> hero(grid.text.size(), -1);
  hero[grid.index(grid.start())] = 0;
  for (open.push(grid.start()); !open.empty(); open.pop()) {
    const int time = hero[grid.index(open.front())] + 1;
    for (std::size_t way = 0; way < 4; ++way) {
      const Point next = after(open.front(), way);
      if (!grid.has(next)) return time;
      if (grid[next] == '#' || hero[grid.index(next)] >= 0 || fire[grid.index(next)] <= time)
        continue;
      hero[grid.index(next)] = time;
      open.push(next);
    }
  }
  return -1;
}

/// Dijkstra's search over (cell, facing), with a binary heap.
long pay_for_turns(const Grid& grid) {
  using Entry = std::pair<long, std::size_t>;
  std::vector<long> least(4 * grid.text.size(), LONG_MAX);
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto reach = [&](std::size_t node, long cost) {
    if (cost < least[node]) open.emplace(least[node] = cost, node);
  };
  for (reach(4 * grid.index(grid.start()) + 1, 0); !open.empty();) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > least[node]) continue;
    if (grid.text[node / 4] == 'G') return cost;
    for (std::size_t way = 0; way < 4; ++way) {
      const Point next = after(grid.point(node / 4), way);
      if ((way ^ node % 4) == 2 || !grid.has(next) || grid[next] == '#') continue;
      reach(4 * grid.index(next) + way, cost + 1 + (way == node % 4 ? 0 : price_of_turn));
    }
  }
  return -1;
}

struct Visit {
  Point at;
  int used;
  int moves;
};

/// Breadth-first search over (cell, jumps made).
long jump_on_a_budget(const Grid& grid) {
  std::vector<char> seen(grid.text.size() * (most_jumps + 1));
  std::queue<Visit> open;
  for (open.push({grid.start(), 0, 0}); !open.empty(); open.pop()) {
    const auto [at, used, moves] = open.front();
    if (grid[at] == 'G') return moves;
    for (std::size_t way = 0; way < (used < most_jumps ? 12U : 4U); ++way) {
      const Visit next{after(at, way), used + (way < 4 ? 0 : 1), moves + 1};
      if (!grid.has(next.at) || grid[next.at] == '#') continue;
      char& is_seen =
          seen[grid.index(next.at) * (most_jumps + 1) + static_cast<std::size_t>(next.used)];
      if (std::exchange(is_seen, 1) == 0) open.push(next);
    }
  }
  return -1;
}

/// Breadth-first search over (cell, walls broken), which waits out a night in front of a wall.
long break_walls_by_day(const Grid& grid) {
  std::vector<char> seen(grid.text.size() * (most_breaks + 1));
  std::queue<Visit> open;
  for (open.push({grid.start(), 0, 0}); !open.empty(); open.pop()) {
    const auto [at, used, moves] = open.front();
    if (grid[at] == 'G') return moves;
    bool waits = false;
    for (std::size_t way = 0; way < 4; ++way) {
      const Point next = after(at, way);
      if (!grid.has(next)) continue;
      const int broken = used + (grid[next] == '#' ? 1 : 0);
      if (broken > most_breaks) continue;
      char& is_seen = seen[grid.index(next) * (most_breaks + 1) + static_cast<std::size_t>(broken)];
      if (is_seen == 0 && broken > used && moves % 2 == 1) {
        waits = true;
      } else if (std::exchange(is_seen, 1) == 0) {
        open.push({next, broken, moves + 1});
      }
    }
    if (waits) open.push({at, used, moves + 1});
  }
  return -1;
}

void race_on(const std::string& name, const std::string& map, const std::string& rules,
             long (*textbook)(const Grid&)) {
  const Level level = read_map(map, read_rules(rules));
  const auto answer = [&] {
    const Outcome outcome = solve(Level(level.shared_rules(), level.board()));
    return outcome.status == Status::Solved ? outcome.cost[level.rules().minimize] : -1;
  };
  race(fmt::format("{} (answer {})", name, answer()), "textbook",
       call([&] { return std::to_string(textbook(Grid(map))); }),
       call([&] { return std::to_string(answer()); }));
}

/// Clears the cells around a mark, so that it is not walled in at once.
void put(std::string& map, char mark, Point at) {
  const Grid grid(map);
  for (std::size_t way = 0; way < 4; ++way) {
    if (grid.has(after(at, way))) map[grid.index(after(at, way))] = '.';
  }
  map[grid.index(at)] = mark;
}

std::string among_walls(int side, int percent) {
  std::string map = shaped_map(Shape::Random, side, percent, {'.', "#", '.', '.'});
  put(map, 'S', {0, 0});
  put(map, 'G', {side - 1, side - 1});
  return map;
}

std::string walled_in(std::string map) {
  const Grid grid(map);
  for (int y = grid.side - 12; y < grid.side; ++y) {
    for (int x = grid.side - 12; x < grid.side; ++x)
      map[grid.index({x, y})] = grid[{x, y}] == 'G' ? 'G' : '#';
  }
  return map;
}

}  // namespace

void bench_moves(const Files&) {
  const std::string fire = "edge = 'exit'\ntiles.F = { fire = true }";
  for (const int percent : {10, 30}) {
    std::string map = shaped_map(Shape::Random, 1000, percent, {'.', "#", '.', '.'});
    put(map, 'S', {500, 500});
    put(map, 'F', {300, 450});
    race_on(fmt::format("fire, 1000x1000, {}% walls", percent), map, fire, escape_from_fire);
    for (const Point at : {Point{990, 500}, Point{500, 9}, Point{500, 990}}) put(map, 'F', at);
    race_on("the same with no way out", map, fire, escape_from_fire);
  }
  const auto race_all = [](const char* name, int side, const std::string& rules, auto textbook) {
    for (const int percent : {10, 30})
      race_on(fmt::format("{0}, {1}x{1}, {2}% walls", name, side, percent),
              among_walls(side, percent), rules, textbook);
    race_on("the same with no way in", walled_in(among_walls(side, 30)), rules, textbook);
  };
  race_all(
      "turn costs", 1000,
      fmt::format("minimize = 'cost'\nfacing = 'R'\nturns = {{ quarter = {}, back = 'never' }}",
                  price_of_turn),
      pay_for_turns);
  race_all("30 knight jumps", 200,
           fmt::format("movement = [{{ steps = 'straight' }}, {{ steps = 'knight', uses = {} }}]",
                       most_jumps),
           jump_on_a_budget);
  race_all("day and night, 10 lives", 1000, fmt::format("lives = {}\n{}", most_breaks + 1, R"(
               movement = [{ steps = 'straight' }, { steps = 'wait' }]
               tiles.'#' = { damage = 1, becomes = { tick = 'n' } }
               tiles.n = { solid = true, becomes = { tick = '#' } })"),
           break_walls_by_day);
}

}  // namespace tilesolve::bench
