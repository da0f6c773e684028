#include "search/engines/crates/bipartite_deadlocks.hpp"

#include <algorithm>
#include <bit>

namespace tilesolve::crates {

BipartiteDeadlocks::BipartiteDeadlocks(const Floor& floor, const LoneCrateMoves& moves,
                                       Journeys& undoing, Budget& budget)
    : floor_(floor),
      moves_(moves),
      undoing_(undoing),
      budget_(budget),
      freeze_(moves, budget),
      frozen_sets_(floor.words(), budget),
      tables_(budget) {}

bool BipartiteDeadlocks::is_deadlock(const Arrangement& arrangement, const Reach& reach) {
  if (moves_.crate_count() > most_homes) return false;
  const Arrangement& frozen = freeze_.find_frozen(arrangement);
  if (!includes(moves_.home_squares(), frozen)) return true;
  const std::array<Homes, 4>* table = homes_among(frozen);
  choices_.clear();
  for_each_crate(arrangement, [&](Square crate) {
    if (has_crate(frozen.data(), crate)) return;
    const std::array<Homes, 4>& by_side = table[crate];
    // With no side in reach, the player may come to any.
    Homes homes = by_side[0] | by_side[1] | by_side[2] | by_side[3];
    for (std::size_t side = 0; side < 4; ++side) {
      if (reach.contains(floor_.next[crate][side])) homes = by_side[side];
    }
    choices_.push_back(homes);
  });
  budget_.spend(4 * std::ssize(choices_));
  taken_ = 0;
  for (std::size_t crate = 0; crate < choices_.size(); ++crate) {
    if (Homes tried = 0; !find_home(crate, tried)) return true;
  }
  return false;
}

const std::array<BipartiteDeadlocks::Homes, 4>* BipartiteDeadlocks::homes_among(
    const Arrangement& frozen) {
  const auto [id, is_new] = frozen_sets_.insert(frozen.data());
  if (!is_new) return &tables_[std::size_t{id} * floor_.size()];
  std::array<Homes, 4>* table = tables_.extend(floor_.size());
  std::fill_n(table, floor_.size(), std::array<Homes, 4>{});
  for (std::size_t home = 0; home < moves_.homes().size(); ++home) {
    const Arrangement start = arrangement_of(floor_.words(), {moves_.homes()[home]});
    for_each_crate(undoing_.squares_from(start, frozen), [&](Square square) {
      for (std::size_t side = 0; side < 4; ++side)
        table[square][side] |= Homes{undoing_.sides_met(square) >> side & 1} << home;
    });
  }
  return table;
}

/// Kuhn's search for an augmenting path.
bool BipartiteDeadlocks::find_home(std::size_t crate, Homes& tried) {
  for (Homes left = choices_[crate] & ~tried; left != 0; left &= ~tried) {
    const Homes empty = left & ~taken_;
    const auto home = static_cast<std::size_t>(std::countr_zero(empty != 0 ? empty : left));
    tried |= Homes{1} << home;
    if (empty == 0 && !find_home(owners_[home], tried)) continue;
    taken_ |= Homes{1} << home;
    owners_[home] = crate;
    return true;
  }
  return false;
}

}  // namespace tilesolve::crates
