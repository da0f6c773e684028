#include "module.hpp"

namespace tilesolve::python {

nb::str to_python(std::string_view text) {
  const auto size = static_cast<Py_ssize_t>(text.size());
  return nb::steal<nb::str>(PyUnicode_DecodeUTF8(std::data(text), size, "replace"));
}

nb::object to_python(const InputError& error) {
  const auto known = [](std::size_t place) { return place > 0 ? nb::cast(place) : nb::none(); };
  const Location& where = error.where();
  return nb::module_::import_("tilesolve._errors")
      .attr("InputError")(to_python(error.what()), to_python(error.cause()),
                          where.file.empty() ? nb::none() : nb::object(to_python(where.file)),
                          known(where.line), known(where.column));
}

}  // namespace tilesolve::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): nanobind's macro declares the parameter.
NB_MODULE(_core, module) {
  using namespace tilesolve::python;
  // A daemon thread may still hold a level when Python exits.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const tilesolve::InputError& error) {
      const nb::object raised = to_python(error);
      PyErr_SetObject(raised.type().ptr(), raised.ptr());
    }
  });
  module.attr("version") = tilesolve::version();
  add_levels(module);
  add_solving(module);
  add_game(module);
  add_jobs(module);
  add_puzzles(module);
  add_learning(module);
}
