// Plays the moves of a level.
#pragma once

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "level.hpp"

/// All of a state but the hero, the lives and the time. Many states share one.
struct World {
  Table<int> helpers;
  /// Sets of cells, in ascending order. A gem that was placed is taken as its cell's complement.
  std::vector<int> crates, changed, taken;
  /// The cells whose tile a piece has changed by leaving.
  std::map<int, int> replaced;
  Table<Number> items, used;
  unsigned long long switched = 0;
  Number gems = 0;

  bool operator<(const World& other) const {
    return std::tie(taken, crates, changed, helpers, used, switched, replaced, items) <
           std::tie(other.taken, other.crates, other.changed, other.helpers, other.used,
                    other.switched, other.replaced, other.items);
  }
};

struct State {
  int hero = 0, world = 0, facing = none, phase = 0;
  Number lives = 1;
  bool has_left = false;
  Totals totals{};
};

struct Move {
  int piece, kind;
  Step step;
  Number legs;
};

class Game {
 public:
  explicit Game(const Level& level) : level_(level), rules_(level.rules) {
    World world;
    world.items = rules_.items;
    world.used.resize(rules_.movement.size());
    for (int cell = 0; cell < level.cells.count(); ++cell) {
      if (level.has(cell, Helper)) world.helpers.push_back(cell);
      if (level.has(cell, Crate)) world.crates.push_back(cell);
      if (level.has(cell, Gem) || level.first_tile(cell).gem) ++world.gems;
      if (level.first_tile(cell).plate != none) plates_.push_back(cell);
    }
    keeps_doors_ = !world.crates.empty() ||
                   std::any_of(rules_.tiles.begin(), rules_.tiles.end(), [](const Tile& tile) {
                     return tile.spends || tile.slippery || tile.arrow != none;
                   });
    now_.hero = level.start;
    now_.facing = rules_.turns.empty() ? none : rules_.facing;
    now_.lives = rules_.lives == none ? 1 : rules_.lives;
    edit_ = world;
    world_ = &edit_;
    pick_up(level.start);
    for (const int cell : world.helpers) pick_up(cell);
    start_ = saved();
  }

  [[nodiscard]] const State& start() const { return start_; }
  [[nodiscard]] int pieces() const { return 1 + worlds_[0]->helpers.count(); }

  bool is_won(const State& state) {
    load(state);
    return state.has_left ||
           ((!rules_.needs_goal || level_.has(state.hero, Goal)) && is_rest_done());
  }

  /// Plays the move with one leg, then two, up to all that it has. Calls `visit(state, legs)` for
  /// each length that is allowed and does not lose, until that returns false.
  template <typename Visit>
  void play(const State& from, const Move& move, Visit visit) {
    const MoveKind& kind = rules_.movement[move.kind];
    load(from);
    const Number turn = move.piece == 0 ? turn_to(move.step.direction()) : 0;
    if (turn == none || from.has_left || from.totals[Moves] == rules_.max_moves ||
        world_->used[move.kind] == kind.uses || (move.piece > 0 && move.step.is_wait()))
      return;
    if (kind.uses != none) ++edit().used[move.kind];
    now_.totals[Cost] += kind.cost + turn;
    for (Number legs = 1; legs <= move.legs && !now_.has_left; ++legs) {
      if (!move.step.is_wait() && !play_leg(move.piece, move.step)) return;
      now_.totals[Pushes] = std::min(now_.totals[Pushes], from.totals[Pushes] + 1);
      if (legs < kind.least_legs) continue;
      const State paused = saved();
      ++now_.totals[Moves];
      if ((now_.has_left || survives_tick()) && !visit(saved(), legs)) return;
      load(paused);
    }
  }

 private:
  static bool holds(const std::vector<int>& set, int cell) {
    return std::binary_search(set.begin(), set.end(), cell);
  }
  static void insert(std::vector<int>& set, int cell) {
    set.insert(std::lower_bound(set.begin(), set.end(), cell), cell);
  }
  static void erase(std::vector<int>& set, int cell) {
    set.erase(std::remove(set.begin(), set.end(), cell), set.end());
  }

