#include "play/move_events.hpp"

#include <optional>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/game_facts.hpp"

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
    case Kind::GateOpened: return "gateOpened";
    case Kind::GateClosed: return "gateClosed";
    case Kind::Waited: return "waited";
    case Kind::Became: return "became";
    case Kind::Exited: return "exited";
    case Kind::Caught: return "caught";
    case Kind::OutOfUses: return "outOfUses";
    case Kind::CannotTurn: return "cannotTurn";
    case Kind::CrateFilled: break;
  }
  return "crateFilled";
}

}  // namespace

Json events_of_last_move(const Level& level, const Replay& record) {
  const Board& board = level.board();
  Json events = Json::array();
  for (const Event& event : record.played.back().events) {
    for (std::optional cell = event.cell; cell;
         cell = event.is_gate_change() ? board.find(board[*cell], *cell + 1) : std::nullopt) {
      events.push_back({{"kind", word_for(event.kind)},
                        {"cell", *cell},
                        {"from", event.from},
                        {"isCrate", event.is_crate},
                        {"amount", event.kind == Kind::Became ? 0 : event.amount}});
      if (event.kind == Kind::Became)
        events.back()["symbol"] = bindings::symbol_of(level, static_cast<TileId>(event.amount));
    }
  }
  return events;
}

}  // namespace tilesolve::js
