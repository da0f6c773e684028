#include "contest/data/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "contest/data/repair.hpp"

namespace tilesolve::contest {

int wall_budget(const Problem& problem, const Numbers& numbers) {
  if (!problem.has_rules) return 1;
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
    case Shape::Crowded: scatter(0, 45); break;
  }
  if (space_.format().values) paint_values();
  if ((shape == Shape::Scattered || shape == Shape::Crowded) && random_.percent(80)) {
    const std::size_t first = random_.below(set_.cells.size());
    start = set_.point_of(first);
    goal = set_.point_of((first + 1 + random_.below(set_.cells.size() - 1)) % set_.cells.size());
  }
  // A hero who is to leave the board would otherwise start at its edge.
  if (!space_.problem().can_have(Thing::Goal) ||
      space_.problem().border_goals != BorderGoals::None) {
    if (random_.percent(70))
      start = {random_.between(set_.width / 3, set_.width / 2),
               random_.between(set_.height / 3, set_.height / 2)};
  }
  shape == Shape::Crowded ? crowd() : sprinkle();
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
  if (problem.may_start_blocked && is_barrier(problem.tile_of(set_[goal])) && random_.percent(80))
    set_[goal] = palette_.floor;
}

void Painter::move_exits() {
  for (std::size_t index = 0; index < set_.cells.size(); ++index) {
    const Point point = set_.point_of(index);
    if (!is_one_of(set_[point], space_.format().exits) || set_.is_outermost(point)) continue;
    Point inner = point;
    const Direction way = random_.pick(all_directions);
    while (!set_.is_outermost(inner + way)) inner = inner + way;
    set_[inner + way] = std::exchange(set_[point], palette_.floor);
    if (is_one_of(set_[inner], palette_.obstacles) && random_.percent(80))
      set_[inner] = palette_.floor;
  }
}

/// Most boards get a few values again and again, since ties and repeats are where programs fail.
void Painter::paint_values() {
  const Interval range = (*space_.format().values)(set_.numbers);
  Numbers few(static_cast<std::size_t>(random_.between(1, 6)));
  for (std::int64_t& value : few) value = draw_number(random_, range);
  const int style = random_.between(0, 3);
  // Values that are times matter most where they are about as large as a route is long.
  const std::int64_t span = std::min<std::int64_t>(
      std::max<std::int64_t>(range.most - range.least, 0),
      style == 0 && random_.percent(40) ? 2 * maximum::amount
                                        : std::int64_t{2} * (set_.width + set_.height));
  set_.values.resize(set_.cells.size());
  for (std::int64_t& value : set_.values) {
    if (style == 0) {
      value = draw_evenly(random_, range.least, span);
    } else {
      value = style == 1 ? draw_number(random_, range) : random_.pick(few);
    }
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
  for (const char symbol : pick_series(false)) set_[any_point()] = symbol;
  for (const char symbol : palette_.scarce + palette_.goals) {
    if (is_one_of(symbol, palette_.series)) continue;
    const std::int64_t count =
        std::min<std::int64_t>(pick_count(symbol, crates), std::ssize(set_.cells));
    // `place_ends` adds one goal more, and the start.
    for (auto placed = std::ranges::count(palette_.goals + palette_.starts, symbol); placed < count;
         ++placed)
      set_[any_point()] = symbol;
  }
}

std::string Painter::pick_series(bool is_longest) {
  const auto& series = space_.format().series;
  if (!series) return "";
  const auto [least, most] = series->length(set_.numbers);
  const std::int64_t room = std::ssize(set_.cells) / (2 * std::ssize(series->runs));
  const std::int64_t wanted = is_longest || random_.percent(15) ? room : random_.between(1, 4);
  const std::int64_t length = std::max({std::min({wanted, room, most}), least, std::int64_t{0}});
  std::string symbols;
  for (const std::string& run : series->runs)
    symbols += run.substr(0, static_cast<std::size_t>(length));
  return symbols;
}

void Painter::crowd() {
  const int crates = random_.between(2, 4);
  const std::size_t room = set_.cells.size() * 2 / 3;
  std::string things = pick_series(true);
  std::string kinds = palette_.scarce;
  random_.shuffle(kinds);
  for (const char symbol : kinds) {
    const auto count = static_cast<std::size_t>(crowd_count(symbol, crates));
    if (!is_one_of(symbol, palette_.series) && things.size() + count <= room)
      things.append(count, symbol);
  }

  // They fill a square that has little room for anything else, or lie all over the board.
  const auto side = static_cast<int>(std::sqrt(1.5 * static_cast<double>(things.size()))) + 1;
  Size patch{set_.width, set_.height};
  if (random_.percent(70)) {
    patch.width = std::min(set_.width, std::max(side, side * side / set_.height + 1));
    patch.height = std::min(set_.height, side * side / patch.width + 1);
  }
  const Point corner{random_.between(0, set_.width - patch.width),
                     random_.between(0, set_.height - patch.height)};
  things.resize(patch.area(), '\0');
  random_.shuffle(things);
  for (int index = 0; index < std::ssize(things); ++index) {
    if (const char symbol = things[static_cast<std::size_t>(index)]; symbol != '\0')
      set_[{corner.x + index % patch.width, corner.y + index / patch.width}] = symbol;
  }
}

/// As many as there is room for, unless each one multiplies the states of the game.
std::int64_t Painter::crowd_count(char symbol, int crates) const {
  const Problem& problem = space_.problem();
  const Tile& tile = problem.tile_of(symbol);
  std::int64_t count = std::max<std::int64_t>(
      2, std::ssize(set_.cells) / ((tile.fire ? 8 : 2) * std::ssize(palette_.scarce)));
  if (tile.has(Feature::Gem | Feature::Gives))
    count = std::clamp<std::int64_t>(8 / std::ssize(palette_.scarce), 2, count);
  if (tile.crate || tile.target) count = tile.crate == tile.target ? 0 : crates;
  if (tile.helper || tile.has(Feature::Portal)) count = 2;
  if (tile.goal) count = 0;
  const auto counted = std::ranges::find(problem.input.counts, symbol, &SymbolCount::symbol);
  if (counted == problem.input.counts.end()) return count;
  const auto [least, most] = counted->bounds(set_.numbers);
  return std::max({least, std::min(count, most), std::int64_t{0}});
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
