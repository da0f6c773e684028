#include "report/move_text.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/legs.hpp"
#include "support/text.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve {
namespace {

/// Describes one move. The states tell what blocked it, and what is left to do.
class MoveNarrator {
 public:
  MoveNarrator(const Level& level, const PlayedMove& move, const State& after,
               const DamageWords& words = {})
      : level_(level), move_(move), after_(after), words_(words) {}

  [[nodiscard]] std::string describe() const {
    std::vector<std::string> parts{describe_ending()};
    bool lives_changed = false;
    for (const Event& event : move_.events) {
      if (std::string part = describe_event(event); !part.empty()) parts.push_back(std::move(part));
      lives_changed = lives_changed || event.amount > 0;
    }
    add_gate_changes(parts);
    if (move_.result.ending == Ending::Won && !is_hero_on_goal()) parts.emplace_back("wins");
    if (move_.result.ending == Ending::Rested && is_hero_on_goal())
      parts.push_back("no win yet, with " + describe_what_is_left(level_, after_));
    std::string text = fmt::format("{}", fmt::join(parts, "; "));
    if (!lives_changed || !level_.rules().lives) return text;
    return words_.crossing.empty() ? fmt::format("{} ({} left)", text, move_.lives)
                                   : fmt::format("{} ({} more allowed)", text, move_.lives - 1);
  }

  [[nodiscard]] std::string describe_ending() const {
    switch (move_.result.ending) {
      case Ending::Rested:
      case Ending::Won:
        if (move_.result.cost.distance == 0) return "stays at " + place(move_.to);
        return "to " + (is_hero_on_goal() ? the_ground_at(move_.to) : place(move_.to));
      case Ending::NoMove: return describe_block();
      case Ending::FellOff: return "falls off the board from " + place(move_.to);
      case Ending::Killed: return "dies on " + the_ground_at(move_.to);
      case Ending::FellThrough:
        return "falls through the floor that crumbled at " + place(move_.to);
      case Ending::OutOfLives: return "runs out of lives on " + the_ground_at(move_.to);
      case Ending::Burned: return "ends in the fire";
      case Ending::NeverStops: break;
    }
    return "never stops: it goes round and round through " + place(move_.to);
  }

 private:
  using Kind = Event::Kind;

