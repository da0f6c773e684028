#include <cstdlib>
#include <iostream>
#include <utility>

#include <unistd.h>

#include "contestant.hpp"

namespace contestant {

Grid read_grid(int width, int height, const Bugs& bugs) {
  if (bugs.contains("swapped-size")) std::swap(width, height);
  if (bugs.contains("short-rows") && width == 1000) std::abort();
  if (bugs.contains("small-array") && width * height > 200'000) std::abort();
  Grid grid{width, height};
  grid.cells.resize(grid.index({0, height}));
  for (char& cell : grid.cells) std::cin >> cell;
  if (bugs.contains("hangs-on-walls") && grid.cells.find("11") != std::string::npos) pause();
  if (bugs.contains("swapped-bounds")) {
    for (int cell = 0; cell < width * height; ++cell) {
      char& symbol = grid[{cell % width, cell / width}];
      if (symbol == '.' && (cell % width >= height || cell / width >= width)) symbol = 'k';
    }
  }
  return grid;
}

}  // namespace contestant

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  const std::string problem = arguments[1];
  const contestant::Bugs bugs(arguments + 2, arguments + count);
  if (contestant::solve_with_moves(problem, bugs)) return 0;
  problem == "curling" ? contestant::solve_curling(bugs) : contestant::solve_walk(problem, bugs);
}
