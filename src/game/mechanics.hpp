// Tile properties as bit flags. The step function tests them, the compiled level stores them for
// each cell, and each engine declares those that it supports.
#pragma once

#include <cstdint>

#include "tilesolve/level.hpp"

namespace tilesolve {

class Mechanics {
 public:
  constexpr Mechanics() = default;
  constexpr explicit Mechanics(std::uint32_t bits) : bits_(bits) {}

  [[nodiscard]] constexpr bool has_any(Mechanics others) const {
    return (bits_ & others.bits_) != 0;
  }
  [[nodiscard]] constexpr bool has_only(Mechanics others) const {
    return (bits_ & ~others.bits_) == 0;
  }
  [[nodiscard]] constexpr Mechanics without(Mechanics others) const {
    return Mechanics(bits_ & ~others.bits_);
  }
  /// These mechanics, or none.
  [[nodiscard]] constexpr Mechanics when(bool holds) const { return Mechanics(holds ? bits_ : 0); }
  constexpr Mechanics operator&(Mechanics others) const { return Mechanics(bits_ & others.bits_); }
  constexpr Mechanics operator|(Mechanics others) const { return Mechanics(bits_ | others.bits_); }
  constexpr Mechanics& operator|=(Mechanics others) { return *this = *this | others; }
  bool operator==(const Mechanics&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

namespace mechanic {

inline constexpr Mechanics goal{1U << 0};
inline constexpr Mechanics solid{1U << 1};
inline constexpr Mechanics slippery{1U << 2};
inline constexpr Mechanics deadly{1U << 3};
inline constexpr Mechanics damage{1U << 4};
inline constexpr Mechanics heal{1U << 5};
inline constexpr Mechanics one_way{1U << 6};
inline constexpr Mechanics arrow{1U << 7};
inline constexpr Mechanics breakable{1U << 8};
inline constexpr Mechanics door{1U << 9};
inline constexpr Mechanics gives{1U << 10};
inline constexpr Mechanics gem{1U << 11};
inline constexpr Mechanics crumbles{1U << 12};
inline constexpr Mechanics portal{1U << 13};
inline constexpr Mechanics helper{1U << 14};
inline constexpr Mechanics crate{1U << 15};
inline constexpr Mechanics target{1U << 16};
inline constexpr Mechanics fence{1U << 17};
inline constexpr Mechanics gate{1U << 18};
inline constexpr Mechanics flips{1U << 19};
inline constexpr Mechanics plate{1U << 20};
inline constexpr Mechanics fills{1U << 21};

inline constexpr Mechanics all{(1U << 22) - 1};
/// With only these, nothing but the hero's cell ever changes, and no move bends.
inline constexpr Mechanics terrain = goal | solid | slippery | deadly;
inline constexpr Mechanics pickup = gives | gem;
/// A piece that enters such a cell goes on.
inline constexpr Mechanics carries = slippery | arrow;
/// Such a cell can be in `State::changed`.
inline constexpr Mechanics changes = breakable | door | pickup | crumbles;
inline constexpr Mechanics occupant = helper | crate;

}  // namespace mechanic

/// Always inlined, so that a test for one mechanic reads one field of the tile.
[[gnu::always_inline]] inline Mechanics mechanics_of(const Tile& tile) {
  using namespace mechanic;
  return goal.when(tile.goal) | solid.when(tile.solid) | slippery.when(tile.slippery) |
         deadly.when(tile.deadly) | damage.when(tile.damage > 0) | heal.when(tile.heal > 0) |
         one_way.when(tile.enter != DirectionSet::all()) | arrow.when(tile.arrow.has_value()) |
         breakable.when(tile.has(Feature::Breakable)) | door.when(tile.has(Feature::Door)) |
         gives.when(tile.has(Feature::Gives)) | gem.when(tile.has(Feature::Gem)) |
         crumbles.when(tile.has(Feature::Crumbles)) | portal.when(tile.has(Feature::Portal)) |
         helper.when(tile.helper) | crate.when(tile.crate) | target.when(tile.target) |
         fence.when(!tile.fence.empty()) | gate.when(!tile.gate.empty()) |
         flips.when(!tile.flips.empty()) | plate.when(!tile.plate.empty()) | fills.when(tile.fills);
}

/// Those of all the tiles on the board.
inline Mechanics mechanics_of(const Level& level) {
  Mechanics all;
  for (const TileId id : level.tiles_used()) all |= mechanics_of(level.rules().tiles[id]);
  return all;
}

}  // namespace tilesolve
