#include "contest/data/shapes.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tilesolve::contest {

int wall_budget(const Problem& problem, const Numbers& numbers) {
  const auto rules = make_rules(problem, numbers);
  const auto has_tile = [&](auto test) { return std::ranges::any_of(rules->tiles, test); };
  std::int64_t budget = 1;
  if (has_tile([](const Tile& tile) { return tile.damage > 0; })) budget = rules->lives.value_or(3);
  if (has_tile([](const Tile& tile) { return tile.has(Feature::Breakable); }))
    budget = rules->max_moves.value_or(3);
  return static_cast<int>(std::clamp<std::int64_t>(budget, 1, 1000));
}

void Painter::paint(Shape shape) {
  Point start;
  Point goal{set_.width - 1, set_.height - 1};
  switch (shape) {
    case Shape::Open: break;
    case Shape::Scattered: random_.percent(85) ? scatter(8, 65) : scatter(12, 100); break;
    case Shape::Dense: scatter(35, 65); break;
    case Shape::Winding: wind(); break;
    case Shape::Barriers:
      bar();
      start.x = goal.x = random_.between(0, set_.width - 1);
      break;
    case Shape::Sealed: seal(); break;
  }
  if (shape == Shape::Scattered && random_.percent(80)) {
    const std::size_t first = random_.below(set_.cells.size());
    start = set_.point_of(first);
    goal = set_.point_of((first + 1 + random_.below(set_.cells.size() - 1)) % set_.cells.size());
  }
  sprinkle();
  for (Point& point : set_.places) point = any_point();
  place_ends(start, goal);
}

void Painter::fill_row(int y, char symbol) {
  for (int x = 0; x < set_.width; ++x) set_[{x, y}] = symbol;
}

void Painter::place_ends(Point start, Point goal) {
  const auto place = [&](Thing thing, const std::string& symbols, Point point) {
    const auto& placings = space_.problem().placings;
    const auto placing = std::ranges::find(placings, thing, &Placing::thing);
    if (placing != placings.end())
      set_.places[static_cast<std::size_t>(placing - placings.begin())] = point;
    if (!symbols.empty()) set_[point] = random_.percent(80) ? symbols[0] : random_.pick(symbols);
  };
  place(Thing::Goal, palette_.goals, goal);
  place(Thing::Start, palette_.starts, start);
  // A blocked start hides all else on its board, so few boards keep one.
  const Problem& problem = space_.problem();
  if (problem.may_start_blocked && blocks_start(problem.tile_of(set_[start])) &&
      random_.percent(80))
    set_[start] = palette_.floor;
}

Point Painter::find_end(Thing thing, std::string_view symbols) const {
  for (std::size_t index = 0; index < set_.places.size(); ++index) {
    if (space_.problem().placings[index].thing == thing) return set_.places[index];
  }
  return set_.point_of(std::min(set_.cells.find_first_of(symbols), set_.cells.size() - 1));
}

void Painter::clear_a_way() {
  const Point goal = find_end(Thing::Goal, palette_.goals);
  for (Point at = find_end(Thing::Start, palette_.starts); at != goal;) {
    const int across = std::abs(goal.x - at.x);
    if (random_.between(1, across + std::abs(goal.y - at.y)) <= across) {
      at.x += goal.x > at.x ? 1 : -1;
    } else {
      at.y += goal.y > at.y ? 1 : -1;
    }
    if (is_barrier(space_.problem().tile_of(set_[at]))) set_[at] = palette_.floor;
  }
}

void Painter::scatter(int least_percent, int most_percent) {
  // Where there are many kinds, such as a door for each letter, most boards get only a few.
  std::string kinds = palette_.obstacles;
  if (kinds.size() > 3 && random_.percent(70)) {
    random_.shuffle(kinds);
    kinds.resize(static_cast<std::size_t>(random_.between(1, 3)));
    kinds += palette_.hardest();
  }
  for (const char obstacle : kinds) {
    const int percent =
        random_.between(least_percent, most_percent) * 2 / (1 + static_cast<int>(kinds.size()));
    for (char& cell : set_.cells) {
      if (random_.percent(percent)) cell = obstacle;
    }
  }
}

