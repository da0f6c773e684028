#include "search/level/walks.hpp"

#include <algorithm>

namespace tilesolve {

Walks::Walks(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      has_crates_(game.has_occupants()),
      starts_(budget),
      edges_(budget),
      queue_(budget) {
  if (!game.allows(technique::walks)) return;
  starts_.assign(game.size(), {});
  for (Cell cell = 0; cell < game.size(); ++cell) {
    if (is_plain(cell) && starts_[cell].search == 0) survey_room(cell);
  }
}

bool Walks::is_plain(Cell cell) const {
  return game_[cell].mechanics.has_only(mechanic::fence | mechanic::one_way | mechanic::crate |
                                        mechanic::target);
}

void Walks::survey_room(Cell first) {
  // Each exit costs a search of the room, and is a successor of every other exit.
  constexpr std::size_t most_exits = 128;
  constexpr std::size_t cells_per_exit = 3;
  constexpr std::size_t most_cells_with_crates = 400;
  const std::uint32_t search = ++searches_;
  std::vector<Cell> exits;
  queue_.clear();
  queue_.push_back(first);
  starts_[first].search = search;
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    budget_.spend(3);
    for (MoveIndex move = 0; move < game_.moves().size(); ++move) {
      const Direction direction = game_.moves().heading_of(move);
      if (!game_.is_open(queue_[next], direction)) continue;
      const Cell cell = game_.ahead(queue_[next], direction);
      Start& start = starts_[cell];
      // Ice is another exit from each side. So is a room that can be entered but not left.
      const bool is_inside = is_plain(cell) && start.search == 0;
      const bool is_new = start.search != search || game_.has(cell, mechanic::carries);
      if (is_inside) queue_.push_back(cell);
      if (!is_inside && is_new && !game_.is_lethal(cell)) exits.push_back(cell);
      start.search = search;
    }
  }
  if (has_crates_ && queue_.size() > most_cells_with_crates) return;
  if (exits.size() > most_exits || exits.size() * cells_per_exit > queue_.size()) return;
  for (const Cell cell : queue_) starts_[cell].is_start = starts_[cell].is_skipped = true;
  // Leaving a cracked cell changes it, so that step has to be played.
  for (const Cell cell : exits) starts_[cell].is_start = !game_.has(cell, mechanic::crumbles);
}

template <typename Visit>
void Walks::search_from(const Word* state, Visit visit) {
  const Cell cell = game_.packer().hero(state);
  const std::uint32_t search = ++searches_;
  game_.packer().for_each(state, game_.crates(), [&](Fact crate) {
    starts_[game_.slot_cells()[crate - game_.crates().first]].crate_in = search;
  });
  queue_.clear();
  queue_.push_back(cell);
  if (starts_[cell].is_skipped) starts_[cell].search = search;
  std::uint32_t steps = 0;
  for (std::size_t next = 0, layer_end = 1; next < queue_.size(); ++next) {
    budget_.spend(3);
    if (next == layer_end) {
      ++steps;
      layer_end = queue_.size();
    }
    const Cell here = queue_[next];
    for (const Direction direction : all_directions) {
      if (!game_.is_open(here, direction)) continue;
      const auto move = static_cast<MoveIndex>(index_of(direction));  // The rows are in that order.
      const Cell ahead = game_.ahead(here, direction);
      Start& start = starts_[ahead];
      const bool is_new = std::exchange(start.search, search) != search;
      const bool is_push = start.crate_in == search;
      if (start.is_skipped && !is_push) {
        if (!is_new) continue;
        start.arrival = static_cast<std::uint16_t>(move);
        queue_.push_back(ahead);
        continue;
      }
      // Where the piece stops on a cell, the side that it came from makes no difference, unless the
      // cell that it came from holds a gate open or shut.
      const bool side_matters = game_.has(ahead, mechanic::carries | mechanic::gate);
      const bool is_edge = is_push || ((is_new || side_matters) && !game_.is_lethal(ahead));
      if (is_edge && visit(Edge{{here, move}, steps})) return;
    }
  }
}

std::span<const Walks::Edge> Walks::from(const Word* state) {
  const Cell cell = game_.packer().hero(state);
  if (has_crates_) edges_.clear();
  if (has_crates_ || !starts_[cell].is_known) {
    const std::size_t first = edges_.size();
    search_from(state, [&](Edge edge) {
      edges_.push_back(edge);
      return false;
    });
    starts_[cell].first_edge = static_cast<std::uint32_t>(first);
    starts_[cell].edges = static_cast<std::uint32_t>(edges_.size() - first);
    starts_[cell].is_known = true;
  }
  return {edges_.begin() + starts_[cell].first_edge, starts_[cell].edges};
}

void Walks::add_steps_backwards(const Word* state, Cell to, std::vector<Action>& actions) {
  const Cell from = game_.packer().hero(state);
  if (from == to) return;
  search_from(state, [&](Edge edge) { return edge.action.from == to; });
  while (to != from) {
    const MoveIndex arrival = starts_[to].arrival;
    to = game_.ahead(to, opposite(game_.moves().heading_of(arrival)));
    actions.push_back({to, arrival});
  }
}

}  // namespace tilesolve
