#pragma once

#include <cstdint>
#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// The tick at which each cell starts to burn. Nothing that a player does can change it. 2 bytes a
/// cell, if there is a fire.
class Fire {
 public:
  explicit Fire(const Level& level);

  /// After so many ticks it spreads no further.
  [[nodiscard]] std::uint32_t last_spread() const { return last_spread_; }
  [[nodiscard]] bool burns(Point point, std::uint32_t spread) const {
    const Mark mark = marks_.empty() ? never : marks_[index_of(point)];
    if (mark == late) return late_ticks_[index_of(point)] <= spread;
    return mark != never && mark != not_yet && mark - 1U <= spread;
  }

 private:
  /// One more than the tick, or else one of these. A small table is quicker to fill.
  using Mark = std::uint16_t;
  static constexpr Mark never = 0;
  static constexpr Mark not_yet = 0xFFFF;
  static constexpr Mark late = not_yet - 1;

  /// A rim that never burns lies around the board, so that spreading tests no bounds.
  [[nodiscard]] std::uint32_t index_of(Point point) const {
    return static_cast<std::uint32_t>(point.y + 1) * stride_ + static_cast<std::uint32_t>(point.x);
  }
  template <bool has_fences>
  void spread(const Level& level, std::vector<std::uint32_t> front);

  std::uint32_t stride_;
  std::uint32_t last_spread_ = 0;
  std::vector<Mark> marks_;
  /// For the cells that are marked late, if any are.
  std::vector<std::uint32_t> late_ticks_;
};

}  // namespace tilesolve
