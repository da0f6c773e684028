// The module tilesolve._core. It holds the calls that must be quick, such as `read_map` and
// `solve`, with their docstrings. The longer jobs return JSON, which ../tilesolve turns into
// objects.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "common/jobs.hpp"

namespace tilesolve::python {

namespace nb = nanobind;
using nb::literals::operator""_a;

/// Python's `Rules`.
struct SharedRules {
  std::shared_ptr<const Rules> rules;
};

/// The name of a built-in set, rules, or the path of a rule file. The commonest is tried first.
using RulesArgument = std::variant<std::string, SharedRules, std::filesystem::path>;
std::shared_ptr<const Rules> rules_of(const RulesArgument& argument);

/// A Python `Level` as an argument, for a result that has to keep it alive.
using LevelHandle = nb::handle_t<NamedLevel>;

/// A `threading.Event`, or None.
class CancelEvent : public nb::object {
  // NOLINTNEXTLINE(readability-redundant-member-init): the macro writes one.
  NB_OBJECT_DEFAULT(CancelEvent, object, "threading.Event", is_event)

  static bool is_event(PyObject* given) { return given == Py_None || nb::hasattr(given, "is_set"); }
};

/// A row and a column from 0, as lists and arrays are indexed.
using RowColumn = std::pair<int, int>;

/// Makes a string of text that may hold a file's name, which need not be UTF-8.
nb::str to_python(std::string_view text);
/// Makes a `tilesolve.InputError`.
nb::object to_python(const InputError& error);

void add_levels(nb::module_& module);
void add_solving(nb::module_& module);
void add_game(nb::module_& module);
void add_jobs(nb::module_& module);

}  // namespace tilesolve::python
