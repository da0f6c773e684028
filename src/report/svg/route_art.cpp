#include "report/svg/route_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "report/legs.hpp"
#include "report/svg/occupant_art.hpp"
#include "report/svg/shapes.hpp"
#include "report/svg/stamps.hpp"

namespace tilesolve::svg {
namespace {

/// Each lane's offset from the middle of a cell. Runs that share a cell take different lanes.
constexpr std::array lanes{0.0, 12.0, -12.0, 6.0, -6.0, 18.0, -18.0};
/// A longer route has a number and an arrowhead on only some of its legs.
constexpr std::size_t most_numbers = 1000;

/// Whether it is a crate, and which crate or piece.
using Mover = std::pair<bool, std::size_t>;

/// How one mover's legs are drawn. Pieces differ in their dashes, and pushes have a wide line and
/// square numbers.
struct Pen {
  explicit Pen(Mover mover) : is_push(mover.first) {
    constexpr std::array crate_colours{"#b3400c", "#6a35b8", "#0b6f7a",
                                       "#a61e63", "#4d6b0a", "#33415c"};
    constexpr std::array helper_dashes{"9 6", "1 6", "10 6 1 6"};
    const std::size_t index = mover.second;
    colour = is_push ? crate_colours[index % crate_colours.size()] : colour_of_piece(index);
    if (!is_push && index > 0) dashes = helper_dashes[(index - 1) % helper_dashes.size()];
  }

  bool is_push;
  std::string_view colour;
  std::string_view dashes = "none";
};

/// A straight stretch of one mover's way, which may span several legs.
struct Run {
  Mover mover;
  Direction direction;
  std::vector<Cell> cells;
  /// The mover's runs that end where this begins, and begin where it ends.
  std::optional<std::size_t> before;
  std::optional<std::size_t> after;
  double lane = 0;
};

/// One cell's travel.
struct Step {
  std::size_t run;
  /// The index within the run of the cell that this step leaves.
  std::size_t index;
};

class Lanes {
 public:
  Lanes(const Board& board, const std::vector<Leg>& legs) : board_(board) {
    for (const Leg& leg : legs) add(leg);
    // How many runs use each lane, by cell and by whether they run across.
    std::map<std::pair<Cell, bool>, std::array<int, lanes.size()>> uses;
    for (Run& run : runs_) {
      const bool across = is_horizontal(run.direction);
      std::array<int, lanes.size()> clashes{};
      for (const Cell cell : run.cells)
        std::ranges::transform(clashes, uses[{cell, across}], clashes.begin(), std::plus{});
      const auto lane =
          static_cast<std::size_t>(std::ranges::min_element(clashes) - clashes.begin());
      for (const Cell cell : run.cells) ++uses[{cell, across}][lane];
      run.lane = lanes[lane];
    }
  }

  [[nodiscard]] const std::vector<Step>& steps_of(std::size_t leg) const { return legs_[leg]; }
  [[nodiscard]] Direction direction_of(Step step) const { return runs_[step.run].direction; }

  /// `share` is how far along the step, from 0 to 1.
  [[nodiscard]] Spot spot_on(Step step, double share) const {
    const Spot from = spot_of(step.run, step.index);
    const Spot to = spot_of(step.run, step.index + 1);
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
  }

  [[nodiscard]] std::map<Mover, std::string> paths() const {
    std::map<Mover, std::string> paths;
    for (std::size_t index = 0; index < runs_.size(); ++index) {
      const Run& run = runs_[index];
      const bool across = is_horizontal(run.direction);
      const Spot from = spot_of(index, 0);
      const Spot to = spot_of(index, run.cells.size() - 1);
      std::string& path = paths[run.mover];
      if (!run.before || is_horizontal(runs_[*run.before].direction) == across)
        path += fmt::format("{}{} {}", run.before ? 'L' : 'M', from.x, from.y);
      path += across ? fmt::format("H{}", to.x) : fmt::format("V{}", to.y);
    }
    return paths;
  }

 private:
  void add(const Leg& leg) {
    const Mover mover{leg.is_push, leg.mover};
    std::vector<Step>& steps = legs_.emplace_back();
    std::optional<std::size_t>& last = last_run_[mover];
    for (const auto& [from, to, direction] : leg.strides) {
      const bool is_joined = last && runs_[*last].cells.back() == from;
      if (!is_joined || runs_[*last].direction != direction) {
        if (is_joined) runs_[*last].after = runs_.size();
        runs_.push_back({mover, direction, {from}, is_joined ? last : std::nullopt});
        last = runs_.size() - 1;
      }
      steps.push_back({*last, runs_[*last].cells.size() - 1});
      runs_[*last].cells.push_back(to);
    }
  }

