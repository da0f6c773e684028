#include "search/heuristic/required_pickups.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <utility>

#include "search/distance.hpp"

namespace tilesolve {
namespace {

constexpr std::int32_t out_of_reach = std::numeric_limits<std::int32_t>::max();

/// By cell, the fewest doors for this item between the hero and there, if it could step in any
/// direction. A real route holds such a path, and opens each of its doors.
Array<std::int32_t> count_doors(const CompiledLevel& game, std::size_t item, Budget& budget) {
  Array<std::int32_t> doors(game.size(), out_of_reach, budget);
  Array<Cell> now(budget);
  Array<Cell> behind_a_door(budget);
  now.push_back(game.root().cell);
  doors[game.root().cell] = 0;
  for (; !now.empty(); now.swap(behind_a_door)) {
    while (!now.empty()) {
      const Cell from = now.pop_back();
      budget.spend(3);
      game.for_each_next(from, [&](Cell to) {
        const bool pays = game.has(to, mechanic::door) && game.item_of(to) == item;
        const std::int32_t count = doors[from] + (pays ? 1 : 0);
        if (count >= doors[to] || game.is_lethal(to)) return;
        doors[to] = count;
        (pays ? behind_a_door : now).push_back(to);
      });
    }
  }
  return doors;
}

/// How many of each item every solution picks up.
class ItemDemand {
 public:
  ItemDemand(const CompiledLevel& game, Budget& budget)
      : game_(game),
        sources_(game.items().size()),
        needed_(game.items().size()),
        to_take_(game.items().size()) {
    const std::vector<Cell> doors = game.cells_with(mechanic::door);
    if (doors.empty()) return;
    const std::vector<Cell> places = game.cells_with(mechanic::pickup | mechanic::goal);
    for (const Cell cell : places) {
      if (game.has(cell, mechanic::gives)) sources_[game.item_of(cell)].push_back(cell);
    }
    for (std::size_t item = 0; item < sources_.size(); ++item) {
      const auto takes_it = [&](Cell door) { return game.item_of(door) == item; };
      if (std::ranges::any_of(doors, takes_it)) measure(item, doors, places, budget);
    }
    // The items that must be fetched may lie behind doors of their own.
    for (bool grows = true; std::exchange(grows, false) && !is_hopeless();) {
      for (std::size_t item = 0; item < sources_.size(); ++item)
        grows |= raise_demand(item, budget);
    }
  }

  [[nodiscard]] bool is_hopeless() const {
    for (std::size_t item = 0; item < sources_.size(); ++item) {
      if (needed_[item] > std::ssize(sources_[item])) return true;
    }
    return false;
  }
  [[nodiscard]] const std::vector<Cell>& sources(std::size_t item) const { return sources_[item]; }
  [[nodiscard]] std::int64_t needed(std::size_t item) const { return needed_[item]; }
  /// Whether the piece must have taken `key` before it can enter `cell`.
  [[nodiscard]] bool comes_before(Cell key, Cell cell) const {
    if (!game_.has(key, mechanic::gives)) return false;
    const std::size_t item = game_.item_of(key);
    return !to_take_[item].empty() && to_take_[item].at(cell) >= std::ssize(sources_[item]);
  }

 private:
  void measure(std::size_t item, const std::vector<Cell>& doors, const std::vector<Cell>& places,
               Budget& budget) {
    const bool all_spend = std::ranges::all_of(doors, [&](Cell door) {
      return game_.item_of(door) != item || game_.level().tile_at(door).spends;
    });
    const auto counts = count_doors(game_, item, budget);
    const bool needs_goal = game_.rules().win.goal && game_.rules().edge != Edge::Exit;
    std::int64_t for_goal = needs_goal ? out_of_reach : 0;
    for (const Cell cell : places) {
      const bool one_will_do = !all_spend && counts[cell] != out_of_reach;
      const std::int64_t count =
          (one_will_do ? std::min(counts[cell], 1) : counts[cell]) - game_.items()[item].carried;
      to_take_[item].emplace_hint(to_take_[item].end(), cell, count);
      if (game_.has(cell, mechanic::goal)) for_goal = std::min(for_goal, count);
      if (game_.has_needed_gem(cell)) needed_[item] = std::max(needed_[item], count);
    }
    needed_[item] = std::max(needed_[item], for_goal);
  }

