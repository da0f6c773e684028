#include "design/suggest/shortlist.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <utility>

#include "design/choices.hpp"
#include "search/distance.hpp"

namespace tilesolve {
namespace {

/// How many edits are offered for a closer look at once.
constexpr std::size_t most_in_line = 64;

/// Edits are of one kind if they move, remove or add the same tile.
std::pair<int, TileId> kind_of(const Level& level, const Suggestion& edit) {
  if (edit.moved_from) return {0, level.board()[edit.moved_from->cell]};
  if (level.rules().tiles[edit.tile].is_ground()) return {1, level.board()[edit.cell]};
  return {2, edit.tile};
}

class Shortlist {
 public:
  Shortlist(EditAim aim, const Level& level, const Analysis& before)
      : aim_(aim), level_(level), before_(before) {}

  /// Returns false if no edit is left.
  bool pick_from(std::span<TriedEdit> edits, const LookCloser& look_closer) {
    Queue queue;
    for (TriedEdit& edit : edits) enqueue(queue, edit);
    while (!queue.empty() && !queue.top().second->had_closer_look) {
      std::vector<TriedEdit*> in_line;
      for (;
           !queue.empty() && !queue.top().second->had_closer_look && in_line.size() < most_in_line;
           queue.pop())
        in_line.push_back(queue.top().second);
      look_closer(in_line);
      for (TriedEdit* edit : in_line) enqueue(queue, *edit);
    }
    if (!queue.empty()) picked_.push_back(queue.top().second->suggestion);
    return !queue.empty();
  }

  [[nodiscard]] const std::vector<Suggestion>& picked() const { return picked_; }

 private:
  /// Lower is better.
  using Rank = std::array<std::int64_t, 7>;
  using Entry = std::pair<Rank, TriedEdit*>;
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  void enqueue(Queue& queue, TriedEdit& edit) const {
    if (may_serve(aim_, edit, level_, before_) &&
        std::ranges::count(picked_, edit.suggestion.cell, &Suggestion::cell) == 0)
      queue.emplace(rank_of(edit), &edit);
  }

  [[nodiscard]] Rank rank_of(const TriedEdit& tried) const {
    const Suggestion& edit = tried.suggestion;
    // A second goal mends almost anything, by making it another level.
    const bool adds_goal =
        !edit.moved_from && level_.rules().tiles[edit.tile].goal && !level_.tile_at(edit.cell).goal;
    const std::int64_t last = adds_goal || edit.cost.moves == 0 ? 1 : 0;
    const int flaws = (tried.may_be_unique() ? 0 : 1) + (tried.may_never_be_stuck() ? 0 : 1);
    const auto [total, moves] = par_of(level_, edit.cost);
    const int cells = edit.moved_from ? 2 : 1;
    if (aim_ == EditAim::Lengthen)
      return {last, likeness(edit), -total, -moves, flaws, cells, edit.cell};
    return {last, likeness(edit), flaws, -total, -moves, cells, edit.cell};
  }

  /// Grows for each picked edit of the same kind, and for each that is in much the same place.
  [[nodiscard]] std::int64_t likeness(const Suggestion& edit) const {
    const Board& board = level_.board();
    const Point here = board.point_of(edit.cell);
    std::int64_t likeness = 0;
    for (const Suggestion& other : picked_) {
      const Point there = board.point_of(other.cell);
      const bool is_same_kind = kind_of(level_, edit) == kind_of(level_, other);
      const bool is_in_line = here.x == there.x || here.y == there.y;
      const bool is_same_thing =
          edit.moved_from && other.moved_from && edit.moved_from->cell == other.moved_from->cell;
      if (is_same_kind) likeness += is_in_line || is_same_thing ? 3 : 2;
      if (manhattan_distance(here, there) == 1) ++likeness;
    }
    return likeness;
  }

  EditAim aim_;
  const Level& level_;
  const Analysis& before_;
  std::vector<Suggestion> picked_;
};

}  // namespace

bool may_serve(EditAim aim, const TriedEdit& edit, const Level& level, const Analysis& before) {
  if (edit.suggestion.cost.moves == 0) return false;  // A level that starts won is no puzzle.
  if (aim == EditAim::MakeSolvable) return before.outcome.status == Status::Unsolvable;
  if (before.outcome.status != Status::Solved) return false;
  // A cure must leave the level that it cures.
  const auto [total, moves] = par_of(level, edit.suggestion.cost);
  const auto [old_total, old_moves] = par_of(level, before.outcome.cost);
  const bool keeps_level = edit.keeps_mechanics && 2 * total >= old_total && 2 * moves >= old_moves;
  if (aim != EditAim::Lengthen && !keeps_level) return false;
  if (aim == EditAim::MakeUnique)
    return before.solutions && !before.solutions->is_unique() && edit.may_be_unique();
  if (aim == EditAim::RemoveDeadEnds)
    return before.dead_ends && before.dead_ends->can_get_stuck && edit.may_never_be_stuck();
  return par_of(level, edit.suggestion.cost) > par_of(level, before.outcome.cost);
}

std::vector<Suggestion> shortlist(EditAim aim, std::span<TriedEdit> edits, std::size_t most,
                                  const Level& level, const Analysis& before,
                                  const LookCloser& look_closer) {
  Shortlist list(aim, level, before);
  while (list.picked().size() < most && list.pick_from(edits, look_closer)) {
  }
  return list.picked();
}

}  // namespace tilesolve
