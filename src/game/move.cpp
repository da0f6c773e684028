// The public moves: the step function on a `Level` and a `State`.
#include "tilesolve/move.hpp"

#include <array>

#include "game/level_world.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve {
namespace {

constexpr Mechanics terrain_and_blocks = mechanic::terrain | mechanic::breakable;
constexpr Mechanics terrain_and_hazards = mechanic::terrain | mechanic::damage | mechanic::heal;

bool is_classic(Move move) { return move.legs == 1 && move.direction.is_straight(); }

/// For the simplest levels it compiles the step once for each direction, which then folds away.
template <const Mechanics& possible>
[[gnu::always_inline]] inline MoveResult step_unobserved(LevelWorld<State, possible>& world,
                                                         Cell from, Move move) {
  using enum Direction;
  Unobserved unobserved;
  Step step(world, from, unobserved);
  if constexpr (possible == mechanic::all) {
    const auto kind = kind_of(world.rules(), move);
    return kind ? step.run(move, *kind) : MoveResult{Ending::NoMove};
  } else {
    if (!is_classic(move)) return {Ending::NoMove};
    const Direction direction = move.direction;
    if constexpr (possible != mechanic::classic) {
      if (direction == Up) return step.run(Up);
      if (direction == Down) return step.run(Down);
      return direction == Left ? step.run(Left) : step.run(Right);
    }
    return step.run(direction);
  }
}

template <const Mechanics& possible>
std::optional<Cost> play_all(const Level& level, State& state, const Moves& moves) {
  LevelWorld<State, possible> world(level, state);
  Cost cost;
  Ending ending = state.has_left || meets_win_conditions(world) ? Ending::Won : Ending::Rested;
  for (const Move move : moves) {
    if (ending != Ending::Rested || move.piece > state.helpers.size()) return std::nullopt;
    const MoveResult result = step_unobserved(world, state.cell_of(move.piece), move);
    ending = result.ending;
    cost += result.cost;
  }
  return ending == Ending::Won ? std::optional(cost) : std::nullopt;
}

/// Keeps the events of one move. The step function knows neither the piece's number, nor which
/// gates it works from afar, so both are added here.
class EventLog {
 public:
  EventLog(const Level& level, const State& state, std::uint8_t piece, std::vector<Event>* events)
      : level_(level), state_(state), piece_(piece), events_(events) {
    if (events != nullptr) signals_on_ = read_signals();
  }

  void operator()(Event event) {
    if (events_ == nullptr) return;
    event.piece = piece_;
    if (event.kind == Event::Kind::Caught) {
      for (event.piece = 0; state_.cell_of(event.piece) != event.cell;) ++event.piece;
    }
    events_->push_back(event);
    if (level_.signals().empty()) return;
    if (event.kind == Event::Kind::Switched || is_plate(event.from) || is_plate(event.cell))
      add_gate_changes(event);
  }

 private:
  [[nodiscard]] bool is_plate(Cell cell) const { return !level_.tile_at(cell).plate.empty(); }

  [[nodiscard]] std::uint64_t read_signals() const {
    const LevelWorld world(level_, state_);
    std::uint64_t on = 0;
    for (std::size_t signal = 0; signal < level_.signals().size(); ++signal)
      on |= std::uint64_t{is_signal_on(world, signal)} << signal;
    return on;
  }

  void add_gate_changes(Event event) {
    const std::uint64_t before = std::exchange(signals_on_, read_signals());
    for (const TileId id : level_.tiles_used()) {
      const std::string& signal = level_.rules().tiles[id].gate;
      if (signal.empty() || ((before ^ signals_on_) >> level_.signal_index(signal) & 1) == 0)
        continue;
      event.cell = level_.board().find(id).value();
      const bool is_closed = is_closed_gate(level_, state_, event.cell);
      event.kind = is_closed ? Event::Kind::GateClosed : Event::Kind::GateOpened;
      events_->push_back(event);
    }
  }

  const Level& level_;
  const State& state_;
  std::uint8_t piece_;
  std::vector<Event>* events_;
  std::uint64_t signals_on_ = 0;
};

[[noreturn]] void refuse_move(const Rules& rules, Move move) {
  if (move.piece > 0 && move.direction.is_wait()) throw InputError("only the hero waits");
  std::string known;
  for (const MoveKind& kind : rules.movement) {
    for (const Offset step : kind.steps) {
      known += ' ' + to_string({Move(step, 0, static_cast<std::uint16_t>(kind.least_legs))});
      if (kind.most_legs > kind.least_legs) known += "..x" + std::to_string(kind.most_legs);
    }
  }
  move.piece = 0;
  throw InputError("the rules have no move " + to_string({move}) + "; they have" + known);
}

MoveResult play_any(const Level& level, State& state, Move move, std::vector<Event>* events) {
  // A leg that is blocked undoes those before it, and only what stopped it is told.
  const std::optional<State> before = move.legs > 1 ? std::optional(state) : std::nullopt;
  const std::ptrdiff_t told = events == nullptr ? 0 : std::ssize(*events);
  LevelWorld world(level, state);
  EventLog log(level, state, move.piece, events);
  const MoveResult result =
      Step(world, state.cell_of(move.piece), log).run(move, kind_of(level.rules(), move).value());
  if (result.ending != Ending::NoMove || !before) return result;
  state = *before;
  if (events != nullptr && std::ssize(*events) > told) {
    using enum Event::Kind;
    constexpr std::array causes{Bumped, Fenced, CrateBumped, OutOfUses, CannotTurn};
    // The border gives no event, so the last may be of the leg before, which an arrow had turned.
    const Event& last = events->back();
    const bool ends_with_cause =
        last.kind == Exited ||
        (std::ranges::count(causes, last.kind) > 0 && last.direction == move.direction);
    events->erase(events->begin() + told, events->end() - (ends_with_cause ? 1 : 0));
  }
  return result;
}

}  // namespace

void check_move(const Level& level, Move move) {
  const std::size_t helpers = level.helpers().size();
  if (move.piece > helpers) {
    throw InputError("there is no helper " + std::to_string(move.piece) + ": the level has " +
                     (helpers == 0 ? "none" : std::to_string(helpers)));
  }
  if (level.is_classic() ? !is_classic(move) : !kind_of(level.rules(), move))
    refuse_move(level.rules(), move);
}

MoveResult play(const Level& level, State& state, Move move, std::vector<Event>* events) {
  check_move(level, move);
  if (!level.is_classic()) return play_any(level, state, move, events);
  LevelWorld<State, mechanic::classic> world(level, state);
  if (events == nullptr) return step_unobserved(world, state.cell_of(move.piece), move);
  EventLog log(level, state, move.piece, events);
  return Step(world, state.cell_of(move.piece), log).run(move.direction);
}

std::optional<Cost> cost_of_win(const Level& level, State state, const Moves& moves) {
  if (!level.is_classic()) return play_all<mechanic::all>(level, state, moves);
  // A route over plain terrain, hazards or blocks is found so quickly that its replay would be most
  // of the time.
  const Mechanics present = tile_mechanics_of(level);
  if (present.has_only(mechanic::terrain)) return play_all<mechanic::terrain>(level, state, moves);
  if (present.has_only(terrain_and_hazards))
    return play_all<terrain_and_hazards>(level, state, moves);
  state.changed.reserve(state.changed.size() + 16);
  return present.has_only(terrain_and_blocks) ? play_all<terrain_and_blocks>(level, state, moves)
                                              : play_all<mechanic::classic>(level, state, moves);
}

}  // namespace tilesolve
