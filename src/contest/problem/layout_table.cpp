#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "contest/problem/fields.hpp"
#include "contest/problem/input_table.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

constexpr std::size_t most_names = 256;
constexpr std::string_view layout_example = R"(["N M", "grid"])";

class LayoutReader {
 public:
  LayoutReader(const TomlField& input, InputFormat& format)
      : input_(input), table_(input.table()), format_(format) {}

  void read() {
    const TomlField layout = require_field(input_, "layout", layout_example);
    const toml::array* items = layout.node().as_array();
    if (items == nullptr || items->empty())
      layout.refuse_value(fmt::format("a list such as {}", layout_example));
    for (const toml::node& node : *items) add_item(layout.element(node));
    if (format_.framing == Framing::UntilZeros &&
        (format_.is_json || format_.layout.front().kind != LayoutItem::Kind::Line))
      refuse_at_value(layout, "with \"until zeros\", the layout must start with a line of numbers");

    if (!before_grid_) {
      const bool has_size = table_.contains("height") || table_.contains("width");
      if (has_size && !table_.contains("fill")) {
        refuse_at_value(layout, fmt::format("the layout has no \"grid\", as in {}; or else give "
                                            "the symbol of all cells as \"fill\"",
                                            layout_example));
      }
      format_.fill = '.';
    } else if (const auto fill = find_field(table_, "fill")) {
      fill->refuse_key("only a layout with no \"grid\" has a fill");
    }
    read_size();
    for (const auto& [field, index] : painting_lists_) read_tile(field, format_.lists[index]);
  }

 private:
  void add_item(const TomlField& item) {
    if (item.node().is_table()) return add_list(item);
    if (trim(item.text()) == "grid") return add_grid(item);
    format_.layout.push_back({LayoutItem::Kind::Line, add_line(item)});
    format_.parameters.back().after += '\n';
  }

  void add_grid(const TomlField& item) {
    if (before_grid_) refuse_at_value(item, "\"grid\" is in the layout twice");
    before_grid_ = format_.names.size();
    const auto measure = [&](std::string_view side, Sum& sum) -> std::optional<std::size_t> {
      if (table_.contains(side)) return std::nullopt;
      // A size that the input states and the file forgets would be read as nothing in particular.
      if (std::ranges::count(format_.names, side) > 0) require_field(input_, side, quote(side));
      sum = Sum::of(format_.names.size());
      add_name(item, side).is_measured = true;
      return format_.names.size() - 1;
    };
    format_.measured_height = measure("height", format_.height);
    format_.measured_width = measure("width", format_.width);
    format_.layout.push_back({LayoutItem::Kind::Grid, {*before_grid_, format_.names.size()}});
  }

  void add_list(const TomlField& item) {
    const toml::table& table = item.table();
    require_known_keys(table, {"list", "queries", "length", "separator", "distinct", "tile", "at"});
    List list{.has_queries = table.contains("queries")};
    if (list.has_queries == table.contains("list") || !table.contains("length"))
      refuse_at_value(item, R"(a list is written as in { list = "r c", length = "K" })");
    if (list.has_queries && format_.queries() != nullptr)
      refuse_at_value(item, "a layout has only one list of queries");

    const TomlField length = *find_field(table, "length");
    if (length.node().is_string() && is_name(length.text()) &&
        std::ranges::count(format_.names, length.text()) == 0) {
      list.measured_name = format_.names.size();
      add_name(length, length.text()).is_measured = true;
    }
    list.length = read_sum(length, format_.names);
    refuse_list_names(length, list.length, format_);
    list.names = add_line(*find_field(table, list.has_queries ? "queries" : "list"));
    for (std::size_t name = list.names.first; name < list.names.end; ++name)
      format_.parameters[name].list = format_.lists.size();

    if (const auto field = find_field(table, "separator")) {
      if (field->text().empty() || format_.is_json)
        field->refuse_value("some text, in a layout that is not JSON");
      list.between = field->text();
    }
    if (format_.is_json)
      std::tie(list.before, list.between, list.after) = std::tuple("[", ",", "]\n");
    if (const auto field = find_field(table, "distinct")) list.is_distinct = field->flag();
    if (table.contains("tile") || table.contains("at"))
      painting_lists_.emplace_back(item, format_.lists.size());
    format_.layout.push_back({LayoutItem::Kind::List, list.names, format_.lists.size()});
    format_.lists.push_back(std::move(list));
  }

  void read_tile(const TomlField& item, List& list) const {
    const TomlField tile = require_field(item, "tile", "\"#\"");
    if (list.has_queries) tile.refuse_key("a query puts no tile: use its names in \"place\"");
    if (tile.text().size() != 1) tile.refuse_value("one symbol");
    list.tile = tile.text().front();
    const TomlField at = require_field(item, "at", R"(["r", "c"])");
    const toml::array* pair = at.node().as_array();
    if (pair == nullptr || pair->size() != 2) at.refuse_value("a row and a column");
    list.row = read_sum(at.element(pair->front()), format_.names);
    list.column = read_sum(at.element(pair->back()), format_.names);
    refuse_list_names(at, list.row, format_, &list);
    refuse_list_names(at, list.column, format_, &list);
  }

  /// Adds the names of "r c", or of a line with text of its own: "target: {r},{c}".
  NameRange add_line(const TomlField& line) {
    const std::size_t first = format_.names.size();
    if (line.text().find('{') != std::string::npos) {
      add_names_in_braces(line);
      return {first, format_.names.size()};
    }
    const std::vector<std::string_view> words = words_of(line.text());
    if (words.empty()) refuse_at_value(line, "a line of the layout holds names, or \"grid\"");
    for (const std::string_view word : words)
      add_name(line, word).after = format_.is_json ? "," : " ";
    const bool is_array = format_.is_json && words.size() > 1;
    format_.parameters[first].before = is_array ? "[" : "";
    format_.parameters.back().after = is_array ? "]" : "";
    return {first, format_.names.size()};
  }

