#pragma once

#include <optional>

#include "search/engines/crates/win_search.hpp"
#include "search/scheduler.hpp"

namespace tilesolve::crates {

/// Looks for a win of a level that is Sokoban and something more, by playing plain Sokoban: with
/// its other tiles as walls, and then as floor. A win counts only if it replays under the real
/// rules, and finding none proves nothing.
class SokobanGuess {
 public:
  explicit SokobanGuess(const Task& task)
      : task_(task), others_(task.mechanics.without(technique::crates.supports)) {
    task_.mechanics = task.mechanics.without(others_);
  }

  /// Drops out when it has a win, or no guess left.
  Turn advance(std::int64_t work);
  [[nodiscard]] const std::optional<Moves>& win() const { return win_; }

 private:
  struct Guess {
    std::optional<Floor> floor;
    std::optional<WinSearch> search;
  };

  void start(Guess& guess, Mechanics shunned);

  /// Without the `others_`.
  Task task_;
  Mechanics others_;
  bool has_started_ = false;
  std::array<Guess, 2> guesses_;
  std::optional<Moves> win_;
};

}  // namespace tilesolve::crates
