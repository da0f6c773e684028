// Plain contest solutions that share no code with the product. `contestant PROBLEM` is right, and
// `contestant PROBLEM BUG...` has those bugs.
#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

namespace contestant {

using Bugs = std::set<std::string>;

struct Spot {
  int x = 0;
  int y = 0;

  bool operator==(const Spot&) const = default;
  Spot operator+(Spot step) const { return {x + step.x, y + step.y}; }
};

inline constexpr std::array<Spot, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct Grid {
  int width;
  int height;
  std::string cells;

  [[nodiscard]] bool contains(Spot spot) const {
    return spot.x >= 0 && spot.x < width && spot.y >= 0 && spot.y < height;
  }
  [[nodiscard]] std::size_t index(Spot spot) const {
    const int cell = spot.y * width + spot.x;
    return static_cast<std::size_t>(cell);
  }
  char& operator[](Spot spot) { return cells[index(spot)]; }
  [[nodiscard]] Spot find(char symbol) const {
    const int cell = static_cast<int>(cells.find(symbol));
    return {cell % width, cell / width};
  }
};

Grid read_grid(int width, int height, const Bugs& bugs);

void solve_curling(const Bugs& bugs);
/// Returns false if the problem is none of those with other moves, turns or time.
bool solve_with_moves(const std::string& problem, const Bugs& bugs);
void solve_walk(const std::string& problem, const Bugs& bugs);

}  // namespace contestant
