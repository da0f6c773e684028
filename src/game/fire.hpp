#pragma once

#include <cstdint>
#include <vector>

#include "tilesolve/level.hpp"

namespace tilesolve {

/// The tick at which each cell starts to burn. Nothing that a player does can change it. 4 bytes a
/// cell, if there is a fire.
class Fire {
 public:
  explicit Fire(const Level& level);

  /// After so many ticks it spreads no further.
  [[nodiscard]] std::uint32_t last_spread() const { return last_spread_; }
  [[nodiscard]] bool burns(Point point, std::uint32_t spread) const {
    return !starts_.empty() && starts_[index_of(point)] <= spread;
  }

 private:
  enum class Fuel : std::uint8_t { None, Some };

  /// A rim that never burns lies around the board, so that spreading tests no bounds.
  [[nodiscard]] std::uint32_t index_of(Point point) const {
    return static_cast<std::uint32_t>(point.y + 1) * stride_ + static_cast<std::uint32_t>(point.x);
  }
  template <bool has_fences>
  void spread(const Level& level, std::vector<std::uint32_t> front, Fuel* fuel);

  std::uint32_t stride_;
  std::uint32_t last_spread_ = 0;
  std::vector<std::uint32_t> starts_;
};

}  // namespace tilesolve
