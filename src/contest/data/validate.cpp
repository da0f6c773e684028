#include "contest/data/validate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/data/flaws.hpp"
#include "contest/data_sets.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

constexpr std::string_view white_space = " \t\r\n";

/// Names what the text begins with, since most faults here cannot be seen in an editor.
std::string describe_start(std::string_view text) {
  if (text.empty()) return "the end of the file";
  if (starts_as_non_utf8(text)) return "text that is not UTF-8";
  if (without_byte_order_mark(text) != text) return "a byte order mark";
  constexpr std::array names{"a space", "a tab", "a carriage return (lines end with LF alone)",
                             "a line end"};
  if (const auto kind = white_space.find(text.front()); kind != std::string_view::npos)
    return names.at(kind);
  const std::string_view start = text.substr(0, 100);
  return quote(start.substr(0, start.find_first_of(white_space)));
}

class Validator {
 public:
  Validator(const Problem& problem, std::string_view text, const std::string& file)
      : problem_(problem), format_(problem.input), rest_(text), place_{file, 1, 1} {}

  Input run() && {
    if (format_.framing == Framing::One) {
      read_data_set();
    } else if (format_.framing == Framing::Counted) {
      const std::int64_t stated = read_number("the number of data sets", format_.cases);
      expect("\n");
      while (std::ssize(input_) < stated) read_data_set();
    } else {
      read_until(closing_line(format_));
    }
    if (!rest_.empty()) refuse_next("the end of the file");
    return std::move(input_);
  }

 private:
  struct Place {
    std::size_t line;
    std::size_t column;
  };

  /// Reads data sets up to the closing line or, if that is empty, to the end of the file.
  void read_until(const std::string& closing) {
    const std::string zeros = closing.substr(0, closing.find('\n'));
    const std::string name =
        closing.empty() ? "the end of the file" : "the closing " + quote(zeros);
    const auto is_at_end = [&] {
      if (closing.empty()) return rest_.empty();
      const std::string_view after = rest_.substr(std::min(zeros.size(), rest_.size()), 1);
      return rest_.starts_with(zeros) && after.find_first_of("0123456789") != 0;
    };
    while (std::ssize(input_) < format_.cases.least) read_data_set();
    while (!is_at_end()) {
      if (rest_.empty()) refuse_next(name);
      if (std::ssize(input_) == format_.cases.most)
        refuse_next(fmt::format("{} after {} data sets", name, input_.size()));
      read_data_set();
    }
    expect(closing);
  }

  void read_data_set() try {
    if (format_.has_blank_lines && !input_.empty()) expect("\n");
    DataSet set{.numbers = Numbers(format_.names.size()), .lists = Lists(format_.lists.size())};
    number_places_.assign(format_.names.size(), {});
    row_places_.clear();
    value_places_.clear();
    top_ = here();
    for (const LayoutItem& item : format_.layout) {
      switch (item.kind) {
        case LayoutItem::Kind::Line: read_line(item.names, set.numbers, true); break;
        case LayoutItem::Kind::Grid: read_grid(set); break;
        case LayoutItem::Kind::List: read_list(format_.lists[item.list], set); break;
      }
      if (&item != &format_.layout.back() && format_.is_open_ended(item)) expect("\n");
    }
    if (format_.fill) {
      set_size(format_.width(set.numbers), format_.rows(set.numbers), set);
      set.cells.assign(set.size().area(), *format_.fill);
    }
    format_.load_first_entries(set.lists, set.numbers);
    if (const auto flaw = find_flaw(problem_, set, {})) refuse_at(locate(*flaw, set), flaw->cause);
    add_to_totals(set.numbers);
    for (const Placing& placing : problem_.placings) set.places.push_back(placing(set.numbers));
    input_.push_back(std::move(set));
  } catch (const InputError& error) {
    // A sum that is too large has no place of its own.
    throw in_data_set(std::ssize(input_) + 1,
                      error.where().line == 0 ? InputError(place_, error.cause()) : error);
  }