  void load(const State& state) {
    now_ = state;
    world_ = worlds_[state.world];
  }
  /// The world is copied only when a move changes it.
  World& edit() {
    if (world_ != &edit_) edit_ = *world_;
    world_ = &edit_;
    return edit_;
  }
  State saved() {
    if (world_ != &edit_) return now_;
    const auto [entry, is_new] = ids_.try_emplace(edit_, worlds_.count());
    if (is_new) worlds_.push_back(&entry->first);
    now_.world = entry->second;
    world_ = &entry->first;
    return now_;
  }

  [[nodiscard]] const Tile& tile(int cell) const {
    const auto replaced = world_->replaced.find(cell);
    return rules_
        .tiles[replaced == world_->replaced.end() ? level_.phases[now_.phase][level_.cells[cell]]
                                                  : replaced->second];
  }
  [[nodiscard]] bool has_piece(int cell) const {
    return cell == now_.hero ||
           std::count(world_->helpers.begin(), world_->helpers.end(), cell) > 0;
  }
  [[nodiscard]] bool is_taken(int cell) const {
    return has_piece(cell) || holds(world_->crates, cell);
  }
  [[nodiscard]] bool is_shut(int cell) const {
    return (tile(cell).breakable || tile(cell).door != none) && !holds(world_->changed, cell);
  }
  /// A hole that is filled, and a cell that has crumbled, have changed.
  [[nodiscard]] bool is_pit(int cell) const {
    const Tile& ground = tile(cell);
    if (ground.deadly) return !ground.fills || !holds(world_->changed, ~cell);
    return ground.crumbles && holds(world_->changed, cell);
  }
  [[nodiscard]] bool is_rest_done() const {
    const auto is_covered = [&](int cell) { return holds(world_->crates, cell); };
    return (!rules_.needs_gems || world_->gems == 0) &&
           (!rules_.needs_targets ||
            std::all_of(level_.targets.begin(), level_.targets.end(), is_covered));
  }

  [[nodiscard]] bool is_walled(int cell, int direction, bool is_crate) const {
    const Tile& ahead = tile(cell);
    if (ahead.solid || (is_crate ? ahead.stops_crates : ahead.stops_pieces) ||
        (direction == none ? ahead.enter != 15 : (ahead.enter >> direction & 1) == 0))
      return true;
    if (ahead.gate == none) return false;
    const bool is_pressed = std::any_of(plates_.begin(), plates_.end(), [&](int plate) {
      return tile(plate).plate == ahead.gate && is_taken(plate);
    });
    return (((world_->switched >> ahead.gate & 1) != 0) != is_pressed) == ahead.inverted;
  }

  /// Returns what the turn costs.
  Number turn_to(int direction) {
    if (rules_.turns.empty() || direction == none) return 0;
    const int before = now_.facing;
    now_.facing = direction;
    if (before == none) return 0;
    return rules_.turns[direction == before ? 0 : (direction == (before ^ 1) ? 2 : 1)];
  }

  void pick_up(int cell) {
    const Tile& ground = tile(cell);
    if (level_.has(cell, Gem) && !holds(world_->taken, ~cell)) {
      insert(edit().taken, ~cell);
      --edit().gems;
    }
    if ((!ground.gem && ground.gives == none) || holds(world_->taken, cell)) return;
    insert(edit().taken, cell);
    if (ground.gem) --edit().gems;
    if (ground.gives != none) ++edit().items[ground.gives];
  }

  /// Returns whether the crate moved at all.
  bool push(int crate, Step step) {
    for (bool has_moved = false;; has_moved = true) {
      const int next = level_.ahead(crate, step);
      if (level_.is_fenced(crate, next, step.direction()) ||
          (next == none
               ? !rules_.falls_off
               : is_walled(next, step.direction(), true) || is_taken(next) || is_shut(next)))
        return has_moved;
      erase(edit().crates, crate);
      if (next != none && is_pit(next) && tile(next).fills) {
        insert(edit().changed, ~next);
        return true;
      }
      if (next == none || is_pit(next)) return true;
      insert(edit().crates, crate = next);
      if (!rules_.crates_slide && !(rules_.crates_slip && tile(crate).slippery)) return true;
    }
  }

