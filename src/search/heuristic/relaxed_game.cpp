#include "search/heuristic/relaxed_game.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace tilesolve {
namespace {

constexpr std::uint32_t every_heading = std::numeric_limits<std::uint32_t>::max();

Estimate as_estimate(std::int64_t cost) {
  return static_cast<Estimate>(std::min<std::int64_t>(cost, impossible - 1));
}

}  // namespace

bool may_stop(const CompiledLevel& game, Cell cell, Offset heading) {
  using namespace mechanic;
  if (game.has(cell, becomes)) return true;
  if (game.has(cell, arrow)) heading = *game.level().tile_at(cell).arrow;
  const Barrier barrier = game.barrier(cell, heading);
  if (barrier != Barrier::None) return barrier != Barrier::Drop;
  return game.has_occupants() ||
         game.has(game.ahead(cell, heading), breakable | door | gate | becomes | stops_pieces);
}

RelaxedGame::RelaxedGame(const CompiledLevel& game, Objective total, Budget& budget, Estimate toll)
    : game_(game),
      total_(total),
      budget_(budget),
      ways_(game.size(), {}, budget),
      costs_(budget),
      now_(budget),
      next_(budget),
      later_(budget) {
  list_headings(toll);
  // After an arrow, going straight on is not the way that the piece faces.
  const std::optional<Turns>& turns = game.rules().turns;
  if (turns && total == Objective::Cost && !game.mechanics().has_any(mechanic::arrow)) {
    bend_ = as_estimate(turns->quarter.value_or(maximum::amount));
    reverses_freely_ = turns->back && *turns->back < bend_;
  }
  if (bend_ > 0 || game.mechanics().has_any(mechanic::carries))
    motions_ += static_cast<Node>(headings_.size());
  for (Cell cell = 0; cell < game.size(); ++cell) {
    budget.spend(std::ssize(headings_) / 2);
    const bool carries = game.has(cell, mechanic::carries);
    if (!carries) ways_[cell].rests = every_heading;
    const auto add = [&](std::size_t way, Barrier barrier) {
      const Cell next = cell + headings_[way].stride;
      if (carries && may_stop(game, cell, headings_[way].step))
        ways_[cell].rests |= HeadingSet{1} << way;
      if (barrier == Barrier::None && !game.is_lethal(next))
        ways_[next].enters |= HeadingSet{1} << way;
    };
    for (std::size_t way = 0; way < all_directions.size(); ++way)
      add(way, game[cell].barriers[way]);
    for (std::size_t way = all_directions.size(); way < headings_.size(); ++way)
      add(way, game.barrier(cell, headings_[way].step));
  }
}

void RelaxedGame::list_headings(Estimate toll) {
  const auto add = [&](Offset step) { headings_.push_back({step, game_.ahead(0, step)}); };
  headings_.reserve(all_directions.size());
  std::ranges::for_each(all_directions, add);
  std::ranges::for_each(game_.moves().jumps(), add);
  for (const MoveKind& kind : game_.rules().movement) {
    const Estimate share = total_ == Objective::Cost ? as_estimate(kind.cost / kind.most_legs) : 0;
    for (Heading& heading : headings_) {
      if (std::ranges::count(kind.steps, heading.step) > 0)
        heading.start = total_ == Objective::Moves ? 1 + (kind.uses ? toll : 0) : share;
    }
  }
}

void RelaxedGame::restart() {
  costs_.assign(std::size_t{game_.size()} * motions_, impossible);
  cost_now_ = 0;
}

void RelaxedGame::aim_at_goals() {
  restart();
  for (const Cell goal : game_.cells_with(mechanic::goal)) reach(node_of(goal, at_rest), 0);
  for (Cell cell = 0; game_.rules().edge == Edge::Exit && cell < game_.size(); ++cell) {
    budget_.spend(std::ssize(headings_) / 2);
    for (Node way = 0; way < headings_.size(); ++way) {
      if (game_.barrier(cell, headings_[way].step) == Barrier::Border)
        reach_what_leaves(cell, way, total_ == Objective::Distance ? 1 : 0);
    }
  }
  spread();
}

