#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/data/data_set.hpp"
#include "contest/kattis/source_text.hpp"

namespace tilesolve::contest {
namespace {

class ReaderSource {
 public:
  explicit ReaderSource(const Problem& problem) : problem_(problem), format_(problem.input) {}

  std::string write() && {
    line("// The layout's names are, from n[0] on: {}", fmt::join(format_.names, " "));
    line("void read_data_set(Input& in, DataSet& set) {{");
    line("  [[maybe_unused]] Numbers& n = set.numbers = Numbers({});", format_.names.size());
    line("  set.lists.resize({});", format_.lists.size());
    for (const LayoutItem& item : format_.layout) {
      switch (item.kind) {
        case LayoutItem::Kind::Line: read_line(item.names, "  ", true); break;
        case LayoutItem::Kind::Grid: read_grid(); break;
        case LayoutItem::Kind::List: read_list(format_.lists[item.list]); break;
      }
      if (&item != &format_.layout.back() && format_.is_open_ended(item)) expect("  ", "\n");
    }
    check_cells();
    line("}}\n");
    check_places();
    read_input();
    return std::move(text_);
  }

 private:
  template <typename... Parts>
  void line(fmt::format_string<Parts...> pattern, Parts&&... parts) {
    fmt::format_to(std::back_inserter(text_), pattern, std::forward<Parts>(parts)...);
    text_ += '\n';
  }

  void expect(std::string_view indent, std::string_view text) {
    if (!text.empty()) line("{}in.expect({});", indent, cpp_string(text));
  }

  void require_range(std::string_view indent, std::string_view name, std::string_view value,
                     const Bounds& bounds) {
    line("{}in.require_range({}, {}, {}, {});", indent, cpp_string(name), value,
         cpp_sum(bounds.least), cpp_sum(bounds.most));
  }

  void check_limits(std::string_view indent, std::size_t name) {
    const Parameter& parameter = format_.parameters[name];
    const std::string value = cpp_sum(Sum::of(name));
    if (parameter.limits) require_range(indent, format_.names[name], value, *parameter.limits);
    if (const auto [least, most] = parameter.readable;
        least > -maximum::amount && !parameter.limits)
      require_range(indent, format_.names[name], value, {least, most});
  }

  void read_line(NameRange names, std::string_view indent, bool checks) {
    for (std::size_t name = names.first; name < names.end; ++name) {
      expect(indent, format_.parameters[name].before);
      line("{}n[{}] = in.number();", indent, name);
      if (checks) check_limits(indent, name);
      expect(indent, format_.parameters[name].after);
    }
  }

  void set_height() {
    line("  set.height = static_cast<int>({});", cpp_sum(format_.height));
    line("  in.require(set.height > 0, \"a board with rows\");");
    if (format_.floors) line("  set.floors = static_cast<int>({});", cpp_sum(*format_.floors));
  }

  void read_grid() {
    const GridText around = format_.grid_text();
    if (!format_.measured_height) set_height();
    const std::array<std::string_view, 8> texts{around.before,
                                                around.before_row,
                                                around.between_cells,
                                                around.after_row,
                                                around.between_rows,
                                                around.after,
                                                format_.has_gap_after(1, 2) ? "\n" : "",
                                                format_.has_gap_after(2, 2) ? "\n" : ""};
    std::vector<std::string> literals;
    std::ranges::transform(texts, std::back_inserter(literals), cpp_string);
    line("  in.read_grid({{{}}}, {}, set);", fmt::join(literals, ", "),
         cpp_string(format_.values ? "" : format_.notation.symbols()));
    for (const auto& [name, side] :
         {std::pair(format_.measured_height, "height"), {format_.measured_width, "width"}}) {
      if (!name) continue;
      line("  n[{}] = set.{};", *name, side);
      check_limits("  ", *name);
    }
    if (!format_.measured_width)
      require_range("  ", "a width", "set.width", {format_.width, format_.width});
  }

  void read_list(const List& list) {
    const std::string entries = fmt::format("set.lists[{}]", format_.index_of(list));
    std::string has_more = fmt::format("count < {}", cpp_sum(list.length));
    if (list.measured_name) {
      has_more = format_.is_json
                     ? "!in.is_at(\"]\")"
                     : fmt::format("count == 0 || in.goes_on_after({})", cpp_string(list.between));
    }
    expect("  ", list.before);
    line("  for (Number count = 0; {}; ++count) {{", has_more);
    expect("    if (count > 0) ", list.between);
    read_line(list.names, "    ", false);
    line("    {}.emplace_back(n.begin() + {}, n.begin() + {});\n  }}", entries, list.names.first,
         list.names.end);
    expect(list.has_text_after(0) ? "  " : fmt::format("  if (!{}.empty()) ", entries), list.after);
    if (list.measured_name) {
      line("  n[{}] = static_cast<Number>({}.size());", *list.measured_name, entries);
      check_limits("  ", *list.measured_name);
    }
    for_each_entry(list, "  ");
    for (std::size_t name = list.names.first; name < list.names.end; ++name)
      check_limits("    ", name);
    line("  }}");
    if (list.is_distinct) line("  in.require_distinct({}, \"entries that all differ\");", entries);
  }

  void for_each_entry(const List& list, std::string_view indent) {
    line("{0}for (const Numbers& entry : set.lists[{1}]) {{\n{0}  set.load(entry, {2});", indent,
         format_.index_of(list), list.names.first);
  }

