#include "search/heuristic/relaxed_game.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace tilesolve {
namespace {

constexpr HeadingSet every_heading = std::numeric_limits<HeadingSet>::max();

}  // namespace

RelaxedGame::RelaxedGame(const CompiledLevel& game, Objective total, Budget& budget)
    : game_(game),
      total_(total),
      budget_(budget),
      motions_(game.mechanics().has_any(mechanic::carries)
                   ? static_cast<Node>(1 + MoveTable::headings().size())
                   : 1),
      ways_(game.size(), {}, budget),
      costs_(budget),
      now_(budget),
      next_(budget),
      later_(budget) {
  for (Cell cell = 0; cell < game.size(); ++cell) {
    budget.spend(2);
    for (const Direction heading : MoveTable::headings()) {
      if (!game.has(cell, mechanic::carries) || may_stop(cell, heading))
        ways_[cell].rests |= bit_of(heading);
      if (game.is_open(cell, heading) && !game.is_lethal(game.ahead(cell, heading)))
        ways_[game.ahead(cell, heading)].enters |= bit_of(heading);
    }
  }
}

bool RelaxedGame::may_stop(Cell cell, Direction direction) const {
  if (game_.has(cell, mechanic::arrow)) direction = *game_.level().tile_at(cell).arrow;
  const Barrier barrier = game_[cell].barriers[index_of(direction)];
  if (barrier != Barrier::None) return barrier != Barrier::Drop;
  return game_.has_occupants() || game_.has(game_.ahead(cell, direction),
                                            mechanic::breakable | mechanic::door | mechanic::gate);
}

void RelaxedGame::restart() {
  costs_.assign(std::size_t{game_.size()} * motions_, impossible);
  cost_now_ = 0;
}

void RelaxedGame::aim_at_goals() {
  restart();
  for (const Cell goal : game_.cells_with(mechanic::goal)) reach(node_of(goal, at_rest), 0);
  spread();
}

void RelaxedGame::aim_at(Cell cell) {
  restart();
  reach_what_enters(cell, every_heading);
  spread();
}

Estimate RelaxedGame::from_entering(Cell cell) const {
  Estimate least = from_rest(cell);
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
    const auto leaving = MoveTable::headings()[node / game_.size() - 1];
    if (!game_.has(cell, mechanic::arrow)) {
      reach_what_arrives_on(cell, bit_of(leaving));
    } else if (game_.level().tile_at(cell).arrow == leaving) {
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

void RelaxedGame::reach_what_enters(Cell cell, HeadingSet headings) {
  std::int64_t step = total_ == Objective::Distance ? 1 : 0;
  if (total_ == Objective::Damage && game_.has(cell, mechanic::damage)) {
    step = std::min<std::int64_t>(game_.level().tile_at(cell).damage, impossible - 1);
  }
  const Estimate sliding = add_estimates(cost_now_, static_cast<std::uint64_t>(step));
  const Estimate resting = add_estimates(sliding, total_ == Objective::Moves ? 1 : 0);
  for (unsigned left = headings & ways_[cell].enters; left != 0; left &= left - 1) {
    const auto way = static_cast<Node>(std::countr_zero(left));
    const Direction heading = MoveTable::headings()[way];
    const Cell behind = game_.ahead(cell, heading, -1);
    if ((game_.moves().first_headings() & bit_of(heading)) != 0)
      reach(node_of(behind, at_rest), resting);
    if (game_.has(behind, mechanic::carries)) reach(node_of(behind, way + 1), sliding);
  }
}

}  // namespace tilesolve
