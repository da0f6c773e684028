#include "contest/data/winnable.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace tilesolve::contest {
namespace {

/// Returns the first cell of the start, or the last of a goal.
std::optional<Point> find_end(const InputSpace& space, const DataSet& set, Thing thing) {
  for (std::size_t index = 0; index < set.places.size(); ++index) {
    if (space.problem().placings[index].thing == thing) return set.places[index];
  }
  const std::size_t index = thing == Thing::Start ? set.cells.find_first_of(space.palette().starts)
                                                  : set.cells.find_last_of(space.palette().goals);
  return index == std::string::npos ? std::nullopt : std::optional(set.point_of(index));
}

/// Draws a way that never crosses itself: the stack of a depth-first search.
class Wanderer {
 public:
  /// A way `with_no_short_cut` never comes within one step of an earlier part of itself.
  Wanderer(const InputSpace& space, const DataSet& set, bool with_no_short_cut)
      : format_(space.format()),
        set_(set),
        rows_(set.size().height),
        has_no_short_cut_(with_no_short_cut),
        visits_(set.cells.size(), Visit::Never) {
    for (const MoveKind& kind : space.problem().rules->movement) {
      if (with_no_short_cut || !kind.uses)
        std::ranges::remove_copy_if(kind.steps, std::back_inserter(steps_), &Offset::is_wait);
    }
  }

  /// Takes a step towards the goal as often as `pull` says, in percent. The way is empty if the
  /// search finds none.
  std::vector<Point> wander(Point start, Point goal, int pull, Random& random) {
    const auto distance = [&](Point point) {
      return std::abs(point.x - goal.x) + std::abs(point.y % rows_ - goal.y % rows_) +
             std::abs(point.y / rows_ - goal.y / rows_);
    };
    std::vector<Point> way{start};
    std::vector<Point> choices;
    while (!way.empty() && way.back() != goal) {
      Visit& visit = visits_[set_.index_of(way.back())] = Visit::OnWay;
      choices.clear();
      for_each_neighbour(way.back(), [&](Point to) {
        if (is_open(to) || to == goal) choices.push_back(to);
      });
      if (choices.empty()) {
        visit = Visit::Left;
        way.pop_back();
        continue;
      }
      random.shuffle(choices);
      const bool is_pulled =
          random.percent(pull) || (has_no_short_cut_ && std::ranges::count(choices, goal) > 0);
      way.push_back(is_pulled ? std::ranges::min(choices, {}, distance) : choices.front());
    }
    return way;
  }

 private:
  enum class Visit : std::uint8_t { Never, OnWay, Left };

  template <typename Call>
  void for_each_neighbour(Point from, Call call) const {
    const auto is_inside = [&](Point to) {
      return to.x >= 0 && to.x < set_.width && to.y >= 0 && to.y < set_.height;
    };
    for (const Offset step : steps_) {
      if (const Point to = from + step; is_inside(to) && to.y / rows_ == from.y / rows_) call(to);
    }
    for (const int down : {-rows_, rows_}) {
      if (const Point to{from.x, from.y + down}; is_inside(to)) call(to);
    }
  }

  [[nodiscard]] bool is_open(Point point) const {
    if (visits_[set_.index_of(point)] != Visit::Never ||
        (format_.border && set_.is_outermost(point)))
      return false;
    if (!has_no_short_cut_) return true;
    int near_way = 0;
    for_each_neighbour(point, [&](Point other) {
      near_way += visits_[set_.index_of(other)] == Visit::OnWay ? 1 : 0;
    });
    return near_way <= 1;
  }

