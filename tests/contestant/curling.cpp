#include <iostream>

#include "contestant.hpp"

namespace contestant {
namespace {

struct Curling {
  explicit Curling(const Bugs& bugs)
      : never_break(bugs.contains("blocks-never-break")),
        never_restore(bugs.contains("blocks-not-restored")),
        hits_adjacent(bugs.contains("adjacent-block")),
        must_stop(bugs.contains("stop-on-goal")),
        has_walls(bugs.contains("edge-is-wall")) {}

  void search(Spot from, int throws) {
    for (const Spot step : steps) {
      if (throws >= best) return;
      Spot at = from;
      const auto is_free = [&](Spot spot) {
        return grid.contains(spot) && (grid[spot] == '0' || grid[spot] == '3');
      };
      while (is_free(at + step) && (must_stop || grid[at] != '3')) at = at + step;
      const bool is_blocked = grid.contains(at + step);
      if (grid[at] == '3' && (!must_stop || is_blocked)) {
        best = throws;
      } else if (is_blocked && (at != from || hits_adjacent)) {
        if (!never_break) grid[at + step] = '0';
        search(at, throws + 1);
        if (!never_restore) grid[at + step] = '1';
      } else if (has_walls && at != from) {
        search(at, throws + 1);
      }
    }
  }

  bool never_break, never_restore, hits_adjacent, must_stop, has_walls;
  Grid grid{};
  int best = 0;
};

}  // namespace

void solve_curling(const Bugs& bugs) {
  int limit = 10;
  if (bugs.contains("limit-too-low")) limit = 9;
  if (bugs.contains("limit-too-high")) limit = 11;
  if (bugs.contains("limit-of-twelve")) limit = 12;
  Curling game(bugs);
  for (int width = 0, height = 0; std::cin >> width >> height && width > 0;) {
    game.grid = read_grid(width, height, bugs);
    const Spot start = game.grid.find('2');
    if (!bugs.contains("start-blocks")) game.grid[start] = '0';
    if (game.best == 0 || !bugs.contains("carried-state")) game.best = limit + 1;
    game.search(start, 1);
    std::cout << (game.best <= limit ? game.best : -1) << '\n';
    if (bugs.contains("first-only")) return;
  }
}

}  // namespace contestant
