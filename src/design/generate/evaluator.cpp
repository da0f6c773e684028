#include "design/generate/evaluator.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <utility>

#include "design/challenge.hpp"
#include "design/dead_ends.hpp"
#include "design/generate/landscape.hpp"
#include "design/needed_mechanics.hpp"
#include "design/regions.hpp"
#include "design/solutions.hpp"
#include "search/breadth_first_states.hpp"
#include "search/distance.hpp"
#include "search/engines/engine.hpp"
#include "tilesolve/tile_kinds.hpp"

namespace tilesolve {
namespace {

/// The penalty where a search reached its limit: more than any that was proved.
constexpr int unproved = 1 << 20;

/// Returns about the binary logarithm of a decimal count, so that halving a large number of
/// solutions is as much progress as going from two to one.
int magnitude_of(const std::string& count) {
  constexpr std::size_t digits_that_fit = 18;
  if (count.size() > digits_that_fit) return 4 * static_cast<int>(count.size());
  return static_cast<int>(std::bit_width(std::stoull(count) - 1));
}

/// Penalises a route that is less than twice as long as the straight line from start to goal.
std::int64_t directness(const Level& level, const Cost& best) {
  const Point start = level.board().point_of(level.start());
  const Point goal = level.board().point_of(level.first_goal());
  return std::max<std::int64_t>(manhattan_distance(start, goal) - (best.distance + 1) / 2, 0);
}

/// Penalises a maze to paint of which more than two fifths is wall.
std::int64_t crampedness(const Level& level, const TilePlan& plan) {
  if (!plan.wall || !plan.is_ground_gem) return 0;
  const auto walls = std::ranges::count(level.board().cells(), *plan.wall) - plan.drawn[*plan.wall];
  return std::max<std::int64_t>(walls - std::ssize(plan.cells) * 2 / 5, 0);
}

/// The things that the solution leaves alone. One door or pit may be a decoy, but no crate.
std::int64_t count_clutter(const Level& level, const TilePlan& plan, const Moves& solution) {
  const std::vector<Cell> touched = cells_touched_by(level, solution);
  const auto is_thing = [&](Cell cell) {
    const Tile& tile = level.tile_at(cell);
    return level.board()[cell] != plan.ground && is_mechanic(tile) && !tile.is_ground() &&
           !is_plain_fence(tile) && !tile.fire;
  };
  const auto idle = std::ranges::count_if(plan.cells, [&](Cell cell) {
    return is_thing(cell) && std::ranges::count(touched, cell) == 0;
  });
  const State end = state_after(level, solution);
  const auto unmoved = std::ranges::count_if(level.crates(), [&](Cell cell) {
    return end.has_crate_on(cell) && !level.tile_at(cell).target;
  });
  return std::max<std::int64_t>(idle - 1, 0) + unmoved;
}

/// A small maze to paint has so few states that listing them is quicker than setting up the
/// engines' bounds for its many gems.
Outcome solve_by_listing(LevelContext& context, const Query& query) {
  LevelSpace space(context.game(), context.budget());
  for (BreadthFirstStates states(space);
       states.advance() && states.depth() <= query.max_moves.value_or(maximum::amount);
       states.expand()) {
    if (!states.has_won()) continue;
    Solution best = replayed(context.level(), query, space.moves_of(states.route()));
    return {Status::Solved, std::move(best.moves), best.cost};
  }
  return {Status::Unsolvable};
}

}  // namespace

Evaluation::Evaluation(Evaluator& evaluator, const Level& level)
    : evaluator_(evaluator),
      order_(evaluator.order_),
      level_(level),
      budget_(limits_),
      context_(level, budget_) {}

template <typename Work>
void Evaluation::run(std::uint64_t searches, Work work) {
  limits_ = evaluator_.time_.take();
  limits_.nodes = searches * (20'000 + std::uint64_t{20} * level_.board().size());
  budget_.renew(limits_);
  const std::int64_t before = budget_.work();
  until_limit(work);
  evaluator_.work_ += budget_.work() - before;
}

bool Evaluation::solve(std::optional<std::int64_t> most_moves) {
  Query query = query_of(level_);
  if (most_moves && query.minimize == Objective::Moves)
    query.max_moves = std::min(*most_moves, query.max_moves.value_or(*most_moves));
  const Tile& ground = order_.rules->tiles[evaluator_.plan().ground];
  const bool is_paint =
      evaluator_.plan().is_ground_gem && ground.slippery && query.minimize == Objective::Moves;
  run(1, [&] {
    analysis_.outcome =
        is_paint ? solve_by_listing(context_, query) : tilesolve::solve(context_, query);
  });
  return analysis_.outcome.status == Status::Solved;
}

void Evaluation::find_solutions() {
  if (analysis_.solutions) return;
  run(order_.unique ? 1 : 8,
      [&] { analysis_.solutions = count_solutions(context_, outcome().cost); });
}

std::int64_t Evaluation::count_flaws(std::int64_t enough) {
  std::int64_t flaws = 0;
  if (order_.never_stuck) {
    flaws = unproved;
    run(1, [&] {
      const auto [found, stuck] = find_dead_ends(context_);
      analysis_.dead_ends = found;
      flaws = stuck ? static_cast<int>(std::bit_width(*stuck)) : (found.can_get_stuck ? 32 : 0);
    });
  }
  if (order_.unique && flaws < enough) {
    find_solutions();
    flaws += analysis_.solutions ? magnitude_of(analysis_.solutions->count) : unproved;
  }
  return flaws;
}

void Evaluation::measure() {
  if (analysis_.challenge) return;
  run(8, [&] {
    analysis_.needed_mechanics = find_needed_mechanics(level_, outcome().cost, budget_);
    analysis_.challenge = measure_challenge(context_, {outcome().solution, outcome().cost});
  });
}

void Evaluation::add_measures(Penalty& penalty) {
  const TilePlan& plan = evaluator_.plan();
  const bool are_ordered = order_.decisions || order_.difficulty || !order_.needs.empty();
  // Each kind of miss is far cheaper to count than the next, and outweighs it.
  constexpr std::int64_t weight = 64;
  if (order_.pushes)
    penalty.misses = weight * weight * distance_from(*order_.pushes, outcome().cost.pushes);
  if (penalty.misses == 0) penalty.misses = weight * count_avoidable_needs();
  if (penalty.misses > 0 || (order_.hardest && !are_ordered)) return;
  measure();
  if (!analysis_.challenge || !analysis_.needed_mechanics) {
    (are_ordered ? penalty.misses : penalty.lacks) = unproved;
    return;
  }
  const Challenge& challenge = *analysis_.challenge;
  if (order_.decisions) penalty.misses += distance_from(*order_.decisions, challenge.decisions());
  if (order_.difficulty)
    penalty.misses += distance_from(*order_.difficulty, challenge.difficulty());
  for (const TileId tile : order_.needs) {
    if (std::ranges::count(*analysis_.needed_mechanics, tile) == 0) ++penalty.misses;
  }
  if (order_.hardest) return;

  // An order that leaves the length open has the freedom for a harder level. Where there can be
  // only one decision, it is worth making only among several traps.
  const std::int64_t decisions = decisions_expected();
  const std::int64_t each = plan.most_decisions == 1 ? 5 : 2;
  const std::int64_t difficulty = order_.moves || order_.never_stuck ? 0 : each * decisions;
  penalty.lacks = (order_.pack.empty() ? 0 : count_clutter(level_, plan, outcome().solution)) +
                  (plan.patches ? count_specks(level_.board(), *plan.patches) : 0) +
                  count_idle_mechanics() + crampedness(level_, plan) +
                  std::max<std::int64_t>(decisions - challenge.decisions(), 0) +
                  std::max<std::int64_t>(difficulty - challenge.difficulty(), 0);
  if (plan.most_decisions < 2) penalty.preferences += directness(level_, outcome().cost);
}

/// Fire acts from afar, so no win uses its cells. A pack's gems need not bar the way.
std::int64_t Evaluation::count_avoidable_needs() {
  std::int64_t avoidable = std::ssize(order_.needs);
  if (avoidable == 0) return 0;
  const auto is_unavoidable =
      order_.pack.empty() ? is_unsolvable_with_walls_for : is_used_by_every_win;
  run(2, [&] {
    for (const TileId tile : order_.needs) {
      const Tile& kind = order_.rules->tiles[tile];
      // To walk over a key, a plate or a switch is not yet to use it.
      const bool works_afar =
          kind.has(Feature::Gives) || !kind.plate.empty() || !kind.flips.empty();
      if (works_afar && !is_unsolvable_without(level_, tile, budget_)) continue;
      if (kind.fire || kind.fireproof || is_unavoidable(level_, tile, budget_)) --avoidable;
    }
  });
  return avoidable;
}

std::int64_t Evaluation::decisions_expected() const {
  if (order_.decisions || order_.difficulty) return 0;
  const TilePlan& plan = evaluator_.plan();
  const std::int64_t moves = outcome().cost.moves;
  // A single best solution is hard enough to come by.
  if (order_.unique && order_.moves)
    return std::min<std::int64_t>({plan.most_decisions, moves / 3, 1});
  // On ice every move may be a decision, but on foot, or in painting, most just go on.
  const Tile& ground = order_.rules->tiles[plan.ground];
  const bool slides = ground.slippery && !plan.is_ground_gem;
  return std::min(plan.most_decisions,
                  slides ? moves * 2 / 5 : std::min(moves / 4, 2 + moves / 10));
}

/// Counts the mechanics that the level does not need, and those that only stand in the way.
std::int64_t Evaluation::count_idle_mechanics() const {
  const TilePlan& plan = evaluator_.plan();
  std::bitset<maximum::tiles> is_used;
  for (const Cell cell : cells_touched_by(level_, outcome().solution))
    is_used.set(level_.board()[cell]);
  std::int64_t idle = 0;
  bool shows_mechanic = false;
  for (const TileId tile : mechanics_on_board(level_)) {
    shows_mechanic = shows_mechanic || tile != plan.ground;
    const bool is_needed = std::ranges::count(analysis_.needed_mechanics.value(), tile) > 0;
    const Tile& kind = order_.rules->tiles[tile];
    const bool is_a_wall = !kind.fence.empty() || kind.fire || kind.fireproof;
    if (!is_needed || (plan.is_optional(tile) && !is_a_wall && !is_used[tile])) ++idle;
  }
  return plan.needs_mechanic && !shows_mechanic ? 1 : idle;
}

Analysis Evaluation::finish() {
  find_solutions();
  if (!analysis_.dead_ends)
    run(1, [&] { analysis_.dead_ends = find_dead_ends(context_).dead_ends; });
  measure();
  const auto note_stop = [&](const auto& part, std::optional<Stop>& stop) {
    if (!part) analysis_.stop = stop = evaluator_.time_.stop().value_or(Stop::Nodes);
  };
  note_stop(analysis_.solutions, analysis_.stops.solutions);
  note_stop(analysis_.dead_ends, analysis_.stops.dead_ends);
  note_stop(analysis_.challenge, analysis_.stops.challenge);
  note_stop(analysis_.needed_mechanics, analysis_.stops.needed_mechanics);
  return std::move(analysis_);
}

}  // namespace tilesolve
