#include "contest/data/input_space.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "contest/data/flaws.hpp"
#include "support/random.hpp"

namespace tilesolve::contest {
namespace {

/// No board is made larger than this, whatever the limits allow.
constexpr std::size_t most_made_cells = 1 << 22;
constexpr int longest_made_side = 1 << 20;

}  // namespace

InputSpace::InputSpace(const Problem& problem) : problem_(problem), palette_(problem) {
  require_limits(problem);
  find_aims();
  for (int side = longest_made_side; side > 0; side /= 2) {
    largest_ = nearest({side, side});
    if (largest_.area() <= most_made_cells) break;
  }
  if (largest_.area() > most_made_cells) {
    throw InputError(format().limits_place,
                     fmt::format("test boards have at most {} cells, but these limits ask for more",
                                 most_made_cells));
  }
  find_smallest();
}

void InputSpace::find_aims() {
  std::vector<bool> is_aimed(format().names.size());
  const auto add = [&](const Sum& sum, std::optional<std::size_t> placing, bool is_vertical) {
    const auto term = std::find_if(sum.terms().rbegin(), sum.terms().rend(),
                                   [&](const Sum::Term& one) { return !is_aimed[one.name]; });
    if (term == sum.terms().rend()) return;
    is_aimed[term->name] = true;
    aims_.push_back({&sum, term->name, placing, is_vertical});
  };
  add(format().height, std::nullopt, true);
  add(format().width, std::nullopt, false);
  size_aims_ = aims_.size();
  for (std::size_t index = 0; index < problem_.placings.size(); ++index) {
    add(problem_.placings[index].row, index, true);
    add(problem_.placings[index].column, index, false);
  }
  for (std::size_t name = 0; name < is_aimed.size(); ++name) {
    if (!is_aimed[name]) settings_.push_back(name);
  }
}

/// Tries boards of floor in ascending order of size: first with all that they need in reading
/// order, and then shuffled and with other settings.
void InputSpace::find_smallest() {
  constexpr int longest_side = 24;
  constexpr int tries = 12;
  std::vector<Size> sizes;
  for (int height = 1; height <= longest_side; ++height) {
    for (int width = 1; width <= longest_side; ++width) {
      const Size size = nearest({width, height});
      if (std::ranges::count(sizes, size) == 0) sizes.push_back(size);
    }
  }
  std::ranges::stable_sort(sizes, {}, &Size::area);
  sizes.push_back(largest_);

  Random random(0);
  for (const Size size : sizes) {
    smallest_ = blank(size);
    for (int attempt = 0; attempt < tries && size.area() <= most_made_cells; ++attempt) {
      if (repair(smallest_)) return;
      random.shuffle(smallest_.cells);
      for (Point& point : smallest_.places) point = smallest_.point_of(random.below(size.area()));
      for (const std::size_t name : settings_)
        smallest_.numbers[name] += attempt == tries - 2 ? maximum::amount : random.between(0, 1);
    }
  }
  throw InputError(format().limits_place,
                   "no valid board was found: check that the limits, counts and places agree");
}

bool InputSpace::is_corner_to_corner() const {
  const auto is_placed = [&](Thing thing, const Sum& row, const Sum& column) {
    return std::ranges::any_of(problem_.placings, [&](const Placing& placing) {
      return placing.thing == thing && placing.row == row && placing.column == column;
    });
  };
  return is_placed(Thing::Start, 1, 1) && is_placed(Thing::Goal, format().height, format().width);
}

std::size_t InputSpace::full_count() const {
  const auto [least, most] = format().cases;
  const std::int64_t count = most == maximum::amount ? 100 : std::min<std::int64_t>(most, 1000);
  return static_cast<std::size_t>(std::max(least, count));
}

void InputSpace::Aim::apply(Size size, std::span<const Point> places, Numbers& numbers) const {
  // A side is the coordinate of the last cell.
  const Point point = placing ? places[*placing] : Point{size.width - 1, size.height - 1};
  sum->aim((is_vertical ? point.y : point.x) + 1, name, numbers);
}

void InputSpace::aim_numbers(DataSet& set) const {
  for (const Aim& aim : aims_) aim.apply(set.size(), set.places, set.numbers);
}

void InputSpace::fit_numbers(Size size, std::span<const Point> places, Numbers& numbers) const {
  const auto clamp_all = [&] {
    for (std::size_t name = 0; name < numbers.size(); ++name) {
      const auto [least, most] = limits_of(format(), name, numbers);
      numbers[name] = std::max(least, std::min(numbers[name], most));
    }
  };
  clamp_all();
  for (const Aim& aim : aims_) {
    aim.apply(size, places, numbers);
    clamp_all();
  }
}

Size InputSpace::nearest(Size size) const {
  if (is_square()) size.width = size.height = std::max(size.width, size.height);
  const Numbers numbers = lowest_numbers(size);
  const auto side = [&](const Sum& sum) {
    return static_cast<int>(std::clamp<std::int64_t>(sum(numbers), 1, maximum::cells));
  };
  return {side(format().width), side(format().height)};
}

Numbers InputSpace::lowest_numbers(Size size) const {
  Numbers numbers(format().names.size(), -maximum::amount);
  fit_numbers(size, std::vector<Point>(problem_.placings.size()), numbers);
  return numbers;
}

DataSet InputSpace::blank(Size size) const {
  return {size.width, size.height, std::string(size.area(), palette_.floor),
          std::vector<Point>(problem_.placings.size()), lowest_numbers(size)};
}

bool InputSpace::repair(DataSet& set) const {
  checkpoint();
  if (format().border) {
    for (Point& point : set.places) {
      point = {std::max(1, std::min(point.x, set.width - 2)),
               std::max(1, std::min(point.y, set.height - 2))};
    }
  }
  fit_numbers(set.size(), set.places, set.numbers);
  for (std::size_t name = 0; name < set.numbers.size(); ++name) {
    if (!limits_of(format(), name, set.numbers).contains(set.numbers[name])) return false;
  }
  if (format().width(set.numbers) != set.width || format().height(set.numbers) != set.height ||
      find_number_fault(problem_, set.numbers))
    return false;
  std::ranges::transform(problem_.placings, set.places.begin(),
                         [&](const Placing& placing) { return placing(set.numbers); });
  repair_cells(set);
  return !find_flaw(problem_, set, test_limits(set));
}

void InputSpace::repair_cells(DataSet& set) const {
  if (const auto border = format().border) {
    for (std::size_t index = 0; index < set.cells.size(); ++index) {
      if (set.is_outermost(set.point_of(index))) set.cells[index] = *border;
    }
  }
  for (std::size_t index = 0; index < set.places.size(); ++index) {
    const Thing thing = problem_.placings[index].thing;
    const std::string& allowed = format().symbols_under(thing);
    char& symbol = set[set.places[index]];
    const bool is_blocked = thing == Thing::Start && blocks_start(problem_.tile_of(symbol));
    // With no list to go by, a thing is put only where a statement would expect it.
    const bool is_fit = allowed.empty() ? is_one_of(symbol, palette_.obstacles) &&
                                              !is_barrier(problem_.tile_of(symbol))
                                        : is_one_of(symbol, allowed);
    if (is_blocked ? problem_.may_start_blocked && (allowed.empty() || is_fit) : is_fit) continue;
    symbol =
        allowed.empty() || is_one_of(palette_.floor, allowed) ? palette_.floor : allowed.front();
  }

  repair_count(set, palette_.starts, {1, 1});
  for (const auto& [symbol, bounds] : format().counts)
    repair_count(set, {&symbol, 1}, bounds(set.numbers));
  repair_count(set, palette_.goals, {.least = 1});
  for (const char symbol : palette_.scarce) {
    if (problem_.tile_of(symbol).has(Feature::Portal) && std::ranges::count(set.cells, symbol) != 2)
      repair_count(set, {&symbol, 1}, {0, 0});
  }
  if (!problem_.rules->win.goal && !problem_.may_start_won) repair_win(set);
}

/// With no goal to reach, a board needs a gem, or a target and its crate.
void InputSpace::repair_win(DataSet& set) const {
  const auto require = [&](Thing thing) {
    if (std::ranges::count(problem_.placings, thing, &Placing::thing) > 0) return;
    std::string symbols = palette_.scarce + palette_.floor;
    std::erase_if(symbols, [&](char symbol) { return !has(problem_.tile_of(symbol), thing); });
    repair_count(set, symbols, {.least = 1});
  };
  if (problem_.rules->win.gems) require(Thing::Gem);
  if (!problem_.rules->win.targets) return;
  require(Thing::Crate);
  require(Thing::Target);
}

void InputSpace::repair_count(DataSet& set, std::string_view symbols, Interval wanted) const {
  if (symbols.empty()) return;
  std::int64_t count = 0;
  for (const char symbol : symbols) count += std::ranges::count(set.cells, symbol);
  // Only a board with too much floor takes an obstacle in its place.
  const char filler = symbols.front() == palette_.floor ? palette_.mildest() : palette_.floor;
  for (const bool takes_obstacles : {false, true}) {
    for (std::size_t index = 0; index < set.cells.size() && !wanted.contains(count); ++index) {
      char& symbol = set.cells[index];
      const Point point = set.point_of(index);
      if ((format().border && set.is_outermost(point)) || std::ranges::count(set.places, point) > 0)
        continue;
      if (count > wanted.most && is_one_of(symbol, symbols)) {
        symbol = filler;
        --count;
      } else if (count < wanted.least &&
                 (takes_obstacles ? is_one_of(symbol, palette_.obstacles) : symbol == filler)) {
        symbol = symbols.front();
        ++count;
      }
    }
  }
}

Complexity InputSpace::complexity_of(const Input& input) const {
  std::size_t cells = 0;
  std::size_t floor = 0;
  std::int64_t settings = 0;
  for (const DataSet& set : input) {
    cells += set.cells.size();
    floor += static_cast<std::size_t>(std::ranges::count(set.cells, palette_.floor));
    for (const std::size_t name : settings_) settings += set.numbers[name];
  }
  return {input.size(), cells, cells - floor, settings};
}

}  // namespace tilesolve::contest
