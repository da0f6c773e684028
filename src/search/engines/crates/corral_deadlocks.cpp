#include "search/engines/crates/corral_deadlocks.hpp"

#include <algorithm>

namespace tilesolve::crates {

CorralDeadlocks::CorralDeadlocks(const Floor& floor, const LoneCrateMoves& pushes, Budget& budget)
    : floor_(floor),
      budget_(budget),
      game_(floor, pushes, budget),
      reach_(floor, budget),
      targets_(pushes.home_squares()),
      patterns_(floor.size()),
      tried_(floor.words() + 1, budget),
      verdicts_(budget) {}

bool CorralDeadlocks::matches(const Arrangement& arrangement, Square player) const {
  bool is_match = false;
  for_each_crate(arrangement, [&](Square first) {
    budget_.spend(std::ssize(patterns_[first]));
    is_match = is_match || std::ranges::any_of(patterns_[first], [&](const Pattern& pattern) {
                 return includes(arrangement, pattern.crates) &&
                        has_crate(pattern.region.data(), player) &&
                        count_common(arrangement, pattern.vacant) == 0;
               });
  });
  return is_match;
}

bool CorralDeadlocks::finds_new(const Arrangement& arrangement, Square moved, const Reach& reach) {
  if (reach.size() + floor_.crates.size() == floor_.size()) return false;
  const Verdict of_all = judge(crates_around(moved, reach, true), arrangement, reach.origin());
  if (of_all != Verdict::Unknown) return of_all == Verdict::Lost;
  // With fewer crates the proof may be short enough.
  return std::ranges::any_of(floor_.next[moved], [&](Square beside) {
    return reach.is_free(beside) && !reach.contains(beside) &&
           judge(crates_around(beside, reach, false), arrangement, reach.origin()) == Verdict::Lost;
  });
}

/// The crates that a flood out of the player's reach meets. None if it meets no free square.
Arrangement CorralDeadlocks::crates_around(Square first, const Reach& reach,
                                           bool takes_neighbours) {
  Arrangement crates(floor_.words());
  Arrangement seen = arrangement_of(floor_.words(), {first, floor_.wall()});
  bool has_corral = false;
  for (std::vector<Square> flood{first}; !flood.empty();) {
    const Square square = flood.back();
    flood.pop_back();
    has_corral |= reach.is_free(square);
    if (!reach.is_free(square)) add_crate(crates, square);
    if (!reach.is_free(square) && !takes_neighbours) continue;
    for (const Square next : floor_.next[square]) {
      if (reach.contains(next) || has_crate(seen.data(), next)) continue;
      add_crate(seen, next);
      flood.push_back(next);
    }
    budget_.spend(4);
  }
  return has_corral ? crates : Arrangement();
}

CorralDeadlocks::Verdict CorralDeadlocks::judge(Arrangement crates, const Arrangement& arrangement,
                                                Square player) {
  if (crates.empty()) return Verdict::Open;
  reach_.walk_from(player, crates);
  budget_.spend(floor_.size());
  Arrangement key = crates;
  key.push_back(reach_.first());
  if (const std::optional<StateId> known = tried_.find(key.data())) return verdicts_[*known];

  Arrangement inside(floor_.words());
  for (Square square = 0; square < floor_.size(); ++square) {
    if (!reach_.contains(square)) add_crate(inside, square);
  }
  const Arrangement vacant = without(common(inside, targets_), arrangement);
  const Verdict verdict =
      game_.shrink_around(crates, inside)
          ? game_.search(game_.places_of(crates), game_.places_of(vacant), game_.place_of(player))
          : Verdict::Unknown;
  if (verdict == Verdict::Lost) {
    learn({std::move(crates), vacant}, player);
  } else {
    verdicts_.push_back(verdict);
    tried_.insert(key.data());
  }
  return verdict;
}

/// First drops all that the proof can do without.
void CorralDeadlocks::learn(Pattern pattern, Square player) {
  const auto try_without = [&](Arrangement& squares, Square square) {
    toggle_crate(squares.data(), square);
    if (game_.search(game_.places_of(pattern.crates), game_.places_of(pattern.vacant),
                     game_.place_of(player)) != Verdict::Lost)
      toggle_crate(squares.data(), square);
  };
  for_each_crate(Arrangement(pattern.vacant),
                 [&](Square target) { try_without(pattern.vacant, target); });
  for_each_crate(Arrangement(pattern.crates),
                 [&](Square crate) { try_without(pattern.crates, crate); });
  reach_.walk_from(player, pattern.crates);
  pattern.region = reach_.squares();
  Square first = floor_.wall();
  for_each_crate(pattern.crates, [&](Square crate) { first = std::min(first, crate); });
  patterns_[first].push_back(std::move(pattern));
}

}  // namespace tilesolve::crates
