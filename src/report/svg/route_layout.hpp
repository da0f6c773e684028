// Where the lines of a route lie in a picture.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "report/legs.hpp"
#include "report/svg/shapes.hpp"

namespace tilesolve::svg {

/// Whether it is a crate, and which crate or piece.
using Mover = std::pair<bool, std::size_t>;

/// Stretches that share a cell take different lanes, and a jump is an arc.
class RouteLayout {
 public:
  /// One stride, by its run and the index there of the cell that it leaves.
  struct Step {
    std::size_t run;
    std::size_t index;
  };

  RouteLayout(const Board& board, const std::vector<Leg>& legs);

  /// A wait has none.
  [[nodiscard]] const std::vector<Step>& steps_of(std::size_t leg) const { return legs_[leg]; }
  /// `share` is how far along the step, from 0 to 1.
  [[nodiscard]] Spot spot_on(Step step, double share) const;
  /// How far to turn an arrowhead that points right, for the step's end.
  [[nodiscard]] int degrees_at_end(Step step) const;
  [[nodiscard]] std::map<Mover, std::string> paths() const;

 private:
  /// One jump, or a stretch in one direction, which may span several legs.
  struct Run {
    Mover mover;
    Offset direction;
    /// A step off the board repeats the last.
    std::vector<Cell> cells;
    /// The mover's runs that end where this begins, and begin where it ends.
    std::optional<std::size_t> before;
    std::optional<std::size_t> after;
    double lane = 0;
  };

  void add(const Leg& leg);
  void choose_lanes();
  [[nodiscard]] Spot spot_of(const Run& run, std::size_t index) const;

  const Board& board_;
  std::vector<Run> runs_;
  std::map<Mover, std::optional<std::size_t>> last_run_;
  std::vector<std::vector<Step>> legs_;
};

}  // namespace tilesolve::svg
