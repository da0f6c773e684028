#include "report/legs.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace tilesolve {
namespace {

void add_strides(std::span<const Event> events, std::vector<Stride>& strides) {
  using enum Event::Kind;
  for (const Event& event : events) {
    if (event.kind == Entered) strides.push_back({event.from, event.cell, event.direction});
    if (event.kind == Waited || event.kind == Exited)
      strides.push_back({event.cell, event.cell, event.direction});
  }
}

/// Whether the piece does no more than step into the cells that crates have left.
bool only_follows(std::span<const Event> events) {
  using enum Event::Kind;
  std::optional<Cell> crate;
  for (const Event& event : events) {
    if (event.kind == Pushed) crate = event.cell;
    if (event.kind == Teleported || event.kind == Exited) return false;
    if (event.kind == Entered && std::exchange(crate, std::nullopt) != event.cell) return false;
  }
  return true;
}

class PushLegs {
 public:
  PushLegs(const Level& level, const State& from) : keeps_walks_(!level.signals().empty()) {
    for (const Cell crate : from.crates) crate_on_.emplace(crate, crate_on_.size());
  }

  void add(const PlayedMove& move) {
    if (move.result.ending == Ending::NoMove) return;
    if (move.piece != walk_.mover) end_walk(move.piece);
    std::span events(move.events);
    const auto push = std::ranges::find(events, Event::Kind::Pushed, &Event::kind);
    if (push != events.end()) {
      add_strides({events.begin(), push}, walk_.strides);
      if (is_walk_plain_ && !keeps_walks_) walk_.strides.clear();
      end_walk(move.piece);
      events = {push, events.end()};
      add_pushes(events);
      if (only_follows(events)) return;
    }
    add_strides(events, walk_.strides);
    is_walk_plain_ = is_walk_plain_ && is_plain_step(move);
  }

  std::vector<Leg> finish() {
    end_walk(0);
    return std::move(legs_);
  }

 private:
  void end_walk(std::size_t next_piece) {
    if (!walk_.strides.empty()) legs_.push_back(std::move(walk_));
    walk_ = {.mover = next_piece};
    is_walk_plain_ = true;
  }

  void add_pushes(std::span<const Event> events) {
    using enum Event::Kind;
    for (const Event& event : events) {
      if (event.kind == Pushed) begin_push(crate_on_.at(event.cell), event.direction);
      if (event.kind == CrateEntered) {
        legs_.back().strides.push_back({event.from, event.cell, event.direction});
        crate_on_.emplace(event.cell, crate_on_.extract(event.from).mapped());
      }
      if (event.kind == CrateLost && event.from == event.cell)
        legs_.back().strides.push_back({event.cell, event.cell, event.direction});
      if (event.kind == CrateLost || event.kind == CrateFilled) crate_on_.erase(event.cell);
    }
  }

  void begin_push(std::size_t crate, Offset direction) {
    const bool goes_on = !legs_.empty() && legs_.back().is_push && legs_.back().mover == crate &&
                         legs_.back().strides.back().direction == direction;
    if (!goes_on) legs_.push_back({.is_push = true, .mover = crate});
  }

  bool keeps_walks_;
  std::map<Cell, std::size_t> crate_on_;
  std::vector<Leg> legs_;
  Leg walk_;
  bool is_walk_plain_ = true;
};

}  // namespace

std::vector<CrateJourney> crate_journeys_of(const PlayedMove& move) {
  using enum Event::Kind;
  std::vector<CrateJourney> journeys;
  for (const Event& event : move.events) {
    if (event.kind == Pushed && (journeys.empty() || journeys.back().to != event.cell))
      journeys.push_back({event.cell, event.cell});
    if (event.kind == CrateEntered) journeys.back().to = event.cell;
    if (event.kind == CrateLost)
      (event.from == event.cell ? journeys.back().falls_off : journeys.back().is_swallowed) = true;
    if (event.kind == CrateFilled) journeys.back().fills = true;
  }
  return journeys;
}

bool is_plain_step(const PlayedMove& move) {
  return move.events.size() == 1 && move.events.front().kind == Event::Kind::Entered &&
         move.result.ending == Ending::Rested;
}

std::vector<Leg> legs_of(const Level& level, const State& from, std::span<const PlayedMove> moves) {
  if (std::ranges::any_of(moves,
                          [](const PlayedMove& move) { return move.result.cost.pushes > 0; })) {
    PushLegs legs(level, from);
    for (const PlayedMove& move : moves) legs.add(move);
    return legs.finish();
  }
  std::vector<Leg> legs;
  for (const PlayedMove& move : moves) {
    Leg leg{.mover = move.piece};
    if (move.result.ending != Ending::NoMove) add_strides(move.events, leg.strides);
    if (!leg.strides.empty()) legs.push_back(std::move(leg));
  }
  return legs;
}

}  // namespace tilesolve
