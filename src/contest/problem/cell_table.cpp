#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/problem/fields.hpp"
#include "contest/problem/input_table.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

/// Whether an input can hold the symbol as a cell.
bool can_be_cell(char32_t symbol, Notation::Rows rows) {
  return (symbol > ' ' && symbol <= '~') || (symbol == ' ' && rows == Notation::Rows::Packed);
}

/// All the tiles that the input can hold. An inherited tile that it cannot hold is left out, but
/// one of the file's own is a mistake, unless another tile becomes it.
std::string default_symbols(const Rules& rules, const toml::table* own_tiles, Notation::Rows rows,
                            bool are_numbers) {
  const auto comes_about = [&](const Tile& tile) {
    return std::ranges::any_of(rules.tiles, [&](const Tile& other) {
      return other.on_tick == tile.symbol || other.on_leave == tile.symbol;
    });
  };
  std::string symbols;
  for (const Tile& tile : rules.tiles) {
    if (are_numbers ? tile.symbol >= '0' && tile.symbol <= '9' : can_be_cell(tile.symbol, rows)) {
      symbols += static_cast<char>(tile.symbol);
    } else if (const auto own = own_tiles == nullptr || comes_about(tile)
                                    ? std::nullopt
                                    : find_field(*own_tiles, to_utf8(tile.symbol))) {
      own->refuse_key(fmt::format("the input cannot hold the tile {}: {}", quote(tile.symbol),
                                  are_numbers ? "with cells = \"numbers\", a tile is one digit"
                                              : "a cell is one ASCII character"));
    }
  }
  return symbols;
}

std::string read_symbols(const TomlField& field, const Rules& rules, Notation::Rows rows) {
  std::string symbols;
  for (const char byte : field.text()) {
    const auto symbol = static_cast<unsigned char>(byte);
    if (!can_be_cell(symbol, rows)) field.refuse_value("ASCII characters with nothing between");
    if (!rules.find_tile(symbol))
      refuse_at_value(field, fmt::format("{} is no tile", quote(char32_t{symbol})));
    if (symbols.find(byte) == std::string::npos) symbols += byte;
  }
  return symbols;
}

std::optional<std::string> fault_of_symbols(std::string_view text, const InputFormat& format) {
  const std::string& symbols = format.notation.symbols();
  const std::size_t stranger = text.find_first_not_of(symbols);
  if (!text.empty() && stranger == std::string_view::npos) return std::nullopt;
  return fmt::format("{} is no cell: the symbols are {}",
                     quote(text.empty() ? text : text.substr(stranger, 1)),
                     fmt::join(symbols, " "));
}

const std::string& read_known_symbols(const TomlField& field, const InputFormat& format) {
  if (const auto fault = fault_of_symbols(field.text(), format)) refuse_at_value(field, *fault);
  return field.text();
}

char read_known_symbol(const TomlField& field, const InputFormat& format) {
  if (field.text().size() > 1) field.refuse_value("one symbol");
  return read_known_symbols(field, format).front();
}

Bounds read_cell_bounds(const TomlField& field, const InputFormat& format) {
  Bounds bounds = read_bounds(field, format.names);
  refuse_list_names(field, bounds.least, format);
  refuse_list_names(field, bounds.most, format);
  return bounds;
}

Series read_series(const TomlField& field, const InputFormat& format) {
  require_known_keys(field.table(), {"symbols", "length"});
  const TomlField symbols = require_field(field, "symbols", R"(["abc", "ABC"])");
  Series series{.length = read_cell_bounds(require_field(field, "length", "[1, 3]"), format)};
  if (const toml::array* runs = symbols.node().as_array()) {
    for (const toml::node& run : *runs)
      series.runs.push_back(read_known_symbols(symbols.element(run), format));
  } else {
    series.runs.push_back(read_known_symbols(symbols, format));
  }
  if (series.runs.empty() || std::ranges::any_of(series.runs, [&](const std::string& run) {
        return run.size() != series.runs.front().size();
      }))
    symbols.refuse_value("a string, or several of one length");
  return series;
}

