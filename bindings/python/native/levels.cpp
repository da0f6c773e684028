// `Rules` and `Level`, and the functions that read and write them.
#include <functional>
#include <map>
#include <new>
#include <vector>

#include "interruptible.hpp"
#include "module.hpp"

namespace tilesolve::python {
namespace {

namespace fs = std::filesystem;

using PlacedCells = std::map<std::string, std::vector<RowColumn>>;
using LevelsAndErrors = std::pair<std::vector<NamedLevel>, std::vector<nb::object>>;

nb::typed<nb::dict, nb::str, nb::str> tiles_of(const SharedRules& shared) {
  nb::dict tiles;
  for (const Tile& tile : shared.rules->tiles) {
    if (!tile.placed_on)
      tiles[nb::steal(PyUnicode_FromOrdinal(static_cast<int>(tile.symbol)))] = name_of(tile);
  }
  return tiles;
}

nb::typed<nb::list, nb::str> rows_of(const NamedLevel& entry) {
  std::string map = write_map(entry.level);
  map.pop_back();
  return nb::list(to_python(map).attr("split")("\n"));
}

PlacedCells placed_of(const NamedLevel& entry) {
  PlacedCells cells;
  for (const auto& [thing, point] : layout_of(entry.level).placed)
    cells[std::string(name_of(thing))].emplace_back(point.y, point.x);
  return cells;
}

NamedLevel read_one_map(nb::handle text, nb::handle rules, nb::handle name) {
  return {std::string(text_argument(name, "name")),
          read_map(text_argument(text, "text"), rules_argument(rules))};
}

NamedLevel from_rows(nb::handle given_rows, nb::handle rules, nb::handle placed, nb::handle name) {
  std::vector<std::string_view> rows;
  for (const nb::handle row : given_rows) rows.push_back(text_argument(row, "a row"));
  const auto shared = rules_argument(rules);
  Layout layout{shared, read_rows(rows, *shared)};
  for (const auto& [word, cells] :
       argument<PlacedCells>(placed, "placed", "a mapping such as {'crate': [(1, 2)]}")) {
    const Thing thing = bindings::thing_of(word);
    for (const auto& [row, column] : cells) layout.placed.push_back({thing, {column, row}});
  }
  return {std::string(text_argument(name, "name")), place(std::move(layout))};
}

template <typename Read>
LevelsAndErrors read_set(nb::handle given_file, nb::handle rules, Read read) {
  const auto file = argument<fs::path>(given_file, "file", "a path");
  ReadOptions options;
  bindings::WithGivenRules source;
  if (nb::isinstance<SharedRules>(rules)) {
    source.text = write_rules(*rules_argument(rules));
    options = {bindings::WithGivenRules::name, &source};
  } else if (!rules.is_none()) {
    options.rules = argument<fs::path>(rules, "rules", "a name, a path or Rules").string();
  }
  LevelSet set;
  {
    const WithoutGil released;
    set = read(file, options);
  }
  std::vector<nb::object> errors;
  errors.reserve(set.errors.size());
  for (const LevelError& error : set.errors) errors.push_back(to_python(error));
  return {std::move(set.levels), std::move(errors)};
}

nb::object draw_level(const NamedLevel& entry) {
  if (entry.level.board().size() > maximum::picture_cells) return nb::none();
  return to_python(render_svg(entry.name, entry.level));
}

void add_rules_class(nb::module_& module) {
  def_class<SharedRules>(module, "Rules", "load_rules() or read_rules()",
                         "A game: its tiles, and how it is won. It never changes.")
      .def_prop_ro(
          "minimize", [](const SharedRules& self) { return name_of(self.rules->minimize); },
          "The total that a best solution has least of, such as ``'moves'``.")
      .def_prop_ro("tiles", tiles_of, "The name of each tile, by its character.")
      .def(
          "__str__", [](const SharedRules& self) { return write_rules(*self.rules); },
          "The text of a rule file that needs no other.")
      .def(
          "__eq__",
          [](const SharedRules& self, const SharedRules& other) {
            return *self.rules == *other.rules;
          },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", [](const SharedRules& self) { return self.rules->tiles.size(); })
      .def("__getstate__", [](const SharedRules& self) { return write_rules(*self.rules); })
      .def("__setstate__", [](SharedRules& self, std::string_view text) {
        new (&self) SharedRules{read_rules(text)};
      });
}

void add_level_class(nb::module_& module) {
  using Self = const NamedLevel&;
  def_class<NamedLevel>(module, "Level", "read_map(), from_rows() or open_levels()",
                        "A board under rules. It never changes, so threads may share it.")
      .def_prop_ro("name", [](Self self) { return to_python(self.name); })
      .def_prop_ro("width", [](Self self) { return self.level.board().width(); })
      .def_prop_ro("height", [](Self self) { return self.level.board().height(); })
      .def_prop_ro("rules", [](Self self) { return SharedRules{layout_of(self.level).rules}; })
      .def_prop_ro("rows", rows_of, "The map, with one character for each cell.")
      .def_prop_ro("placed", placed_of,
                   "The cells of the things on top of the map, such as ``{'crate': [(1, 2)]}``.")
      .def_prop_ro(
          "expect",
          [](Self self) {
            return nb::module_::import_("json").attr("loads")(to_json(self.expect));
          },
          nb::sig("def expect(self) -> dict[str, object]"), "What `check` compares the level with.")
      .def_prop_ro(
          "notes", [](Self self) { return self.notes; }, "How the reader understood a Tiled map.")
      .def("__repr__",
           [](Self self) {
             const Board& board = self.level.board();
             return nb::str("<Level {!r}, {} by {}>")
                 .format(to_python(self.name), board.width(), board.height());
           })
      .def(
          "__eq__", [](Self self, Self other) { return self.level == other.level; },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"),
          "Whether they are the same puzzle, whatever their names and `expect`.")
      .def("__hash__", [](Self self) { return std::hash<std::string>{}(write_map(self.level)); })
      .def("_repr_svg_", draw_level, nb::sig("def _repr_svg_(self) -> str | None"))
      .def("__getstate__",
           [](Self self) { return std::pair(write_levels({&self, 1}), self.notes); })
      .def("__setstate__",
           [](NamedLevel& self, std::pair<std::string, std::vector<std::string>> state) {
             new (&self) NamedLevel(std::move(read_levels(state.first, "level.toml").levels.at(0)));
             self.notes = std::move(state.second);
           });
}

}  // namespace

void add_levels(nb::module_& module) {
  add_rules_class(module);
  add_level_class(module);

  using nb::handle;
  def(module, "load_rules", +[](handle name) { return SharedRules{rules_argument(name)}; });
  def(
      module, "read_rules",
      +[](handle text) { return SharedRules{read_rules(text_argument(text, "text"))}; });
  def(
      module, "canonical_key",
      +[](handle level) { return canonical_key(level_argument(level).level); });
  def(module, "read_map", read_one_map);
  def(module, "from_rows", from_rows);
  def(
      module, "read_levels", +[](handle text, handle file, handle rules) {
        return read_set(file, rules, std::bind_front(read_any_levels, text_argument(text, "text")));
      });
  def(
      module, "open_levels",
      +[](handle file, handle rules) { return read_set(file, rules, open_levels); });
  def(
      module, "write_levels",
      +[](handle levels) { return to_python(write_levels(levels_argument(levels))); });
}

}  // namespace tilesolve::python
