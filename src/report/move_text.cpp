#include "report/move_text.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/legs.hpp"
#include "report/names.hpp"
#include "report/refusal_text.hpp"
#include "support/text.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve {
namespace {

/// Describes one move. The states tell what its cells were, and what is left to do.
class MoveNarrator {
 public:
  MoveNarrator(const Level& level, const PlayedMove& move, const State& before, const State& after,
               const DamageWords& words = {})
      : level_(level), move_(move), before_(before), after_(after), words_(words) {}

  [[nodiscard]] std::string describe() {
    if (move_.result.ending == Ending::NoMove) return describe_refusal(level_, move_, after_);
    std::vector<std::string> parts{catching() != nullptr ? describe_rest() : describe_ending()};
    bool lives_changed = false;
    for (const Event& event : move_.events) {
      if (std::string part = describe_event(event); !part.empty()) parts.push_back(std::move(part));
      lives_changed = lives_changed || event.kind == Kind::Hurt || event.kind == Kind::Healed;
    }
    add_gate_changes(parts);
    add_tile_changes(parts);
    if (const Event* caught = catching()) {
      const bool is_other = caught->piece != move_.piece;
      parts.push_back((is_other ? describe_piece(level_, caught->piece) + ' ' : "") +
                      describe_ending());
    }
    if (move_.result.ending == Ending::Won && !is_hero_on_goal() && !after_.has_left)
      parts.emplace_back("wins");
    if (move_.result.ending == Ending::Rested && is_hero_on_goal())
      parts.push_back("no win yet, with " + describe_what_is_left(level_, after_));
    return fmt::format("{}{}", fmt::join(parts, "; "), describe_spending(lives_changed));
  }

  /// The event of a piece that lost at the tick, or null.
  [[nodiscard]] const Event* catching() const {
    const bool is_caught = !move_.events.empty() && move_.events.back().kind == Kind::Caught;
    return is_caught ? &move_.events.back() : nullptr;
  }

  [[nodiscard]] std::string describe_ending() const {
    const Cell cell = catching() != nullptr ? catching()->cell : move_.to;
    const std::string ground = name_ground(level_, tile_now(level_, after_, cell));
    switch (move_.result.ending) {
      case Ending::Rested:
      case Ending::Won: return describe_rest();
      case Ending::NoMove: return describe_refusal(level_, move_, after_);
      case Ending::FellOff: return "falls off the board from " + place(cell);
      case Ending::Killed:
        return catching() != nullptr
                   ? fmt::format("dies as the tile at {} becomes the {}", place(cell), ground)
                   : fmt::format("dies on the {} at {}", ground, place(cell));
      case Ending::FellThrough: return "falls through the floor that crumbled at " + place(cell);
      case Ending::OutOfLives:
        return fmt::format("runs out of lives on the {} at {}", ground, place(cell));
      case Ending::Burned:
        return (catching() != nullptr ? "is caught by the fire at " : "runs into the fire at ") +
               place(cell);
      case Ending::NeverStops: break;
    }
    return "never stops: it goes round and round through " + place(cell);
  }

 private:
  using Kind = Event::Kind;

  [[nodiscard]] std::string describe_rest() const {
    const Cell cell = move_.to;
    if (after_.has_left) return "leaves the board from " + place(cell);
    if (move_.direction.is_wait()) return "waits at " + place(cell);
    if (move_.result.cost.distance == 0) return "stays at " + place(cell);
    if (!is_hero_on_goal()) return "to " + place(cell);
    return fmt::format("to the {} at {}", name_ground(level_, level_.board()[cell]), place(cell));
  }

  /// What the move cost, and what it left of its uses and of the lives, in brackets.
  [[nodiscard]] std::string describe_spending(bool lives_changed) const {
    const Rules& rules = level_.rules();
    std::vector<std::string> notes;
    if (lives_changed && rules.lives) {
      notes.push_back(words_.crossing.empty() ? fmt::format("{} left", move_.lives)
                                              : fmt::format("{} more allowed", move_.lives - 1));
    }
    if (rules.minimize == Objective::Cost)
      notes.push_back(fmt::format("cost {}", move_.result.cost.cost));
    const std::size_t kind = kind_of(rules, move_.move()).value();
    if (const auto uses = rules.movement[kind].uses)
      notes.push_back(count_of(*uses - after_.used[kind], name_of(rules.movement[kind])) + " left");
    return notes.empty() ? "" : fmt::format(" ({})", fmt::join(notes, "; "));
  }