  void check_cells() {
    for (const auto& [sum, bounds] : format_.sum_limits)
      require_range("  ", sum.write(format_.names), cpp_sum(sum), bounds);
    if (format_.fill) {
      set_height();
      line("  set.width = static_cast<int>({});", cpp_sum(format_.width));
      line("  set.cells.assign(static_cast<std::size_t>(set.size()), {}[0]);",
           cpp_string({&*format_.fill, 1}));
    } else if (format_.values) {
      line("  for (const Number value : set.values)");
      require_range("    ", "a cell", "value", *format_.values);
    } else {
      check_symbols();
    }
    for (const List& list : format_.lists) {
      if (!list.tile || format_.values) continue;
      for_each_entry(list, "  ");
      line("    set.cells.begin()[in.cell_at(set, {}, {})] = {}[0];\n  }}", cpp_sum(list.row),
           cpp_sum(list.column), cpp_string({&*list.tile, 1}));
    }
  }

  void check_symbols() {
    for (const auto& [symbol, bounds] : format_.counts) {
      require_range("  ", fmt::format("a count of {}", symbol),
                    fmt::format("set.count({}[0])", cpp_string({&symbol, 1})), bounds);
    }
    if (format_.series) {
      std::vector<std::string> runs;
      for (const std::string& run : format_.series->runs)
        runs.push_back(fmt::format("std::string({})", cpp_string(run)));
      line("  in.require_series(set, {{{}}}, {}, {});", fmt::join(runs, ", "),
           cpp_sum(format_.series->length.least), cpp_sum(format_.series->length.most));
    }
    if (format_.border)
      line("  in.require_border(set, {}[0], {});", cpp_string({&*format_.border, 1}),
           cpp_string(format_.exits));
  }

  void check_places() {
    line("/// Returns the cells of the things that the problem places.");
    line("std::vector<int> find_places([[maybe_unused]] const Input& in, const DataSet& set) {{");
    line("  [[maybe_unused]] const Numbers& n = set.numbers;\n  std::vector<int> places;");
    for (const auto& [thing, row, column] : problem_.placings) {
      line("  places.push_back(in.cell_at(set, {}, {}));", cpp_sum(row), cpp_sum(column));
      if (const std::string& under = format_.symbols_under(thing);
          !under.empty() && !format_.values) {
        line(
            "  in.require(std::string({}).find(set.cells.begin()[places.back()]) != "
            "std::string::npos, {});",
            cpp_string(under),
            cpp_string(fmt::format("the {} on one of {}", name_of(thing), under)));
      }
    }
    if (format_.places_differ) line("  in.require_distinct(places, \"places that all differ\");");
    line("  return places;\n}}\n");
  }

  void read_input() {
    line(
        "/// Calls `visit(set, places, number, query)` for each data set, or each of its queries.");
    line("template <typename Visit>\nvoid read_input(Input& in, Visit visit) {{");
    const std::string closing = closing_line(format_);
    std::string has_more =
        closing.empty() ? "!in.is_at_end()" : fmt::format("!in.is_at({})", cpp_string(closing));
    if (format_.framing == Framing::One) has_more = "number < 1";
    if (format_.framing == Framing::Counted) {
      has_more = "number < cases";
      line("  const Number cases = in.number();");
      expect("  ", "\n");
    }
    line("  Numbers totals({});\n  Number number = 0;\n  while ({}) {{", format_.totals.size(),
         has_more);
    if (format_.has_blank_lines) expect("    if (number > 0) ", "\n");
    line("    DataSet set;\n    read_data_set(in, set);\n    ++number;");
    line("    [[maybe_unused]] const Numbers& n = set.numbers;");
    for (std::size_t index = 0; index < format_.totals.size(); ++index) {
      const auto& [sum, bounds] = format_.totals[index];
      require_range("    ", "in all " + sum.write(format_.names),
                    fmt::format("totals[{}] += {}", index, cpp_sum(sum)), bounds);
    }
    if (const List* queries = format_.queries()) {
      line("    Number query = 0;");
      for_each_entry(*queries, "    ");
      line("      visit(set, find_places(in, set), number, ++query);\n    }}");
    } else {
      line("    visit(set, find_places(in, set), number, 0);");
    }
    line("  }}");
    expect("  ", closing);
    require_range("  ", "data sets", "number", {format_.cases.least, format_.cases.most});
    line("  in.require(in.is_at_end(), \"the end of the file\");\n}}\n");
  }

  const Problem& problem_;
  const InputFormat& format_;
  std::string text_;
};

}  // namespace

std::string cpp_string(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    if (byte == '\n') {
      literal += "\\n";
    } else if (byte < ' ' || byte > '~') {
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    } else {
      literal +=
          byte == '"' || byte == '\\' || byte == '?' ? std::string{'\\', byte} : std::string{byte};
    }
  }
  return literal + '"';
}

std::string cpp_sum(const Sum& sum) {
  std::vector<std::string> names;
  for (std::size_t name = 0; name <= sum.last_name(); ++name)
    names.push_back(fmt::format("n[{}]", name));
  return sum.write(names);
}

std::string cpp_reader(const Problem& problem) { return ReaderSource(problem).write(); }

}  // namespace tilesolve::contest