void RelaxedGame::aim_at(Cell cell) {
  restart();
  reach_what_enters(cell, every_heading);
  spread();
}

Estimate RelaxedGame::from_entering(Cell cell) const {
  Estimate least = costs_[node_of(cell, at_rest)];
  for (Node motion = 1; motion < motions_; ++motion) {
    least = std::min(least, costs_[node_of(cell, motion)]);
  }
  return least;
}

void RelaxedGame::reach(Node node, Estimate cost) {
  if (cost >= costs_[node]) return;
  costs_[node] = cost;
  if (cost == cost_now_) {
    now_.push_back(node);
  } else if (cost == cost_now_ + 1) {
    next_.push_back(node);
  } else {
    later_.push_back({cost, node});
    std::push_heap(later_.begin(), later_.end());
  }
}

void RelaxedGame::spread() {
  while (!now_.empty() || !next_.empty() || !later_.empty()) {
    if (now_.empty()) {
      cost_now_ = next_.empty() ? later_[0].cost : cost_now_ + 1;
      now_.swap(next_);
      while (!later_.empty() && later_[0].cost == cost_now_) {
        std::pop_heap(later_.begin(), later_.end());
        now_.push_back(later_.pop_back().node);
      }
    }
    const Node node = now_.pop_back();
    if (costs_[node] != cost_now_) continue;

    budget_.spend(3);
    if (node < game_.size()) {
      reach_what_arrives_on(node, ways_[node].rests);
      continue;
    }
    const Cell cell = node % game_.size();
    const Node way = node / game_.size() - 1;
    if (!game_.has(cell, mechanic::arrow)) {
      const HeadingSet back = reverses_freely_ ? ways_[cell].rests & HeadingSet{1} << (way ^ 1) : 0;
      reach_what_arrives_on(cell, HeadingSet{1} << way | back);
    } else if (game_.has(cell, mechanic::becomes) ||
               headings_[way].step == *game_.level().tile_at(cell).arrow) {
      reach_what_arrives_on(cell, every_heading);
    }
  }
}

void RelaxedGame::reach_what_arrives_on(Cell cell, HeadingSet headings) {
  const bool is_portal = game_.has(cell, mechanic::portal);
  if (is_portal) reach_what_enters(game_.level().far_end(cell), headings);
  // A portal whose far end is taken leaves the piece where it is.
  if (!is_portal || game_.has_occupants()) reach_what_enters(cell, headings);
}

Estimate RelaxedGame::cost_of_entering(Cell cell) const {
  if (total_ == Objective::Moves) return 0;
  if (total_ == Objective::Distance) return 1;
  const bool by_damage = total_ == Objective::Damage;
  if (!game_.has(cell, by_damage ? mechanic::damage : mechanic::tile_cost) ||
      game_.has(cell, mechanic::becomes))
    return 0;
  const Tile& tile = game_.level().tile_at(cell);
  return as_estimate(by_damage ? tile.damage : tile.cost);
}

void RelaxedGame::reach_what_enters(Cell cell, HeadingSet headings) {
  const Estimate cost = add_estimates(cost_now_, cost_of_entering(cell));
  for (HeadingSet left = headings & ways_[cell].enters; left != 0; left &= left - 1) {
    const auto way = static_cast<Node>(std::countr_zero(left));
    reach_what_leaves(cell - headings_[way].stride, way, cost);
  }
}

void RelaxedGame::reach_what_leaves(Cell cell, Node way, Estimate cost) {
  const Estimate straight_on = add_estimates(cost, headings_[way].start);
  reach(node_of(cell, at_rest), add_estimates(straight_on, bend_));
  if (game_.has(cell, mechanic::carries)) {
    reach(node_of(cell, way + 1), cost);
  } else if (bend_ > 0) {
    reach(node_of(cell, way + 1), straight_on);
  }
}

}  // namespace tilesolve