  const InputFormat& format_;
  const DataSet& set_;
  int rows_;
  bool has_no_short_cut_;
  std::vector<Offset> steps_;
  std::vector<Visit> visits_;
};

std::optional<Direction> direction_between(Point from, Point to) {
  for (const Direction direction : all_directions) {
    if (from + direction == to) return direction;
  }
  return std::nullopt;
}

bool lets_through(const Tile& tile, std::optional<Direction> in, std::optional<Direction> out) {
  if (is_barrier(tile) || (!tile.gate.empty() && !tile.inverted)) return false;
  if (in && (!tile.enter.contains(*in) || tile.fence.contains(opposite(*in)))) return false;
  if (!out) return true;
  return !tile.fence.contains(*out) &&
         (!in || tile.arrow.value_or(tile.slippery ? *in : *out) == *out);
}

/// Moves one placed thing or one symbol that has the thing, from a cell that is not in `kept`.
void move_thing(const InputSpace& space, Thing thing, Point to, std::span<const Point> kept,
                DataSet& set) {
  const Problem& problem = space.problem();
  const auto is_kept = [&](Point point) { return std::ranges::count(kept, point) > 0; };
  for (std::size_t index = 0; index < set.places.size(); ++index) {
    if (problem.placings[index].thing != thing || is_kept(set.places[index])) continue;
    set.places[index] = to;
    return;
  }
  const Palette& palette = space.palette();
  if (set[to] != palette.floor && !is_one_of(set[to], palette.obstacles)) return;
  for (std::size_t index = 0; index < set.cells.size(); ++index) {
    const Tile& tile = problem.tile_of(set.cells[index]);
    if (!has(tile, thing) || tile.start || tile.crate || is_kept(set.point_of(index))) continue;
    set[to] = std::exchange(set.cells[index], palette.floor);
    return;
  }
}

/// Makes one move that does not lose, most often a push if there is one.
bool play_at_random(const Level& level, Moves& moves, Random& random, State& state) {
  const bool prefers_push = !state.crates.empty() && random.percent(60);
  std::optional<State> chosen;
  random.shuffle(moves);
  for (const Move move : moves) {
    State next = state;
    const MoveResult result = play(level, next, move);
    if (!is_playable(result.ending) || next.has_left) continue;
    chosen = std::move(next);
    if (!prefers_push || result.cost.pushes > 0) break;
  }
  if (chosen) state = std::move(*chosen);
  return chosen.has_value();
}

void lay_way(const InputSpace& space, Random& random, bool with_no_short_cut, DataSet& set) {
  const Problem& problem = space.problem();
  const Palette& palette = space.palette();
  const auto start = find_end(space, set, Thing::Start);
  if (!start) return;
  // With no goal the way leads to a gem, or else to the edge.
  const auto gem = std::ranges::find_if(
      set.cells, [&](char symbol) { return problem.tile_of(symbol).has(Feature::Gem); });
  const Point goal =
      find_end(space, set, Thing::Goal)
          .value_or(gem == set.cells.end()
                        ? Point{0, random.between(0, set.height - 1)}
                        : set.point_of(static_cast<std::size_t>(gem - set.cells.begin())));
  const std::vector<Point> way =
      Wanderer(space, set, with_no_short_cut)
          .wander(*start, goal, with_no_short_cut ? 0 : random.between(0, 90), random);

  const std::string ground = palette.floor + palette.obstacles;
  const std::int64_t least_damage = problem.tile_of(palette.floor).damage;
  for (std::size_t index = 0; index < way.size(); ++index) {
    const auto in = index > 0 ? direction_between(way[index - 1], way[index]) : std::nullopt;
    const auto out =
        index + 1 < way.size() ? direction_between(way[index], way[index + 1]) : std::nullopt;
    const auto is_unfit = [&](char symbol) {
      const Tile& tile = problem.tile_of(symbol);
      return !lets_through(tile, in, out) || (problem.rules->lives && tile.damage > least_damage);
    };
    char& symbol = set[way[index]];
    if (!is_one_of(symbol, ground) || !is_unfit(symbol)) continue;
    std::string fit = ground;
    std::erase_if(fit, is_unfit);
    symbol = fit.empty() ? palette.floor : random.pick(fit);
  }
}

}  // namespace

void lay_route(const InputSpace& space, Random& random, DataSet& set) {
  lay_way(space, random, false, set);
}

void lay_corridor(const InputSpace& space, Random& random, DataSet& set) {
  const Palette& palette = space.palette();
  const std::string ground = palette.floor + palette.obstacles;
  std::ranges::replace_if(
      set.cells, [&](char symbol) { return is_one_of(symbol, ground); }, palette.hardest());
  lay_way(space, random, true, set);
}

void move_win_to_play(const InputSpace& space, Random& random, DataSet& set) {
  if (set.floors > 1) return;  // The level's cells are not those of the data set.
  const Level level = level_of(space.problem(), set);
  Moves moves = moves_of(level.rules());
  State state = initial_state(level);
  const std::int64_t most = std::min<std::int64_t>(level.rules().max_moves.value_or(100), 100);
  for (int left = random.between(1, std::max(static_cast<int>(most), 1));
       left > 0 && play_at_random(level, moves, random, state); --left) {
  }

  std::vector<Point> crates;
  for (const Cell crate : state.crates) crates.push_back(level.board().point_of(crate));
  for (std::size_t index = 0; index < crates.size(); ++index) {
    if (!level.tile_at(state.crates[index]).target)
      move_thing(space, Thing::Target, crates[index], crates, set);
  }
  move_thing(space, Thing::Goal, level.board().point_of(state.cell), {}, set);
}

}  // namespace tilesolve::contest
