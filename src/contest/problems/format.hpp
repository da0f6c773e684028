#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/clean_rows.hpp"

namespace tilesolve::contest {

/// Both ends included.
struct Range {
  int least = 0;
  int most = 0;

  [[nodiscard]] bool contains(std::int64_t number) const {
    return number >= least && number <= most;
  }
};

enum class Quantity : std::uint8_t {
  Width,
  Height,
  /// Both, on a square board.
  Side,
  /// How many obstacles may be crossed, where each data set says so.
  Allowance,
};

/// One of the numbers that come before a board.
struct HeaderNumber {
  Quantity quantity;
  /// What the statement calls it.
  std::string_view name;
  Range range;
  /// The space or the line end that follows it.
  char end = ' ';
};

/// Exactly how the contest writes its inputs, and within what limits. `judge` asks for less.
struct Format {
  std::vector<HeaderNumber> header;
  Notation::Rows rows = Notation::Rows::Packed;
  char floor = '0';
  /// The other symbols that may appear any number of times, from the mildest to the hardest.
  std::string_view obstacles = "1";
  /// The start, then the goal. With none the route runs from corner to corner, both floor.
  std::string_view ends;
  /// Empty if the contest states no limit.
  std::optional<int> most_data_sets = 1;
  /// Why the limits are a guess, if they are.
  std::string_view caveat;

  /// Just 0 for a quantity that the header does not have.
  [[nodiscard]] Range range_of(Quantity quantity) const;
  [[nodiscard]] bool is_square() const { return range_of(Quantity::Side).most > 0; }
  [[nodiscard]] std::string symbols() const {
    return std::string(ends) + floor + std::string(obstacles);
  }
};

/// "w 2..20, h 1..20, at most 100 data sets".
std::string describe_limits(const Format& format);

}  // namespace tilesolve::contest