  void add_names_in_braces(const TomlField& line) {
    if (format_.is_json) refuse_at_value(line, "in JSON a line is one name, or several in a row");
    std::string_view rest = line.text();
    const auto take_text = [&] {
      const std::string_view text = rest.substr(0, rest.find('{'));
      if (text.find_first_of("0123456789") == 0 || (text.empty() && !rest.empty()))
        refuse_at_value(line, "a number must be followed by some text that is no digit");
      rest.remove_prefix(text.size());
      return std::string(text);
    };
    std::string before = rest.starts_with('{') ? "" : take_text();
    while (!rest.empty()) {
      const std::size_t close = rest.find('}');
      if (close == std::string_view::npos) refuse_at_value(line, "this { has no partner");
      Parameter& parameter = add_name(line, trim(rest.substr(1, close - 1)));
      rest.remove_prefix(close + 1);
      parameter.before = std::exchange(before, "");
      parameter.after = take_text();
    }
  }

  Parameter& add_name(const TomlField& line, std::string_view name) {
    constexpr std::array<std::string_view, 10> reserved{
        "route", "cases",  "none",     "unlimited", "moves",
        "case",  "damage", "distance", "pushes",    "start_damage"};
    const auto refuse = [&](std::string_view why) {
      refuse_at_value(line, fmt::format("{} {}", quote(name), why));
    };
    if (name == "grid") refuse("cannot be a name: the grid has an entry of its own");
    if (std::ranges::count(reserved, name) > 0)
      refuse("cannot be a name, since it is reserved for another meaning");
    if (!is_name(name)) refuse("is no name: write letters, digits and _, with no digit first");
    if (std::ranges::count(format_.names, name) > 0) refuse("is in the layout twice");
    if (format_.names.size() == most_names)
      refuse(fmt::format("is one too many: a layout has at most {} names", most_names));
    format_.names.emplace_back(name);
    return format_.parameters.emplace_back(Parameter{.noun = std::string(name)});
  }

  void read_size() {
    if (const auto field = find_field(table_, "height")) format_.height = read_side(*field);
    if (const auto field = find_field(table_, "width")) format_.width = read_side(*field);
    if (const auto field = find_field(table_, "floors")) {
      if (format_.is_json || format_.measured_height || format_.measured_width)
        field->refuse_key("floors need a height and a width, in a layout that is not JSON");
      format_.floors = read_side(*field);
    }
    if (const auto field = find_field(table_, "floor_gap")) {
      constexpr std::array<std::string_view, 3> names{"after", "between", "none"};
      format_.floor_gap = static_cast<FloorGap>(field->choice(names));
    }
    for (std::size_t name = 0; name < format_.names.size(); ++name) {
      std::string& noun = format_.parameters[name].noun;
      if (format_.floors && format_.floors->is(name)) noun = "the number of floors";
      if (format_.height.is(name)) noun = "the height";
      if (format_.width.is(name)) noun = format_.height.is(name) ? "the size" : "the width";
    }
  }

  [[nodiscard]] Sum read_side(const TomlField& field) const {
    Sum side = read_sum(field, format_.names);
    if (side.terms().empty() && !Interval{1, maximum::cells}.contains(side.constant()))
      field.refuse_value(fmt::format("from 1 to {}", maximum::cells));
    refuse_list_names(field, side, format_);
    const auto last = side.last_name();
    if (before_grid_ && last >= before_grid_ && last != format_.measured_height) {
      refuse_at_value(field, fmt::format("the {} cannot use {}, which comes after the grid",
                                         field.key(), quote(format_.names[*last])));
    }
    return side;
  }

  const TomlField& input_;
  const toml::table& table_;
  InputFormat& format_;
  /// How many names come before the grid, once that has been met.
  std::optional<std::size_t> before_grid_;
  /// The lists that put tiles on the board. Their sums may use later names.
  std::vector<std::pair<TomlField, std::size_t>> painting_lists_;
};

}  // namespace

void refuse_list_names(const TomlField& field, const Sum& sum, const InputFormat& format,
                       const List* own) {
  for (const List& list : format.lists) {
    for (std::size_t name = list.names.first; &list != own && name < list.names.end; ++name) {
      if (!sum.uses(name)) continue;
      refuse_at_value(field, fmt::format("{} cannot be used here, since each entry of its list has "
                                         "its own",
                                         quote(format.names[name])));
    }
  }
}

InputFormat read_layout(const TomlField& input) {
  const toml::table& table = input.table();
  require_known_keys(
      table, {"cases",     "format",       "layout", "height",  "width",           "floors",
              "floor_gap", "fill",         "cells",  "symbols", "values",          "ends",
              "goals",     "start_counts", "limits", "totals",  "counts",          "series",
              "under",     "strict_under", "border", "exits",   "distinct_places", "blank_lines",
              "caveat"});
  InputFormat format;
  if (const auto cases = find_field(table, "cases")) {
    constexpr std::array<std::string_view, 4> names{"one", "counted", "until zeros", "until end"};
    format.framing = static_cast<Framing>(cases->choice(names));
  }
  if (format.framing == Framing::One) format.cases = {1, 1};
  if (const auto field = find_field(table, "format"))
    format.is_json = field->choice(std::array<std::string_view, 2>{"text", "json"}) == 1;
  LayoutReader(input, format).read();
  if (const auto field = find_field(table, "blank_lines")) format.has_blank_lines = field->flag();
  if (format.is_open_ended(format.layout.back())) format.has_blank_lines = true;
  return format;
}

}  // namespace tilesolve::contest
