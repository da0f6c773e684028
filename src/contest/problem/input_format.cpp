#include "contest/problem/input_format.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"

namespace tilesolve::contest {

std::int64_t InputFormat::rows(const Numbers& numbers) const {
  const auto side = [&](const Sum& sum) {
    return std::clamp<std::int64_t>(sum(numbers), 0, maximum::cells + 1);
  };
  return floors ? side(*floors) * side(height) : height(numbers);
}

GridText InputFormat::grid_text() const {
  if (!is_json) return {.between_cells = notation.is_spaced() ? " " : "", .after_row = "\n"};
  if (has_number_cells) return {"[", "[", ",", "]", ",", "]\n"};
  if (notation.is_spaced()) return {"[", "[\"", "\",\"", "\"]", ",", "]\n"};
  return {"[", "\"", "", "\"", ",", "]\n"};
}

const List* InputFormat::queries() const {
  const auto list = std::ranges::find_if(lists, &List::has_queries);
  return list == lists.end() ? nullptr : &*list;
}

bool InputFormat::is_open_ended(const LayoutItem& item) const {
  if (is_json || item.kind == LayoutItem::Kind::Line) return false;
  if (item.kind == LayoutItem::Kind::Grid) return measured_height.has_value();
  return lists[item.list].measured_name && lists[item.list].between == "\n";
}

bool InputFormat::is_plain() const {
  return !is_json && !fill && lists.empty() &&
         std::ranges::all_of(parameters, [](const Parameter& one) {
           return !one.is_measured && one.before.empty() && (one.after == " " || one.after == "\n");
         });
}

void InputFormat::load_first_entries(const Lists& entries, Numbers& numbers) const {
  for (const List& list : lists) {
    const Numbers& own = entries[index_of(list)];
    list.load(own.empty() ? Numbers(list.names.size()) : own, 0, numbers);
  }
}

bool InputFormat::is_closing(const Numbers& numbers) const {
  return framing == Framing::UntilZeros &&
         std::ranges::all_of(std::span(numbers).first(layout.front().names.end),
                             [](std::int64_t number) { return number == 0; });
}

std::string describe_limits(const InputFormat& format) {
  std::vector<std::string> parts;
  for (std::size_t name = 0; name < format.names.size(); ++name) {
    if (const auto& limits = format.parameters[name].limits) {
      parts.push_back(fmt::format("{} {}..{}", format.names[name],
                                  limits->least.write(format.names),
                                  limits->most.write(format.names)));
    }
  }
  for (const auto& [sum, bounds] : format.sum_limits) {
    parts.push_back(fmt::format("{} {}..{}", sum.write(format.names),
                                bounds.least.write(format.names), bounds.most.write(format.names)));
  }
  for (const auto& [sum, bounds] : format.totals) {
    parts.push_back(fmt::format("{} at most {} in a whole file", sum.write(format.names),
                                bounds.most.constant()));
  }
  const auto [least, most] = format.cases;
  if (most > 1 && most < maximum::amount) {
    parts.push_back(least > 1 ? fmt::format("{} to {} data sets", least, most)
                              : fmt::format("at most {} data sets", most));
  }
  return fmt::format("{}{}", fmt::join(parts, ", "),
                     format.caveat.empty() ? "" : fmt::format(" ({})", printable(format.caveat)));
}

}  // namespace tilesolve::contest
