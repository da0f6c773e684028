#include "search/engines/crates/retrograde.hpp"

#include <utility>

#include "game/terrain.hpp"

namespace tilesolve::crates {

bool Retrograde::applies_to(const Task& task) {
  const Level& level = task.level;
  const Tile& ground = level.tile_at(task.query.from.cell);
  return task.allows(technique::retrograde) && task.query.minimize == Objective::Moves &&
         level.rules().win.targets && level.board().size() <= 128 && level.board().width() < 128 &&
         task.query.from.crates.size() == level.target_count() && !ground.solid && !ground.deadly;
}

Retrograde::Retrograde(const Task& task)
    : task_(task), arrangements_(2, task.budget), nodes_(task.budget) {
  const Level& level = task.level;
  const Board& board = level.board();
  for (Cell cell = 0; cell < board.size(); ++cell) {
    const Tile& tile = level.tile_at(cell);
    if (tile.target) targets_ |= Cells{1} << cell;
    if (tile.solid || tile.deadly) continue;
    if (tile.goal || !level.rules().win.goal) finishes_ |= Cells{1} << cell;
    for (const Direction way : all_directions) {
      strides_[index_of(way)] = stride_of(board, way);
      if (barrier_ahead(level, board.point_of(cell), way) == Barrier::None &&
          !level.tile_at(neighbour(board, cell, way)).deadly)
        open_[index_of(way)] |= Cells{1} << cell;
    }
  }
  for (const Cell cell : task.query.from.crates) pushable_ |= Cells{1} << cell;
  for (Cells before = 0; std::exchange(before, pushable_) != pushable_;) {
    for (const Direction way : all_directions) {
      const Cells open = open_[index_of(way)];
      pushable_ |= step(pushable_ & open & step(open, way), way);
    }
  }
}

Retrograde::Cells Retrograde::step(Cells cells, Direction direction) const {
  const int stride = strides_[index_of(direction)];
  return stride > 0 ? cells << stride : cells >> -stride;
}

StateId Retrograde::node_of(Cells crates) {
  const std::array key{static_cast<Word>(crates), static_cast<Word>(crates >> 64)};
  const auto [id, is_new] = arrangements_.insert(key.data());
  if (is_new) nodes_.push_back({crates});
  return id;
}

void Retrograde::ask(const State& state) {
  Cells crates = 0;
  for (const Cell cell : state.crates) crates |= Cells{1} << cell;
  const StateId id = node_of(crates);
  questions_.resize(nodes_.size());
  questions_[id].push_back({Cells{1} << state.cell, asked_++});
}

std::vector<std::optional<std::int64_t>> Retrograde::search() {
  std::vector<std::optional<std::int64_t>> answers(asked_);
  arrive(node_of(targets_), finishes_ & ~targets_);
  std::vector<std::pair<StateId, Cells>> layer;
  for (std::int64_t moves = 0; asked_ > 0 && !next_layer_.empty(); ++moves) {
    layer.clear();
    for (const StateId id : next_layer_) layer.emplace_back(id, std::exchange(nodes_[id].next, 0));
    next_layer_.clear();
    for (const auto& [id, players] : layer) {
      expand(id, players);
      if (id >= questions_.size()) continue;
      for (const Question& question : questions_[id]) {
        if ((players & question.player) == 0) continue;
        answers[question.index] = moves;
        --asked_;
      }
    }
  }
  return answers;
}

void Retrograde::arrive(StateId id, Cells players) {
  Node& node = nodes_[id];
  players &= ~node.seen;
  if (players == 0) return;
  if (node.next == 0) next_layer_.push_back(id);
  node.next |= players;
  node.seen |= players;
}

/// Takes back one move, which is a step or a push.
void Retrograde::expand(StateId id, Cells players) {
  task_.budget.spend(16);
  const Cells crates = nodes_[id].crates;
  Cells before = 0;
  for (const Direction way : all_directions) {
    const Direction back = opposite(way);
    const Cells open = open_[index_of(way)];
    const Cells came_from = step(players, back) & open & ~crates;
    before |= came_from;
    for (Cells pushed = step(came_from, way) & open & pushable_ & step(crates, back); pushed != 0;
         pushed &= pushed - 1) {
      const Cells cell = pushed & -pushed;
      arrive(node_of(crates ^ cell ^ step(cell, way)), step(cell, back));
    }
  }
  arrive(id, before);
}

}  // namespace tilesolve::crates
