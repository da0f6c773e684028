// The shortest walk with lives.
#include <algorithm>
#include <memory>
#include <vector>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/r_c_shortest_paths.hpp>
#include <fmt/format.h>

#include "benchmarks.hpp"
#include "measure.hpp"
#include "tilesolve/tilesolve.hpp"
#include "workloads.hpp"

namespace tilesolve::bench {
namespace {

constexpr int lives = 11;
constexpr Symbols symbols{'.', "!", 'S', 'G'};

/// Breadth-first search over (cell, lives), on the map's text. Line ends are the side borders.
int plain_search(const std::string& map) {
  struct Visit {
    int cell;
    int lives;
  };
  const auto pitch = static_cast<int>(map.find('\n')) + 1;
  const auto size = static_cast<int>(map.size());
  std::vector<char> seen(map.size() * lives);
  std::vector<Visit> now{{static_cast<int>(map.find('S')), lives}};
  std::vector<Visit> next;
  for (int steps = 1; !now.empty(); ++steps, now.swap(next), next.clear()) {
    for (const Visit visit : now) {
      for (const int cell :
           {visit.cell - pitch, visit.cell + pitch, visit.cell - 1, visit.cell + 1}) {
        if (cell < 0 || cell >= size) continue;
        const char tile = map[static_cast<std::size_t>(cell)];
        if (tile == 'G') return steps;
        const int left = visit.lives - (tile == '!' ? 1 : 0);
        if (tile == '\n' || left == 0) continue;
        if (std::exchange(
                seen[static_cast<std::size_t>(cell) * lives + static_cast<std::size_t>(left) - 1],
                1) == 0)
          next.push_back({cell, left});
      }
    }
  }
  return -1;
}

struct Arc {
  int index;
  int damage;
};
using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc>;

struct Spent {
  int steps = 0;
  int damage = 0;
  auto operator<=>(const Spent&) const = default;
};

Graph graph_of(const Level& level) {
  const Board& board = level.board();
  Graph graph(board.size());
  int index = 0;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    for (const Direction direction : all_directions) {
      const Point to = board.point_of(cell) + direction;
      if (board.contains(to))
        boost::add_edge(cell, board.cell_at(to),
                        {index++, static_cast<int>(level.tile_at(board.cell_at(to)).damage)},
                        graph);
    }
  }
  return graph;
}

/// Stops at the first label that reaches the goal, which is the shortest.
int boost_search(const Graph& graph, std::size_t start, std::size_t goal) {
  const auto extend = [](const Graph& arcs, Spent& after, const Spent& before,
                         Graph::edge_descriptor arc) {
    after = {before.steps + 1, before.damage + arcs[arc].damage};
    return after.damage < lives;
  };
  const auto dominates = [](const Spent& one, const Spent& other) {
    return one.steps <= other.steps && one.damage <= other.damage;
  };
  std::vector<Graph::edge_descriptor> path;
  Spent spent;
  boost::r_c_shortest_paths(graph, boost::get(boost::vertex_index, graph),
                            boost::get(&Arc::index, graph), start, goal, path, spent, Spent{},
                            extend, dominates);
  return path.empty() ? -1 : spent.steps;
}

Level level_of(const std::string& map) {
  auto rules = std::make_shared<Rules>(*load_rules("standard"));
  rules->lives = lives;
  return read_map(map, rules);
}

Contender solver(const Level& level) {
  return call([&level] {
    const Outcome outcome = solve(level);
    return std::to_string(outcome.status == Status::Solved ? outcome.cost.moves : -1);
  });
}

}  // namespace

void bench_walk(const Files&) {
  Random random(2);
  for (const auto& [ends, map] :
       {std::pair("corner to corner", shaped_map(Shape::Random, 1000, 30, symbols)),
        std::pair("random ends", random_map(random, 1000, 30, symbols))}) {
    const std::string& text = map;
    race(fmt::format("1000x1000, 30% hazards, {}", ends), "plain BFS",
         call([&] { return std::to_string(plain_search(text)); }), solver(level_of(map)));
  }
  const Level level = level_of(shaped_map(Shape::Random, 200, 30, symbols));
  const Graph graph = graph_of(level);
  race("200x200, 30% hazards, corner to corner", "r_c_shortest_paths",
       call([&] { return std::to_string(boost_search(graph, 0, level.board().size() - 1)); }),
       solver(level), 2);
}

}  // namespace tilesolve::bench
