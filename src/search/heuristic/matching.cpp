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
/// takes another, and so on to an empty one. Its comparisons are too hard to predict, so each cost
/// has a home's number in its low bits, and a minimum picks both with no branch.
void Matching::add(Square crate) {
  constexpr Cost endless = std::numeric_limits<Cost>::max();
  constexpr Cost unit = 4 * most_crates;
  constexpr Cost occupied = 2 * most_crates;
  constexpr Cost no_home = occupied - 1;
  const auto total_of = [](Cost chain) { return chain & -unit; };
  const auto home_of = [&](Cost chain) {
    return &homes_[static_cast<std::size_t>(chain & no_home)];
  };

  // Only the differences between prices matter, and this keeps them from growing without end.
  const Cost shift = homes_.front().price;
  for (Home& home : homes_)
    home = {.crate = home.crate, .price = home.price - shift, .chain = endless};
  Home* last = nullptr;
  for (Square mover = crate; mover != nobody; mover = last->crate) {
    const std::uint16_t* distances = lone_moves_.distances_from(mover);
    Cost before = no_home;
    if (last != nullptr) {
      const std::ptrdiff_t number = last - homes_.data();
      before =
          total_of(last->chain) - last->price - unit * cost_of_distance(distances[number]) + number;
    }
    Cost least = endless;
    Cost number = 0;
    for (Home& home : homes_) {
      const Cost chain = before + unit * cost_of_distance(*distances++) + home.price;
      home.chain = std::min(home.chain, std::max(chain, home.settled));
      // Among equals an empty home goes first, since it ends the search.
      const Cost rank = total_of(home.chain) + (home.crate == nobody ? 0 : occupied) + number++;
      least = std::min(least, std::max(rank, home.settled));
    }
    last = home_of(least);
    last->settled = endless;
    budget_.spend(std::ssize(homes_));
  }
  for (Home& home : homes_)
    home.price += std::max<Cost>(total_of(last->chain) - total_of(home.chain), 0);
  for (; (last->chain & no_home) != no_home; last = home_of(last->chain))
    last->crate = home_of(last->chain)->crate;
  last->crate = crate;
}

}  // namespace tilesolve::crates
