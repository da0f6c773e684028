#include "module.hpp"

namespace tilesolve::python {

nb::str shown(nb::handle value) {
  return nb::str(nb::module_::import_("reprlib").attr("repr")(value));
}

void refuse_argument(nb::handle given, const char* name, const char* kind) {
  throw nb::type_error(nb::str("{} must be {}, not {}").format(name, kind, shown(given)).c_str());
}

const NamedLevel& level_argument(nb::handle given) {
  return *argument<const NamedLevel*>(given, "level", "a Level");
}

std::vector<NamedLevel> levels_argument(nb::handle given) {
  return argument<std::vector<NamedLevel>>(given, "levels", "a list of Level objects");
}

std::shared_ptr<const Rules> rules_argument(nb::handle given) {
  if (nb::isinstance<nb::str>(given)) return load_rules(std::string(text_argument(given, "rules")));
  if (nb::isinstance<SharedRules>(given)) return nb::cast<const SharedRules&>(given).rules;
  return load_rules(
      argument<std::filesystem::path>(given, "rules", "a name, a path or Rules").string());
}

std::string_view text_argument(nb::handle given, const char* name) {
  if (nb::isinstance<nb::bytes>(given)) {
    const auto bytes = nb::borrow<nb::bytes>(given);
    return {bytes.c_str(), bytes.size()};
  }
  if (!nb::isinstance<nb::str>(given)) refuse_argument(given, name, "a str");
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(given.ptr(), &size);
  if (text == nullptr) throw nb::python_error();
  return {text, static_cast<std::size_t>(size)};
}

Watch watch_argument(nb::handle given) {
  const auto parts = nb::borrow<nb::tuple>(given);
  const auto number = [&](std::size_t index, const char* name) -> std::optional<double> {
    const nb::handle part = parts[index];
    return part.is_none() ? std::nullopt : std::optional(argument<double>(part, name, "a number"));
  };
  const nb::handle cancel = parts[3];
  if (!cancel.is_none() && !nb::hasattr(cancel, "is_set"))
    refuse_argument(cancel, "cancel", "a threading.Event");
  const nb::handle listener = parts.size() > 4 ? nb::handle(parts[4]) : nb::handle(Py_None);
  if (!listener.is_none() && PyCallable_Check(listener.ptr()) == 0)
    refuse_argument(listener, "on_progress", "a function");
  return {{number(0, "time_limit"), number(1, "memory_limit"), number(2, "node_limit")},
          cancel,
          listener};
}

bool Watch::should_stop(const Progress* progress) const {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  if (progress != nullptr && !on_progress.is_none()) {
    on_progress(
        nb::module_::import_("tilesolve._solving")
            .attr("Progress")(progress->nodes, progress->lower_bound, progress->elapsed.count()));
  }
  return !cancel.is_none() && nb::bool_(cancel.attr("is_set")());
}

}  // namespace tilesolve::python
