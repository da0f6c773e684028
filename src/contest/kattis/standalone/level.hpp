// The rules of a grid game, and a board under them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <vector>

#include "input.hpp"

/// Stands for no limit, no item, no signal, no tile, or a turn that is never allowed.
constexpr int none = -1;

/// A vector that takes the signed indices of cells and tiles.
template <typename Item>
struct Table : std::vector<Item> {
  using std::vector<Item>::vector;
  Item& operator[](Number index) { return this->data()[index]; }
  const Item& operator[](Number index) const { return this->data()[index]; }
  [[nodiscard]] int count() const { return static_cast<int>(this->size()); }
};

/// Directions are numbered up, down, left, right, and a set of them has a bit for each.
struct Tile {
  bool start = false, goal = false, helper = false, crate = false, target = false, gem = false;
  bool solid = false, stops_pieces = false, stops_crates = false, slippery = false, deadly = false;
  bool breakable = false, crumbles = false, portal = false, fills = false, spends = false;
  bool fire = false, fireproof = false, inverted = false;
  int arrow = none, enter = 15, fence = 0;
  int door = none, gives = none, gate = none, flips = none, plate = none;
  int on_leave = none, on_tick = none;
  Number damage = 0, heal = 0, cost = 0;
};

struct Step {
  int down = 0, right = 0, floors = 0;

  [[nodiscard]] bool is_wait() const { return down == 0 && right == 0 && floors == 0; }
  [[nodiscard]] int direction() const {
    if (floors != 0 || down * down + right * right != 1) return none;
    return (down == 0 ? 2 : 0) + (down + right > 0 ? 1 : 0);
  }
};
constexpr std::array<Step, 4> straight_steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

struct MoveKind {
  std::vector<Step> steps;
  Number cost, uses, least_legs, most_legs;
};

enum Total : unsigned char { Moves, Distance, Damage, Pushes, Cost };
using Totals = std::array<Number, 5>;

struct Rules {
  Table<Tile> tiles;
  std::map<char, int> tile_of;
  Table<MoveKind> movement;
  Number lives = 1, max_moves = none;
  Total minimize = Moves;
  bool falls_off = false, has_exit = false, pusher_follows = true;
  /// A pushed crate goes on while it is on ice, or until it is stopped.
  bool crates_slip = true, crates_slide = false;
  bool needs_goal = true, needs_gems = true, needs_targets = true;
  /// What it costs to go straight on, to turn a quarter, and to turn back. Empty if turns are free.
  Numbers turns;
  int facing = none;
  Table<Number> items;
};

/// What the problem puts on a cell, whatever becomes of its tile.
enum Mark : unsigned char { Start = 1, Helper = 2, Crate = 4, Goal = 8, Target = 16, Gem = 32 };

struct Level {
  Rules rules;
  int width = 0, height = 0, floors = 1;
  Table<unsigned char> cells, marks;
  int start = none;
  bool is_lost = false;
  std::vector<int> targets;
  std::map<int, int> far_end;
  /// By the number of ticks, the tile that each tile has become. The last is followed by `repeat`.
  Table<Table<int>> phases;
  int repeat = 0;
  /// The tick at which each cell catches fire, or `none`. Empty if there is no fire.
  Table<int> burns_at;

  Level(Rules game, const DataSet& set)
      : rules(std::move(game)), width(set.width), height(set.height), floors(set.floors) {
    for (const char symbol : set.cells) {
      cells.push_back(static_cast<unsigned char>(rules.tile_of[symbol]));
      const Tile& tile = rules.tiles[cells.back()];
      marks.push_back((tile.start ? Start : 0) | (tile.helper ? Helper : 0) |
                      (tile.crate ? Crate : 0) | (tile.goal ? Goal : 0) |
                      (tile.target ? Target : 0));
    }
  }

  [[nodiscard]] const Tile& first_tile(int cell) const { return rules.tiles[cells[cell]]; }
  [[nodiscard]] bool has(int cell, Mark mark) const { return (marks[cell] & mark) != 0; }
  void put(int cell, Mark mark) {
    if (mark != Gem || !first_tile(cell).gem) marks[cell] |= mark;
  }
  [[nodiscard]] bool is_blocked(int cell) const {
    return !first_tile(cell).start && (first_tile(cell).solid || first_tile(cell).deadly);
  }
  [[nodiscard]] bool burns(int cell, Number ticks) const {
    return !burns_at.empty() && burns_at[cell] != none && burns_at[cell] <= ticks;
  }

  /// Returns `none` for a step off the board.
  [[nodiscard]] int ahead(int cell, Step step) const {
    const int row = cell / width;
    const int x = cell - row * width + step.right;
    const int y = (floors == 1 ? row : row % height) + step.down;
    const int floor = (floors == 1 ? 0 : row / height) + step.floors;
    if (x < 0 || x >= width || y < 0 || y >= height || floor < 0 || floor >= floors) return none;
    return (floor * height + y) * width + x;
  }
  /// `to` may be `none`.
  [[nodiscard]] bool is_fenced(int from, int to, int direction) const {
    return direction != none &&
           ((first_tile(from).fence >> direction & 1) != 0 ||
            (to != none && (first_tile(to).fence >> (direction ^ 1) & 1) != 0));
  }

  /// Call it once all things are put on the board. Returns whether the board is a level.
  bool finish() {
    std::map<int, std::vector<int>> portals;
    int starts = 0;
    for (int cell = 0; cell < cells.count(); ++cell) {
      if (has(cell, Start)) start = cell;
      starts += has(cell, Start) ? 1 : 0;
      if (has(cell, Target)) targets.push_back(cell);
      if (first_tile(cell).portal) portals[cells[cell]].push_back(cell);
    }
    for (const auto& [tile, ends] : portals) {
      if (ends.size() != 2) return false;
      far_end[ends[0]] = ends[1];
      far_end[ends[1]] = ends[0];
    }
    list_phases();
    spread_fire();
    return starts == 1;
  }

 private:
  void list_phases() {
    Table<int> tiles;
    for (int tile = 0; tile < rules.tiles.count(); ++tile) tiles.push_back(tile);
    std::map<std::vector<int>, int> seen;
    while (seen.emplace(tiles, phases.count()).second) {
      phases.push_back(tiles);
      for (int& tile : tiles)
        tile = rules.tiles[tile].on_tick == none ? tile : rules.tiles[tile].on_tick;
    }
    repeat = seen[tiles];
  }

  void spread_fire() {
    Table<int> queue;
    for (int cell = 0; cell < cells.count(); ++cell) {
      if (first_tile(cell).fire) queue.push_back(cell);
    }
    if (!queue.empty()) burns_at.assign(cells.size(), none);
    for (const int cell : queue) burns_at[cell] = 0;
    for (int index = 0; index < queue.count(); ++index) {
      const int from = queue[index];
      for (const Step step : straight_steps) {
        const int to = ahead(from, step);
        if (to == none || burns_at[to] != none || first_tile(to).solid ||
            first_tile(to).fireproof || is_fenced(from, to, step.direction()))
          continue;
        burns_at[to] = burns_at[from] + 1;
        queue.push_back(to);
      }
    }
  }
};