  /// To take n of `fetched`, the piece pays for the doors before the nth nearest of them at least.
  bool raise_demand(std::size_t fetched, Budget& budget) {
    if (needed_[fetched] <= 0 || needed_[fetched] > std::ssize(sources_[fetched])) return false;
    bool has_grown = false;
    for (std::size_t item = 0; item < sources_.size(); ++item) {
      if (to_take_[item].empty()) continue;
      std::vector<std::int64_t> counts;
      for (const Cell cell : sources_[fetched]) counts.push_back(to_take_[item].at(cell));
      budget.spend(8 * std::ssize(counts));
      const auto nth = counts.begin() + needed_[fetched] - 1;
      std::ranges::nth_element(counts, nth);
      has_grown |= *nth > needed_[item];
      needed_[item] = std::max(needed_[item], *nth);
    }
    return has_grown;
  }

  const CompiledLevel& game_;
  /// All by item.
  std::vector<std::vector<Cell>> sources_;
  std::vector<std::int64_t> needed_;
  /// For each goal and pick-up, how many of the item must be taken on the way there.
  std::vector<std::map<Cell, std::int64_t>> to_take_;
};

/// Adds the cell that is farthest from the hero, the goal and those added, until there are `most`.
void add_spread_out(const CompiledLevel& game, const std::vector<Cell>& cells, std::size_t most,
                    std::vector<Cell>& sample, Budget& budget) {
  const Board& board = game.level().board();
  std::vector<int> gaps(cells.size(), std::numeric_limits<int>::max());
  const auto keep_away_from = [&](Cell taken) {
    budget.spend(std::ssize(cells));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (gaps[i] < 0) continue;
      gaps[i] =
          std::min(gaps[i], manhattan_distance(board.point_of(cells[i]), board.point_of(taken)));
    }
  };
  keep_away_from(game.root().cell);
  keep_away_from(game.level().first_goal());
  for (std::size_t left = cells.size(); left > 0 && sample.size() < most; --left) {
    const auto farthest = std::ranges::max_element(gaps);
    *farthest = -1;
    sample.push_back(cells[static_cast<std::size_t>(farthest - gaps.begin())]);
    keep_away_from(sample.back());
  }
}

}  // namespace

RequiredPickups::RequiredPickups(const CompiledLevel& game, Budget& budget) : game(game) {
  if (!game.allows(technique::landmarks)) return;
  const ItemDemand demand(game, budget);
  is_hopeless = demand.is_hopeless();
  if (is_hopeless) return;

  // Each pick-up in the list costs a pass over the board.
  const auto most = std::clamp<std::size_t>((std::size_t{1} << 24) / game.size(), 1, most_listed);
  const auto needs_all = [&](std::size_t item) {
    return demand.needed(item) > 0 && demand.needed(item) == std::ssize(demand.sources(item));
  };
  std::vector<Cell> unavoidable = game.cells_with(mechanic::pickup);
  std::erase_if(unavoidable, [&](Cell cell) {
    const bool is_needed_item = game.has(cell, mechanic::gives) && needs_all(game.item_of(cell));
    return !game.has_needed_gem(cell) && !is_needed_item;
  });
  add_spread_out(game, unavoidable, most, cells, budget);
  mandatory = first(cells.size());

  for (std::size_t item = 0; item < game.items().size(); ++item) {
    if (demand.needed(item) <= 0 || needs_all(item)) continue;
    std::vector<Cell> optional = demand.sources(item);
    std::erase_if(optional, [&](Cell cell) { return game.has_needed_gem(cell); });
    // The sources that the list leaves out may all be taken, which lowers what is asked of the
    // rest.
    const std::size_t before = cells.size();
    const auto listed = static_cast<std::int64_t>(std::min(optional.size(), most - before));
    const std::int64_t count = demand.needed(item) - (std::ssize(demand.sources(item)) - listed);
    if (count <= 0) continue;
    add_spread_out(game, optional, most, cells, budget);
    quotas.push_back({first(cells.size()) & ~first(before), static_cast<int>(count)});
  }

  prerequisites.resize(cells.size());
  for (std::size_t later = 0; later < cells.size(); ++later) {
    for (std::size_t key = 0; key < cells.size(); ++key) {
      if (demand.comes_before(cells[key], cells[later])) prerequisites[later] |= Set{1} << key;
    }
  }
}

RequiredPickups::Set RequiredPickups::taken_in(const Word* state) const {
  return game.packer().with_facts(state, [&](auto facts) {
    Set taken = 0;
    for (std::size_t i = 0; i < cells.size(); ++i)
      taken |= Set{facts.has(game[cells[i]].fact)} << i;
    return taken;
  });
}

bool RequiredPickups::are_met_by(Set taken) const {
  return (mandatory & ~taken) == 0 && std::ranges::all_of(quotas, [&](const Quota& quota) {
           return std::popcount(taken & quota.among) >= quota.count;
         });
}

}  // namespace tilesolve
