#pragma once

#include <functional>
#include <optional>

#include "contest/data/shapes.hpp"

namespace tilesolve::contest {

/// Makes valid data sets for a problem.
class BoardMaker {
 public:
  BoardMaker(const InputSpace& space, Random random) : space_(space), random_(random) {}

  [[nodiscard]] const InputSpace& space() const { return space_; }
  Random& random() { return random_; }

  /// Makes a board of this shape. A size that the contest does not allow becomes the nearest one
  /// that it does. Most boards are built around a win, unless their shape is meant to bar the way.
  DataSet make(Shape shape, Size size);
  /// Makes a board of a random shape, most often scattered.
  DataSet make(Size size);
  /// Makes a board that is small enough for a person to solve. Most mistakes show on these.
  DataSet small();
  /// Makes a dense strip of a few rows or columns, on which every detour and every obstacle counts.
  DataSet narrow();
  /// Makes a narrow board whose answer is easy to get wrong: with one life fewer it has another
  /// best route or, if lives do not count, its best route is a detour.
  DataSet close_call();
  /// Makes straight routes through ever more walls, from just within the rules' limit to well past
  /// it.
  Input ladder();

  /// Picks a size of which neither side, within any border, is longer than `side`.
  Size size_up_to(int side);
  /// Picks a size that is as long as allowed one way, and a few cells the other.
  Size thin_size(bool is_wide);

 private:
  /// Makes a board that may or may not have a win.
  DataSet make_any(Shape shape, Size size);
  /// Changes a board that has no win, and returns whether it may have one now.
  bool make_winnable(DataSet& set);
  /// Makes a board that is like one of the corpus, if that is valid.
  std::optional<DataSet> breed();
  bool repair(DataSet& set) { return space_.repair(set, set.lists.empty() ? 0 : random_.next()); }
  /// Draws a board inside the border that the contest may ask for, and returns it if it is valid.
  std::optional<DataSet> draw(Size size, bool is_turned, const Numbers& numbers,
                              const std::function<void(Painter&, DataSet&)>& paint);
  Numbers pick_numbers(Size size);
  /// Moves a setting to about the least value with which the answer is as good as it gets.
  void tighten(DataSet& set, std::size_t name);
  [[nodiscard]] int border_cells() const { return space_.format().border ? 2 : 0; }

  const InputSpace& space_;
  Random random_;
};

}  // namespace tilesolve::contest
