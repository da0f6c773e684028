#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

#include "search/engines/steps/step_game.hpp"

namespace tilesolve {

/// The best visit to each place: its lives or, where there are none to mind, a bit for each facing.
/// A cell that never lets a piece in counts as visited, so one load rules out most steps.
///
/// A *layer* is the places with the same uses left and the same phase. It is made when first met.
template <bool minds_lives>
class VisitTable {
 public:
  using Entry = std::conditional_t<minds_lives, std::uint16_t, std::uint8_t>;

  VisitTable(const StepGame& game, Budget& budget)
      : game_(game), budget_(budget), layers_(game.uses * (game.phases + 1)) {}

  /// `phase` counts from 1, and is 0 for the places to which it makes no difference.
  [[gnu::always_inline]] Entry* layer(std::size_t uses, std::size_t phase) {
    Entry*& entries = layers_[uses * (game_.phases + 1) + phase];
    if (entries == nullptr) entries = add_layer();
    return entries;
  }
  [[nodiscard]] std::size_t index_of(Cell cell, int facing) const {
    return minds_lives ? std::size_t{cell} * game_.facings + static_cast<std::size_t>(facing)
                       : cell;
  }

  static bool is_gain(Entry entry, int lives, int facing) {
    return minds_lives ? lives > entry : (entry >> facing & 1) == 0;
  }
  static void visit(Entry& entry, int lives, int facing) {
    entry = static_cast<Entry>(minds_lives ? lives : entry | 1 << facing);
  }

 private:
  [[gnu::noinline]] Entry* add_layer() {
    const std::size_t each = index_of(1, 0);
    Array<Entry>& entries = storage_.emplace_back(budget_);
    Entry* entry = entries.extend(game_.board.size() * each);
    std::array<Entry, maximum::tiles> by_tile{};
    for (std::size_t id = 0; id < game_.tiles; ++id) {
      if (game_.effects[id].blocks && !game_.effects[id].changes)
        by_tile[id] = std::numeric_limits<Entry>::max();
    }
    if (each == 1) {
      std::ranges::transform(game_.board.cells(), entry, [&](TileId id) { return by_tile[id]; });
    } else {
      for (const TileId id : game_.board.cells()) entry = std::fill_n(entry, 4, by_tile[id]);
    }
    budget_.spend(game_.board.size() / 8);
    return entries.begin();
  }

  const StepGame& game_;
  Budget& budget_;
  std::vector<Entry*> layers_;
  std::vector<Array<Entry>> storage_;
};

}  // namespace tilesolve
