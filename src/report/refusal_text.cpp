#include "report/refusal_text.hpp"

#include <fmt/format.h>

#include "report/board_text.hpp"
#include "report/move_text.hpp"
#include "report/names.hpp"
#include "support/text.hpp"
#include "tilesolve/words.hpp"

namespace tilesolve {
namespace {

class Refusal {
 public:
  Refusal(const Level& level, const PlayedMove& move, const State& state)
      : level_(level), move_(move), state_(state) {}

  [[nodiscard]] std::string describe() const {
    if (move_.events.empty()) return describe_border();
    const Event& stop = move_.events.back();
    if (stop.kind == Kind::OutOfUses) {
      const Rules& rules = level_.rules();
      return fmt::format("has no {}s left",
                         name_of(rules.movement[kind_of(rules, move_.move()).value()]));
    }
    if (stop.kind == Kind::CannotTurn) return describe_turn();
    if (stop.kind == Kind::Exited)
      return fmt::format("would leave the board from {} with legs still to go", place(stop.cell));
    if (stop.kind == Kind::CrateBumped)
      return cannot_push(stop.from, describe_crate_obstacle(stop));
    return fmt::format("is blocked{} by {}", on_the_way(),
                       stop.kind == Kind::Fenced ? "a fence at " + place(stop.cell)
                                                 : describe_obstacle(stop.cell, false));
  }

 private:
  using Kind = Event::Kind;

  [[nodiscard]] std::string on_the_way() const {
    return move_.legs == 1 ? "" : fmt::format(" within its {} legs", move_.legs);
  }

  /// The border has no event, whether it stops a piece or a crate.
  [[nodiscard]] std::string describe_border() const {
    const Board& board = level_.board();
    const Point ahead = board.point_of(move_.from) + move_.direction;
    if (move_.legs == 1 && board.contains(ahead))
      return cannot_push(board.cell_at(ahead), "the border");
    const std::string left = level_.rules().edge == Edge::Exit && move_.piece == 0
                                 ? describe_what_is_left(level_, state_)
                                 : "";
    return fmt::format("is blocked{} by the border{}", on_the_way(),
                       left.empty() || move_.legs > 1 ? "" : ", with " + left);
  }

  [[nodiscard]] std::string describe_turn() const {
    const Direction facing = state_.facing.value();
    const Direction way = move_.direction;
    const char* turn = way == opposite(facing) ? "turn back" : "make a quarter turn";
    return fmt::format("faces {}, and may not {}", name_of(facing),
                       way == facing ? "go straight on" : turn);
  }

  [[nodiscard]] std::string cannot_push(Cell crate, std::string_view obstacle) const {
    return fmt::format("cannot push the {} {} {}: it is blocked by {}", name_of_crates(level_),
                       state_.has_crate_on(crate) ? "at" : "on from", place(crate), obstacle);
  }

  [[nodiscard]] std::string describe_crate_obstacle(const Event& stop) const {
    const bool is_fence = stop.cell == stop.from || level_.tile_at(stop.cell).fence.contains(
                                                        opposite(Direction(stop.direction)));
    return is_fence ? "a fence at " + place(stop.cell) : describe_obstacle(stop.cell, true);
  }

  [[nodiscard]] std::string describe_obstacle(Cell cell, bool stops_a_crate) const {
    const TileId id = tile_now(level_, state_, cell);
    const Tile& tile = level_.rules().tiles[id];
    std::string ground = fmt::format("the {} at {}", name_ground(level_, id), place(cell));
    const Offset step = move_.direction;
    if (tile.solid) return ground;
    if (stops_a_crate ? tile.stops_crates : tile.stops_pieces)
      return ground +
             (stops_a_crate ? ", which only pieces can enter" : ", which no piece can enter");
    if (step.is_straight() ? !tile.enter.contains(step) : tile.enter != DirectionSet::all())
      return ground + ", which cannot be entered this way";
    if (is_closed_gate(level_, state_, cell)) return "the closed gate at " + place(cell);
    if (state_.has_crate_on(cell)) {
      return fmt::format("the {} at {}{}", name_of_crates(level_), place(cell),
                         step.is_jump() ? ", which only a straight step can push" : "");
    }
    for (std::size_t piece = 0; piece <= state_.helpers.size(); ++piece) {
      if (piece != move_.piece && state_.cell_of(piece) == cell)
        return fmt::format("{} at {}", describe_piece(level_, piece), place(cell));
    }
    if (tile.has(Feature::Door | Feature::Breakable) && !state_.has_changed(cell))
      return stops_a_crate ? ground : ground + why_it_stays_shut(tile);

    // What is left is the work of the move's earlier legs, which the state does not have.
    if (!tile.gate.empty()) return "the gate that it closes at " + place(cell);
    if (tile.on_leave) return ground + ", which changes as it is left";
    return fmt::format("the {} that it pushes to {}", name_of_crates(level_), place(cell));
  }

  [[nodiscard]] static std::string why_it_stays_shut(const Tile& tile) {
    return tile.has(Feature::Door) ? fmt::format(", with no {} to open it", printable(tile.item))
                                   : ", which breaks only when hit from a distance";
  }

  [[nodiscard]] std::string place(Cell cell) const { return describe_cell(level_.board(), cell); }

  const Level& level_;
  const PlayedMove& move_;
  const State& state_;
};

}  // namespace

std::string describe_refusal(const Level& level, const PlayedMove& move, const State& state) {
  return Refusal(level, move, state).describe();
}

}  // namespace tilesolve
