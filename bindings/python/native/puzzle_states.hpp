#pragma once

#include <cstdint>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include "module.hpp"

namespace tilesolve::python {

/// Keeps each of a puzzle's states once, and numbers them. Unlike a dict it remembers each hash,
/// which shows later whether the state has been changed.
class PuzzleStates {
 public:
  PuzzleStates() = default;
  PuzzleStates(const PuzzleStates&) = delete;

  std::uint64_t number_of(nb::handle state);
  [[nodiscard]] std::size_t size() const { return kept_.size(); }
  nb::handle operator[](std::uint64_t number) const { return kept_[number].state; }
  [[nodiscard]] bool has_changed(std::uint64_t number) const;
  /// An estimate: each call measures the latest state, and takes the other new ones to be like it.
  std::uint64_t bytes_held();

 private:
  struct Kept {
    nb::object state;
    Py_hash_t hash;
  };
  /// The hash and the equality of numbers.
  struct ByState {
    const std::vector<Kept>* kept;

    std::size_t operator()(std::uint32_t number) const {
      return static_cast<std::size_t>((*kept)[number].hash);
    }
    bool operator()(std::uint32_t one, std::uint32_t other) const {
      return (*kept)[one].hash == (*kept)[other].hash &&
             (*kept)[one].state.equal((*kept)[other].state);
    }
  };

  std::vector<Kept> kept_;
  boost::unordered_flat_set<std::uint32_t, ByState, ByState> numbers_{0, {&kept_}, {&kept_}};
  std::size_t measured_ = 1;
  double measured_bytes_ = 0;
  nb::object size_of_ = nb::module_::import_("sys").attr("getsizeof");
  nb::object parts_of_ = nb::module_::import_("gc").attr("get_referents");
};

}  // namespace tilesolve::python