void read_counts(const toml::table& counts, Problem& problem) {
  InputFormat& format = problem.input;
  const WinConditions& win = problem.rules->win;
  for (const TomlField& field : fields_of(counts)) {
    if (field.key().size() > 1) field.refuse_key("a count is for one symbol");
    if (const auto fault = fault_of_symbols(field.key(), format)) field.refuse_key(*fault);
    const Bounds bounds = read_cell_bounds(field, format);
    if (bounds.least.terms().empty() && bounds.least.constant() < 0)
      refuse_at_value(field, "a count cannot be negative");
    const Tile& tile = problem.tile_of(field.key().front());
    const bool is_wanted = (win.gems && tile.has(Feature::Gem)) || (win.targets && tile.target);
    const bool may_be_absent = !bounds.least.terms().empty() || bounds.least.constant() == 0;
    if (!win.goal && is_wanted && may_be_absent) problem.may_start_won = true;
    format.counts.push_back({field.key().front(), bounds});
  }
}

void read_under(const toml::table& under, Problem& problem) {
  for (const TomlField& field : fields_of(under)) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(thing_names, field.key()) - thing_names.begin());
    if (index == thing_names.size()) field.refuse_unknown_key(thing_names);
    if (std::ranges::count(problem.placings, static_cast<Thing>(index), &Placing::thing) == 0)
      field.refuse_key(fmt::format("\"place\" has no {}", field.key()));
    problem.input.under.at(index) = read_known_symbols(field, problem.input);
  }
}

/// Refuses a problem of which no board could be a level.
void require_start_and_win(const TomlField& input, const Problem& problem) {
  const auto can_have = [&](Thing thing) { return problem.can_have(thing); };
  const auto refuse = [&](std::string_view what) {
    input.refuse_key(
        fmt::format("no board can have a {}: give it a tile, or an entry in \"place\"", what));
  };
  const WinConditions& win = problem.rules->win;
  if (!can_have(Thing::Start)) refuse("start");
  if (win.goal && !can_have(Thing::Goal) && problem.rules->edge != Edge::Exit) refuse("goal");
  if (!win.goal && !(win.gems && can_have(Thing::Gem)) && !(win.targets && can_have(Thing::Target)))
    refuse(win.gems ? "gem" : "target");
}

enum class Cells : std::uint8_t { Characters, Numbers, Spaced };

/// JSON has three ways to write a grid. If the file names none, its first sample shows which.
Cells cells_of_sample(const toml::table& document) {
  std::string sample = document["sample"][0]["input"].value_or("");
  std::erase_if(sample, is_space);
  if (sample.find("[[\"") != std::string::npos) return Cells::Spaced;
  return sample.empty() || sample.find('"') != std::string::npos ? Cells::Characters
                                                                 : Cells::Numbers;
}

/// If the file does not say where floors have blank lines, its first sample shows it.
FloorGap floor_gap_of_sample(const toml::table& document, Framing framing) {
  std::string sample = document["sample"][0]["input"].value_or("\n\n");
  std::erase_if(sample, [](char byte) { return is_space(byte) && byte != '\n'; });
  if (sample.find("\n\n") == std::string::npos) return FloorGap::None;
  const std::size_t end = sample.find_last_not_of(framing == Framing::UntilZeros ? "0\n" : "\n");
  return sample.find("\n\n", end + 1) != std::string::npos ? FloorGap::After : FloorGap::Between;
}

/// Gives a problem with no rules a plain tile for each symbol, and returns the symbols.
std::string read_plain_symbols(const TomlField& input, Notation::Rows rows, Problem& problem) {
  InputFormat& format = problem.input;
  const auto listed = find_field(input.table(), "symbols");
  const auto values = find_field(input.table(), "values");
  if (values && (listed || !format.has_number_cells))
    values->refuse_key(R"("values" needs cells = "numbers", and no "symbols")");
  if (values) format.values = read_cell_bounds(*values, format);
  if (!listed && !values && !format.fill) {
    input.refuse_key(
        "a problem needs an [output] table or, if it has no rules, \"symbols\" or "
        "\"values\" for its cells");
  }
  const std::string symbols = listed ? listed->text() : ".";
  auto rules = std::make_shared<Rules>();
  for (const char symbol : symbols) {
    if (can_be_cell(static_cast<unsigned char>(symbol), rows))
      rules->define({.symbol = static_cast<unsigned char>(symbol), .name = "symbol"});
  }
  problem.rules = std::move(rules);
  return listed ? read_symbols(*listed, *problem.rules, rows) : symbols;
}

