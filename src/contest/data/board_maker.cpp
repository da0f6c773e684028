#include "contest/data/board_maker.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "contest/data/breed.hpp"
#include "contest/data/flaws.hpp"
#include "contest/data/repair.hpp"
#include "contest/data/winnable.hpp"
#include "tilesolve/replay.hpp"

namespace tilesolve::contest {
namespace {

/// Tightening takes a dozen searches, so larger boards go without.
constexpr std::size_t most_cells_to_tighten = 2500;

/// What a search may spend that only serves to choose between boards.
constexpr std::uint64_t most_nodes_to_choose = 5000;

bool is_close_call(const Level& level) {
  const Limits limits{.nodes = most_nodes_to_choose};
  const Outcome best = solve(level, limits);
  // Where boards are too hard for these limits, more tries would only cost time.
  if (best.status != Status::Solved) return best.status == Status::Unknown;
  Query poorer = query_of(level);
  if (--poorer.from.lives > 0) {
    const Outcome other = solve(level, poorer, limits);
    return other.status == Status::Solved && !are_tied(level, other.cost, best.cost);
  }
  const Point start = level.board().point_of(level.start());
  const Point goal = level.board().point_of(level.first_goal());
  return best.cost.distance > std::abs(goal.x - start.x) + std::abs(goal.y - start.y);
}

bool has_jumps(const Rules& rules) {
  return std::ranges::any_of(rules.movement, [](const MoveKind& kind) {
    return std::ranges::any_of(kind.steps, &Offset::is_jump);
  });
}

bool is_length(const InputFormat& format, std::size_t name) {
  return std::ranges::any_of(format.lists,
                             [&](const List& list) { return list.length.uses(name); });
}

DataSet rotated_half_a_turn(DataSet set) {
  std::ranges::reverse(set.cells);
  for (Point& point : set.places) point = {set.width - 1 - point.x, set.height - 1 - point.y};
  return set;
}

DataSet with_border(const DataSet& inside, char border) {
  const Size size{inside.width + 2, inside.height + 2};
  DataSet set{size.width,    size.height,    std::string(size.area(), border),
              inside.places, inside.numbers, inside.lists};
  for (int y = 0; y < inside.height; ++y)
    std::copy_n(&inside.cells[inside.index_of({0, y})], inside.width, &set[{1, y + 1}]);
  for (Point& point : set.places) point = {point.x + 1, point.y + 1};
  return set;
}

}  // namespace

DataSet BoardMaker::make(Shape shape, Size size) {
  constexpr int most_boards = 4;
  const bool needs_win = space_.problem().has_rules && shape != Shape::Sealed &&
                         shape != Shape::Barriers && (shape == Shape::Open || random_.percent(65));
  for (int boards = 1;; ++boards) {
    DataSet set = make_any(shape, size);
    if (needs_win && !make_winnable(set) && boards < most_boards &&
        set.cells.size() <= most_cells_to_tighten)
      continue;
    if (space_.problem().has_rules && !space_.settings().empty() &&
        set.weight() <= most_cells_to_tighten && random_.percent(50))
      tighten(set, random_.pick(space_.settings()));
    return set;
  }
}

bool BoardMaker::make_winnable(DataSet& set) {
  const auto may_win = [&](const DataSet& board) {
    const Limits limits{.nodes = most_nodes_to_choose + 2 * board.cells.size()};
    return solvability(level_of(space_.problem(), board), limits).status != Status::Unsolvable;
  };
  if (!space_.problem().unsolvable || may_win(set)) return true;
  for (const auto change : {lay_route, move_win_to_play, move_win_to_play}) {
    DataSet changed = set;
    change(space_, random_, changed);
    if (changed == set || !repair(changed) || !may_win(changed)) continue;
    set = std::move(changed);
    return true;
  }
  return false;
}

DataSet BoardMaker::make_any(Shape shape, Size size) {
  if (space_.format().floors && size.floors == 1 && size.area() <= most_cells_to_tighten)
    size.floors = random_.between(1, 3);
  constexpr int attempts = 12;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    size = space_.nearest(size);
    const bool is_turned =
        shape == Shape::Barriers ? size.width > size.height : random_.percent(50);
    auto set = draw(size, is_turned, pick_numbers(size), [&](Painter& painter, DataSet& canvas) {
      painter.paint(shape);
      if (space_.corpus().size() > 1 && shape == Shape::Scattered && random_.percent(50))
        paint_like(space_.palette(), random_, space_.corpus().pick(random_), canvas);
      if (!space_.is_corner_to_corner() && random_.percent(50))
        canvas = rotated_half_a_turn(std::move(canvas));
    });
    if (set) return std::move(*set);
    // The board may have been too small for all that it must hold.
    ++(attempt % 2 == 0 ? size.width : size.height);
    if (attempt > attempts / 2) shape = Shape::Scattered;
  }
  return space_.smallest();
}

