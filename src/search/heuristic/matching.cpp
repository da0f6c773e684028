#include "search/heuristic/matching.hpp"

#include <algorithm>
#include <limits>

namespace tilesolve::crates {
namespace {

/// An unreachable home costs more than any matching without one.
std::int64_t cost_of_distance(std::uint16_t distance) {
  return distance == LoneCrateMoves::unreachable ? std::int64_t{1} << 28 : distance;
}

}  // namespace

Matching::Matching(const LoneCrateMoves& lone_moves, Budget& budget)
    : lone_moves_(lone_moves),
      budget_(budget),
      arrangement_(lone_moves.words()),
      homes_(lone_moves.crate_count()) {}

std::optional<int> Matching::cost_of(const Word* arrangement) {
  // A limit may have cut the last call short.
  if (!std::exchange(is_whole_, false)) {
    std::ranges::fill(arrangement_, 0);
    std::ranges::fill(homes_, Home{});
  }
  for (Home& home : homes_) {
    if (home.crate != nobody && !has_crate(arrangement, home.crate)) home.crate = nobody;
  }
  for (std::size_t word = 0; word < arrangement_.size(); ++word) {
    const Word arrived = arrangement[word] & ~std::exchange(arrangement_[word], arrangement[word]);
    for_each_square(word, arrived, [&](Square crate) { add(crate); });
  }
  is_whole_ = true;
  int sum = 0;
  for (std::size_t home = 0; home < homes_.size(); ++home) {
    const std::uint16_t distance = lone_moves_.distances_from(homes_[home].crate)[home];
    if (distance == LoneCrateMoves::unreachable) return std::nullopt;
    sum += distance;
  }
  return sum;
}

/// Dijkstra's search for the cheapest chain in which the crate takes a home, the crate that had it
/// takes another, and so on to an empty one.
void Matching::add(Square crate) {
  constexpr Cost endless = std::numeric_limits<Cost>::max();
  for (Home& home : homes_) home = {home.crate, home.price, endless};
  Home* last = nullptr;
  for (Square mover = crate; mover != nobody; mover = last->crate) {
    const std::uint16_t* distances = lone_moves_.distances_from(mover);
    const Cost before = last == nullptr ? 0
                                        : last->chain - last->price -
                                              cost_of_distance(distances[last - homes_.data()]);
    Home* nearest = nullptr;
    Cost least = endless;
    for (Home& home : homes_) {
      const Cost chain = before + cost_of_distance(*distances++) + home.price;
      if (home.is_settled) continue;
      if (chain < home.chain) {
        home.chain = chain;
        home.previous = last;
      }
      // Among equals an empty home goes first, since it ends the search.
      const Cost rank = 2 * home.chain + (home.crate == nobody ? 0 : 1);
      if (rank < least) {
        least = rank;
        nearest = &home;
      }
    }
    last = nearest;
    last->is_settled = true;
    budget_.spend(std::ssize(homes_));
  }
  for (Home& home : homes_) home.price += home.is_settled ? last->chain - home.chain : 0;
  for (; last->previous != nullptr; last = last->previous) last->crate = last->previous->crate;
  last->crate = crate;
}

}  // namespace tilesolve::crates
