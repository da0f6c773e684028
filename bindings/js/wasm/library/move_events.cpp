#include "library/move_events.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include <nlohmann/json.hpp>

#include "report/gate_changes.hpp"

namespace tilesolve::js {
namespace {

using Kind = Event::Kind;

std::string_view word_for(Kind kind) {
  switch (kind) {
    case Kind::Entered: return "entered";
    case Kind::Bumped:
    case Kind::Fenced: return "bumped";
    case Kind::Broke: return "broke";
    case Kind::Opened: return "opened";
    case Kind::Crumbled: return "crumbled";
    case Kind::Hurt: return "hurt";
    case Kind::Healed: return "healed";
    case Kind::Took: return "took";
    case Kind::Teleported: return "teleported";
    case Kind::Switched: return "switched";
    case Kind::Pushed: return "pushed";
    case Kind::CrateEntered: return "crateEntered";
    case Kind::CrateBumped: return "crateBumped";
    case Kind::CrateLost: return "crateLost";
    case Kind::CrateFilled: break;
  }
  return "crateFilled";
}

/// Follows, in the middle of a move, all that gates depend on: pieces, crates and switches.
class GateWatch {
 public:
  GateWatch(const Level& level, const Replay& record)
      : level_(level), state_(initial_state(level)), piece_(record.played.back().piece) {
    for (const PlayedMove& move : std::span(record.played).first(record.played.size() - 1))
      play(level, state_, move.move());
  }

  /// Adds to `events` the gates that this one opens or closes.
  void follow(const Event& event, Json& events) {
    const State before = state_;
    apply(event);
    for_each_gate_change(level_, before, state_, [&](const Tile& gate, bool is_closed) {
      level_.for_each_cell(
          [&](const Tile& tile) { return &tile == &gate; },
          [&](Cell cell) {
            events.push_back({{"kind", is_closed ? "gateClosed" : "gateOpened"}, {"cell", cell}});
          });
    });
  }

 private:
  void apply(const Event& event) {
    if (event.kind == Kind::Entered || event.kind == Kind::Teleported) {
      (piece_ == 0 ? state_.cell : state_.helpers[piece_ - 1]) = event.cell;
    } else if (event.kind == Kind::Switched) {
      state_.switched ^= std::uint64_t{1} << level_.signal_index(level_.tile_at(event.cell).flips);
    } else if (event.kind == Kind::Pushed) {
      crate_ = event.cell;
    } else if (event.kind == Kind::CrateEntered) {
      std::erase(state_.crates, crate_);
      crate_ = event.cell;
      state_.crates.insert(std::ranges::lower_bound(state_.crates, crate_), crate_);
    } else if (event.kind == Kind::CrateLost || event.kind == Kind::CrateFilled) {
      std::erase(state_.crates, crate_);
    }
  }

  const Level& level_;
  State state_;
  std::size_t piece_;
  /// Where the crate that is being pushed has got to.
  Cell crate_ = 0;
};

}  // namespace

Json events_of_last_move(const Level& level, const Replay& record) {
  std::optional<GateWatch> gates;
  if (!level.signals().empty()) gates.emplace(level, record);
  Json events = Json::array();
  for (const Event& event : record.played.back().events) {
    events.push_back(
        {{"kind", word_for(event.kind)}, {"cell", event.cell}, {"amount", event.amount}});
    if (gates) gates->follow(event, events);
  }
  return events;
}

}  // namespace tilesolve::js