void read_notation(const toml::table& document, const TomlField& input, Problem& problem) {
  InputFormat& format = problem.input;
  Cells cells = format.is_json ? cells_of_sample(document) : Cells::Characters;
  if (const auto field = find_field(input.table(), "cells")) {
    constexpr std::array<std::string_view, 3> names{"characters", "numbers", "spaced"};
    cells = static_cast<Cells>(field->choice(names));
  }
  const auto rows = cells == Cells::Characters ? Notation::Rows::Packed : Notation::Rows::Spaced;
  format.has_number_cells = cells == Cells::Numbers;

  std::string symbols;
  if (!problem.has_rules) {
    symbols = read_plain_symbols(input, rows, problem);
  } else if (const auto values = find_field(input.table(), "values")) {
    values->refuse_key("\"values\" is for a problem with no rules, which has no [output]");
  } else if (const auto listed = find_field(input.table(), "symbols")) {
    symbols = read_symbols(*listed, *problem.rules, rows);
  } else {
    symbols = default_symbols(*problem.rules, document["tiles"].as_table(), rows,
                              format.has_number_cells);
  }
  if (symbols.empty()) input.refuse_key("the rules have no tile that the input can hold");
  if (format.is_json && symbols.find_first_of("\"\\") != std::string::npos)
    input.refuse_key("in JSON, neither \" nor \\ can be a symbol");
  if (format.floors && symbols.find(' ') != std::string::npos)
    input.refuse_key("a grid with floors cannot have a space as a symbol");
  format.notation = Notation(*problem.rules, symbols, rows);
}

/// Reads the keys that put the start and the goals on the board, or tell what the start takes.
void read_ends(const TomlField& input, Problem& problem) {
  const toml::table& table = input.table();
  for (const std::string_view key : {"ends", "goals", "start_counts"}) {
    if (const auto field = find_field(table, key); field && !problem.has_rules)
      field->refuse_key(fmt::format("{} is for a problem with rules and an [output]", quote(key)));
  }
  if (const auto field = find_field(table, "ends")) {
    if (problem.can_have(Thing::Start))
      field->refuse_key("\"ends\" gives the start, so no tile and no \"place\" may");
    problem.ends = read_known_symbol(*field, problem.input);
    if (std::ranges::count(problem.input.counts, *problem.ends, &SymbolCount::symbol) == 0)
      problem.input.counts.push_back({*problem.ends, {2, 2}});
  }
  if (const auto field = find_field(table, "goals")) {
    constexpr std::array<std::string_view, 2> names{"border", "border but start"};
    problem.border_goals = static_cast<BorderGoals>(field->choice(names) + 1);
    if (problem.input.floors)
      field->refuse_key("a grid with floors cannot have its border as goals");
  }
  if (const auto field = find_field(table, "start_counts")) {
    problem.start_counts = field->flag();
    const bool heals = std::ranges::any_of(problem.input.notation.symbols(), [&](char symbol) {
      return problem.tile_of(symbol).heal > 0;
    });
    if (problem.start_counts && heals) field->refuse_key("the start cannot count where tiles heal");
  }
}

}  // namespace

void read_cells(const toml::table& document, Problem& problem) {
  const TomlField input = *find_field(document, "input");
  const toml::table& table = input.table();
  InputFormat& format = problem.input;
  read_notation(document, input, problem);
  if (!table.contains("floor_gap"))
    format.floor_gap = floor_gap_of_sample(document, format.framing);
  if (format.fill && (problem.has_rules || table.contains("fill"))) {
    require_field(input, "height", "\"N\"");
    require_field(input, "width", "\"M\"");
    format.fill = read_known_symbol(require_field(input, "fill", "\".\""), format);
  } else if (format.fill) {
    format.fill = format.notation.symbols().front();
  }
  for (const List& list : format.lists) {
    if (const auto fault = list.tile ? fault_of_symbols({&*list.tile, 1}, format) : std::nullopt)
      refuse_at_value(*find_field(table, "layout"), "the tile of a list: " + *fault);
  }

  if (const auto field = find_field(table, "counts")) read_counts(field->table(), problem);
  if (const auto field = find_field(table, "series")) format.series = read_series(*field, format);
  read_ends(input, problem);
  if (problem.has_rules) require_start_and_win(input, problem);
  if (const auto field = find_field(table, "under")) read_under(field->table(), problem);
  if (const auto field = find_field(table, "strict_under")) format.is_strict_under = field->flag();
  if (const auto field = find_field(table, "distinct_places")) format.places_differ = field->flag();
  if (const auto field = find_field(table, "border"))
    format.border = read_known_symbol(*field, format);
  if (const auto field = find_field(table, "exits")) {
    if (!format.border) field->refuse_key("exits need a \"border\" to stand in");
    format.exits = read_known_symbols(*field, format);
  }
}

}  // namespace tilesolve::contest
