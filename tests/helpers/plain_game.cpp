#include "helpers/plain_game.hpp"

#include <algorithm>

namespace tilesolve::test {
namespace {

bool has_piece(const PlainState& state, Cell cell) {
  return std::ranges::count(state.pieces, cell) > 0;
}

}  // namespace

std::string PlainState::key() const {
  std::string key = marks;
  for (const Cell piece : pieces) key[piece] = static_cast<char>(key[piece] | 64);
  key += std::to_string(pieces[0]) + ' ' + std::to_string(lives);
  for (const auto& [signal, is_flipped] : switched) key += is_flipped ? ' ' + signal : "";
  key.append(tiles.begin(), tiles.end());
  for (const bool burns : burning) key += burns ? 'f' : '.';
  for (const auto& [kind, count] : used)
    key += std::to_string(kind) + '=' + std::to_string(count) + ' ';
  key += facing ? letter_of(*facing) : '-';
  return key + (has_left ? "left" : "");
}

PlainState PlainGame::first_state() const {
  const Rules& rules = level_.rules();
  PlainState state{{0}, rules.lives.value_or(1), std::string(board_.size(), '\0'), rules.items};
  if (rules.turns) state.facing = rules.facing;
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    const bool can_change = tile(cell).on_leave || tile(cell).on_tick;
    state.tiles.push_back(can_change ? tile(cell).placed_on.value_or(board_[cell]) : board_[cell]);
    state.burning.push_back(tile(cell).fire);
    if (tile(cell).start) state.pieces[0] = cell;
    if (tile(cell).helper) state.pieces.push_back(cell);
    if (tile(cell).crate) state.toggle(cell, PlainState::Crate);
    if (tile(cell).start || tile(cell).helper) take(state, cell);
  }
  return state;
}

Moves PlainGame::all_moves() const {
  Moves moves;
  for (std::size_t piece = 0; piece <= level_.helpers().size(); ++piece) {
    for (const MoveKind& kind : level_.rules().movement) {
      for (const Offset step : kind.steps) {
        for (int legs = kind.least_legs; legs <= kind.most_legs && (piece == 0 || !step.is_wait());
             ++legs)
          moves.emplace_back(step, static_cast<std::uint8_t>(piece),
                             static_cast<std::uint16_t>(legs));
      }
    }
  }
  return moves;
}

bool PlainGame::has_placed_gem(Cell cell) const {
  return tile(cell).has(Feature::Gem) && tile(cell).placed_on &&
         !level_.rules().tiles[*tile(cell).placed_on].has(Feature::Gem);
}

bool PlainGame::has_gem(const PlainState& state, Cell cell) const {
  return (tile(state, cell).has(Feature::Gem) || has_placed_gem(cell)) &&
         !state.is(cell, PlainState::Taken);
}

bool PlainGame::lacks_only_goal(const PlainState& state) const {
  const WinConditions& win = level_.rules().win;
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    if (win.gems && has_gem(state, cell)) return false;
    if (win.targets && tile(cell).target && !state.is(cell, PlainState::Crate)) return false;
  }
  return true;
}

bool PlainGame::has_won(const PlainState& state) const {
  if (state.has_left) return true;
  return (!level_.rules().win.goal || tile(state.pieces[0]).goal) && lacks_only_goal(state);
}

bool PlainGame::is_on(const PlainState& state, const std::string& signal) const {
  bool is_pressed = false;
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    const bool is_held = has_piece(state, cell) || state.is(cell, PlainState::Crate);
    is_pressed = is_pressed || (is_held && tile(cell).plate == signal);
  }
  return is_pressed != (state.switched.contains(signal) && state.switched.at(signal));
}

bool PlainGame::is_shut(const PlainState& state, Cell cell) const {
  return (tile(cell).has(Feature::Breakable) && !state.is(cell, PlainState::Broken)) ||
         (tile(cell).has(Feature::Door) && !state.is(cell, PlainState::Opened));
}