std::optional<DataSet> BoardMaker::draw(Size size, bool is_turned, const Numbers& numbers,
                                        const std::function<void(Painter&, DataSet&)>& paint) {
  Size inside{size.width - border_cells(), size.height * size.floors - border_cells()};
  if (inside.width < 1 || inside.height < 1) return std::nullopt;
  if (is_turned) std::swap(inside.width, inside.height);
  DataSet set = space_.blank(inside);
  set.numbers = numbers;
  Painter painter(space_, random_, set);
  paint(painter, set);
  if (is_turned) set = transposed(set);
  if (const auto border = space_.format().border) set = with_border(set, *border);
  set.floors = size.floors;
  if (!space_.format().exits.empty()) painter.move_exits();
  if (repair(set)) return set;
  if (space_.problem().unsolvable || !space_.problem().has_rules) return std::nullopt;
  lay_route(space_, random_, set);
  return repair(set) ? std::optional(std::move(set)) : std::nullopt;
}

std::optional<DataSet> BoardMaker::breed() {
  if (space_.corpus().size() == 0 || !random_.percent(space_.corpus().size() > 1 ? 60 : 30))
    return std::nullopt;
  DataSet set = mutated(space_, random_, space_.corpus().pick(random_));
  return repair(set) ? std::optional(std::move(set)) : std::nullopt;
}

DataSet BoardMaker::make(Size size) {
  constexpr std::array others{Shape::Winding, Shape::Winding, Shape::Barriers, Shape::Sealed};
  if (!space_.palette().scarce.empty() && random_.percent(15)) return make(Shape::Crowded, size);
  return make(random_.percent(75) ? Shape::Scattered : random_.pick(others), size);
}

DataSet BoardMaker::small() {
  if (auto bred = breed()) return std::move(*bred);
  // Jumps clear most obstacles, so among random ones few routes ever have to turn back.
  if (has_jumps(*space_.problem().rules) && random_.percent(20)) {
    DataSet set = make_any(Shape::Scattered, size_up_to(9));
    lay_corridor(space_, random_, set);
    if (repair(set)) return set;
  }
  if (random_.percent(20)) return narrow();
  if (random_.percent(88)) return make(size_up_to(8));
  const Size strip{random_.between(1, 3) + border_cells(), random_.between(3, 20)};
  return make(Shape::Barriers, random_.percent(50) ? strip : Size{strip.height, strip.width});
}

DataSet BoardMaker::narrow() {
  const int longest = space_.is_square() ? 7 : 28;
  const Size strip{random_.between(2, 4) + border_cells(),
                   random_.between(4, longest) + border_cells()};
  return make(Shape::Dense, random_.percent(50) ? strip : Size{strip.height, strip.width});
}

DataSet BoardMaker::close_call() {
  if (!space_.problem().has_rules) return small();
  for (int tries = 30;; --tries) {
    DataSet set = narrow();
    if (tries == 0 || is_close_call(level_of(space_.problem(), set))) return set;
  }
}

