// A bound for gems on ice, where one slide takes several and cannot turn at any of them, and for
// gems that helpers may take.
//
// It is the exact cost of a few of the gems in the relaxed game. The pattern grows as the search
// goes on: the gem that joins it is the one that lies farthest from the best route for the others.
#pragma once

#include <optional>
#include <vector>

#include "search/heuristic/cover_table.hpp"

namespace tilesolve {

class GemPattern {
 public:
  static bool applies_to(const CompiledLevel& game);

  GemPattern(const CompiledLevel& game, Budget& budget);

  /// Adds gems for about this much work, with what earlier calls have saved up.
  void grow(std::int64_t work);
  [[nodiscard]] Estimate estimate(const Word* state) const;
  /// Marks as taken the gems that a win cannot miss if it takes the others, so that states which
  /// differ only in those become one.
  void forget_implied(Word* state) const {
    for (const Word implied : implied_) *state++ |= implied;
  }

 private:
  using Gem = LegGraph::Gem;
  using Node = LegGraph::Node;
  using Subset = CoverTable::Subset;
  /// The distances of one node, by subset. They are cut down so that two can be added.
  using Row = std::array<std::uint16_t, 256>;

  [[nodiscard]] std::size_t most_gems() const;
  [[nodiscard]] Gem choose_gem() const;
  [[nodiscard]] std::vector<const LegGraph::Leg*> best_route() const;
  [[nodiscard]] Array<Row> rows_of(const CoverTable& table, std::size_t gems) const;
  [[nodiscard]] Estimate share_out(const Word* state, Subset left) const;

  const CompiledLevel& game_;
  Budget& budget_;
  LegGraph graph_;
  PackedState implied_;
  /// By node: whether the hero may end there.
  std::vector<bool> finishes_;
  /// Those that may join the pattern.
  std::vector<Gem> candidates_;
  std::vector<Gem> pattern_;
  std::vector<Fact> facts_;
  std::optional<CoverTable> table_;
  /// Only where there are helpers, which may end anywhere.
  Array<Row> hero_rows_;
  Array<Row> helper_rows_;
  std::int64_t credit_ = 0;
  std::int64_t last_cost_ = 0;
};

}  // namespace tilesolve
