#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tilesolve/maximum.hpp"

namespace tilesolve {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array all_directions{Direction::Up, Direction::Down, Direction::Left,
                                           Direction::Right};

constexpr std::size_t index_of(Direction direction) { return static_cast<std::size_t>(direction); }

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(index_of(direction) ^ 1U);
}

constexpr bool is_horizontal(Direction direction) { return direction >= Direction::Left; }

constexpr char letter_of(Direction direction) { return "UDLR"[index_of(direction)]; }

/// The direction that `U`, `D`, `L` or `R` names, in either case.
std::optional<Direction> direction_of(char letter);

/// A step of so many rows down and columns right. It is *straight* if it leads to one of the four
/// neighbours, and a *jump* if it leads anywhere else. `Offset{}` leads nowhere, and is a wait.
class Offset {
 public:
  constexpr Offset() : Offset(0, 0) {}
  constexpr Offset(Direction direction) : code_{static_cast<std::uint8_t>(direction), 0, 0} {}
  /// Throws InputError past `maximum::offset`.
  constexpr Offset(std::int64_t down, std::int64_t right) {
    if (down < -maximum::offset || down > maximum::offset || right < -maximum::offset ||
        right > maximum::offset)
      refuse_size();
    auto code = static_cast<std::uint32_t>((down + bias) << 12 | (right + bias));
    if (down * down + right * right == 1) code = (down == 0 ? 2U : 0U) + (down + right > 0 ? 1 : 0);
    code_ = {static_cast<std::uint8_t>(code), static_cast<std::uint8_t>(code >> 8),
             static_cast<std::uint8_t>(code >> 16)};
  }

  /// Throws InputError unless it is straight.
  constexpr operator Direction() const {
    if (!is_straight()) refuse_direction();
    return static_cast<Direction>(code_[0]);
  }
  /// As a cast of that direction to a number.
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  constexpr explicit operator Number() const {
    return static_cast<Number>(operator Direction());
  }
  bool operator==(const Offset&) const = default;
  constexpr bool operator==(Direction other) const { return *this == Offset(other); }

  [[nodiscard]] constexpr bool is_straight() const { return code() < 4; }
  [[nodiscard]] constexpr bool is_wait() const { return code() == (bias << 12 | bias); }
  [[nodiscard]] constexpr bool is_jump() const { return !is_straight() && !is_wait(); }
  [[nodiscard]] constexpr int down() const {
    if (!is_straight()) return (code() >> 12) - bias;
    return code() < 2 ? 2 * code() - 1 : 0;
  }
  [[nodiscard]] constexpr int right() const {
    if (!is_straight()) return (code() & 0xFFF) - bias;
    return code() < 2 ? 0 : 2 * code() - 5;
  }

 private:
  static constexpr int bias = maximum::offset + 1;

  [[nodiscard]] constexpr int code() const { return code_[0] | code_[1] << 8 | code_[2] << 16; }
  [[noreturn]] static void refuse_size();
  [[noreturn]] void refuse_direction() const;

  /// A direction's own number, or 12 bits for each part. Lists of moves can be millions long.
  std::array<std::uint8_t, 3> code_{};
};

constexpr Offset opposite(Offset step) { return {-step.down(), -step.right()}; }

/// One piece, one step, and how many legs with that step. A bare direction moves the hero.
struct Move {
  constexpr Move(Direction direction, std::uint8_t piece = 0)
      : direction(direction), piece(piece) {}
  constexpr Move(Offset step, std::uint8_t piece = 0, std::uint16_t legs = 1)
      : direction(step), piece(piece), legs(legs) {}
  /// Throws InputError unless it is one straight leg.
  constexpr operator Direction() const {
    if (legs != 1) refuse_direction();
    return direction;
  }

  bool operator==(const Move&) const = default;
  constexpr bool operator==(Direction other) const { return *this == Move(other); }

  Offset direction;
  /// 0 is the hero. Helpers count from 1, in the reading order of the cells where they start.
  std::uint8_t piece;
  std::uint16_t legs = 1;

 private:
  [[noreturn]] void refuse_direction() const;
};

using Moves = std::vector<Move>;

/// The moves as letters, such as "LRWD". If any takes more than a letter, they stand apart:
/// "L 1:R [2UL] Dx3".
std::string to_string(const Moves& moves);

class DirectionSet {
 public:
  static constexpr DirectionSet all() {
    DirectionSet set;
    for (const Direction direction : all_directions) set.insert(direction);
    return set;
  }

  constexpr void insert(Direction direction) { bits_ |= 1U << index_of(direction); }
  [[nodiscard]] constexpr bool contains(Direction direction) const {
    return (bits_ >> index_of(direction) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  bool operator==(const DirectionSet&) const = default;

 private:
  unsigned bits_ = 0;
};

/// A cell by column and row, from 0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

/// The neighbouring cell, which may be off the board.
constexpr Point operator+(Point point, Direction direction) {
  constexpr std::array step_x{0, 0, -1, 1};
  constexpr std::array step_y{-1, 1, 0, 0};
  return {point.x + step_x[index_of(direction)], point.y + step_y[index_of(direction)]};
}
constexpr Point operator+(Point point, Offset step) {
  return {point.x + step.right(), point.y + step.down()};
}

}  // namespace tilesolve
