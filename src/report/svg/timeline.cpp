#include "report/svg/timeline.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "report/legs.hpp"

namespace tilesolve::svg {
namespace {

constexpr double seconds_a_cell = 0.14;
constexpr double seconds_between_moves = 0.2;
constexpr double seconds_at_either_end = 1;

class TimelineBuilder {
 public:
  explicit TimelineBuilder(const Level& level) : level_(level) {
    const State start = initial_state(level);
    for (std::size_t piece = 0; piece <= start.helpers.size(); ++piece)
      timeline_.pieces.push_back({{0, point_of(start.cell_of(piece))}});
    for (const Cell cell : start.crates) {
      crate_on_.emplace(cell, timeline_.crates.size());
      timeline_.crates.push_back(
          {.track = {{0, point_of(cell)}}, .is_on_target = {level.tile_at(cell).target}});
    }
    for (const TileId id : level.tiles_used()) {
      if (level.rules().tiles[id].gate.empty()) continue;
      const Cell first = level.board().find(id).value();
      timeline_.gates.push_back({first, {is_closed_gate(level, start, first)}});
    }
  }

  void add(const PlayedMove& move) {
    // Steps that only lead to the next push run on without a pause.
    if (crate_on_.empty() || !is_plain_step(move)) now_ += seconds_between_moves;
    const double start = now_;
    double end = now_;
    for (const Event& event : move.events) {
      // A pusher keeps up with a crate that goes one cell, and otherwise waits for it to stop.
      const bool follows = event.kind == Event::Kind::Entered && event.from == move.from;
      if (follows && end == start + seconds_a_cell) now_ = start;
      add(event);
      end = std::max(end, now_);
    }
    now_ = end;
  }

  Timeline finish() {
    timeline_.length = now_ + seconds_at_either_end;
    return std::move(timeline_);
  }

 private:
  void add(const Event& event) {
    using enum Event::Kind;
    if (event.is_gate_change()) {
      std::ranges::find(timeline_.gates, event.cell, &Timeline::Gates::first)
          ->is_closed.set(event.kind == GateClosed, now_);
    } else if (event.is_travel() && !event.is_crate) {
      travel(timeline_.pieces[event.piece], point_of(event.cell),
             event.kind == Teleported ? 0 : seconds_a_cell);
    }
    if (event.kind == CrateEntered) move_crate(event);
    if (event.kind == CrateLost || event.kind == CrateFilled) remove_crate(event);
    if (std::ranges::count(std::array{Broke, Opened, Took, Crumbled, CrateFilled}, event.kind) > 0)
      timeline_.changes.push_back({now_, event});
  }

  void move_crate(const Event& event) {
    const std::size_t index = crate_on_.extract(event.from).mapped();
    crate_on_.emplace(event.cell, index);
    travel(timeline_.crates[index].track, point_of(event.cell), seconds_a_cell);
    timeline_.crates[index].is_on_target.set(level_.tile_at(event.cell).target, now_);
  }

  void remove_crate(const Event& event) {
    Timeline::Crate& crate = timeline_.crates[crate_on_.extract(event.cell).mapped()];
    if (event.from == event.cell)
      travel(crate.track, point_of(event.cell) + event.direction, seconds_a_cell);
    crate.is_there.set(false, now_);
  }

  /// Even motion in one direction needs only its two ends.
  void travel(Timeline::Track& track, Point to, double seconds) {
    const Point at = track.back().point;
    if (track.back().time < now_) {
      track.push_back({now_, at});
    } else if (seconds > 0 && track.size() > 1) {
      const auto& [time, from] = track[track.size() - 2];
      const int onward = (at.x - from.x) * (to.x - at.x) + (at.y - from.y) * (to.y - at.y);
      if (time < now_ && onward > 0) track.pop_back();
    }
    now_ += seconds;
    track.push_back({now_, to});
  }

  [[nodiscard]] Point point_of(Cell cell) const { return level_.board().point_of(cell); }

  const Level& level_;
  /// By cell, the crate's place in the timeline.
  std::map<Cell, std::size_t> crate_on_;
  double now_ = seconds_at_either_end;
  Timeline timeline_;
};

}  // namespace

Timeline timeline_of(const Level& level, const Replay& route) {
  TimelineBuilder builder(level);
  for (const PlayedMove& move : route.played) builder.add(move);
  return builder.finish();
}

}  // namespace tilesolve::svg
