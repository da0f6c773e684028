#include "contest/data/input_space.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "contest/data/flaws.hpp"
#include "contest/data/repair.hpp"

namespace tilesolve::contest {
namespace {

/// No board is made larger than this, whatever the limits allow.
constexpr std::size_t most_made_cells = 1 << 24;
constexpr int longest_made_side = 1 << 20;
/// The longest that a side or a list is made, if the input does not write it and it has no limits.
constexpr std::int64_t longest_unlimited = 100;

/// It does not use `Size::area`, which could overflow.
bool is_small_enough(Size size) {
  return static_cast<double>(size.width) * size.height * size.floors <= most_made_cells;
}

bool has_square_boards(const InputFormat& format) {
  if (format.width == format.height) return true;
  const auto name = format.width.last_name();
  if (!name || !format.width.is(*name)) return false;
  const auto& limits = format.parameters[*name].limits;
  return limits && limits->least == format.height && limits->most == format.height;
}

/// Returns the greatest number from 1 to `most` that passes the test, or 1.
int greatest_that(int most, const std::function<bool(int)>& passes) {
  int low = 1;
  while (low < most) {
    const int middle = low + (most - low + 1) / 2;
    passes(middle) ? low = middle : most = middle - 1;
  }
  return low;
}

}  // namespace

InputSpace::InputSpace(const Problem& problem)
    : problem_(problem), palette_(problem), is_square_(has_square_boards(problem.input)) {
  require_limits(problem);
  find_aims();
  largest_ = nearest({longest_made_side, longest_made_side, longest_made_side});
  longest_ = {nearest({longest_made_side, 1}).width, nearest({1, longest_made_side}).height};
  // The limits of one side may grow with the other.
  longest_ = {std::max(longest_.width, largest_.width), std::max(longest_.height, largest_.height)};
  if (!is_small_enough(largest_)) {
    throw InputError(format().limits_place,
                     fmt::format("test boards have at most {} cells, but these limits ask for more",
                                 most_made_cells));
  }
  find_smallest();
}

void InputSpace::find_aims() {
  std::vector<bool> is_aimed(format().names.size());
  // The entries of a list are drawn at random, and so are no settings either.
  for (std::size_t name = 0; name < is_aimed.size(); ++name)
    is_aimed[name] = format().parameters[name].list.has_value();
  const auto add = [&](const Sum& sum, std::optional<std::size_t> placing, Aim::Axis axis) {
    const auto term = std::find_if(sum.terms().rbegin(), sum.terms().rend(),
                                   [&](const Sum::Term& one) { return !is_aimed[one.name]; });
    if (term == sum.terms().rend()) return;
    is_aimed[term->name] = true;
    aims_.push_back({&sum, term->name, placing, axis});
  };
  add(format().height, std::nullopt, Aim::Axis::Row);
  add(format().width, std::nullopt, Aim::Axis::Column);
  if (format().floors) add(*format().floors, std::nullopt, Aim::Axis::Floor);
  size_aims_ = aims_.size();
  for (std::size_t index = 0; index < problem_.placings.size(); ++index) {
    add(problem_.placings[index].row, index, Aim::Axis::Row);
    add(problem_.placings[index].column, index, Aim::Axis::Column);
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
    if (!is_small_enough(size)) continue;
    smallest_ = blank(size);
    for (int attempt = 0; attempt < tries; ++attempt) {
      if (repair(smallest_, random.next())) return;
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
  const int coordinate = (axis == Axis::Row ? point.y : point.x) + 1;
  sum->aim(axis == Axis::Floor ? size.floors : coordinate, name, numbers);
}

void InputSpace::aim_numbers(DataSet& set) const {
  for (const Aim& aim : aims_) aim.apply(set.size(), set.places, set.numbers);
}

void InputSpace::follow_numbers(DataSet& set) const {
  if (find_number_fault(problem_, set.numbers)) return;
  std::ranges::transform(problem_.placings, set.places.begin(),
                         [&](const Placing& placing) { return placing(set.numbers); });
}

Interval InputSpace::range_of(std::size_t name, const Numbers& numbers) const {
  Interval range = limits_of(format(), name, numbers);
  const Parameter& parameter = format().parameters[name];
  if (parameter.is_measured && !parameter.limits) range.most = longest_unlimited;
  return range;
}

void InputSpace::fit_sums(Numbers& numbers) const {
  for (const auto* limits : {&format().sum_limits, &format().totals}) {
    for (const auto& [sum, bounds] : *limits) {
      for (const std::size_t name : std::vector(settings_.rbegin(), settings_.rend())) {
        const auto [least, most] = bounds(numbers);
        const std::int64_t value = sum(numbers);
        if (value >= least && value <= most) break;
        sum.aim(value > most ? most : least, name, numbers);
        // Aiming rounds towards the old value, which may leave the sum just past its limit.
        if (sum.uses(name) && sum(numbers) > most) --numbers[name];
        const Interval range = range_of(name, numbers);
        numbers[name] = std::max(range.least, std::min(numbers[name], range.most));
      }
    }
  }
}

void InputSpace::fit_numbers(Size size, std::span<const Point> places, Numbers& numbers) const {
  const auto clamp_all = [&] {
    for (std::size_t name = 0; name < numbers.size(); ++name) {
      const auto [least, most] = range_of(name, numbers);
      numbers[name] = std::max(least, std::min(numbers[name], most));
    }
  };
  clamp_all();
  for (const Aim& aim : aims_) {
    aim.apply(size, places, numbers);
    clamp_all();
  }
}

Size InputSpace::clamped(Size size) const {
  if (is_square()) size.width = size.height = std::max(size.width, size.height);
  const Numbers numbers = lowest_numbers(size);
  const auto side = [&](const Sum& sum) {
    return static_cast<int>(
        std::clamp<std::int64_t>(sum(numbers), 1, std::int64_t{2} * longest_made_side));
  };
  return {side(format().width), side(format().height), side(format().floors.value_or(1))};
}

bool InputSpace::fits(Size size) const {
  if (!is_small_enough(size)) return false;
  if (format().sum_limits.empty() && format().totals.empty()) return true;
  const Numbers numbers = lowest_numbers(size);
  const auto is_kept = [&](const SumLimit& limit) {
    return limit.sum(numbers) <= limit.bounds.most(numbers);
  };
  return std::ranges::all_of(format().sum_limits, is_kept) &&
         std::ranges::all_of(format().totals, is_kept);
}

Size InputSpace::nearest(Size size) const {
  size = clamped(size);
  if (fits(size)) return size;
  // A thin board keeps its length if it can, and any other loses most where it is longest.
  const auto thinner = [&](int side) {
    return clamped(size.width > size.height ? Size{size.width, side, size.floors}
                                            : Size{side, size.height, size.floors});
  };
  const auto shorter = [&](int side) {
    return clamped(
        {std::min(size.width, side), std::min(size.height, side), std::min(size.floors, side)});
  };
  const auto [few, many] = std::minmax(size.width, size.height);
  if (few <= many / 8 && fits(thinner(1)))
    return thinner(greatest_that(few, [&](int side) { return fits(thinner(side)); }));
  return shorter(
      greatest_that(std::max(many, size.floors), [&](int side) { return fits(shorter(side)); }));
}

Numbers InputSpace::lowest_numbers(Size size) const {
  Numbers numbers(format().names.size(), -maximum::amount);
  fit_numbers(size, std::vector<Point>(problem_.placings.size()), numbers);
  return numbers;
}

DataSet InputSpace::blank(Size size) const {
  return {.width = size.width,
          .height = size.height * size.floors,
          .cells = std::string(size.area(), palette_.floor),
          .places = std::vector<Point>(problem_.placings.size()),
          .numbers = lowest_numbers(size),
          .lists = Lists(format().lists.size()),
          .floors = size.floors};
}

bool InputSpace::repair(DataSet& set, std::uint64_t seed) const {
  checkpoint();
  if (format().border) {
    for (Point& point : set.places) {
      point = {std::max(1, std::min(point.x, set.width - 2)),
               std::max(1, std::min(point.y, set.height - 2))};
    }
  }
  fit_numbers(set.size(), set.places, set.numbers);
  fit_sums(set.numbers);
  if (format().width(set.numbers) != set.width || format().rows(set.numbers) != set.height ||
      format().height(set.numbers) != set.size().height || !repair_lists(*this, set, seed))
    return false;
  for (std::size_t name = 0; name < set.numbers.size(); ++name) {
    if (!format().parameters[name].list &&
        !limits_of(format(), name, set.numbers).contains(set.numbers[name]))
      return false;
  }
  if (find_number_fault(problem_, set.numbers)) return false;
  follow_numbers(set);
  repair_cells(*this, set);
  return !find_flaw(problem_, set, test_limits(set));
}

Complexity InputSpace::complexity_of(const Input& input) const {
  std::size_t cells = 0;
  std::size_t floor = 0;
  std::size_t listed = 0;
  std::int64_t settings = 0;
  // So many large numbers could overflow.
  const auto add = [&](std::int64_t number) {
    settings += std::min(std::abs(number), std::int64_t{1} << 32);
  };
  for (const DataSet& set : input) {
    listed += set.weight() - set.cells.size();
    for (const Numbers& entries : set.lists) std::ranges::for_each(entries, add);
    std::ranges::for_each(set.values, add);
    cells += set.cells.size();
    floor += static_cast<std::size_t>(std::ranges::count(set.cells, palette_.floor));
    for (const std::size_t name : settings_) settings += set.numbers[name];
  }
  return {input.size(), cells, cells - floor + listed, settings};
}

}  // namespace tilesolve::contest
