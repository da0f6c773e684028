#include "puzzle_states.hpp"

#include <utility>

namespace tilesolve::python {

std::uint64_t PuzzleStates::number_of(nb::handle state) {
  const Py_hash_t hash = PyObject_Hash(state.ptr());
  if (hash == -1) {
    const nb::python_error error;
    // One with a traceback is from the user's own `__hash__`.
    if (!error.matches(PyExc_TypeError) || error.traceback().is_valid())
      throw nb::python_error(error);
    throw PuzzleError(
        std::string("a state must be hashable, as a tuple or a frozenset is, but this has an ") +
        nb::str(error.value()).c_str());
  }
  kept_.push_back({nb::borrow(state), hash});
  const auto [number, is_new] = numbers_.insert(static_cast<std::uint32_t>(kept_.size() - 1));
  if (!is_new) kept_.pop_back();
  return *number;
}

bool PuzzleStates::has_changed(std::uint64_t number) const {
  return nb::hash(kept_[number].state) != kept_[number].hash;
}

/// What several objects refer to is shared out among them, so that a wall map which every state
/// holds is not counted for each.
std::uint64_t PuzzleStates::bytes_held() {
  constexpr double least_share = 1.0 / 64;
  // An allocator's rounding, and a place in the two tables here, which grow by doubling.
  constexpr double rounding = 8;
  constexpr double place = 40;
  const auto added = static_cast<double>(kept_.size() - std::exchange(measured_, kept_.size()));
  std::vector<std::pair<nb::object, double>> open;
  if (added > 0) open.emplace_back(kept_.back().state, added);
  while (!open.empty()) {
    const auto [object, weight] = std::move(open.back());
    open.pop_back();
    measured_bytes_ += weight * (nb::cast<double>(size_of_(object)) + rounding);
    const nb::object parts = parts_of_(object);
    for (Py_ssize_t index = 0; index < PyList_Size(parts.ptr()); ++index) {
      const nb::handle part = PyList_GetItem(parts.ptr(), index);
      // The list holds a reference too.
      const double share = weight / static_cast<double>(Py_REFCNT(part.ptr()) - 1);
      const bool is_code = PyCallable_Check(part.ptr()) != 0 || PyModule_Check(part.ptr());
      if (share >= least_share * added && share <= weight && !is_code)
        open.emplace_back(nb::borrow(part), share);
    }
  }
  measured_bytes_ += added * place;
  return static_cast<std::uint64_t>(measured_bytes_);
}

}  // namespace tilesolve::python