  /// Where two runs meet at a right angle, the corner lies in the lanes of both.
  [[nodiscard]] Spot spot_of(std::size_t run_index, std::size_t index) const {
    const Run& run = runs_[run_index];
    Spot spot = centre_of(board_, run.cells[index]);
    const bool across = is_horizontal(run.direction);
    (across ? spot.y : spot.x) += run.lane;
    const auto meet = [&](const Run& other) {
      if (is_horizontal(other.direction) != across) (across ? spot.x : spot.y) += other.lane;
    };
    if (index == 0 && run.before) meet(runs_[*run.before]);
    if (index + 1 == run.cells.size() && run.after) meet(runs_[*run.after]);
    return spot;
  }

  const Board& board_;
  std::vector<Run> runs_;
  std::map<Mover, std::optional<std::size_t>> last_run_;
  std::vector<std::vector<Step>> legs_;
};

/// Finds each leg's number a place on it that no other number has.
class NumberPlaces {
 public:
  Spot take(const Lanes& layout, const std::vector<Step>& steps) {
    for (const Step step : steps) {
      for (const double share : {0.45, 0.15, 0.7}) {
        const Spot spot = layout.spot_on(step, share);
        if (is_free(spot)) return claim(spot);
      }
    }
    return claim(layout.spot_on(steps.front(), 0.45));
  }

 private:
  static constexpr double gap = 15;

  [[nodiscard]] bool is_free(Spot spot) const {
    return std::none_of(
        taken_.lower_bound({spot.x - gap, 0}), taken_.lower_bound({spot.x + gap, 0}),
        [&](auto other) { return std::hypot(other.first - spot.x, other.second - spot.y) < gap; });
  }
  Spot claim(Spot spot) {
    taken_.emplace(spot.x, spot.y);
    return spot;
  }

  std::set<std::pair<double, double>> taken_;
};

std::string line(std::string_view path, const Pen& pen) {
  const double width = pen.is_push ? 4.5 : 3;
  return fmt::format(
      R"(<g fill="none" stroke-linejoin="round" stroke-linecap="round"><path d="{0}" stroke="#fff" stroke-width="{1}" opacity=".8"/>)"
      R"(<path d="{0}" stroke="{2}" stroke-width="{3}" stroke-dasharray="{4}"/></g>)",
      path, width + 3, pen.colour, width, pen.dashes);
}

std::string arrowhead(Spot spot, Direction direction, const Pen& pen) {
  return fmt::format(
      R"svg(<path d="{}" transform="translate({:.1f} {:.1f})rotate({})" fill="{}" stroke="#fff"/>)svg",
      pen.is_push ? "M4 0l-14-8v16z" : "M0 0l-11-6v12z", spot.x, spot.y, degrees_of(direction),
      pen.colour);
}

std::string number(Spot spot, std::size_t leg, const Pen& pen) {
  const int half_width = leg < 100 ? 8 : 3 * static_cast<int>(std::to_string(leg).size()) + 3;
  return placed(
      spot,
      fmt::format(
          R"(<rect x="-{}" y="-8" width="{}" height="16" rx="{}" fill="{}" stroke="#fff"/>{})",
          half_width, 2 * half_width, pen.is_push ? 2 : 8, pen.colour,
          label({}, std::to_string(leg), leg < 10 ? 11 : 9, "#fff")));
}

std::string sample_of(Mover mover) {
  const Pen pen(mover);
  return line("M2 24H42", pen) + arrowhead({48, 24}, Direction::Right, pen) +
         (pen.dashes == "none" ? number({20, 24}, 1, pen) : "");
}

constexpr std::string_view broken_mark =
    R"(<g stroke-linecap="round"><path d="M9 9l30 30m0-30L9 39" stroke="#fff" stroke-width="7"/>)"
    R"(<path d="M9 9l30 30m0-30L9 39" stroke="#c92a2a" stroke-width="3.5"/></g>)";
constexpr std::string_view crate_end_mark =
    R"(<path d="M9 9h30v30H9z" fill="#f2c879" fill-opacity=".35" stroke="#6e4410" stroke-width="1.5" stroke-dasharray="4 3"/>)";
constexpr std::string_view crate_lost_mark =
    R"(<path d="M2 30h16v16H2z" fill="#f2c879" stroke="#6e4410" stroke-width="1.5"/>)"
    R"(<path d="M10 33v9m-4-4l4 4 4-4" fill="none" stroke="#c92a2a" stroke-width="2.5"/>)";

std::string damage_mark(std::int64_t amount) {
  return R"(<path d="M37 22C17 9 27-7 37 3 47-7 57 9 37 22z" fill="#c92a2a" stroke="#fff"/>)" +
         label({37, 9}, amount < 100 ? fmt::format("-{}", amount) : "--", 10, "#fff");
}

/// 1, or the least power of ten that leaves few enough numbers.
std::size_t numbering_interval(std::size_t legs) {
  std::size_t interval = 1;
  while (legs / interval > most_numbers) interval *= 10;
  return interval;
}

/// What the route does to cells.
struct Traces {
  explicit Traces(const Replay& route) {
    for (const PlayedMove& move : route.played) {
      for (const Event& event : move.events) {
        if (event.kind == Event::Kind::Broke) broken.insert(event.cell);
        if (event.kind == Event::Kind::Hurt) damage[event.cell] += event.amount;
      }
      const auto journey = crate_journey_of(move);
      if (!journey) continue;
      crate_ends.erase(journey->from);
      (journey->falls_off || journey->is_swallowed ? lost_crates : crate_ends).insert(journey->to);
    }
  }

