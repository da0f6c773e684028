// Draws the walls of made boards, and the few things between them.
#pragma once

#include <cstdint>

#include "contest/data/input_space.hpp"
#include "support/random.hpp"

namespace tilesolve::contest {

enum class Shape : std::uint8_t {
  /// All floor, with the start and the goal far apart: the most for a search to visit.
  Open,
  /// Obstacles at random.
  Scattered,
  /// Obstacles on about half of the cells, so that most routes have to choose between them.
  Dense,
  /// Long walls that force the route back and forth.
  Winding,
  /// Walls right across, about as many as the rules let a route get through.
  Barriers,
  /// Few obstacles, but the goal is walled in, so a search must try everything.
  Sealed,
  /// Many of the tiles that most boards have few of, such as portals and switches, side by side.
  Crowded,
};

/// Draws on one board. Walls are horizontal, and a caller transposes the board for vertical ones.
class Painter {
 public:
  Painter(const InputSpace& space, Random& random, DataSet& set)
      : space_(space), palette_(space.palette()), random_(random), set_(set) {}

  /// Draws the shape, the scarce things, the start and the goal.
  void paint(Shape shape);
  void fill_row(int y, char symbol);
  void place_ends(Point start, Point goal);
  /// Moves the exits into the border, once the board has one.
  void move_exits();

 private:
  void scatter(int least_percent, int most_percent);
  void wind();
  void bar();
  void seal();
  void sprinkle();
  void crowd();
  void paint_values();
  /// The symbols of the series, if the problem has one.
  std::string pick_series(bool is_longest);
  [[nodiscard]] std::int64_t crowd_count(char symbol, int crates) const;
  [[nodiscard]] std::int64_t pick_count(char symbol, int crates);
  Point any_point() { return set_.point_of(random_.below(set_.cells.size())); }

  const InputSpace& space_;
  const Palette& palette_;
  Random& random_;
  DataSet& set_;
};

/// About how many walls in a row the rules let a route get through, plus one.
int wall_budget(const Problem& problem, const Numbers& numbers);

}  // namespace tilesolve::contest
