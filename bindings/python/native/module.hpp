// The module tilesolve._core: the classes, and the calls behind the package's functions, which
// ../tilesolve declares. The longer jobs return JSON, which that turns into objects.
//
// nanobind's error for a call that does not fit names no argument. So every call here takes any
// objects, and converts them with `argument`.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "common/jobs.hpp"

namespace tilesolve::python {

namespace nb = nanobind;

/// Python's `Rules`.
struct SharedRules {
  std::shared_ptr<const Rules> rules;
};

/// A Python `Level` as a result.
using LevelHandle = nb::handle_t<NamedLevel>;

/// A short form of a value, for a message.
nb::str shown(nb::handle value);
/// Throws TypeError: "NAME must be KIND, not GIVEN".
[[noreturn]] void refuse_argument(nb::handle given, const char* name, const char* kind);

template <typename Value>
Value argument(nb::handle given, const char* name, const char* kind) {
  Value value{};
  if (given.is_none() || !nb::try_cast(given, value)) refuse_argument(given, name, kind);
  return value;
}

/// The level lives as long as its object.
const NamedLevel& level_argument(nb::handle given);
std::vector<NamedLevel> levels_argument(nb::handle given);
/// Takes the name of a built-in set, rules, or the path of a rule file.
std::shared_ptr<const Rules> rules_argument(nb::handle given);
/// Takes a str or bytes, and lives as long as that.
std::string_view text_argument(nb::handle given, const char* name);

/// A search's limits, its `threading.Event` or None, and its listener or None.
struct Watch {
  bindings::LimitOptions limits;
  nb::handle cancel;
  nb::handle on_progress;

  /// Runs signal handlers, passes on any progress, and asks whether the event is set. It needs the
  /// GIL.
  [[nodiscard]] bool should_stop(const Progress* progress) const;
};

/// Takes a tuple of `time_limit`, `memory_limit`, `node_limit`, `cancel` and perhaps `on_progress`.
Watch watch_argument(nb::handle given);

/// Defines a function whose parameters are handles, any of which may be None.
template <typename Result, typename... Handles>
void def(nb::module_& module, const char* name, Result (*function)(Handles...)) {
  module.def(name, function, (static_cast<void>(sizeof(Handles)), nb::arg().none())...);
}

/// Defines a method with no parameter, or with one that `call(self, given)` takes. Python's own
/// parser words the error for any other arguments.
template <typename Class, typename Call>
void def_method(nb::class_<Class>& type, const char* name, const char* parameter, Call call,
                const char* signature, const char* doc) {
  const std::string format = std::string(parameter == nullptr ? ":" : "O:") + name;
  const auto method = [=](Class& self, const nb::args& args, const nb::kwargs& keywords) {
    std::array<char*, 2> names{const_cast<char*>(parameter)};
    PyObject* given = nullptr;
    if (PyArg_ParseTupleAndKeywords(args.ptr(), keywords.ptr(), format.c_str(), names.data(),
                                    &given) == 0)
      throw nb::python_error();
    return call(self, nb::handle(given));
  };
  type.def(name, method, nb::sig(signature), doc);
}

/// Defines a class that users do not construct. `source` says what makes one.
template <typename Class>
nb::class_<Class> def_class(nb::module_& module, const char* name, const char* source,
                            const char* doc) {
  return nb::class_<Class>(module, name, doc)
      .def(
          "__init__",
          [=](nb::handle /*self*/, const nb::args&, const nb::kwargs&) {
            throw nb::type_error(
                (std::string(name) + "() cannot be called: use " + source).c_str());
          },
          nb::sig("def __init__(self, never: typing.NoReturn, /) -> None"));
}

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
void add_puzzles(nb::module_& module);
void add_learning(nb::module_& module);

}  // namespace tilesolve::python
