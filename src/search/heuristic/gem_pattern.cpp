#include "search/heuristic/gem_pattern.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace tilesolve {
namespace {

constexpr std::uint16_t never_covered = 0x7FFF;

/// Lowers the distances, by node, to the fewest legs from a node that has 0, or to one.
void spread_over_legs(const LegGraph& graph, bool is_forward, std::vector<Estimate>& distances,
                      Budget& budget) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    budget.spend(std::ssize(graph.legs()));
    for (const LegGraph::Leg& leg : graph.legs()) {
      const Estimate further = add_estimates(distances[is_forward ? leg.from : leg.to], 1);
      Estimate& distance = distances[is_forward ? leg.to : leg.from];
      has_changed |= further < distance;
      distance = std::min(distance, further);
    }
  }
}

}  // namespace

bool GemPattern::applies_to(const CompiledLevel& game) {
  using namespace mechanic;
  constexpr Cell most_cells = 4096;
  // An occupant on a portal's far end would give a leg a second way to go on.
  const bool may_branch = game.has_occupants() && game.mechanics().has_any(portal);
  if (game.gems_needed() == 0 || game.size() > most_cells || !game.packer().is_dense() ||
      may_branch || !game.allows(technique::gem_patterns))
    return false;
  // For gems on which the hero comes to rest, a tour is as good and far cheaper.
  const std::vector<Cell> gems = game.cells_with(gem);
  const auto on_ice = std::ranges::count_if(gems, [&](Cell at) { return game.has(at, carries); });
  return game.mechanics().has_any(helper) || 2 * on_ice > std::ssize(gems);
}

