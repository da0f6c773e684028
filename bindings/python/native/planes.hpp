// Positions as arrays of numbers, and moves as numbers, for programs that learn.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tilesolve/move.hpp"

namespace tilesolve::python {

/// What some levels share: a size, the planes and the actions. Those follow from their rules, and
/// not from the tiles that they happen to use, so that two sets of one game agree.
class Encoding {
 public:
  explicit Encoding(std::span<const Level* const> levels);

  [[nodiscard]] const std::vector<std::string>& planes() const { return names_; }
  [[nodiscard]] const Moves& actions() const { return actions_; }
  [[nodiscard]] std::size_t height() const { return height_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  /// The bytes of one position.
  [[nodiscard]] std::size_t size() const { return names_.size() * height_ * width_; }

 private:
  friend class Painter;
  static constexpr std::size_t absent = ~std::size_t{0};

  void add_ground(const Rules& rules, const Tile& tile);
  void add_features(const Level& level);
  [[nodiscard]] std::size_t plane_of(std::string_view name) const;
  /// Throws InputError if there is none.
  [[nodiscard]] std::size_t ground_plane_of(const Tile& tile) const;

  /// The first planes are these kinds of ground.
  std::vector<Tile> grounds_;
  std::vector<std::string> names_;
  Moves actions_;
  std::size_t height_ = 0;
  std::size_t width_ = 0;
};

/// Writes the planes of one level's positions. It holds those that never change ready.
class Painter {
 public:
  /// Throws InputError if the level does not fit the encoding.
  Painter(const Encoding& encoding, const Level& level);

  void paint(const State& state, std::int64_t moves_made, std::uint8_t* planes) const;

 private:
  [[nodiscard]] std::size_t place_of(std::size_t plane, Cell cell) const {
    return plane * area_ + places_[cell];
  }
  void paint_changes(const State& state, std::uint8_t* planes) const;
  void paint_numbers(const State& state, std::int64_t moves_made, std::uint8_t* planes) const;

  const Encoding* encoding_;
  const Level* level_;
  std::size_t area_;
  /// By cell, its place in a plane.
  std::vector<std::uint32_t> places_;
  std::vector<std::uint8_t> fixed_;
  /// By tile.
  std::vector<std::size_t> grounds_;
  /// Those whose tile, gem, gate or fire depends on the position.
  std::vector<Cell> lively_cells_;
  /// The helpers' planes come after the hero's.
  std::size_t hero_, crate_, changed_, gem_, closed_, burning_;
  /// Whether some plane holds one number in all its cells.
  bool has_numbers_;
};

}  // namespace tilesolve::python