  /// Returns an empty string for an event that goes without saying, or is told with others.
  [[nodiscard]] std::string describe_event(const Event& event) {
    switch (event.kind) {
      case Kind::Became: became_[event.cell] = static_cast<TileId>(event.amount); break;
      case Kind::Broke: return "breaks " + the_ground_at(event.cell);
      case Kind::Opened: return "opens " + the_ground(event.cell) + describe_kept_item(event.cell);
      case Kind::Took:
        return "takes " +
               (level_.tile_at(event.cell).becomes_another() ? "the gem" : the_ground(event.cell));
      case Kind::Teleported: return "goes through " + the_ground(event.cell);
      case Kind::Switched: return "flips " + the_ground(event.cell);
      case Kind::Pushed: return describe_push(event.cell);
      case Kind::Healed: return words_.crossing.empty() ? "gains " + count_lives(event.amount) : "";
      case Kind::Hurt: return describe_damage(event);
      case Kind::Entered:
      case Kind::Bumped:
      case Kind::Fenced:
      case Kind::Crumbled:
      case Kind::CrateEntered:
      case Kind::CrateBumped:
      case Kind::CrateLost:
      case Kind::CrateFilled:
      case Kind::GateOpened:
      case Kind::GateClosed:
      case Kind::Waited:
      case Kind::Exited:
      case Kind::Caught:
      case Kind::OutOfUses:
      case Kind::CannotTurn: break;
    }
    return "";
  }

  [[nodiscard]] std::string describe_damage(const Event& event) const {
    if (!words_.crossing.empty()) {
      return fmt::format("{} {}{}", words_.crossing, the_ground(event.cell),
                         event.amount > 1 ? fmt::format(", which counts {}", event.amount) : "");
    }
    if (level_.rules().lives || !words_.life.empty()) return "loses " + count_lives(event.amount);
    return fmt::format("takes {} damage", event.amount);
  }

  [[nodiscard]] std::string count_lives(std::int64_t count) const {
    return words_.life.empty() ? count_of(count, "life", "lives")
                               : count_of(count, words_.life, words_.lives);
  }

  [[nodiscard]] std::string describe_kept_item(Cell door) const {
    const Tile& tile = level_.tile_at(door);
    return tile.spends ? "" : " and keeps the " + printable(tile.item);
  }

  /// Tells a crate's whole journey at its first push.
  [[nodiscard]] std::string describe_push(Cell from) {
    if (journeys_told_ == journeys_.size() || journeys_[journeys_told_].from != from) return "";
    const CrateJourney& journey = journeys_[journeys_told_++];
    return fmt::format("pushes {} {}", with_article(name_of_crates(level_)), describe_way(journey));
  }

  [[nodiscard]] std::string describe_way(const CrateJourney& journey) const {
    const Cell to = journey.to;
    if (journey.fills) return fmt::format("into {}, and fills it", the_ground_at(to));
    if (journey.falls_off) return "off the board from " + place(to);
    if (!journey.is_swallowed)
      return (level_.tile_at(to).target ? "onto the target at " : "to ") + place(to);
    if (const Tile& tile = level_.rules().tiles[tile_on(to)]; tile.deadly && !tile.fills)
      return fmt::format("into {}, where it is lost", the_ground_at(to));
    return "through the floor that crumbled at " + place(to);
  }

  void add_gate_changes(std::vector<std::string>& parts) const {
    // A gate that opens and closes again within the move goes without saying.
    std::map<Cell, Kind> changes;
    for (const Event& event : move_.events) {
      if (event.is_gate_change() && changes.erase(event.cell) == 0)
        changes[event.cell] = event.kind;
    }
    const Board& board = level_.board();
    for (const Kind kind : {Kind::GateOpened, Kind::GateClosed}) {
      std::int64_t count = 0;
      Cell gate = 0;
      for (const auto& [first, change] : changes) {
        if (change != kind) continue;
        count += std::ranges::count(board.cells(), board[first]);
        gate = first;
      }
      if (count == 0) continue;
      parts.push_back((kind == Kind::GateOpened ? "opens " : "closes ") +
                      (count == 1 ? "the gate at " + place(gate) : count_of(count, "gate")));
    }
  }

  void add_tile_changes(std::vector<std::string>& parts) const {
    std::map<std::string, std::int64_t> counts;
    for (const auto& [cell, id] : became_) ++counts[printable(name_of(level_.rules().tiles[id]))];
    for (const auto& [name, count] : counts) {
      parts.push_back(fmt::format("leaves {}{} behind",
                                  count == 1 ? "" : fmt::format("{} cells of ", count), name));
    }
  }

