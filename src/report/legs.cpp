#include "report/legs.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace tilesolve {
namespace {

void add_strides(const PlayedMove& move, Event::Kind kind, std::vector<Stride>& strides) {
  for (const Event& event : move.events) {
    if (event.kind == kind) strides.push_back({event.from, event.cell, event.direction});
  }
}

class PushLegs {
 public:
  PushLegs(const Level& level, const State& from) : keeps_walks_(!level.signals().empty()) {
    for (const Cell crate : from.crates) crate_on_.emplace(crate, crate_on_.size());
  }

  void add(const PlayedMove& move) {
    if (move.piece != walk_.mover) end_walk(move.piece);
    const auto journey = crate_journey_of(move);
    if (journey) {
      if (is_walk_plain_ && !keeps_walks_) walk_.strides.clear();
      end_walk(move.piece);
      add_push(move, *journey);
      // A step into the crate's cell goes without saying.
      if (move.result.cost.distance <= 1 && (move.to == journey->from || move.to == move.from))
        return;
    }
    add_strides(move, Event::Kind::Entered, walk_.strides);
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

  void add_push(const PlayedMove& move, const CrateJourney& journey) {
    const std::size_t crate = crate_on_.extract(journey.from).mapped();
    if (!journey.is_gone()) crate_on_.emplace(journey.to, crate);
    const bool goes_on = !legs_.empty() && legs_.back().is_push && legs_.back().mover == crate &&
                         legs_.back().strides.back().direction == move.direction;
    if (!goes_on) legs_.push_back({.is_push = true, .mover = crate});
    add_strides(move, Event::Kind::CrateEntered, legs_.back().strides);
    if (journey.to == journey.from)
      legs_.back().strides.push_back({journey.from, journey.from, move.direction});
  }

  bool keeps_walks_;
  std::map<Cell, std::size_t> crate_on_;
  std::vector<Leg> legs_;
  Leg walk_;
  bool is_walk_plain_ = true;
};

}  // namespace

std::optional<CrateJourney> crate_journey_of(const PlayedMove& move) {
  if (move.result.cost.pushes == 0) return std::nullopt;
  CrateJourney journey{};
  for (const Event& event : move.events) {
    if (event.kind == Event::Kind::Pushed) journey.from = journey.to = event.cell;
    if (event.kind == Event::Kind::CrateEntered) journey.to = event.cell;
    if (event.kind == Event::Kind::CrateLost)
      (event.from == event.cell ? journey.falls_off : journey.is_swallowed) = true;
    if (event.kind == Event::Kind::CrateFilled) journey.fills = true;
  }
  return journey;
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
    if (move.result.cost.distance > 0)
      add_strides(move, Event::Kind::Entered, legs.emplace_back(Leg{.mover = move.piece}).strides);
  }
  return legs;
}

}  // namespace tilesolve