  void leave(int cell) {
    const Tile& ground = tile(cell);
    if (ground.crumbles && !holds(world_->changed, cell)) insert(edit().changed, cell);
    if (ground.on_leave == none) return;
    edit().replaced[cell] = ground.on_leave;
    erase(edit().taken, cell);
    if (tile(cell).gem && !level_.has(cell, Gem)) ++edit().gems;
  }

  /// Returns whether the piece survives.
  bool enter(int piece, int cell) {
    const auto move_to = [&](int to) { (piece == 0 ? now_.hero : edit().helpers[piece - 1]) = to; };
    const Tile& ground = tile(cell);
    move_to(cell);
    ++now_.totals[Distance];
    now_.totals[Damage] += ground.damage;
    now_.totals[Cost] += ground.cost;
    if (is_pit(cell) || level_.burns(cell, now_.totals[Moves])) return false;
    if (rules_.lives != none) {
      if (now_.lives <= ground.damage) return false;
      now_.lives = std::min(now_.lives - ground.damage + ground.heal, rules_.lives);
    }
    pick_up(cell);
    if (ground.flips != none) edit().switched ^= 1ULL << ground.flips;
    if (ground.portal && !is_taken(level_.far_end.at(cell))) move_to(level_.far_end.at(cell));
    return true;
  }

  /// Pushes, breaks or opens what is on the cell. Returns whether the piece may go on.
  bool clear_way(int cell, Step step, bool has_travelled) {
    if (holds(world_->crates, cell)) {
      if (has_travelled || step.direction() == none || !push(cell, step)) return false;
      ++now_.totals[Pushes];
      return rules_.pusher_follows;
    }
    if (!is_shut(cell)) return true;
    const Tile& ground = tile(cell);
    if (ground.breakable ? !has_travelled : has_travelled || world_->items[ground.door] == 0)
      return false;
    if (ground.spends) --edit().items[ground.door];
    // Where no item is ever spent and nothing slides, an open door is no different from a shut one.
    if (ground.breakable || keeps_doors_) insert(edit().changed, cell);
    return !ground.breakable;
  }

  /// Returns false if the leg is blocked at once, loses, or never stops.
  bool play_leg(int piece, Step step) {
    const Number pushes = now_.totals[Pushes];
    for (Number travelled = 0; travelled < 64 * Number{level_.cells.count()}; ++travelled) {
      const int cell = piece == 0 ? now_.hero : world_->helpers[piece - 1];
      const int next = level_.ahead(cell, step);
      if (level_.is_fenced(cell, next, step.direction())) return travelled > 0;
      if (next == none) {
        now_.has_left = rules_.has_exit && piece == 0 && is_rest_done();
        now_.totals[Distance] += now_.has_left ? 1 : 0;
        return now_.has_left || (travelled > 0 && !rules_.falls_off);
      }
      if (is_walled(next, step.direction(), false) || has_piece(next) ||
          !clear_way(next, step, travelled > 0))
        return travelled > 0 || now_.totals[Pushes] > pushes;
      leave(cell);
      if (!enter(piece, next)) return false;
      const Tile& ground = tile(next);
      if (ground.arrow != none) step = straight_steps[static_cast<std::size_t>(ground.arrow)];
      if (ground.arrow == none && !ground.slippery) return true;
    }
    return false;
  }

  bool survives_tick() {
    now_.phase = now_.phase + 1 < level_.phases.count() ? now_.phase + 1 : level_.repeat;
    if (level_.phases.count() > 1 && !world_->replaced.empty()) {
      for (auto& [cell, id] : edit().replaced)
        id = rules_.tiles[id].on_tick == none ? id : rules_.tiles[id].on_tick;
    }
    const auto is_safe = [&](int cell) {
      const Tile& first = level_.first_tile(cell);
      const bool may_change = first.on_tick != none || first.on_leave != none;
      return !level_.burns(cell, now_.totals[Moves]) && !(may_change && tile(cell).deadly);
    };
    return is_safe(now_.hero) &&
           std::all_of(world_->helpers.begin(), world_->helpers.end(), is_safe);
  }

  const Level& level_;
  const Rules& rules_;
  std::vector<int> plates_;
  bool keeps_doors_;
  std::map<World, int> ids_;
  Table<const World*> worlds_;
  State start_;
  /// The state that a move is being played on.
  State now_;
  const World* world_;
  World edit_;
};