  /// Returns an empty string for an event that goes without saying.
  [[nodiscard]] std::string describe_event(const Event& event) const {
    switch (event.kind) {
      case Kind::Broke: return "breaks " + the_ground_at(event.cell);
      case Kind::Opened: return "opens " + the_ground(event.cell) + describe_kept_item(event.cell);
      case Kind::Took: return "takes " + the_ground(event.cell);
      case Kind::Teleported: return "goes through " + the_ground(event.cell);
      case Kind::Switched: return "flips " + the_ground(event.cell);
      case Kind::Pushed: return describe_push();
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
      case Kind::Waited:
      case Kind::Became:
      case Kind::Exited:
      case Kind::Caught:
      case Kind::OutOfUses:
      case Kind::CannotTurn:
      case Kind::GateOpened:
      case Kind::GateClosed: break;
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

  [[nodiscard]] std::string describe_push() const {
    const CrateJourney journey = crate_journey_of(move_).value();
    const Cell to = journey.to;
    const Tile& tile = level_.tile_at(to);
    if (journey.fills)
      return fmt::format("pushes a crate into {}, and fills it", the_ground_at(to));
    if (journey.falls_off) return "pushes a crate off the board from " + place(to);
    if (!journey.is_swallowed)
      return fmt::format("pushes a crate {} {}", tile.target ? "onto the target at" : "to",
                         place(to));
    if (tile.deadly && !tile.fills)
      return fmt::format("pushes a crate into {}, where it is lost", the_ground_at(to));
    return "pushes a crate through the floor that crumbled at " + place(to);
  }

  void add_gate_changes(std::vector<std::string>& parts) const {
    // A gate that opens and closes again within the move goes without saying.
    std::map<TileId, bool> changes;
    for (const Event& event : move_.events) {
      const TileId id = level_.board()[event.cell];
      if (event.is_gate_change() && changes.erase(id) == 0)
        changes[id] = event.kind == Kind::GateClosed;
    }
    for (const auto& [id, is_closed] : changes) {
      const Tile& tile = level_.rules().tiles[id];
      std::string part = fmt::format("{} the {}{} gates", is_closed ? "closes" : "opens",
                                     tile.inverted ? "inverted " : "", printable(tile.gate));
      if (std::ranges::count(parts, part) == 0) parts.push_back(std::move(part));
    }
  }

  [[nodiscard]] std::string describe_block() const {
    const Board& board = level_.board();
    const Point ahead = board.point_of(move_.from) + move_.direction;
    if (!move_.events.empty() && move_.events.back().kind != Kind::CrateBumped) {
      const Event& stop = move_.events.back();
      if (stop.kind == Kind::Fenced) return "is blocked by a fence at " + place(stop.cell);
      return "is blocked by " + describe_obstacle(stop.cell) + why_it_stays_shut(stop.cell);
    }
    if (!board.contains(ahead)) return "is blocked by the border";
    const Cell crate = board.cell_at(ahead);
    return fmt::format("cannot push the crate at {}: it is blocked by {}", place(crate),
                       describe_crate_obstacle(crate));
  }

  [[nodiscard]] std::string describe_crate_obstacle(Cell crate) const {
    if (move_.events.empty()) return "the border";
    const Cell cell = move_.events.back().cell;
    const bool is_fence =
        cell == crate || level_.tile_at(cell).fence.contains(opposite(move_.direction));
    return is_fence ? "a fence at " + place(cell) : describe_obstacle(cell);
  }

  [[nodiscard]] std::string describe_obstacle(Cell cell) const {
    const Tile& tile = level_.tile_at(cell);
    if (tile.solid) return the_ground_at(cell);
    if (!tile.enter.contains(move_.direction))
      return the_ground_at(cell) + ", which cannot be entered this way";
    if (is_closed_gate(level_, after_, cell)) return "the closed gate at " + place(cell);
    if (after_.has_crate_on(cell)) return "the crate at " + place(cell);
    for (std::size_t piece = 0; piece <= after_.helpers.size(); ++piece) {
      if (after_.cell_of(piece) == cell)
        return fmt::format("{} at {}", describe_piece(level_, piece), place(cell));
    }
    return the_ground_at(cell);
  }

  /// Empty unless all that stops the piece is that the cell is a door or a block.
  [[nodiscard]] std::string why_it_stays_shut(Cell cell) const {
    const Tile& tile = level_.tile_at(cell);
    if (tile.solid || describe_obstacle(cell) != the_ground_at(cell)) return "";
    return tile.has(Feature::Door) ? fmt::format(", with no {} to open it", printable(tile.item))
                                   : ", which breaks only when hit from a distance";
  }

  [[nodiscard]] bool is_hero_on_goal() const {
    return move_.piece == 0 && level_.rules().win.goal && level_.tile_at(move_.to).goal;
  }

  [[nodiscard]] std::string place(Cell cell) const { return describe_cell(level_.board(), cell); }

  /// The helper or crate that gave a tile its name may be long gone.
  [[nodiscard]] std::string the_ground(Cell cell) const {
    Tile tile = level_.tile_at(cell);
    if (tile.helper || tile.crate) tile.name.clear();
    tile.helper = tile.crate = false;
    return "the " + printable(name_of(tile));
  }
  [[nodiscard]] std::string the_ground_at(Cell cell) const {
    return fmt::format("{} at {}", the_ground(cell), place(cell));
  }

  const Level& level_;
  const PlayedMove& move_;
  const State& after_;
  DamageWords words_;
};

/// Whether the move does nothing but bring the piece nearer to its next push.
bool only_walks(const Level& level, const PlayedMove& move) {
  return !level.crates().empty() && is_plain_step(move) && level.tile_at(move.from).plate.empty() &&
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
  return MoveNarrator(level, move, after).describe_ending();
}

std::string describe_last_move(const Game& game) {
  const Replay& record = game.record();
  if (record.played.empty()) return "";
  return MoveNarrator(game.level(), record.played.back(), record.state).describe();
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
    play(level, state, move.move());
    line.push_back(move.move());

    const std::size_t next = index + 1;
    if (next < route.played.size() && next != played && route.played[next].piece == move.piece &&
        only_walks(level, move) && only_walks(level, route.played[next]))
      continue;
    text += fmt::format("{:>4}. {} {}\n", next + 1 - line.size(),
                        style.paint(Tone::Route, to_string(level, line)),
                        MoveNarrator(level, move, state, style.damage).describe());
    line.clear();
  }
  return text;
}

}  // namespace tilesolve
