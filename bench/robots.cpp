// Sliding robots.
#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <unordered_set>

#include "benchmarks.hpp"
#include "game/terrain.hpp"
#include "level_sets.hpp"
#include "support/random.hpp"
#include "tilesolve/placement.hpp"

namespace tilesolve::bench {
namespace {

using Robots = std::array<std::uint16_t, 4>;

std::uint64_t key_of(Robots robots) {
  std::sort(robots.begin() + 1, robots.end());
  return std::bit_cast<std::uint64_t>(robots);
}

/// By cell, the directions that are not barred.
std::vector<DirectionSet> exits_of(const Level& level) {
  std::vector<DirectionSet> exits(level.board().size());
  for (Cell cell = 0; cell < exits.size(); ++cell) {
    for (const Direction way : all_directions) {
      if (barrier_ahead(level, level.board().point_of(cell), way) == Barrier::None)
        exits[cell].insert(way);
    }
  }
  return exits;
}

/// Breadth-first search for a hero and three helpers.
int plain_robots_search(const Level& level) {
  const std::vector<DirectionSet> exits = exits_of(level);
  Robots start{};
  for (std::size_t robot = 0; robot < 4; ++robot)
    start[robot] = static_cast<std::uint16_t>(initial_state(level).cell_of(robot));
  if (level.tile_at(start[0]).goal) return 0;
  std::vector<Robots> layer{start};
  std::unordered_set<std::uint64_t> seen{key_of(start)};
  for (int moves = 1; !layer.empty(); ++moves) {
    for (const Robots& robots : std::exchange(layer, {})) {
      for (std::size_t move = 0; move < 16; ++move) {
        const Direction way = all_directions[move % 4];
        Robots after = robots;
        std::uint16_t& cell = after[move / 4];
        while (exits[cell].contains(way) &&
               std::ranges::count(robots, neighbour(level.board(), cell, way)) == 0) {
          cell = static_cast<std::uint16_t>(neighbour(level.board(), cell, way));
        }
        if (level.tile_at(after[0]).goal) return moves;
        if (seen.insert(key_of(after)).second) layer.push_back(after);
      }
    }
  }
  return -1;
}

/// Like the board game's: a fence for every few cells, and the goal in a corner of two.
Level random_rink(Random& random, int side, std::size_t helpers) {
  static const auto rules = load_rules("robots");
  const auto tile = [](char32_t symbol) { return rules->find_tile(symbol).value(); };
  Layout layout{rules, Board(side, side, tile(U'.'))};
  std::vector<Cell> cells(layout.board.size());
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = cell;
    if (random.percent(15)) layout.board[cell] = tile(random.pick(std::u32string_view(U"||__J")));
  }
  random.shuffle(cells);
  layout.board[cells.back()] = tile(U'J');
  layout.placed.push_back({Thing::Goal, layout.board.point_of(cells.back())});
  for (std::size_t piece = 0; piece <= helpers; ++piece) {
    layout.placed.push_back(
        {piece == 0 ? Thing::Start : Thing::Helper, layout.board.point_of(cells[piece])});
  }
  return place(std::move(layout));
}

Outcome best_of(const Level& level, const Limits& limits) { return solve(level, limits); }

}  // namespace

std::vector<Level> rinks_of_10_to_13_moves(std::size_t count, int side, std::size_t helpers) {
  Random random(18);
  std::vector<Level> levels;
  while (levels.size() < count) {
    const Level level = random_rink(random, side, helpers);
    Query query = query_of(level);
    query.max_moves = 13;
    if (solve(level, query).cost.moves >= 10) levels.push_back(level);
  }
  return levels;
}

void bench_robots(const Files& files) {
  for (const std::filesystem::path file : files) {
    auto easy = count_settled(file.filename(), levels_in(file, "robots"), best_of);
    std::erase_if(easy, [](const Level& level) {
      return level.helpers().size() != 3 || level.board().size() > 0xFFFF;
    });
    race_for_fewest_moves("easy ones of those", easy, plain_robots_search);
  }
  if (!files.empty()) return;
  race_for_fewest_moves("boards, 16x16, 4 robots, 10 to 13 moves",
                        rinks_of_10_to_13_moves(8, 16, 3), plain_robots_search);
  count_settled("the same at 32x32", rinks_of_10_to_13_moves(10, 32, 3), best_of);
  count_settled("the same at 16x16 with 5 robots", rinks_of_10_to_13_moves(10, 16, 4), best_of);
}

}  // namespace tilesolve::bench
