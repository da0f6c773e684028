#include "search/heuristic/cover_table.hpp"

#include <algorithm>
#include <bit>

namespace tilesolve {

CoverTable::CoverTable(const LegGraph& graph, std::span<const LegGraph::Gem> pattern,
                       const std::vector<bool>& finishes, Budget& budget)
    : graph_(&graph), words_(((std::size_t{1} << pattern.size()) + 63) / 64), passed_(budget) {
  std::vector<Subset> bits(graph.gems().size());
  for (std::size_t i = 0; i < pattern.size(); ++i) bits[pattern[i]] = Subset{1} << i;
  for (const LegGraph::Leg& leg : graph.legs()) {
    passed_.push_back(0);
    for (const LegGraph::Gem gem : graph.gems_on(leg)) passed_.back() |= bits[gem];
  }

  const std::size_t size = graph.size() * words_;
  Array<Word> reached(size, 0, budget);
  // The subsets of the last layer and of this one. A node that is not active has none.
  Array<Word> last(size, 0, budget);
  Array<Word> next(size, 0, budget);
  std::vector<bool> was_active(graph.size());
  std::vector<bool> is_active(graph.size());
  for (Estimate layer = 1; layer == 1 || std::ranges::count(was_active, true) > 0; ++layer) {
    if (std::has_single_bit(layer)) planes_.emplace_back(size, 0, budget);
    for (LegGraph::Node node = 0; node < graph.size(); ++node) {
      Word* subsets = &next[node * words_];
      std::fill_n(subsets, words_, 0);
      subsets[0] = layer == 1 && finishes[node] ? 1 : 0;
      std::size_t pulls = subsets[0];
      for (const LegGraph::Leg& leg : graph.legs_from(node)) {
        if (!was_active[leg.to]) continue;
        pull(&last[leg.to * words_], passed_by(leg), subsets);
        ++pulls;
      }
      is_active[node] = pulls > 0 && settle(node, subsets, &reached[node * words_], layer);
      budget.spend(static_cast<std::int64_t>(2 + (pulls + 1) * (words_ / 6 + 1)));
    }
    last.swap(next);
    was_active.swap(is_active);
  }
}

/// Adds to `before` each subset that is in `after` once the leg has taken its gems out.
void CoverTable::pull(const Word* after, Subset passed, Word* before) const {
  if (passed == 0) {
    for (std::size_t word = 0; word < words_; ++word) before[word] |= after[word];
    return;
  }
  // The first six gems choose the bit of a word. The product copies each subset that has none of
  // the leg's to all that add some of them.
  constexpr std::array<Word, 6> without_gem{0x5555555555555555, 0x3333333333333333,
                                            0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                            0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
  Word without = ~Word{0};
  Word copies = 1;
  for (std::size_t gem = 0; gem < without_gem.size(); ++gem) {
    if ((passed >> gem & 1) == 0) continue;
    without &= without_gem[gem];
    copies |= copies << (1 << gem);
  }
  const std::size_t kept = ~std::size_t{passed / 64};
  for (std::size_t word = 0, words = words_; word < words; ++word)
    before[word] |= (after[word & kept] & without) * copies;
}

/// Keeps only the subsets that are new, and gives them their layer. False if there are none.
bool CoverTable::settle(LegGraph::Node node, Word* subsets, Word* reached, Estimate layer) {
  const std::size_t words = words_;
  Word any = 0;
  for (std::size_t word = 0; word < words; ++word) {
    subsets[word] &= ~reached[word];
    reached[word] |= subsets[word];
    any |= subsets[word];
  }
  for (Estimate digits = any == 0 ? 0 : layer; digits != 0; digits &= digits - 1) {
    Word* plane = &planes_[static_cast<std::size_t>(std::countr_zero(digits))][node * words];
    for (std::size_t word = 0; word < words; ++word) plane[word] |= subsets[word];
  }
  return any != 0;
}

}  // namespace tilesolve
