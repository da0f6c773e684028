#include "report/svg/route_layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <tuple>

#include <fmt/format.h>

namespace tilesolve::svg {
namespace {

/// Each lane's offset from the middle of a cell.
constexpr std::array lanes{0.0, 12.0, -12.0, 6.0, -6.0, 18.0, -18.0};
/// How far the middle of a jump's arc is from the straight line.
constexpr double jump_height = 13;

Spot moved(Spot spot, Spot way, double length) {
  return {spot.x + way.x * length, spot.y + way.y * length};
}

/// A unit to the left of the way that the step goes.
Spot left_of(Offset step) {
  const double length = std::sqrt(step.down() * step.down() + step.right() * step.right());
  return {step.down() / length, -step.right() / length};
}

/// The unit that lanes count in, which is the same for a step and its opposite.
Spot across(Offset step) {
  const Spot left = left_of(step);
  return left.y > 0 || (left.y == 0 && left.x > 0) ? left : Spot{-left.x, -left.y};
}

bool make_a_square_corner(Offset one, Offset other) {
  return one.is_straight() && other.is_straight() && (one.down() == 0) != (other.down() == 0);
}

}  // namespace

RouteLayout::RouteLayout(const Board& board, const std::vector<Leg>& legs) : board_(board) {
  for (const Leg& leg : legs) add(leg);
  choose_lanes();
}

void RouteLayout::add(const Leg& leg) {
  const Mover mover{leg.is_push, leg.mover};
  std::vector<Step>& steps = legs_.emplace_back();
  std::optional<std::size_t>& last = last_run_[mover];
  for (const auto& [from, to, direction] : leg.strides) {
    if (direction.is_wait()) continue;
    const bool is_joined = last && runs_[*last].cells.back() == from;
    if (!is_joined || runs_[*last].direction != direction || passes_over_cells(direction)) {
      if (is_joined) runs_[*last].after = runs_.size();
      runs_.push_back({mover, direction, {from}, is_joined ? last : std::nullopt});
      last = runs_.size() - 1;
    }
    steps.push_back({*last, runs_[*last].cells.size() - 1});
    runs_[*last].cells.push_back(to);
  }
}

void RouteLayout::choose_lanes() {
  // How many runs use each lane, by cell and by the line that they run along.
  std::map<std::tuple<Cell, double, double>, std::array<int, lanes.size()>> uses;
  for (Run& run : runs_) {
    if (passes_over_cells(run.direction)) continue;
    const auto [x, y] = across(run.direction);
    std::array<int, lanes.size()> clashes{};
    for (const Cell cell : run.cells)
      std::ranges::transform(clashes, uses[{cell, x, y}], clashes.begin(), std::plus{});
    const auto lane = static_cast<std::size_t>(std::ranges::min_element(clashes) - clashes.begin());
    for (const Cell cell : run.cells) ++uses[{cell, x, y}][lane];
    run.lane = lanes[lane];
  }
}

/// Where two runs meet at a right angle, the corner lies in the lanes of both.
Spot RouteLayout::spot_of(const Run& run, std::size_t index) const {
  const Offset step = run.direction;
  Spot spot = moved(centre_of(board_, run.cells[index]), across(step), run.lane);
  if (index > 0 && run.cells[index] == run.cells[index - 1]) {
    const double longer = std::max(std::abs(step.down()), std::abs(step.right()));
    return moved(spot, {step.right() / longer, step.down() / longer}, cell_size / 2.0);
  }
  const auto meet = [&](const Run& other) {
    if (make_a_square_corner(step, other.direction))
      spot = moved(spot, across(other.direction), other.lane);
  };
  if (index == 0 && run.before) meet(runs_[*run.before]);
  if (index + 1 == run.cells.size() && run.after) meet(runs_[*run.after]);
  return spot;
}

Spot RouteLayout::spot_on(Step step, double share) const {
  const Run& run = runs_[step.run];
  const Spot from = spot_of(run, step.index);
  const Spot to = spot_of(run, step.index + 1);
  return moved({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)},
               left_of(run.direction),
               passes_over_cells(run.direction) ? 4 * jump_height * share * (1 - share) : 0);
}

int RouteLayout::degrees_at_end(Step step) const {
  if (const Offset way = runs_[step.run].direction; way.is_straight()) return degrees_of(way);
  const Spot from = spot_on(step, 0.85);
  const Spot to = spot_on(step, 1);
  return static_cast<int>(
      std::lround(std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi));
}

std::map<Mover, std::string> RouteLayout::paths() const {
  std::map<Mover, std::string> paths;
  for (const Run& run : runs_) {
    const Offset step = run.direction;
    const Spot from = spot_of(run, 0);
    const Spot to = spot_of(run, run.cells.size() - 1);
    std::string& path = paths[run.mover];
    if (!run.before || !make_a_square_corner(runs_[*run.before].direction, step))
      path += fmt::format("{}{:.9g} {:.9g}", run.before ? 'L' : 'M', from.x, from.y);
    if (step.is_straight()) {
      path += step.down() == 0 ? fmt::format("H{}", to.x) : fmt::format("V{}", to.y);
    } else {
      const Spot pull = moved({(from.x + to.x) / 2, (from.y + to.y) / 2}, left_of(step),
                              passes_over_cells(step) ? 2 * jump_height : 0);
      path += fmt::format("Q{:.1f} {:.1f} {:.1f} {:.1f}", pull.x, pull.y, to.x, to.y);
    }
  }
  return paths;
}

}  // namespace tilesolve::svg
