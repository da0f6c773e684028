#include "search/relaxed_game.hpp"

#include <algorithm>
#include <functional>

namespace tilesolve {

RelaxedGame::RelaxedGame(const Level& level, const State& from, Objective objective, Budget& budget)
    : level_(level),
      from_(from),
      objective_(objective),
      budget_(budget),
      costs_(&budget),
      now_(&budget),
      next_(&budget),
      later_(&budget) {}

void RelaxedGame::aim_at_goals() {
  costs_.assign(std::size_t{level_.board().size()} * nodes_per_cell, impossible);
  cost_now_ = 0;
  level_.for_each_cell([](const Tile& tile) { return tile.goal; },
                       [&](Cell goal) { reach(node_of(goal, at_rest), 0); });
  spread();
}

void RelaxedGame::aim_at(Cell cell) {
  costs_.assign(std::size_t{level_.board().size()} * nodes_per_cell, impossible);
  cost_now_ = 0;
  for (const Direction direction : all_directions) reach_what_enters(cell, direction);
  spread();
}

Estimate RelaxedGame::from_entering(Cell cell) const {
  const Tile& tile = level_.tile_at(cell);
  if (!tile.slippery && !tile.arrow) return from_rest(cell);
  const auto nodes = costs_.begin() + node_of(cell, 0);
  return *std::min_element(nodes, nodes + nodes_per_cell);
}

void RelaxedGame::reach(Node node, Estimate cost) {
  if (cost >= costs_[node]) return;
  costs_[node] = cost;
  if (cost == cost_now_) {
    now_.push_back(node);
  } else if (cost == cost_now_ + 1) {
    next_.push_back(node);
  } else {
    later_.emplace_back(cost, node);
    std::ranges::push_heap(later_, std::greater{});
  }
}

void RelaxedGame::spread() {
  while (!now_.empty() || !next_.empty() || !later_.empty()) {
    if (now_.empty()) {
      cost_now_ = next_.empty() ? later_.front().first : cost_now_ + 1;
      now_.swap(next_);
      for (; !later_.empty() && later_.front().first == cost_now_; later_.pop_back()) {
        now_.push_back(later_.front().second);
        std::ranges::pop_heap(later_, std::greater{});
      }
    }
    const Node node = now_.back();
    now_.pop_back();
    if (costs_[node] != cost_now_) continue;

    budget_.spend(4);
    const Cell cell = node / nodes_per_cell;
    const Node motion = node % nodes_per_cell;
    if (motion == at_rest) {
      reach_what_leads_to_rest(cell);
    } else {
      reach_what_leads_to_leaving(cell, static_cast<Direction>(motion));
    }
  }
}

void RelaxedGame::reach_what_leads_to_rest(Cell cell) {
  const Tile& tile = level_.tile_at(cell);
  for (const Direction direction : all_directions) {
    const bool goes_on = tile.slippery || tile.arrow;
    if (!goes_on || may_stop(cell, tile.arrow.value_or(direction))) {
      reach_what_arrives_on(cell, direction);
    }
  }
}

void RelaxedGame::reach_what_leads_to_leaving(Cell cell, Direction direction) {
  reach(node_of(cell, at_rest), add_estimates(cost_now_, objective_ == Objective::Moves ? 1 : 0));
  const Tile& tile = level_.tile_at(cell);
  if (tile.arrow == direction) {
    for (const Direction before : all_directions) reach_what_arrives_on(cell, before);
  } else if (tile.slippery && !tile.arrow) {
    reach_what_arrives_on(cell, direction);
  }
}

void RelaxedGame::reach_what_arrives_on(Cell cell, Direction direction) {
  const bool is_portal = level_.tile_at(cell).feature == Feature::Portal;
  reach_what_enters(is_portal ? level_.far_end(cell) : cell, direction);
}

void RelaxedGame::reach_what_enters(Cell cell, Direction direction) {
  const Tile& tile = level_.tile_at(cell);
  const auto lives = level_.rules().lives;
  const bool kills = tile.deadly || (lives && tile.damage >= *lives);
  if (kills || tile.solid || !tile.enter.contains(direction)) return;
  if (tile.feature == Feature::Breakable && !has_run_up(cell) && !from_.has_changed(cell)) return;

  const Point behind = level_.board().point_of(cell) + opposite(direction);
  if (!level_.board().contains(behind)) return;
  const Cost step{.distance = 1, .damage = std::min<std::int64_t>(tile.damage, impossible - 1)};
  reach(node_of(level_.board().cell_at(behind), index_of(direction)),
        add_estimates(cost_now_, static_cast<std::uint64_t>(step[objective_])));
}

bool RelaxedGame::has_run_up(Cell block) const {
  const Board& board = level_.board();
  return std::ranges::any_of(all_directions, [&](Direction direction) {
    const Point behind = board.point_of(block) + opposite(direction);
    if (!board.contains(behind)) return false;
    const Tile& tile = level_.tile_at(board.cell_at(behind));
    return tile.arrow ? tile.arrow == direction : tile.slippery;
  });
}

bool RelaxedGame::may_stop(Cell cell, Direction direction) const {
  const Point ahead = level_.board().point_of(cell) + direction;
  if (!level_.board().contains(ahead)) return level_.rules().edge == Edge::Wall;
  const Tile& tile = level_.tile_at(level_.board().cell_at(ahead));
  return tile.solid || !tile.enter.contains(direction) || tile.feature == Feature::Breakable ||
         tile.feature == Feature::Door;
}

}  // namespace tilesolve
