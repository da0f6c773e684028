// `Rules` and `Level`, and the functions that read and write them.
#include <map>
#include <new>
#include <vector>

#include <nlohmann/json.hpp>

#include "interruptible.hpp"
#include "module.hpp"

namespace tilesolve::python {
namespace {

namespace fs = std::filesystem;

using Text = std::variant<std::string_view, nb::bytes>;
using PlacedCells = std::map<std::string, std::vector<RowColumn>>;
using LevelsAndErrors = std::pair<std::vector<NamedLevel>, std::vector<nb::object>>;

std::string_view view_of(const Text& text) {
  const auto* bytes = std::get_if<nb::bytes>(&text);
  return bytes == nullptr ? std::get<std::string_view>(text)
                          : std::string_view(bytes->c_str(), bytes->size());
}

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

NamedLevel from_rows(const std::vector<std::string_view>& rows, const RulesArgument& rules,
                     const PlacedCells& placed, std::string name) {
  const auto shared = rules_of(rules);
  Layout layout{shared, read_rows(rows, *shared)};
  for (const auto& [thing, cells] : placed) {
    for (const auto& [row, column] : cells)
      layout.placed.push_back({bindings::thing_of(thing), {column, row}});
  }
  return {std::move(name), place(std::move(layout))};
}

template <typename Read>
LevelsAndErrors read_set(const std::optional<fs::path>& rules, Read read) {
  LevelSet set;
  {
    const WithoutGil released;
    set = read(rules ? ReadOptions{rules->string()} : ReadOptions{});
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
  nb::class_<SharedRules>(module, "Rules",
                          "A game: its tiles, and how it is won. It never changes.")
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
  nb::class_<NamedLevel>(module, "Level",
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
            return nb::module_::import_("json").attr("loads")(
                bindings::expect_json(self.expect).dump());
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
          "__eq__",
          [](Self self, Self other) {
            return self.level.board() == other.level.board() &&
                   self.level.rules() == other.level.rules();
          },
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

std::shared_ptr<const Rules> rules_of(const RulesArgument& argument) {
  if (const auto* shared = std::get_if<SharedRules>(&argument)) return shared->rules;
  const auto* name = std::get_if<std::string>(&argument);
  return load_rules(name != nullptr ? *name : std::get<fs::path>(argument).string());
}

void add_levels(nb::module_& module) {
  add_rules_class(module);
  add_level_class(module);

  module.def(
      "load_rules", [](const fs::path& name) { return SharedRules{load_rules(name.string())}; },
      "name"_a, "Load a built-in rule set such as ``'ice'``, or else the rule file at that path.");
  module.def(
      "read_rules", [](const Text& text) { return SharedRules{read_rules(view_of(text))}; },
      "text"_a, "Read the text of a rule file.");
  module.def(
      "read_map",
      [](const Text& text, const RulesArgument& rules, std::string name) {
        return NamedLevel{std::move(name), read_map(view_of(text), rules_of(rules))};
      },
      "text"_a, "rules"_a = "standard", nb::kw_only(), "name"_a = "level",
      "Read a plain map. `rules` are `Rules`, a built-in name, or the path of a rule file.");
  module.def("from_rows", from_rows);

  module.def(
      "read_levels",
      [](const Text& text, const fs::path& file, const std::optional<fs::path>& rules) {
        return read_set(rules, [&, view = view_of(text)](const ReadOptions& options) {
          return read_any_levels(view, file, options);
        });
      },
      "text"_a, "file"_a, "rules"_a.none());
  module.def(
      "open_levels",
      [](const fs::path& file, const std::optional<fs::path>& rules) {
        return read_set(rules,
                        [&](const ReadOptions& options) { return open_levels(file, options); });
      },
      "file"_a, "rules"_a.none());
  module.def(
      "write_levels",
      [](const std::vector<NamedLevel>& levels) { return to_python(write_levels(levels)); },
      "levels"_a,
      "Return the text of a level file that holds the levels, and needs no other file.");
}

}  // namespace tilesolve::python
