#include "search/engines/crates/obstructions.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace tilesolve::crates {
namespace {

using Spot = std::pair<int, int>;

std::array<Spot, 8> spots_around(Spot spot) {
  const auto [x, y] = spot;
  // clang-format off
  return {{{x - 1, y - 1}, {x, y - 1}, {x + 1, y - 1},
           {x - 1, y},                 {x + 1, y},
           {x - 1, y + 1}, {x, y + 1}, {x + 1, y + 1}}};
  // clang-format on
}

/// For each wall beside the floor, the bit of its island.
std::map<Spot, std::uint64_t> islands_around(const std::map<Spot, Square>& squares) {
  std::map<Spot, std::uint64_t> walls;
  for (const auto& [spot, square] : squares) {
    for (const Spot& next : spots_around(spot)) {
      if (!squares.contains(next)) walls[next] = 0;
    }
  }
  std::uint64_t island = 1;
  for (auto& [first, bit] : walls) {
    if (bit != 0) continue;
    bit = island = std::rotl(island, 1);
    for (std::vector flood{first}; !flood.empty();) {
      const std::array spots = spots_around(flood.back());
      flood.pop_back();
      for (const Spot& next : spots) {
        const auto wall = walls.find(next);
        if (wall != walls.end() && std::exchange(wall->second, island) == 0) flood.push_back(next);
      }
    }
  }
  return walls;
}

int passages_between(std::uint64_t islands) { return std::max(std::popcount(islands) - 1, 0); }

}  // namespace

Passages::Passages(const Floor& floor, Budget& budget)
    : around_(floor.size()),
      islands_(floor.size()),
      cluster_of_(floor.size() + 1U),
      budget_(budget) {
  std::map<Spot, Square> squares;
  for (Square square = 0; square < floor.size(); ++square)
    squares[{floor.points[square].x, floor.points[square].y}] = square;
  const auto walls = islands_around(squares);
  for (const auto& [spot, square] : squares) {
    Square* beside = around_[square].data();
    for (const Spot& next : spots_around(spot)) {
      const auto wall = walls.find(next);
      *beside++ = wall == walls.end() ? squares.at(next) : floor.wall();
      islands_[square] |= wall == walls.end() ? 0 : wall->second;
    }
  }
  budget.spend(std::int64_t{100} * floor.size());
}

int Passages::survey(const Arrangement& crates) {
  std::ranges::fill(cluster_of_, 0);
  clusters_.assign(1, 0);
  int closed = 0;
  for_each_crate(crates, [&](Square first) {
    if (cluster_of_[first] != 0) return;
    cluster_of_[first] = static_cast<std::uint16_t>(clusters_.size());
    Islands& islands = clusters_.emplace_back();
    for (flood_.assign(1, first); !flood_.empty();) {
      const Square crate = flood_.back();
      flood_.pop_back();
      islands |= islands_[crate];
      for (const Square next : around_[crate]) {
        if (!has_crate(crates.data(), next) || cluster_of_[next] != 0) continue;
        cluster_of_[next] = cluster_of_[first];
        flood_.push_back(next);
      }
      budget_.spend(6);
    }
    closed += passages_between(islands);
  });
  return closed;
}

int Passages::closed_by(Square square) const {
  Islands joined = islands_[square];
  int before = 0;
  std::uint64_t counted = 1;
  for (const Square next : around_[square]) {
    const std::uint16_t cluster = cluster_of_[next];
    if ((counted >> cluster % 64 & 1) != 0) continue;
    counted |= std::uint64_t{1} << cluster % 64;
    joined |= clusters_[cluster];
    before += passages_between(clusters_[cluster]);
  }
  return passages_between(joined) - before;
}

Hotspots::Hotspots(const Floor& floor, const Arrangement& homes, Journeys& undoing)
    : shut_in_(floor.size(), Arrangement(floor.words())), shut_by_(shut_in_) {
  const Arrangement alive = undoing.squares_from(homes, Arrangement(floor.words()));
  for_each_crate(without(alive, homes), [&](Square blocker) {
    const Arrangement obstacle = arrangement_of(floor.words(), {blocker});
    shut_in_[blocker] = without(without(alive, obstacle), undoing.squares_from(homes, obstacle));
    for_each_crate(shut_in_[blocker], [&](Square square) { add_crate(shut_by_[square], blocker); });
  });
}

}  // namespace tilesolve::crates
