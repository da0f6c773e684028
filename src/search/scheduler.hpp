// Nothing tells beforehand which of several searches will settle a question, so they take turns.
// Turns are measured in work, not time, so the same search wins on every run.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "search/budget.hpp"

namespace tilesolve {

/// How a search's turn ended.
enum class Turn : std::uint8_t { GoesOn, DropsOut, Settles };

/// Turns double in length up to so many times the first.
inline constexpr std::int64_t longest_turn = 16;

/// Calls each `search(work)` in order, round after round. True as soon as one settles the question,
/// and false if all drop out.
template <typename... Search>
bool take_turns(const Budget& budget, std::int64_t first_length, Search... searches) {
  std::array<Turn, sizeof...(Search)> latest{};
  for (std::int64_t length = first_length; std::ranges::count(latest, Turn::GoesOn) > 0;
       length = std::min(2 * length, longest_turn)) {
    Turn* next = latest.data();
    const auto settles = [&](auto& search) {
      Turn& turn = *next++;
      if (turn == Turn::GoesOn) turn = search(length * budget.tuning().first_turn);
      return turn == Turn::Settles;
    };
    if ((settles(searches) || ...)) return true;
  }
  return false;
}

/// Lets a method that cannot pause take turns. It saves up its turns, and starts afresh whenever it
/// can afford an attempt that is longer than its last. It drops out if it runs out of memory.
class Restarts {
 public:
  Restarts(Budget& budget, std::int64_t first_attempt, int growth)
      : budget_(budget), attempt_(first_attempt), growth_(growth) {}

  template <typename Method>
  Turn take_turn(std::int64_t work, Method method) {
    credit_ += work;
    if (has_room_ && credit_ >= attempt_) {
      bool has_finished = false;
      has_room_ = fits_in_memory([&] { has_finished = budget_.attempt(attempt_, method); });
      if (has_finished) return Turn::Settles;
      credit_ -= attempt_;
      attempt_ *= growth_;
    }
    return has_room_ ? Turn::GoesOn : Turn::DropsOut;
  }

 private:
  Budget& budget_;
  std::int64_t attempt_;
  int growth_;
  std::int64_t credit_ = 0;
  bool has_room_ = true;
};

}  // namespace tilesolve