bool PlainGame::is_fenced(Cell from, Direction heading) const {
  return tile(from).fence.contains(heading) ||
         (board_.contains(board_.point_of(from) + heading) &&
          tile(ahead(from, heading)).fence.contains(opposite(heading)));
}

PlainGame::Way PlainGame::look(const PlainState& state, Cell from, Offset heading,
                               bool is_crate) const {
  if (heading.is_straight() && is_fenced(from, heading)) return Way::Blocked;
  if (!board_.contains(board_.point_of(from) + heading)) return Way::Border;
  const Cell cell = ahead(from, heading);
  const Tile& next = tile(state, cell);
  const bool is_closed = !next.gate.empty() && is_on(state, next.gate) == next.inverted;
  const bool lets_in =
      heading.is_straight() ? next.enter.contains(heading) : next.enter == DirectionSet::all();
  const bool is_solid = next.solid || (is_crate ? next.stops_crates : next.stops_pieces);
  return is_solid || is_closed || !lets_in || has_piece(state, cell) ? Way::Blocked : Way::Open;
}

bool PlainGame::push(PlainState& state, Cell crate, Direction heading) const {
  for (bool has_moved = false;; has_moved = true) {
    const Way way = look(state, crate, heading, true);
    if (way == Way::Blocked || (way == Way::Border && level_.rules().edge != Edge::Fall))
      return has_moved;
    const Cell next = way == Way::Open ? ahead(crate, heading) : crate;
    if (way == Way::Open && (state.is(next, PlainState::Crate) || is_shut(state, next)))
      return has_moved;
    state.toggle(crate, PlainState::Crate);
    if (way == Way::Border) return true;
    if (tile(state, next).deadly && !state.is(next, PlainState::Filled)) {
      if (tile(next).fills) state.toggle(next, PlainState::Filled);
      return true;
    }
    if (state.is(next, PlainState::Crumbled)) return true;
    state.toggle(crate = next, PlainState::Crate);
    const CrateTravel travel = level_.rules().crate_travel;
    if (travel == CrateTravel::Step || (travel == CrateTravel::Ice && !tile(state, crate).slippery))
      return true;
  }
}

/// Steps 2 and 3.
bool PlainGame::passes(PlainState& state, Cell next, Offset heading, Cost& cost) const {
  const bool has_travelled = cost.distance > 0;
  if (state.is(next, PlainState::Crate)) {
    if (has_travelled || !heading.is_straight() || !push(state, next, heading)) return false;
    cost.pushes = 1;
    if (level_.rules().push == Push::Stay) return false;
  }
  if (!is_shut(state, next)) return true;
  if (tile(next).has(Feature::Breakable)) {
    if (has_travelled) state.toggle(next, PlainState::Broken);
    return false;
  }
  if (has_travelled || state.items[tile(next).item] == 0) return false;
  if (tile(next).spends) --state.items[tile(next).item];
  state.toggle(next, PlainState::Opened);
  return true;
}

void PlainGame::take(PlainState& state, Cell cell) const {
  const bool has_item = tile(cell).has(Feature::Gives) && !state.is(cell, PlainState::Taken);
  if (!has_item && !has_gem(state, cell)) return;
  state.toggle(cell, PlainState::Taken);
  if (tile(cell).has(Feature::Gives)) ++state.items[tile(cell).item];
}

void PlainGame::become(PlainState& state, Cell cell, std::optional<char32_t> symbol) const {
  if (!symbol) return;
  state.tiles[cell] = level_.rules().find_tile(*symbol).value();
  const bool stays_taken = has_placed_gem(cell) && !tile(state, cell).has(Feature::Gem);
  if (state.is(cell, PlainState::Taken) && !stays_taken) state.toggle(cell, PlainState::Taken);
}

