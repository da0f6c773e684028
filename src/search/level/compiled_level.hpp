// The compiled level: what a search needs to know about a level, worked out once.
//
// Each cell has its mechanics as flags, and its barriers.
// Items and signals are small integers, and everything that can change is a fact of the packed
// state. It describes the game from one moment on, the *root*: what had changed by then is part of
// the board. 12 bytes a cell, and 4 more where there are helpers or crates.
#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "game/mechanics.hpp"
#include "game/move_table.hpp"
#include "game/terrain.hpp"
#include "search/array.hpp"
#include "search/level/packed_extras.hpp"

namespace tilesolve {

struct CompiledCell {
  /// For a cell that becomes other tiles, those of them all.
  CellMechanics mechanics;
  /// The fact that the cell has changed, if states record that. Where it becomes other tiles, the
  /// fact is that it has no gem.
  Fact fact = no_fact;
  /// By direction.
  std::array<Barrier, 4> barriers{};
};

struct CompiledItem {
  /// Held at the root.
  std::int64_t carried = 0;
  FactRange pickups;
  FactRange spending_doors;
};

class CompiledLevel {
 public:
  /// A `Reduced` game has the same moves, costs and wins, but its states leave out what cannot
  /// matter, so it has fewer of them. See reduction.hpp.
  enum class Detail : std::uint8_t { Full, Reduced };
  static constexpr std::uint32_t no_slot = ~std::uint32_t{0};

  CompiledLevel(const Level& level, const State& root, Detail detail, Budget& budget);

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Rules& rules() const { return level_.rules(); }
  [[nodiscard]] const State& root() const { return root_; }
  [[nodiscard]] const StatePacker& packer() const { return packer_; }
  [[nodiscard]] const PackedExtras& extras() const { return extras_; }
  /// For refills.hpp. To all else it is 0.
  [[nodiscard]] BitField refilled_lives() const { return refilled_lives_; }
  [[nodiscard]] const MoveTable& moves() const { return moves_; }
  /// Those of the rules and the cells. In a reduced game, only cells that can be reached and can
  /// matter count.
  [[nodiscard]] Mechanics mechanics() const { return mechanics_; }
  [[nodiscard]] bool allows(const Technique& technique) const {
    return budget_.tuning().allows(technique, mechanics_);
  }
  [[nodiscard]] bool has_occupants() const { return mechanics_.has_any(mechanic::occupant); }

  [[nodiscard]] Cell size() const { return static_cast<Cell>(cells_.size()); }
  const CompiledCell& operator[](Cell cell) const { return cells_[cell]; }
  [[nodiscard]] bool has(Cell cell, Mechanics any) const {
    return cells_[cell].mechanics.has_any(any);
  }
  [[nodiscard]] bool is_open(Cell cell, Direction direction) const {
    return cells_[cell].barriers[index_of(direction)] == Barrier::None;
  }
  [[nodiscard]] Cell ahead(Cell cell, Direction direction, int cells = 1) const {
    return cell + static_cast<Cell>(cells) * strides_[index_of(direction)];
  }
  [[nodiscard]] Barrier barrier(Cell cell, Offset heading) const {
    return heading.is_straight() ? cells_[cell].barriers[index_of(heading)]
                                 : barrier_of_jump(level_, level_.board().point_of(cell), heading);
  }
  [[nodiscard]] Cell ahead(Cell cell, Offset heading) const {
    return cell + static_cast<Cell>(stride_of(level_.board(), heading));
  }
  /// Calls `visit(next)` for each cell into which a piece might go on from this one, in any state.
  template <typename Visit>
  void for_each_next(Cell cell, Visit visit) const {
    if (has(cell, mechanic::portal)) visit(level_.far_end(cell));
    for (const Direction heading : all_directions) {
      if (is_open(cell, heading)) visit(ahead(cell, heading));
    }
    for (const Offset jump : moves_.jumps()) {
      if (barrier(cell, jump) == Barrier::None) visit(ahead(cell, jump));
    }
  }
  /// The cell from which the heading leads here, if that is on the board.
  [[nodiscard]] std::optional<Cell> behind(Cell cell, Direction heading) const {
    const Board& board = level_.board();
    if (!board.contains(board.point_of(cell) + opposite(heading))) return std::nullopt;
    return ahead(cell, heading, -1);
  }
  /// Whether no piece can ever enter the cell and live.
  [[nodiscard]] bool is_lethal(Cell cell) const;
  /// The cells that have one of the mechanics, in reading order.
  [[nodiscard]] std::vector<Cell> cells_with(Mechanics any) const;

