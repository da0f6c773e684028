// Plain ice.
#include <algorithm>
#include <filesystem>
#include <vector>

#include "benchmarks.hpp"
#include "measure.hpp"
#include "tilesolve/tilesolve.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

/// Breadth-first search that walks each slide, on a map's text, and finds the moves as we do.
std::string walk_slides(const std::string& map) {
  const auto pitch = static_cast<int>(map.find('\n')) + 1;
  const std::array steps{-pitch, pitch, -1, 1};
  const auto tile = [&](int cell) {
    return cell < 0 || cell >= std::ssize(map) ? '#' : map[static_cast<std::size_t>(cell)];
  };
  struct Visit {
    int cell;
    std::uint32_t parent;
    char move;
  };
  std::vector<Visit> queue{{static_cast<int>(map.find('S')), 0, ' '}};
  std::vector<char> seen(map.size());
  for (std::uint32_t at = 0; at < queue.size(); ++at) {
    for (std::size_t way = 0; way < 4; ++way) {
      int cell = queue[at].cell;
      while (tile(cell + steps[way]) == '.' || tile(cell + steps[way]) == 'S') cell += steps[way];
      if (tile(cell + steps[way]) == 'G') {
        std::string moves(1, "UDLR"[way]);
        for (auto visit = at; visit != 0; visit = queue[visit].parent) moves += queue[visit].move;
        std::ranges::reverse(moves);
        return moves;
      }
      if (std::exchange(seen[static_cast<std::size_t>(cell)], 1) == 0)
        queue.push_back({cell, at, "UDLR"[way]});
    }
  }
  return "";
}

void race_on(const std::string& name, const Level& level) {
  std::string map = write_map(level);
  std::ranges::replace(map, '0', '#');
  std::ranges::replace(map, 'F', 'G');
  race(name, "BFS, walking", call([&] { return std::to_string(walk_slides(map).size()); }),
       call([&] { return std::to_string(solve(level).solution.size()); }), 15);
}

}  // namespace

void bench_ice(const Files& files) {
  const auto rules = load_rules("ice");
  race_on("1344x1344, 10% rocks",
          read_map(shaped_map(Shape::Random, 1344, 10, ice_symbols), rules));
  race_on("4000x4000, open ice with 1% rocks",
          read_map(shaped_map(Shape::Random, 4000, 1, ice_symbols), rules));
  for (const std::filesystem::path file : files)
    race_on(file.filename(), open_levels(file, {"ice"}).levels.at(0).level);
}

}  // namespace tilesolve::bench
