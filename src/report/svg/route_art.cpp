#include "report/svg/route_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "report/legs.hpp"
#include "report/names.hpp"
#include "report/svg/occupant_art.hpp"
#include "report/svg/route_layout.hpp"
#include "report/svg/shapes.hpp"
#include "report/svg/stamps.hpp"

namespace tilesolve::svg {
namespace {

/// A longer route has a number and an arrowhead on only some of its legs.
constexpr std::size_t most_numbers = 1000;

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

/// Finds each leg's number a place on it that no other number has.
class NumberPlaces {
 public:
  Spot take(const RouteLayout& layout, const std::vector<RouteLayout::Step>& steps) {
    for (const auto step : steps) {
      for (const double share : {0.45, 0.15, 0.7}) {
        const Spot spot = layout.spot_on(step, share);
        if (is_free(spot)) return claim(spot);
      }
    }
    return claim(layout.spot_on(steps.front(), 0.45));
  }

  /// A wait has no line, so its number goes in a corner of its cell.
  Spot take_around(Spot centre) {
    Spot spot;
    for (const Spot corner : {Spot{-13, -13}, Spot{13, -13}, Spot{-13, 13}, Spot{13, 13}}) {
      spot = {centre.x + corner.x, centre.y + corner.y};
      if (is_free(spot)) break;
    }
    return claim(spot);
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

std::string arrowhead(Spot spot, int degrees, const Pen& pen) {
  return fmt::format(
      R"svg(<path d="{}" transform="translate({:.1f} {:.1f})rotate({})" fill="{}" stroke="#fff"/>)svg",
      pen.is_push ? "M4 0l-14-8v16z" : "M0 0l-11-6v12z", spot.x, spot.y, degrees, pen.colour);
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
  return line("M2 24H42", pen) + arrowhead({48, 24}, 0, pen) +
         (pen.dashes == "none" ? number({20, 24}, 1, pen) : "");
}

std::string wait_ring(Spot spot) {
  return fmt::format(
      R"(<circle cx="{:.1f}" cy="{:.1f}" r="11" fill="#fff" stroke="{}" stroke-width="2" stroke-dasharray="3 2"/>)",
      spot.x, spot.y, colour_of_piece(0));
}

bool is_wait(const Stride& stride) { return stride.direction.is_wait(); }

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
      for (const CrateJourney& journey : crate_journeys_of(move)) {
        crate_ends.erase(journey.from);
        (journey.falls_off || journey.is_swallowed ? lost_crates : crate_ends).insert(journey.to);
      }
    }
  }

  std::set<Cell> broken;
  std::map<Cell, std::int64_t> damage;
  std::set<Cell> crate_ends;
  std::set<Cell> lost_crates;
};

std::string draw_legs(const Board& board, const std::vector<Leg>& legs) {
  const RouteLayout layout(board, legs);
  std::string lines;
  for (const auto& [mover, path] : layout.paths()) lines += line(path, Pen(mover));
  NumberPlaces places;
  std::string arrows;
  std::string labels;
  const std::size_t interval = numbering_interval(legs.size());
  for (std::size_t count = interval; count <= legs.size(); count += interval) {
    const Leg& leg = legs[count - 1];
    const Pen pen({leg.is_push, leg.mover});
    const auto& steps = layout.steps_of(count - 1);
    if (const auto wait = std::ranges::find_if(leg.strides, is_wait); wait != leg.strides.end()) {
      const Spot spot = places.take_around(centre_of(board, wait->from));
      labels += wait_ring(spot) + number(spot, count, pen) + '\n';
    }
    if (steps.empty()) continue;
    arrows +=
        arrowhead(layout.spot_on(steps.back(), 0.97), layout.degrees_at_end(steps.back()), pen);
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

  if (std::ranges::any_of(legs,
                          [](const Leg& leg) { return std::ranges::any_of(leg.strides, is_wait); }))
    legend.push_back({enlarged(wait_ring({}) + number({}, 1, Pen(Mover{})), {}), "wait"});

  const Traces traces(route);
  if (!traces.crate_ends.empty())
    legend.push_back({std::string(crate_end_mark), name_of_crates(level) + " ends here"});
  if (!traces.lost_crates.empty())
    legend.push_back({enlarged(crate_lost_mark, {10, 38}), name_of_crates(level) + " lost"});
  if (!traces.broken.empty()) legend.push_back({std::string(broken_mark), "broken"});
  if (!traces.damage.empty()) {
    legend.push_back(
        {enlarged(damage_mark(1), {37, 10}), level.rules().lives ? "lives lost" : "damage"});
  }
  return legend;
}

}  // namespace tilesolve::svg
