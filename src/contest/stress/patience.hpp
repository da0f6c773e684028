#pragma once

#include <array>
#include <optional>

#include "contest/data/data_set.hpp"

namespace tilesolve::contest {

/// How long to wait for a program. No one time-out suits both C on a tiny board and Python on a
/// huge one, so it follows the size of the input and the speed that the program has shown.
class Patience {
 public:
  /// A `fixed` time-out stands in for all of that.
  Patience(const Problem& problem, std::optional<Seconds> fixed);

  /// Long enough to blame the program.
  [[nodiscard]] Seconds full(const Input& input) const;
  /// Long enough to suspect it, for the many runs of shrinking.
  [[nodiscard]] Seconds brief(const Input& input) const;

  /// Learns from a run that ended by itself.
  void record(const Input& input, Seconds time);

 private:
  /// About how many states a plain solution visits at worst.
  [[nodiscard]] double states_of(const Input& input) const;
  [[nodiscard]] Seconds for_search(const Input& input) const;

  Rules rules_;
  std::optional<Seconds> fixed_;
  std::optional<Seconds> start_up_;
  /// The most time for a state, by the binary logarithm of an input's states.
  std::array<Seconds, 64> slowest_pace_{};
};

}  // namespace tilesolve::contest
