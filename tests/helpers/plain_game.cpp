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
  return key;
}

PlainState PlainGame::first_state() const {
  const Rules& rules = level_.rules();
  PlainState state{{0}, rules.lives.value_or(1), std::string(board_.size(), '\0'), rules.items};
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    if (tile(cell).start) state.pieces[0] = cell;
    if (tile(cell).helper) state.pieces.push_back(cell);
    if (tile(cell).crate) state.toggle(cell, PlainState::Crate);
    if (tile(cell).start || tile(cell).helper) take(state, cell);
  }
  return state;
}

bool PlainGame::has_won(const PlainState& state) const {
  const WinConditions& win = level_.rules().win;
  if (win.goal && !tile(state.pieces[0]).goal) return false;
  for (Cell cell = 0; cell < board_.size(); ++cell) {
    if (win.gems && tile(cell).has(Feature::Gem) && !state.is(cell, PlainState::Taken))
      return false;
    if (win.targets && tile(cell).target && !state.is(cell, PlainState::Crate)) return false;
  }
  return true;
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

PlainGame::Way PlainGame::look(const PlainState& state, Cell from, Direction heading) const {
  if (tile(from).fence.contains(heading)) return Way::Blocked;
  if (!board_.contains(board_.point_of(from) + heading)) {
    return level_.rules().edge == Edge::Fall ? Way::Fall : Way::Blocked;
  }
  const Cell cell = ahead(from, heading);
  const Tile& next = tile(cell);
  const bool is_closed = !next.gate.empty() && is_on(state, next.gate) == next.inverted;
  const bool is_blocked = next.fence.contains(opposite(heading)) || next.solid || is_closed ||
                          !next.enter.contains(heading) || has_piece(state, cell);
  return is_blocked ? Way::Blocked : Way::Open;
}

bool PlainGame::push(PlainState& state, Cell crate, Direction heading) const {
  for (bool has_moved = false;; has_moved = true) {
    const Way way = look(state, crate, heading);
    if (way == Way::Blocked) return has_moved;
    const Cell next = way == Way::Open ? ahead(crate, heading) : crate;
    if (way == Way::Open && (state.is(next, PlainState::Crate) || is_shut(state, next)))
      return has_moved;
    state.toggle(crate, PlainState::Crate);
    if (way == Way::Fall) return true;
    if (tile(next).deadly && !state.is(next, PlainState::Filled)) {
      if (tile(next).fills) state.toggle(next, PlainState::Filled);
      return true;
    }
    if (state.is(next, PlainState::Crumbled)) return true;
    state.toggle(crate = next, PlainState::Crate);
    const CrateTravel travel = level_.rules().crate_travel;
    if (travel == CrateTravel::Step || (travel == CrateTravel::Ice && !tile(crate).slippery))
      return true;
  }
}

/// Steps 2 and 3.
bool PlainGame::passes(PlainState& state, Cell next, Direction heading, Cost& cost) const {
  const bool has_travelled = cost.distance > 0;
  if (state.is(next, PlainState::Crate)) {
    if (has_travelled || !push(state, next, heading)) return false;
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
  if (!tile(cell).has(Feature::Gem | Feature::Gives) || state.is(cell, PlainState::Taken)) return;
  state.toggle(cell, PlainState::Taken);
  if (tile(cell).has(Feature::Gives)) ++state.items[tile(cell).item];
}

/// Step 4. False if it loses.
bool PlainGame::enter(PlainState& state, Cell& piece, Cell next, Cost& cost) const {
  if (tile(piece).has(Feature::Crumbles)) state.toggle(piece, PlainState::Crumbled);
  piece = next;
  ++cost.distance;
  const Tile& here = tile(next);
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

std::optional<Cost> PlainGame::play(PlainState& state, std::size_t piece, Direction heading) const {
  Cell& cell = state.pieces[piece];
  Cost cost{.moves = 1};
  // A move that stops does so within two laps of any loop.
  while (cost.distance <= std::int64_t{16} * board_.size()) {
    const Way way = look(state, cell, heading);
    if (way == Way::Fall) return std::nullopt;
    const bool goes_in = way == Way::Open && passes(state, ahead(cell, heading), heading, cost);
    if (goes_in && !enter(state, cell, ahead(cell, heading), cost)) return std::nullopt;
    if (!goes_in || !(tile(cell).slippery || tile(cell).arrow)) {
      return cost.distance > 0 || cost.pushes > 0 ? std::optional(cost) : std::nullopt;
    }
    heading = tile(cell).arrow.value_or(heading);
  }
  return std::nullopt;
}

}  // namespace tilesolve::test