Input BoardMaker::ladder() {
  if (!space_.problem().has_rules) return {};
  const Numbers numbers = pick_numbers(space_.smallest().size());
  const int budget = wall_budget(space_.problem(), numbers);
  Input rungs;
  for (int walls = std::max(budget - 2, 0); walls <= budget + 7; ++walls) {
    // The start has a free cell beside it, for a run-up.
    const Size wanted{walls + 3 + border_cells(), 1 + border_cells()};
    if (wanted.width > space_.largest_size().width) break;
    auto rung = draw(space_.nearest(wanted), true, numbers, [&](Painter& painter, DataSet& canvas) {
      for (int y = 2; y < std::min(2 + walls, canvas.height); ++y)
        painter.fill_row(y, space_.palette().mildest());
      painter.place_ends({0, 0}, {0, canvas.height - 1});
    });
    if (rung) rungs.push_back(std::move(*rung));
  }
  return rungs;
}

Size BoardMaker::size_up_to(int side) {
  const Size largest = space_.largest_size();
  // Take the larger of two random lengths, since boards of one or two rows show few mistakes.
  const auto length = [&](int most) {
    most = std::clamp(most - border_cells(), 1, side);
    const int first = random_.between(1, most);
    return std::max(first, random_.between(1, most)) + border_cells();
  };
  return {length(largest.width), length(largest.height)};
}

Size BoardMaker::thin_size(bool is_wide) {
  const int few = random_.between(1, 5) + border_cells();
  const Size longest = space_.longest_sides();
  return is_wide ? Size{longest.width, few} : Size{few, longest.height};
}

Numbers BoardMaker::pick_numbers(Size size) {
  Numbers numbers = space_.lowest_numbers(size);
  const int reach = size.width + size.height;
  for (const std::size_t name : space_.settings()) {
    const auto [least, most] = space_.range_of(name, numbers);
    const auto up_to = [&, least = least, most = most](std::int64_t above_least) {
      return draw_evenly(random_, least, std::clamp<std::int64_t>(most - least, 0, above_least));
    };
    // A long list would make a small board slow, and hard to read.
    const bool is_list = is_length(space_.format(), name);
    const bool has_one_size = space_.largest_size() == space_.smallest().size();
    if (is_list && (has_one_size ? random_.percent(97) : size != space_.largest_size())) {
      numbers[name] = up_to(random_.percent(40) ? 0 : std::max(reach, 6));
      continue;
    }
    // On a small board a large setting makes every obstacle harmless, so most are low.
    if (random_.percent(reach <= 20 ? 75 : 40) && !is_list) {
      numbers[name] = up_to(random_.percent(60) ? 2 : std::max(reach, 8));
    } else {
      numbers[name] = random_.percent(50) ? most : up_to(maximum::amount);
    }
  }
  return numbers;
}

void BoardMaker::tighten(DataSet& set, std::size_t name) {
  if (is_length(space_.format(), name)) return;
  const auto [least, most] = limits_of(space_.format(), name, set.numbers);
  DataSet trial = set;
  const auto result_with = [&](std::int64_t value) {
    trial.numbers[name] = value;
    if (!space_.repair(trial)) return std::tuple(Status::Unknown, std::int64_t{}, std::int64_t{});
    const Level level = level_of(space_.problem(), trial);
    const Outcome outcome = solve(level, {.nodes = most_nodes_to_choose});
    return std::tuple(outcome.status, outcome.cost.moves, outcome.cost[level.rules().minimize]);
  };
  const auto best = result_with(most);
  if (std::get<Status>(best) != Status::Solved) return;

  // Settings that matter are low, so gallop up from the least before halving.
  std::int64_t low = least;
  std::int64_t high = most;
  while (low < high) {
    const std::int64_t middle = low + std::min((high - low) / 2, low - least + 1);
    if (result_with(middle) == best) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  trial = set;
  trial.numbers[name] = high - random_.pick(std::array{0, 0, 0, 1, 1, 2, -1});
  if (space_.repair(trial)) set = std::move(trial);
}

}  // namespace tilesolve::contest