  void add_to_totals(const Numbers& numbers) {
    totals_.resize(format_.totals.size());
    for (std::size_t index = 0; index < totals_.size(); ++index) {
      const auto& [sum, bounds] = format_.totals[index];
      totals_[index] += sum(numbers);
      if (totals_[index] <= bounds.most.constant()) continue;
      refuse_at(top_,
                fmt::format("{} adds up to {} in this file, but must be at most {}",
                            sum.write(format_.names), totals_[index], bounds.most.constant()));
    }
  }

  /// The limits of a list's numbers may use its length, which is not always known yet.
  void read_line(NameRange names, Numbers& numbers, bool knows_limits) {
    for (std::size_t name = names.first; name < names.end; ++name) {
      const Parameter& parameter = format_.parameters[name];
      expect(parameter.before);
      number_places_[name].push_back(here());
      numbers[name] = read_number(format_.names[name],
                                  knows_limits ? limits_of(format_, name, numbers) : Interval());
      expect(parameter.after);
    }
  }

  void read_list(const List& list, DataSet& set) {
    const Place start = here();
    const auto has_more = [&](std::int64_t length) {
      if (!list.measured_name) return length < list.length(set.numbers);
      if (format_.is_json) return !rest_.starts_with(list.after.front());
      const std::string_view next = rest_.substr(std::min(list.between.size(), rest_.size()));
      return length == 0 ||
             (rest_.starts_with(list.between) && !next.empty() && next.front() != '\n');
    };
    Numbers& entries = set.lists[format_.index_of(list)];
    expect(list.before);
    std::int64_t length = 0;
    for (; has_more(length); ++length) {
      if (length > 0) expect(list.between);
      read_line(list.names, set.numbers, !list.measured_name);
      list.append(set.numbers, entries);
    }
    if (list.has_text_after(list.length_of(entries))) expect(list.after);
    if (list.has_queries && length == 0) refuse_at(start, "the data set has no query");
    if (!list.measured_name) return;
    set_measured(*list.measured_name, length, start, set.numbers);
    for (std::size_t index = 0; index < list.length_of(entries); ++index) {
      list.load(entries, index, set.numbers);
      for (std::size_t name = list.names.first; name < list.names.end; ++name)
        check_limits(name, set.numbers, number_places_[name][index]);
    }
  }

  void read_grid(DataSet& set) {
    const GridText around = format_.grid_text();
    top_ = here();
    std::optional<std::int64_t> rows;
    std::optional<std::int64_t> width;
    if (!format_.measured_height) rows = format_.rows(set.numbers);
    if (rows && !format_.measured_width) width = format_.width(set.numbers);
    if (width) set_size(*width, *rows, set);

    expect(around.before);
    std::int64_t row = 0;
    const auto has_more = [&] {
      if (rows) return row < *rows;
      return format_.is_json ? rest_.starts_with(around.between_rows)
                             : !rest_.empty() && rest_.front() != '\n';
    };
    do {
      if (row++ > 0) expect(around.between_rows);
      width = read_row(around, width, set);
      const int height = set.size().height;
      if (format_.floors && row % height == 0 && format_.has_gap_after(row / height, set.floors))
        expect("\n");
    } while (has_more());
    expect(around.after);

    if (format_.measured_height) set_measured(*format_.measured_height, row, top_, set.numbers);
    if (format_.measured_width) set_measured(*format_.measured_width, *width, top_, set.numbers);
    if (format_.width(set.numbers) != *width)
      refuse_at(top_, fmt::format("the grid must be {} wide, not {}", format_.width(set.numbers),
                                  *width));
    set_size(*width, row, set);
  }

  /// Returns the row's length.
  std::int64_t read_row(const GridText& around, std::optional<std::int64_t> width, DataSet& set) {
    expect(around.before_row);
    row_places_.push_back(here());
    const std::string& symbols = format_.notation.symbols();
    std::int64_t length = 0;
    do {
      if (length++ > 0) expect(around.between_cells);
      if (format_.values) {
        value_places_.push_back(here());
        set.values.push_back(read_number("a cell", {}));
        set.cells += symbols.front();
        continue;
      }
      if (rest_.empty() || symbols.find(rest_.front()) == std::string::npos)
        refuse_next(fmt::format("a cell ({})", fmt::join(symbols, " ")));
      set.cells += rest_.front();
      skip(1);
    } while (width ? length < *width : goes_on(around));
    expect(around.after_row);
    return length;
  }