GemPattern::GemPattern(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      graph_(game, budget),
      implied_(game.packer().words()),
      hero_rows_(budget),
      helper_rows_(budget) {
  for (Node node = 0; node < graph_.size(); ++node)
    finishes_.push_back(!game.rules().win.goal || game.has(graph_.cell_of(node), mechanic::goal));
  const std::vector<bool> is_implied = graph_.implied_gems();
  for (Gem gem = 0; gem < is_implied.size(); ++gem) {
    const Cell cell = graph_.gems()[gem];
    if (!is_implied[gem]) {
      candidates_.push_back(gem);
    } else if (!game.has(cell, mechanic::gives | mechanic::crumbles)) {
      set_bit(implied_.data(), game[cell].fact);
    }
  }
}

std::size_t GemPattern::most_gems() const {
  constexpr std::size_t most_entries = std::size_t{1} << 27;
  const std::size_t most =
      game_.mechanics().has_any(mechanic::helper) ? Row().size() : most_entries / graph_.size();
  return static_cast<std::size_t>(std::countr_zero(std::bit_floor(most)));
}

void GemPattern::grow(std::int64_t work) {
  credit_ += work;
  // One more gem doubles the cost of the table.
  while (!candidates_.empty() && pattern_.size() < most_gems() && credit_ >= 2 * last_cost_) {
    const std::int64_t start = budget_.work();
    std::vector<Gem> pattern = pattern_;
    pattern.push_back(choose_gem());
    // So that a table which does not fit in memory is not tried again at once.
    credit_ -= last_cost_ *= 2;
    CoverTable table(graph_, pattern, finishes_, budget_);
    if (game_.mechanics().has_any(mechanic::helper)) {
      const std::vector<bool> anywhere(graph_.size(), true);
      Array<Row> rows = rows_of(CoverTable(graph_, pattern, anywhere, budget_), pattern.size());
      hero_rows_ = rows_of(table, pattern.size());
      helper_rows_ = std::move(rows);
    }
    table_ = std::move(table);
    std::erase(candidates_, pattern.back());
    facts_.push_back(game_[graph_.gems()[pattern.back()]].fact);
    pattern_ = std::move(pattern);
    const std::int64_t cost = budget_.work() - start;
    credit_ += std::exchange(last_cost_, cost) - cost;
  }
}

/// For the hero alone, from the root. Among equal legs it prefers those with more gems.
std::vector<const LegGraph::Leg*> GemPattern::best_route() const {
  std::vector<const LegGraph::Leg*> route;
  Subset left = (Subset{1} << pattern_.size()) - 1;
  if (!table_ || table_->distance(0, left) == impossible) return route;
  for (Node node = 0; table_->distance(node, left) > 0; node = route.back()->to) {
    const auto rank = [&](const LegGraph::Leg& leg) {
      return std::pair(table_->distance(leg.to, left & ~table_->passed_by(leg)),
                       -std::ssize(graph_.gems_on(leg)));
    };
    const std::span<const LegGraph::Leg> legs = graph_.legs_from(node);
    route.push_back(&*std::ranges::min_element(legs, {}, rank));
    left &= ~table_->passed_by(*route.back());
  }
  return route;
}

/// The one that needs the longest detour, and among those the one that the fewest legs pass.
GemPattern::Gem GemPattern::choose_gem() const {
  std::vector<Estimate> detours(graph_.gems().size(), impossible);
  std::vector<Estimate> out(graph_.size(), impossible);
  out[0] = 0;
  for (const LegGraph::Leg* leg : best_route()) {
    out[leg->to] = 0;
    for (const Gem gem : graph_.gems_on(*leg)) detours[gem] = 0;
  }
  std::vector<Estimate> back = out;
  spread_over_legs(graph_, true, out, budget_);
  spread_over_legs(graph_, false, back, budget_);

  std::vector<int> legs(detours.size());
  for (const LegGraph::Leg& leg : graph_.legs()) {
    const Estimate detour = add_estimates(add_estimates(out[leg.from], 1), back[leg.to]);
    for (const Gem gem : graph_.gems_on(leg)) {
      detours[gem] = std::min(detours[gem], detour);
      ++legs[gem];
    }
  }
  return std::ranges::max(candidates_, {},
                          [&](Gem gem) { return std::pair(detours[gem], -legs[gem]); });
}

Array<GemPattern::Row> GemPattern::rows_of(const CoverTable& table, std::size_t gems) const {
  Array<Row> rows(graph_.size(), {}, budget_);
  for (Node node = 0; node < graph_.size(); ++node) {
    budget_.spend(1 << gems);
    for (Subset left = 0; left < Subset{1} << gems; ++left) {
      const Estimate distance = table.distance(node, left);
      rows[node][left] = static_cast<std::uint16_t>(
          distance == impossible ? never_covered : std::min<Estimate>(distance, 0xFF));
    }
  }
  return rows;
}

Estimate GemPattern::estimate(const Word* state) const {
  if (!table_) return 0;
  Subset left = 0;
  for (std::size_t i = 0; i < facts_.size(); ++i)
    left |= Subset{!DenseFacts{state}.has(facts_[i])} << i;
  if (!helper_rows_.empty()) return share_out(state, left);
  return table_->distance(graph_.node_of(game_.packer().hero(state)), left);
}

/// The cheapest way to share the gems among the pieces.
Estimate GemPattern::share_out(const Word* state, Subset left) const {
  // The work triples with each gem, so the latest to join are left out.
  constexpr int most_shared = 6;
  while (std::popcount(left) > most_shared) left ^= std::bit_floor(left);
  const auto least_split = [](const Row& one, const Row& other, Subset gems) {
    int least = one[0] + other[gems];
    for (Subset part = gems; part != 0; part = (part - 1) & gems)
      least = std::min(least, one[part] + other[gems ^ part]);
    return static_cast<std::uint16_t>(std::min<int>(least, never_covered));
  };

  const Row* so_far = &hero_rows_[graph_.node_of(game_.packer().hero(state))];
  const Row* latest = nullptr;
  Row joined;
  DenseFacts{state}.for_each(game_.helpers(), [&](Fact helper) {
    // Larger subsets come first, so that those which they read are not yet overwritten.
    for (Subset gems = left; latest != nullptr; gems = (gems - 1) & left) {
      joined[gems] = least_split(*so_far, *latest, gems);
      if (gems != 0) continue;
      so_far = &joined;
      latest = nullptr;
    }
    latest = &helper_rows_[graph_.node_of(game_.slot_cells()[helper - game_.helpers().first])];
    budget_.spend(1 << std::popcount(left));
  });
  const std::uint16_t least = least_split(*so_far, *latest, left);
  return least == never_covered ? impossible : least;
}

}  // namespace tilesolve
