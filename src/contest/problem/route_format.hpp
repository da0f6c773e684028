#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/problem/sum_text.hpp"
#include "tilesolve/move.hpp"

namespace tilesolve::contest {

/// How an answer writes its route. With nothing set, it is as `solve` writes it.
struct RouteFormat {
  /// If set, the route is the start and the cell after each move. Its names are `row` and `column`.
  std::optional<SumText> cell;
  /// The statement's words for moves, by tilesolve's own.
  std::map<std::string, std::string> names;
  std::optional<std::string> separator;
  /// Whether every winning route is right, and not only a best one.
  bool accepts_any = false;

  [[nodiscard]] bool is_standard() const { return !cell && names.empty() && !separator; }
  /// What stands between two moves, unless the format is the standard one.
  [[nodiscard]] std::string between() const { return separator.value_or(cell ? "\n" : ""); }
  [[nodiscard]] std::string write(const Level& level, const Moves& moves) const;

  struct Reading {
    Moves moves;
    /// The length of the text that holds no move, the first move, the first two, and so on. It is
    /// empty if the text does not even begin with the start's cell.
    std::vector<std::size_t> lengths;
  };
  /// Reads as many moves as the text begins with. Its words must have single spaces between them.
  /// Cells are read only as far as they can be played.
  [[nodiscard]] Reading read(const Level& level, std::string_view text) const;
};

}  // namespace tilesolve::contest