  /// Whether a row of no known length has another cell.
  [[nodiscard]] bool goes_on(const GridText& around) const {
    if (!around.between_cells.empty()) return rest_.starts_with(around.between_cells);
    return !rest_.empty() && !rest_.starts_with(around.after_row) && rest_.front() != '\r';
  }

  void set_size(std::int64_t width, std::int64_t rows, DataSet& set) const {
    try {
      check_board_size(width, rows);
    } catch (const InputError& error) {
      refuse(error.cause());
    }
    set.width = static_cast<int>(width);
    set.height = static_cast<int>(rows);
    set.floors = format_.floors ? static_cast<int>((*format_.floors)(set.numbers)) : 1;
  }

  void set_measured(std::size_t name, std::int64_t value, Place place, Numbers& numbers) {
    numbers[name] = value;
    number_places_[name].push_back(place);
    check_limits(name, numbers, place);
  }

  void check_limits(std::size_t name, const Numbers& numbers, Place place) const {
    const Interval bounds = limits_of(format_, name, numbers);
    if (!bounds.contains(numbers[name]))
      refuse_at(place, out_of_range(format_.names[name], bounds, std::to_string(numbers[name])));
  }

  [[nodiscard]] Place locate(const Flaw& flaw, const DataSet& set) const {
    if (flaw.name && !number_places_[*flaw.name].empty())
      return number_places_[*flaw.name][format_.parameters[*flaw.name].list ? flaw.entry : 0];
    if (row_places_.empty()) return top_;
    const Point cell = flaw.cell.value_or(Point{});
    if (format_.values) return value_places_[set.index_of(cell)];
    Place place = row_places_[static_cast<std::size_t>(cell.y)];
    place.column +=
        static_cast<std::size_t>(cell.x) * (1 + format_.grid_text().between_cells.size());
    return place;
  }

  [[nodiscard]] std::string out_of_range(std::string_view name, Interval bounds,
                                         std::string_view number) const {
    return fmt::format(
        "{} must be from {} to {}, not {}{}", name, bounds.least, bounds.most, number,
        format_.caveat.empty() ? "" : fmt::format(" ({})", printable(format_.caveat)));
  }

  std::int64_t read_number(std::string_view name, Interval bounds) {
    const std::size_t sign = bounds.least < 0 && rest_.starts_with('-') ? 1 : 0;
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789", sign));
    if (digits.size() == sign) {
      refuse_next(bounds.least == Interval().least
                      ? fmt::format("{}, a number", name)
                      : fmt::format("{}, a number from {} to {}", name, bounds.least, bounds.most));
    }
    if (digits.size() > 1 && digits[sign] == '0')
      refuse(fmt::format("{} has a leading zero", name));
    const auto number = to_number<std::int64_t>(digits);
    if (!number || !bounds.contains(*number))
      refuse(out_of_range(name, bounds, quote(digits.substr(0, 100))));
    skip(digits.size());
    return *number;
  }

  void expect(std::string_view text) {
    for (const char byte : text) {
      if (!rest_.starts_with(byte)) refuse_next(describe_start({&byte, 1}));
      skip(1);
      if (byte != '\n') continue;
      ++place_.line;
      place_.column = 1;
    }
  }

  void skip(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    place_.column += bytes;
  }

  [[nodiscard]] Place here() const { return {place_.line, place_.column}; }
  [[noreturn]] void refuse_at(Place place, const std::string& cause) const {
    throw InputError({place_.file, place.line, place.column}, cause);
  }
  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(place_, cause); }
  [[noreturn]] void refuse_next(std::string_view expected) const {
    refuse(fmt::format("expected {}, but found {}", expected, describe_start(rest_)));
  }

  const Problem& problem_;
  const InputFormat& format_;
  std::string_view rest_;
  Location place_;
  Input input_;
  Numbers totals_;
  /// Where the parts of the present data set are. A name of a list has a place for each entry.
  Place top_{};
  std::vector<std::vector<Place>> number_places_;
  std::vector<Place> row_places_;
  std::vector<Place> value_places_;
};

}  // namespace

Input validate(const Problem& problem, std::string_view text, const std::string& file) {
  return Validator(problem, text, file).run();
}

}  // namespace tilesolve::contest
