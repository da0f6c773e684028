#pragma once

#include <array>
#include <optional>
#include <utility>

#include "game/level_world.hpp"
#include "search/engines/crates/push_search.hpp"

namespace tilesolve::crates {

/// Makes a win shorter by searching exactly in its vicinity, which widens when that gains nothing.
class Shortener {
 public:
  Shortener(const Task& task, const Floor& floor, PushSearch::Fewest fewest, Moves win)
      : task_(task), floor_(floor), fewest_(fewest), win_(std::move(win)) {}

  /// A shorter win, if this much work finds one. It may be over a move limit.
  std::optional<Moves> advance(std::int64_t work) {
    if (!search_) {
      search_.emplace(task_, floor_, fewest_,
                      Vicinity(floor_, win_, radii.at(level_), task_.budget));
      search_->lower_ceiling(cost_of_win(task_.level, task_.query.from, win_).value());
    }
    search_->advance(work);
    std::optional<Moves> shorter = search_->take_win();
    if (shorter) {
      gain_ += std::ssize(win_) - std::ssize(*shorter);
      win_ = *shorter;
    }
    if (search_->is_over()) {
      search_.reset();
      // A vicinity is tried again, around the new win, for as long as it saves a hundredth.
      if (std::exchange(gain_, 0) * 100 <= std::ssize(win_)) ++level_;
    }
    return shorter;
  }
  [[nodiscard]] bool is_over() const { return level_ == radii.size(); }

 private:
  static constexpr std::array<Vicinity::Radius, 8> radii{
      {{1, 2}, {1, 12}, {2, 3}, {2, 6}, {3, 5}, {2, 16}, {3, 10}, {4, 12}}};

  const Task& task_;
  const Floor& floor_;
  PushSearch::Fewest fewest_;
  Moves win_;
  std::size_t level_ = 0;
  std::optional<PushSearch> search_;
  /// The moves that this search has saved.
  std::ptrdiff_t gain_ = 0;
};

}  // namespace tilesolve::crates
