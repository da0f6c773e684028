// The reduction takes out of a compiled level what cannot affect any move or any win: sealed-off
// cells, keys for no door, switches for no gate, and doors whose state nobody needs. The same move
// strings can be played before and after, at the same costs, and the same ones win.
// docs/engines.md has the argument for each rule.
#pragma once

#include <cstdint>
#include <vector>

#include "search/level/compiled_level.hpp"

namespace tilesolve {

class Reduction {
 public:
  explicit Reduction(CompiledLevel& game);

  void run();

 private:
  /// What the flood found of one item.
  struct ItemUse {
    bool can_be_held = false;
    /// Doors that the flood met before it met the item.
    std::vector<Cell> waiting;
    std::int64_t doors = 0;
    std::int64_t spending_doors = 0;
  };

  void flood();
  void reach(Cell cell);
  void spread_from(Cell cell);
  void take_stock();
  void wall_off(Cell cell);
  void drop_idle_mechanics(Cell cell);
  [[nodiscard]] bool is_plentiful(std::size_t item) const;
  [[nodiscard]] bool has_run_up(Cell cell) const;

  CompiledLevel& game_;
  bool has_crates_;
  Array<bool> reached_;
  Array<Cell> queue_;
  std::vector<ItemUse> items_;
  Mechanics reached_mechanics_;
  /// A bit for each signal that some reached gate has.
  std::uint64_t gate_signals_ = 0;
};

}  // namespace tilesolve
