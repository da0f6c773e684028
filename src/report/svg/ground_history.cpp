#include "report/svg/ground_history.hpp"

#include <functional>
#include <utility>

namespace tilesolve::svg {

GroundHistory::GroundHistory(const Level& level, const Replay& route, Timeline& timeline)
    : level_(level),
      timeline_(timeline),
      state_(initial_state(level)),
      is_alight_(level.board().size()) {
  for (const PlayedMove& move : route.played) {
    for (const Event& event : move.events) {
      if (changes_cell(event) && !own_group_.contains(event.cell))
        own_group_[event.cell] = add_group({event.cell});
    }
  }
  std::map<TileId, std::vector<Cell>> ticking;
  level.for_each_cell([](const Tile& tile) { return tile.on_tick.has_value(); },
                      [&](Cell cell) {
                        if (!own_group_.contains(cell))
                          ticking[level.board()[cell]].push_back(cell);
                      });
  for (auto& [id, cells] : ticking) add_group(std::move(cells));
  level.for_each_cell(std::mem_fn(&Tile::fire), [&](Cell cell) {
    is_alight_[cell] = true;
    front_.push_back(cell);
  });
}

bool GroundHistory::add(const Event& event, double time) {
  if (!changes_cell(event)) return false;
  const std::size_t group = own_group_.at(event.cell);
  const bool is_new = event.kind == Event::Kind::Became;
  const TileId id = is_new ? static_cast<TileId>(event.amount) : groups_[group].now.first;
  show(group, {id, is_new && level_.rules().tiles[id].has(Feature::Gem)}, time);
  unsettled_.insert(group);
  return true;
}

void GroundHistory::end_move(const PlayedMove& move, double time) {
  if (groups_.empty() && front_.empty()) return;
  play(level_, state_, move.move());
  std::erase_if(unsettled_, [&](std::size_t group) {
    const Timeline::Look look = look_of(timeline_.changing[group].cells.front());
    show(group, look, time);
    const Tile& tile = level_.rules().tiles[look.first];
    return tile.on_tick.value_or(tile.symbol) == tile.symbol;
  });
  spread_fire(time);
}

bool GroundHistory::changes_cell(const Event& event) const {
  return event.kind == Event::Kind::Became ||
         (event.kind == Event::Kind::Took && level_.tile_at(event.cell).becomes_another());
}

Timeline::Look GroundHistory::look_of(Cell cell) const {
  return {tile_now(level_, state_, cell), has_gem(level_, state_, cell)};
}

std::size_t GroundHistory::add_group(std::vector<Cell> cells) {
  const Timeline::Look look = look_of(cells.front());
  unsettled_.insert(groups_.size());
  groups_.push_back({look, look});
  timeline_.changing.push_back({std::move(cells)});
  return groups_.size() - 1;
}

void GroundHistory::show(std::size_t group, Timeline::Look look, double time) {
  auto& [first, now] = groups_[group];
  if (look == now) return;
  auto& looks = timeline_.changing[group].looks;
  if (now != first) looks[now].set(false, time);
  // Each look is drawn once on each cell, and then only shown and hidden.
  if (look != first && !looks.contains(look))
    change_count_ += timeline_.changing[group].cells.size();
  if (look != first) looks[look].set(true, time);
  now = look;
  ++change_count_;
}

void GroundHistory::spread_fire(double time) {
  const Board& board = level_.board();
  for (const Cell cell : std::exchange(front_, {})) {
    for (const Direction direction : all_directions) {
      const Point point = board.point_of(cell) + direction;
      if (!board.contains(point)) continue;
      const Cell next = board.cell_at(point);
      if (is_alight_[next] || !is_burning(level_, state_, next)) continue;
      is_alight_[next] = true;
      front_.push_back(next);
    }
  }
  if (!front_.empty()) timeline_.ignitions.push_back({time, front_});
}

}  // namespace tilesolve::svg
