#include "contest/data/breed.hpp"

#include <algorithm>
#include <utility>

#include "contest/data/repair.hpp"

namespace tilesolve::contest {
namespace {

/// Repeats one row of the board.
template <typename Cells>
void repeat_row(Cells& cells, int y, int width) {
  if (cells.empty()) return;
  const auto row = cells.begin() + std::ptrdiff_t{y} * width;
  const Cells copy(row, row + width);
  cells.insert(row, copy.begin(), copy.end());
}

DataSet with_another_row(const Palette& palette, Random& random, DataSet set) {
  const int y = random.between(0, set.height - 1);
  repeat_row(set.cells, y, set.width);
  repeat_row(set.values, y, set.width);
  ++set.height;
  for (int x = 0; x < set.width; ++x) {
    if (!is_one_of(set[{x, y}], palette.obstacles)) set[{x, y}] = palette.floor;
  }
  for (Point& point : set.places) point.y += point.y >= y ? 1 : 0;
  return set;
}

DataSet grown(const InputSpace& space, Random& random, DataSet set) {
  const bool gains_row = random.percent(50);
  if (gains_row || space.is_square())
    set = with_another_row(space.palette(), random, std::move(set));
  if (gains_row && !space.is_square()) return set;
  return transposed(with_another_row(space.palette(), random, transposed(set)));
}

void change_number(const InputSpace& space, Random& random, DataSet& set) {
  if (!set.lists.empty() && random.percent(60)) {
    Numbers& entries = set.lists[random.below(set.lists.size())];
    if (!entries.empty()) entries[random.below(entries.size())] += random.between(-3, 3);
  } else if (!set.places.empty() && random.percent(50)) {
    set.places[random.below(set.places.size())] = set.point_of(random.below(set.cells.size()));
  } else if (!space.settings().empty()) {
    set.numbers[random.pick(space.settings())] += random.between(-2, 2);
  }
}

void change_cell(const InputSpace& space, Random& random, DataSet& set) {
  const Palette& palette = space.palette();
  const std::size_t cell = random.below(set.cells.size());
  if (const auto& values = space.format().values) {
    set.values[cell] = random.percent(50) ? draw_number(random, (*values)(set.numbers))
                                          : random.pick(set.values) + random.between(-1, 1);
    return;
  }
  const std::size_t scarce =
      set.cells.find_first_of(palette.scarce, random.below(set.cells.size()));
  if (scarce != std::string::npos && random.percent(40)) {
    std::swap(set.cells[scarce], set.cells[cell]);
  } else if (!is_one_of(set.cells[cell], palette.scarce)) {
    set.cells[cell] =
        random.percent(35) ? palette.floor : random.pick(space.format().notation.symbols());
  }
}

}  // namespace

DataSet mutated(const InputSpace& space, Random& random, DataSet set) {
  if (set.floors == 1 && random.percent(25)) {
    DataSet larger = grown(space, random, set);
    if (space.nearest(larger.size()) == larger.size()) set = std::move(larger);
  }
  for (int changes = random.between(1, 4); changes > 0; --changes) {
    const bool has_no_cells = space.format().fill.has_value();
    has_no_cells || random.percent(25) ? change_number(space, random, set)
                                       : change_cell(space, random, set);
  }
  return set;
}

void paint_like(const Palette& palette, Random& random, const DataSet& model, DataSet& set) {
  for (std::int64_t& value : set.values) value = random.pick(model.values);
  std::string ground;
  for (std::size_t index = 0; index < model.cells.size(); ++index) {
    const bool is_inside =
        model.width < 3 || model.size().height < 3 || !model.is_outermost(model.point_of(index));
    if (is_inside && !is_one_of(model.cells[index], palette.scarce)) ground += model.cells[index];
  }
  if (ground.empty()) return;
  for (char& cell : set.cells) {
    if (!is_one_of(cell, palette.scarce)) cell = random.pick(ground);
  }
}

}  // namespace tilesolve::contest