  std::set<Cell> broken;
  std::map<Cell, std::int64_t> damage;
  std::set<Cell> crate_ends;
  std::set<Cell> lost_crates;
};

std::string draw_legs(const Board& board, const std::vector<Leg>& legs) {
  const Lanes layout(board, legs);
  std::string lines;
  for (const auto& [mover, path] : layout.paths()) lines += line(path, Pen(mover));
  NumberPlaces places;
  std::string arrows;
  std::string labels;
  const std::size_t interval = numbering_interval(legs.size());
  for (std::size_t count = interval; count <= legs.size(); count += interval) {
    const Pen pen({legs[count - 1].is_push, legs[count - 1].mover});
    const std::vector<Step>& steps = layout.steps_of(count - 1);
    arrows += arrowhead(layout.spot_on(steps.back(), 0.97), layout.direction_of(steps.back()), pen);
    labels += number(places.take(layout, steps), count, pen) + '\n';
  }
  return lines + arrows + labels;
}

}  // namespace

std::string draw_route(const Level& level, const Replay& route) {
  const Traces traces(route);
  Stamps under(level.board());
  for (const Cell cell : traces.broken) under.add(broken_mark, cell);
  for (const Cell cell : traces.crate_ends) under.add(crate_end_mark, cell);
  Stamps over(level.board());
  for (const Cell cell : traces.lost_crates) over.add(crate_lost_mark, cell);
  for (const auto& [cell, amount] : traces.damage) over.add(damage_mark(amount), cell);
  return under.draw() + draw_legs(level.board(), legs_of(level, route)) + over.draw();
}

Legend legend_of_route(const Level& level, const Replay& route) {
  const std::vector<Leg> legs = legs_of(level, route);
  std::set<Mover> movers;
  for (const Leg& leg : legs) movers.emplace(leg.is_push, leg.is_push ? 0 : leg.mover);

  Legend legend;
  const std::string way = route.cost.pushes > 0 ? "walk" : "move";
  for (const auto& [is_push, piece] : movers) {
    std::string text = piece == 0 ? "hero's " + way : fmt::format("helper {}'s {}", piece, way);
    if (level.helpers().empty()) text = way;
    legend.push_back({sample_of({is_push, piece}), is_push ? "pushes, in order" : text});
  }
  if (const std::size_t interval = numbering_interval(legs.size()); interval > 1)
    legend.back().text += fmt::format(" (one in {} is numbered)", interval);

  const Traces traces(route);
  if (!traces.crate_ends.empty())
    legend.push_back({std::string(crate_end_mark), "crate ends here"});
  if (!traces.lost_crates.empty())
    legend.push_back({enlarged(crate_lost_mark, {10, 38}), "crate lost"});
  if (!traces.broken.empty()) legend.push_back({std::string(broken_mark), "broken"});
  if (!traces.damage.empty()) {
    legend.push_back(
        {enlarged(damage_mark(1), {37, 10}), level.rules().lives ? "lives lost" : "damage"});
  }
  return legend;
}

}  // namespace tilesolve::svg