void Painter::wind() {
  if (random_.percent(50)) scatter(2, 20);
  const int thickness =
      random_.percent(50) ? 1 : random_.between(1, wall_budget(space_.problem(), set_.numbers));
  bool gap_is_right = true;
  for (int top = 1; top + thickness < set_.height; top += thickness + 1) {
    for (int y = top; y < top + thickness; ++y) {
      fill_row(y, palette_.hardest());
      set_[{gap_is_right ? set_.width - 1 : 0, y}] = palette_.floor;
    }
    gap_is_right = !gap_is_right;
  }
}

void Painter::bar() {
  if (set_.height < 3) return;
  if (random_.percent(30)) scatter(2, 20);
  std::vector<int> rows(static_cast<std::size_t>(set_.height - 2));
  std::iota(rows.rbegin(), rows.rend(), 1);
  if (random_.percent(50)) random_.shuffle(rows);
  const int count = wall_budget(space_.problem(), set_.numbers) +
                    random_.between(-2, random_.percent(70) ? 0 : 4);
  rows.resize(static_cast<std::size_t>(std::clamp(count, 0, set_.height - 2)));
  for (const int y : rows) fill_row(y, palette_.mildest());
}

void Painter::seal() {
  scatter(3, 30);
  const int reach = wall_budget(space_.problem(), set_.numbers) + 1;
  for (int y = std::max(set_.height - reach, 0); y < set_.height; ++y) {
    for (int x = std::max(set_.width - reach, 0); x < set_.width; ++x)
      set_[{x, y}] = palette_.hardest();
  }
}

void Painter::sprinkle() {
  const int crates = random_.between(1, set_.cells.size() < 20 ? 1 : 3);
  for (const char symbol : palette_.scarce + palette_.goals) {
    const std::int64_t count =
        std::min<std::int64_t>(pick_count(symbol, crates), std::ssize(set_.cells));
    // `place_ends` adds one goal more.
    for (std::int64_t placed = is_one_of(symbol, palette_.goals) ? 1 : 0; placed < count; ++placed)
      set_[any_point()] = symbol;
  }
}

/// Picks a number that a puzzle might have, or at times any that the contest allows.
std::int64_t Painter::pick_count(char symbol, int crates) {
  const Problem& problem = space_.problem();
  const Tile& tile = problem.tile_of(symbol);
  const auto has_its_door = [&] {
    return std::ranges::any_of(palette_.obstacles, [&](char obstacle) {
      const Tile& door = problem.tile_of(obstacle);
      return door.has(Feature::Door) && door.item == tile.item && is_one_of(obstacle, set_.cells);
    });
  };
  std::int64_t count = random_.percent(70) ? 1 : random_.between(0, 3);
  if (tile.has(Feature::Gem)) count = random_.between(1, 4);
  if (tile.has(Feature::Gives) && !has_its_door() && random_.percent(90)) count = 0;
  if (tile.crate != tile.target) count = crates;
  if (tile.crate && tile.target) count = random_.percent(15) ? 1 : 0;
  if (tile.has(Feature::Portal)) count = random_.percent(60) ? 2 : 0;

  const auto counted = std::ranges::find(problem.input.counts, symbol, &SymbolCount::symbol);
  // Statements rarely allow a second goal, so only a count does.
  if (counted == problem.input.counts.end()) return tile.goal ? 0 : count;
  const auto [least, most] = counted->bounds(set_.numbers);
  if (!tile.crate && !tile.target && random_.percent(30)) {
    const auto room = static_cast<int>(set_.cells.size() / (tile.goal ? 16 : 3));
    count = random_.between(0, static_cast<int>(std::clamp<std::int64_t>(2 * most, 0, room)));
  }
  return std::max(least, std::min(count, most));
}

}  // namespace tilesolve::contest
