#include "contest/data/stated_limits.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/data/flaws.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {

std::string describe_shortfalls(const std::vector<Shortfall>& shortfalls) {
  std::vector<std::string> parts;
  for (const auto& [name, limit, reached] : shortfalls)
    parts.push_back(fmt::format("{} ({} of {})", name, reached, limit));
  return fmt::format("No input reaches the limit on {}.", fmt::join(parts, ", or on "));
}

StatedLimits::StatedLimits(const InputSpace& space) : space_(space) {
  const InputFormat& format = space.format();
  for (std::size_t name = 0; name < format.names.size(); ++name) {
    if (format.parameters[name].limits) add_name(name);
  }
  for (const SumLimit& limit : format.sum_limits) {
    limits_.push_back({limit.sum.write(format.names),
                       [&limit](const DataSet& set) {
                         return Measure{limit.sum(set.numbers), limit.bounds.most(set.numbers)};
                       },
                       [&space](DataSet& set) {
                         for (const std::size_t name : space.settings())
                           set.numbers[name] = maximum::amount;
                       },
                       0.01});
  }
  for (const SymbolCount& count : format.counts) add_count(count);
  if (format.series) {
    const Series& series = *format.series;
    limits_.push_back({"the length of the series", [&series](const DataSet& set) {
                         return Measure{series_length(series, set),
                                        series.length.most(set.numbers)};
                       }});
  }
  if (format.values) {
    const Sum& most = format.values->most;
    limits_.push_back({"a cell",
                       [&most](const DataSet& set) {
                         return Measure{std::ranges::max(set.values), most(set.numbers)};
                       },
                       [](DataSet& set) { set.values.back() = maximum::amount; }});
  }
}

void StatedLimits::add_name(std::size_t name) {
  const InputFormat& format = space_.format();
  const auto list = format.parameters[name].list;
  const auto measure = [&format, name, list](const DataSet& set) {
    Numbers numbers = set.numbers;
    Measure nearest{numbers[name], limits_of(format, name, numbers).most};
    for (std::size_t index = 0; list && index < format.lists[*list].length_of(set.lists[*list]);
         ++index) {
      format.lists[*list].load(set.lists[*list], index, numbers);
      const std::int64_t limit = limits_of(format, name, numbers).most;
      if (limit - numbers[name] < nearest.limit - nearest.value) nearest = {numbers[name], limit};
    }
    return nearest;
  };
  const auto raise = [&space = space_, &format, name, list](DataSet& set) {
    if (!list) {
      const Sum& floors = format.floors.value_or(1);
      if (format.height.uses(name) || format.width.uses(name) || floors.uses(name)) return;
      set.numbers[name] = limits_of(format, name, set.numbers).most;
      space.follow_numbers(set);
    } else if (!set.lists[*list].empty()) {
      set.lists[*list][name - format.lists[*list].names.first] = maximum::amount;
    }
  };
  limits_.push_back({format.names[name], measure, raise});
}

void StatedLimits::add_count(const SymbolCount& count) {
  const auto measure = [&count](const DataSet& set) {
    return Measure{std::ranges::count(set.cells, count.symbol), count.bounds.most(set.numbers)};
  };
  const auto raise = [&count, floor = space_.palette().floor, measure](DataSet& set) {
    auto [found, most] = measure(set);
    for (char& cell : set.cells) {
      if (cell == floor && found++ < most) cell = count.symbol;
    }
  };
  // A count that only the board's size bounds is often written as that size.
  if (count.bounds.most.terms().empty() &&
      std::cmp_less(count.bounds.most.constant(), space_.largest_size().area() / 2))
    limits_.push_back({fmt::format("the count of {}", quote({&count.symbol, 1})), measure, raise});
}

std::optional<DataSet> StatedLimits::make_at(std::size_t index, BoardMaker& maker) const {
  const Limit& limit = limits_[index];
  const Size longest = space_.longest_sides();
  for (const Size size : {Size{12, 12}, space_.largest_size(), Size{longest.width, 1},
                          Size{1, longest.height}, Size{1, 1, maximum::offset}}) {
    for (const Shape shape : {Shape::Crowded, Shape::Open}) {
      DataSet set = maker.make(shape, size);
      limit.raise(set);
      if (space_.repair(set, maker.random().next()) && limit.is_met_by(limit.measure(set)))
        return set;
    }
  }
  return std::nullopt;
}

void StatedLimits::note(const Input& input) {
  most_data_sets_ = std::max<std::int64_t>(most_data_sets_, std::ssize(input));
  for (Limit& limit : limits_) {
    for (auto set = input.begin(); set != input.end() && !limit.is_reached; ++set) {
      const Measure found = limit.measure(*set);
      limit.is_reached = limit.is_met_by(found);
      if (!limit.nearest || found.value > limit.nearest->value) limit.nearest = found;
    }
  }
}

std::vector<Shortfall> StatedLimits::shortfalls() const {
  std::vector<Shortfall> found;
  for (const Limit& limit : limits_) {
    if (!limit.is_reached && limit.nearest)
      found.push_back({limit.name, limit.nearest->limit, limit.nearest->value});
  }
  const std::int64_t most = space_.format().cases.most;
  if (most < maximum::amount && most_data_sets_ < most)
    found.push_back({"data sets", most, most_data_sets_});
  return found;
}

}  // namespace tilesolve::contest