/// Step 4. False if it loses.
bool PlainGame::enter(PlainState& state, Cell& piece, Cell next, Cost& cost) const {
  if (tile(piece).has(Feature::Crumbles)) state.toggle(piece, PlainState::Crumbled);
  become(state, piece, tile(state, piece).on_leave);
  piece = next;
  ++cost.distance;
  const Tile& here = tile(state, next);
  cost.cost += here.cost;
  if (state.burning[next]) return false;
  if (here.deadly && !state.is(next, PlainState::Filled)) return false;
  if (state.is(next, PlainState::Crumbled)) return false;
  cost.damage += here.damage;
  if (const auto most = level_.rules().lives) {
    if (here.damage >= state.lives) return false;
    state.lives = std::min(state.lives - here.damage + here.heal, *most);
  }
  take(state, next);
  if (!here.flips.empty()) state.switched[here.flips] = !state.switched[here.flips];
  for (Cell far = 0; here.has(Feature::Portal) && far < board_.size(); ++far) {
    const bool is_free = !has_piece(state, far) && !state.is(far, PlainState::Crate);
    if (far != next && tile(far).symbol == here.symbol && is_free) piece = far;
  }
  return true;
}

std::optional<Cost> PlainGame::play_leg(PlainState& state, std::size_t piece,
                                        Offset heading) const {
  Cell& cell = state.pieces[piece];
  const Edge edge = level_.rules().edge;
  Cost cost;
  // No leg on the tests' boards goes so far and then stops.
  while (cost.distance <= std::int64_t{32} * board_.size()) {
    const Way way = look(state, cell, heading, false);
    if (way == Way::Border && edge == Edge::Fall) return std::nullopt;
    if (way == Way::Border && edge == Edge::Exit && piece == 0 && lacks_only_goal(state)) {
      state.has_left = true;
      ++cost.distance;
    }
    const bool goes_in = way == Way::Open && passes(state, ahead(cell, heading), heading, cost);
    if (goes_in && !enter(state, cell, ahead(cell, heading), cost)) return std::nullopt;
    const Tile& here = tile(state, cell);
    if (!goes_in || !(here.slippery || here.arrow)) {
      return cost.distance > 0 || cost.pushes > 0 ? std::optional(cost) : std::nullopt;
    }
    if (here.arrow) heading = *here.arrow;
  }
  return std::nullopt;
}

/// False if it loses.
bool PlainGame::tick(PlainState& state) const {
  const std::vector<bool> burned = state.burning;
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    become(state, cell, tile(state, cell).on_tick);
    for (const Direction way : all_directions) {
      if (!burned[cell] || !board_.contains(board_.point_of(cell) + way) || is_fenced(cell, way))
        continue;
      const Cell next = ahead(cell, way);
      if (!tile(next).solid && !tile(next).fireproof) state.burning[next] = true;
    }
  }
  return std::ranges::none_of(state.pieces, [&](Cell cell) {
    const bool can_change = tile(cell).on_leave || tile(cell).on_tick;
    return state.burning[cell] || (can_change && tile(state, cell).deadly);
  });
}

std::optional<Cost> PlainGame::play(PlainState& state, Move move) const {
  const Rules& rules = level_.rules();
  std::size_t kind = 0;
  while (std::ranges::count(rules.movement[kind].steps, move.direction) == 0) ++kind;
  const std::optional<std::int64_t> uses = rules.movement[kind].uses;
  if (uses && ++state.used[kind] > *uses) return std::nullopt;
  Cost cost{.moves = 1, .cost = rules.movement[kind].cost};
  if (rules.turns && move.piece == 0 && !move.direction.is_wait()) {
    const Direction way = move.direction;
    std::optional<std::int64_t> turn = 0;
    if (state.facing) turn = rules.turns->quarter;
    if (state.facing == way) turn = rules.turns->straight;
    if (state.facing == opposite(way)) turn = rules.turns->back;
    if (!turn) return std::nullopt;
    cost.cost += *turn;
    state.facing = way;
  }
  for (int leg = 0; leg < move.legs && !move.direction.is_wait(); ++leg) {
    const auto more = state.has_left ? std::nullopt : play_leg(state, move.piece, move.direction);
    if (!more) return std::nullopt;
    cost += *more;
  }
  cost.pushes = cost.pushes > 0 ? 1 : 0;
  return state.has_left || tick(state) ? std::optional(cost) : std::nullopt;
}

}  // namespace tilesolve::test
