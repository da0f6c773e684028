#include "report/svg/timeline.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "report/legs.hpp"
#include "report/svg/ground_history.hpp"

namespace tilesolve::svg {
namespace {

constexpr double seconds_a_cell = 0.14;
constexpr double seconds_between_moves = 0.2;
constexpr double seconds_at_either_end = 1;
constexpr std::size_t most_ground_changes = 500'000;
constexpr double seconds_a_wait = 0.3;
/// A tick comes just after its move, so that the eye can tell the two apart.
constexpr double seconds_to_a_tick = 0.08;

class TimelineBuilder {
 public:
  TimelineBuilder(const Level& level, const Replay& route)
      : level_(level), ground_(level, route, timeline_) {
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
    ground_.end_move(move, now_ + seconds_to_a_tick);
  }

  [[nodiscard]] bool is_too_large() const { return ground_.change_count() > most_ground_changes; }

  Timeline finish() {
    timeline_.length = now_ + seconds_at_either_end;
    return std::move(timeline_);
  }

 private:
  void add(const Event& event) {
    using enum Event::Kind;
    if (ground_.add(event, now_)) return;
    if (event.kind == Waited) now_ += seconds_a_wait;
    if (event.kind == Exited) {
      travel(timeline_.pieces[0], off_board(event), seconds_a_cell);
      timeline_.is_hero_there.set(false, now_);
    }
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
    if (event.from == event.cell) travel(crate.track, off_board(event), seconds_a_cell);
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
      const bool is_in_line = (at.x - from.x) * (to.y - at.y) == (at.y - from.y) * (to.x - at.x);
      if (time < now_ && onward > 0 && is_in_line) track.pop_back();
    }
    now_ += seconds;
    track.push_back({now_, to});
  }

  [[nodiscard]] Point point_of(Cell cell) const { return level_.board().point_of(cell); }

  /// One cell on from where the event left the board, however long its step was.
  [[nodiscard]] Point off_board(const Event& event) const {
    return point_of(event.cell) + Offset(std::clamp(event.direction.down(), -1, 1),
                                         std::clamp(event.direction.right(), -1, 1));
  }

  const Level& level_;
  /// By cell, the crate's place in the timeline.
  std::map<Cell, std::size_t> crate_on_;
  double now_ = seconds_at_either_end;
  Timeline timeline_;
  GroundHistory ground_;
};

}  // namespace

std::optional<Timeline> timeline_of(const Level& level, const Replay& route) {
  TimelineBuilder builder(level, route);
  for (const PlayedMove& move : route.played) {
    builder.add(move);
    if (builder.is_too_large()) return std::nullopt;
  }
  return builder.finish();
}

}  // namespace tilesolve::svg