  [[nodiscard]] bool is_hero_on_goal() const {
    return move_.piece == 0 && level_.rules().win.goal && level_.tile_at(move_.to).goal;
  }

  [[nodiscard]] std::string place(Cell cell) const { return describe_cell(level_.board(), cell); }

  /// As it is at the event that is being told.
  [[nodiscard]] TileId tile_on(Cell cell) const {
    const auto found = became_.find(cell);
    return found == became_.end() ? tile_now(level_, before_, cell) : found->second;
  }
  [[nodiscard]] std::string the_ground(Cell cell) const {
    return "the " + name_ground(level_, tile_on(cell));
  }
  [[nodiscard]] std::string the_ground_at(Cell cell) const {
    return fmt::format("{} at {}", the_ground(cell), place(cell));
  }

  const Level& level_;
  const PlayedMove& move_;
  const State& before_;
  const State& after_;
  DamageWords words_;
  std::map<Cell, TileId> became_;
  std::vector<CrateJourney> journeys_ = crate_journeys_of(move_);
  std::size_t journeys_told_ = 0;
};

/// Whether the move does nothing but bring the piece nearer to its next push.
bool only_walks(const Level& level, const PlayedMove& move) {
  return !level.crates().empty() && level.rules().minimize != Objective::Cost &&
         is_plain_step(move) && level.tile_at(move.from).plate.empty() &&
         level.tile_at(move.to).plate.empty() && !level.tile_at(move.to).goal;
}

}  // namespace

std::string describe_piece(const Level& level, std::size_t piece) {
  if (piece > 0) return fmt::format("helper {}", piece);
  return level.helpers().empty() ? "the piece" : "the hero";
}

std::string describe_what_is_left(const Level& level, const State& state) {
  const WinConditions& win = level.rules().win;
  const auto gems = static_cast<std::int64_t>(win.gems ? gems_left(level, state) : 0);
  const auto targets = static_cast<std::int64_t>(win.targets ? targets_left(level, state) : 0);
  std::vector<std::string> parts;
  if (gems > 0) parts.push_back(count_of(gems, "gem") + " left to take");
  if (targets > 0) parts.push_back(count_of(targets, "target") + " left to cover");
  return fmt::format("{}", fmt::join(parts, " and "));
}

std::string describe_ending(const Level& level, const PlayedMove& move, const State& after) {
  const MoveNarrator narrator(level, move, after, after);
  const Event* caught = narrator.catching();
  return fmt::format("{} {}", describe_piece(level, caught != nullptr ? caught->piece : move.piece),
                     narrator.describe_ending());
}

std::string describe_last_move(const Game& game) {
  const Replay& record = game.record();
  if (record.played.empty()) return "";
  const Level& level = game.level();
  const PlayedMove& last = record.played.back();
  // Only the names of changing tiles need the state before, which a game does not keep.
  const bool has_changed =
      last.result.ending != Ending::NoMove && level.has(std::mem_fn(&Tile::becomes_another));
  const State before =
      has_changed ? state_after(level, std::span(game.moves()).first(game.moves().size() - 1))
                  : State{};
  return MoveNarrator(level, last, has_changed ? before : record.state, record.state).describe();
}

std::string list_moves(const Level& level, const Replay& route, Style style, std::size_t played) {
  std::string text;
  State state = initial_state(level);
  Moves line;
  for (std::size_t index = 0; index < route.played.size(); ++index) {
    const PlayedMove& move = route.played[index];
    if (played > 0 && index == played) {
      const std::string from =
          has_one_mover(level) ? describe_cell(level.board(), move.from) : "there";
      text += style.paint(Tone::Strong, fmt::format("      from {} on:", from)) + '\n';
    }
    const State before = state;
    play(level, state, move.move());
    line.push_back(move.move());

    const std::size_t next = index + 1;
    if (next < route.played.size() && next != played && route.played[next].piece == move.piece &&
        only_walks(level, move) && only_walks(level, route.played[next]))
      continue;
    text += fmt::format("{:>4}. {} {}\n", next + 1 - line.size(),
                        style.paint(Tone::Route, to_string(level, line)),
                        MoveNarrator(level, move, before, state, style.damage).describe());
    line.clear();
  }
  return text;
}

}  // namespace tilesolve