  [[nodiscard]] std::span<const CompiledItem> items() const { return items_; }
  /// For a door, or a cell that gives an item.
  [[nodiscard]] std::size_t item_of(Cell cell) const { return tiles_[level_.board()[cell]].item; }
  [[nodiscard]] std::size_t signal_of(Cell cell, std::string Tile::* role) const {
    const TileNumbers& tile = tiles_[level_.board()[cell]];
    return role == &Tile::gate ? tile.gate : tile.flips;
  }
  [[nodiscard]] std::span<const Cell> plates_of(std::size_t signal) const {
    return plates_[signal];
  }

  /// The facts of the cells that can change, and the cell of one of them.
  [[nodiscard]] FactRange changes() const { return changes_; }
  [[nodiscard]] Cell cell_of(Fact change) const { return changing_cells_[change - changes_.first]; }
  /// How many cells a win needs to be rid of gems, and the facts of those where that can happen.
  [[nodiscard]] std::size_t gems_needed() const { return gems_needed_; }
  [[nodiscard]] std::span<const FactRange> gems() const { return gems_; }
  /// Whether the cell has one at the root.
  [[nodiscard]] bool has_needed_gem(Cell cell) const {
    return gems_needed_ > 0 && has(cell, mechanic::gem) &&
           (!has(cell, mechanic::becomes) || has_gem(level_, root_, cell));
  }
  [[nodiscard]] std::size_t gems_left(const Word* state) const;
  [[nodiscard]] FactRange switches() const { return switches_; }
  /// The facts "this hole is filled", in reading order.
  [[nodiscard]] FactRange filled_holes() const { return fills_; }
  [[nodiscard]] Fact fill_fact(Cell hole) const;

  /// A *slot* numbers a cell on which a helper or a crate can be. The targets come first.
  [[nodiscard]] std::uint32_t slot_of(Cell cell) const { return slots_[cell]; }
  [[nodiscard]] std::span<const Cell> slot_cells() const { return slot_cells_; }
  /// The facts "a helper is on this slot" and "a crate is on this slot", by slot.
  [[nodiscard]] FactRange helpers() const { return helpers_; }
  [[nodiscard]] FactRange crates() const { return crates_; }
  [[nodiscard]] FactRange crates_on_targets() const { return crates_on_targets_; }

  /// For the root, or any state that can follow it.
  [[nodiscard]] PackedState pack(const State& state) const;

 private:
  struct TileNumbers {
    std::uint8_t item = 0;
    std::uint8_t gate = 0;
    std::uint8_t flips = 0;
  };
  friend class Reduction;

  void number_tiles();
  void read_cells();
  void apply_root();
  void number_changes();
  void number_slots();

  const Level& level_;
  State root_;
  Budget& budget_;
  MoveTable moves_;
  Array<CompiledCell> cells_;
  std::array<Cell, 4> strides_{};
  std::vector<TileNumbers> tiles_;
  Mechanics mechanics_;
  StatePacker packer_{1, 0, 1, 0};
  PackedExtras extras_;
  BitField refilled_lives_;

  std::vector<CompiledItem> items_;
  std::vector<std::vector<Cell>> plates_;
  std::pmr::vector<Cell> changing_cells_;
  std::vector<Cell> holes_;
  std::size_t gems_needed_;
  std::vector<FactRange> gems_;
  Array<std::uint32_t> slots_;
  std::pmr::vector<Cell> slot_cells_;
  FactRange changes_;
  FactRange switches_;
  /// A bit for each signal that some switch of this game flips.
  std::uint64_t can_flip_ = 0;
  FactRange fills_;
  FactRange helpers_;
  FactRange crates_;
  FactRange crates_on_targets_;
};

}  // namespace tilesolve
