#include <algorithm>

#include <fmt/format.h>

#include "contest/problem/fields.hpp"
#include "contest/problem/input_table.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

constexpr std::int64_t most_required_cases = 10'000;

void read_case_limits(const TomlField& field, InputFormat& format) {
  const Interval cases = read_bounds(field, {})({});
  if (!Interval{0, most_required_cases}.contains(cases.least) || cases.most < 1) {
    refuse_at_value(field, fmt::format("the least number of data sets must be from 0 to {}, and "
                                       "the greatest at least 1",
                                       most_required_cases));
  }
  if (format.framing != Framing::One) {
    format.cases = cases;
  } else if (!cases.contains(1)) {
    refuse_at_value(field, "with cases = \"one\" a file has exactly one data set");
  }
}

Sum read_key_as_sum(const TomlField& field, const InputFormat& format) {
  Sum sum = at_value(field, [&] { return Sum(field.key(), format.names); });
  refuse_list_names(field, sum, format);
  return sum;
}

Bounds read_limit(const TomlField& field, const InputFormat& format, const List* own = nullptr) {
  Bounds bounds = read_bounds(field, format.names);
  refuse_list_names(field, bounds.least, format, own);
  refuse_list_names(field, bounds.most, format, own);
  return bounds;
}

void read_name_limits(const TomlField& field, InputFormat& format) {
  const auto name =
      static_cast<std::size_t>(std::ranges::find(format.names, field.key()) - format.names.begin());
  if (name == format.names.size()) {
    std::vector<std::string_view> known(format.names.begin(), format.names.end());
    known.emplace_back("cases");
    field.refuse_unknown_key(known);
  }
  const auto list = format.parameters[name].list;
  Bounds bounds = read_limit(field, format, list ? &format.lists[*list] : nullptr);
  if (std::max(bounds.least.last_name(), bounds.most.last_name()) >= name) {
    refuse_at_value(field, fmt::format("the limits of {} may use only names that come before it",
                                       quote(field.key())));
  }
  format.parameters[name].limits = std::move(bounds);
}

}  // namespace

void read_limits(const TomlField& input, InputFormat& format) {
  const auto limits = find_field(input.table(), "limits");
  format.limits_place = location_of(limits.value_or(input).key_source());
  for (const TomlField& field : limits ? fields_of(limits->table()) : std::vector<TomlField>()) {
    if (field.key() == "cases") {
      read_case_limits(field, format);
    } else if (is_name(field.key())) {
      read_name_limits(field, format);
    } else {
      format.sum_limits.push_back({read_key_as_sum(field, format), read_limit(field, format)});
    }
  }
  if (const auto totals = find_field(input.table(), "totals")) {
    for (const TomlField& field : fields_of(totals->table()))
      format.totals.push_back({read_key_as_sum(field, format), {0, field.amount(1)}});
  }
  if (const auto field = find_field(input.table(), "caveat")) format.caveat = field->text();
}

}  // namespace tilesolve::contest
