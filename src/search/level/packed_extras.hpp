// Where a packed state keeps what no classic level has: the facing, the uses, the time, and the
// tiles of the cells that leaving can change.
#pragma once

#include <vector>

#include "game/evolution.hpp"
#include "game/mechanics.hpp"
#include "search/array.hpp"
#include "search/level/state_packer.hpp"

namespace tilesolve {

class PackedExtras {
 public:
  explicit PackedExtras(Budget& budget) : form_facts_(budget), stored_(budget) {}

  /// The first comes before the packer has any facts.
  void add_fields(const Level& level, StatePacker& packer);
  void add_facts(const Level& level, StatePacker& packer);
  /// Writes the fields, and adds to the facts.
  void pack(const Level& level, const State& state, Word* packed, FactList& facts) const;

  /// A stored cell's tile is its place in `Evolution::forms`, written in binary in these facts.
  [[nodiscard]] FactRange facts_of(Cell stored) const {
    return {form_facts_[stored], form_facts_[stored + 1]};
  }
  template <typename Facts>
  [[nodiscard]] std::size_t stored_form(const Facts& facts, Cell stored) const {
    const FactRange digits = facts_of(stored);
    std::size_t form = 0;
    for (Fact fact = digits.end; fact > digits.first;)
      form = 2 * form + (facts.has(--fact) ? 1 : 0);
    return form;
  }
  [[nodiscard]] FactRange all_form_facts() const { return {form_facts_[0], form_facts_.back()}; }
  [[nodiscard]] Cell cell_of(Fact form_fact) const { return stored_[form_fact - form_facts_[0]]; }
  /// Of a cell that started with this tile, and has the form with this place.
  [[nodiscard]] CellMechanics mechanics_of_form(TileId first, std::size_t form) const {
    return mechanics_[first][form];
  }

  /// 0 for none, or else 1 more than the direction's number.
  BitField facing;
  BitField has_left;
  BitField phase;
  /// These two count down, so that more is better. The second is by kind of move.
  BitField fire_left;
  std::vector<BitField> uses_left;

 private:
  /// By cell, and one more.
  Array<Fact> form_facts_;
  /// By form fact.
  Array<Cell> stored_;
  std::vector<std::vector<CellMechanics>> mechanics_;
};

}  // namespace tilesolve
