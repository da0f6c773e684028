// The step function's view of a compiled level and a packed state.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "game/step.hpp"
#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// The two forms of a state's facts, for writing.
struct DenseFactWriter : DenseFacts {
  Word* written;

  void add(Fact fact) const { set_bit(written, fact); }
  void remove(Fact fact) const { clear_bit(written, fact); }
  void remove_all(FactRange range) const {
    for_each(range, [&](Fact fact) { remove(fact); });
  }
};

/// It collects a move's changes, so that the sets between its first and its last are never stored.
struct SparseFactWriter {
  FactSets* sets;
  Word* set;
  /// In ascending order.
  FactList* toggled;

  [[nodiscard]] bool has(Fact fact) const {
    return sets->has(*set, fact) != std::ranges::binary_search(*toggled, fact);
  }
  [[nodiscard]] std::uint32_t count(FactRange range) const { return store().count(range); }
  template <typename Visit>
  void for_each(FactRange range, Visit visit) const {
    store().for_each(range, visit);
  }

  void add(Fact fact) const { write(fact, true); }
  void remove(Fact fact) const { write(fact, false); }
  void remove_all(FactRange range) const {
    for_each(range, [&](Fact fact) { toggled->push_back(fact); });
  }
  void write(Fact fact, bool holds) const {
    if (has(fact) == holds) return;
    const auto place = std::ranges::lower_bound(*toggled, fact);
    if (place != toggled->end() && *place == fact)
      toggled->erase(place);
    else
      toggled->insert(place, fact);
  }
  // NOLINTNEXTLINE(modernize-use-nodiscard): storing is of use in itself.
  SparseFacts store() const {
    *set = sets->toggle(*set, *toggled);
    toggled->clear();
    return {sets, *set};
  }
};

/// For classic levels. Without `has_occupants` there are no helpers or crates, and the code for
/// them is compiled out.
template <typename Facts, bool has_occupants>
class PackedWorld {
 public:
  using Heading = Direction;

  PackedWorld(const CompiledLevel& game, const Word* state, Facts facts)
      : game_(game),
        cells_(&game[0]),
        facts_(facts),
        hero_(game.packer().hero(state)),
        lives_(game.packer().lives(state)) {}

  [[nodiscard]] const Rules& rules() const { return game_.rules(); }
  [[nodiscard]] const Tile& tile(Cell cell) const { return game_.level().tile_at(cell); }
  [[nodiscard]] bool has(Cell cell, Mechanics any) const {
    return cells_[cell].mechanics.has_any(any);
  }
  [[nodiscard]] Barrier barrier(Cell cell, Direction direction) const {
    return cells_[cell].barriers[index_of(direction)];
  }
  [[nodiscard]] Cell ahead(Cell cell, Direction direction, int cells = 1) const {
    return game_.ahead(cell, direction, cells);
  }
  /// Skipping runs of ice gains nothing on the boards that are searched state by state.
  static int plain_ice_ahead(Cell /*cell*/, Direction /*direction*/) { return 0; }
  [[nodiscard]] Cell far_end(Cell portal) const { return game_.level().far_end(portal); }
  [[nodiscard]] std::size_t signal_of(Cell cell, std::string Tile::* role) const {
    return game_.signal_of(cell, role);
  }

  [[nodiscard]] Cell hero() const { return hero_; }
  [[nodiscard]] bool holds_piece(Cell cell) const {
    return has_occupants && (cell == hero_ || holds(game_.helpers(), cell));
  }
  [[nodiscard]] bool holds_crate(Cell cell) const {
    return has_occupants && holds(game_.crates(), cell);
  }
  [[nodiscard]] bool has_changed(Cell cell) const {
    return cells_[cell].fact != no_fact && facts_.has(cells_[cell].fact);
  }
  [[nodiscard]] bool is_filled(Cell cell) const { return facts_.has(game_.fill_fact(cell)); }
  [[nodiscard]] bool is_switched(std::size_t signal) const {
    return facts_.has(switch_fact(signal));
  }
  [[nodiscard]] bool is_pressed(std::size_t signal) const {
    for (const Cell plate : game_.plates_of(signal)) {
      if (plate == hero_ || holds_piece(plate) || holds_crate(plate)) return true;
    }
    return false;
  }
  [[nodiscard]] bool holds_item_for(Cell door) const {
    const CompiledItem& item = game_.items()[game_.item_of(door)];
    return item.carried + facts_.count(item.pickups) > facts_.count(item.spending_doors);
  }
  [[nodiscard]] bool has_all_gems() const {
    std::size_t taken = 0;
    for (const FactRange gems : game_.gems()) taken += facts_.count(gems);
    return taken == game_.gems_needed();
  }
  [[nodiscard]] bool covers_all_targets() const {
    return facts_.count(game_.crates_on_targets()) == game_.level().target_count();
  }

  std::int64_t& lives() { return lives_; }
  void move_piece(Cell from, Cell to) {
    if (!has_occupants || from == hero_) {
      hero_ = to;
    } else {
      facts_.remove(game_.helpers().first + game_.slot_of(from));
      facts_.add(game_.helpers().first + game_.slot_of(to));
    }
  }
  void add_crate(Cell cell) { facts_.add(game_.crates().first + game_.slot_of(cell)); }
  void remove_crate(Cell cell) { facts_.remove(game_.crates().first + game_.slot_of(cell)); }
  void fill(Cell cell) { facts_.add(game_.fill_fact(cell)); }
  void flip(std::size_t signal) {
    is_switched(signal) ? facts_.remove(switch_fact(signal)) : facts_.add(switch_fact(signal));
  }
  void change(Cell cell) {
    if (cells_[cell].fact != no_fact) facts_.add(cells_[cell].fact);
  }
  void end_straight_run() {}

 protected:
  [[nodiscard]] Fact switch_fact(std::size_t signal) const {
    return game_.switches().first + static_cast<Fact>(signal);
  }
  [[nodiscard]] bool holds(FactRange occupants, Cell cell) const {
    const std::uint32_t slot = occupants.size() == 0 ? CompiledLevel::no_slot : game_.slot_of(cell);
    return slot != CompiledLevel::no_slot && facts_.has(occupants.first + slot);
  }

  const CompiledLevel& game_;
  const CompiledCell* cells_;
  Facts facts_;
  Cell hero_;
  std::int64_t lives_;
};

/// For any level. It changes the state's other numbers in place.
template <typename Facts>
class ExtendedPackedWorld : public PackedWorld<Facts, true> {
  using Base = PackedWorld<Facts, true>;
  using Base::cells_, Base::facts_, Base::game_;

 public:
  using Heading = Offset;

  ExtendedPackedWorld(const CompiledLevel& game, Word* state, Facts facts)
      : Base(game, state, facts), extras_(game.extras()), state_(state) {}

  [[nodiscard]] const Level& level() const { return game_.level(); }
  [[nodiscard]] TileId tile_id(Cell cell) const {
    const TileId first = level().board()[cell];
    return Base::has(cell, mechanic::becomes) ? evolution().forms(first)[form_of(cell)] : first;
  }
  [[nodiscard]] const Tile& tile(Cell cell) const { return game_.rules().tiles[tile_id(cell)]; }
  [[nodiscard]] bool has(Cell cell, Mechanics any) const {
    if (!Base::has(cell, any)) return false;
    return !Base::has(cell, mechanic::becomes) ||
           extras_.mechanics_of_form(level().board()[cell], form_of(cell)).has_any(any);
  }
  [[nodiscard]] Cell ahead(Cell cell, Offset heading) const { return game_.ahead(cell, heading); }

  [[nodiscard]] std::optional<Direction> facing() const {
    const Word number = extras_.facing.read(state_);
    return number == 0 ? std::nullopt : std::optional(all_directions[number - 1]);
  }
  [[nodiscard]] std::int64_t used(std::size_t kind) const {
    return game_.rules().movement[kind].uses.value_or(0) -
           static_cast<std::int64_t>(extras_.uses_left[kind].read(state_));
  }
  [[nodiscard]] std::uint32_t phase() const {
    return static_cast<std::uint32_t>(extras_.phase.read(state_));
  }
  [[nodiscard]] std::uint32_t spread() const {
    return evolution().fire().last_spread() -
           static_cast<std::uint32_t>(extras_.fire_left.read(state_));
  }
  /// In ascending order.
  [[nodiscard]] std::vector<Cell> replaced_cells() const {
    std::vector<Cell> cells;
    facts_.for_each(extras_.all_form_facts(), [&](Fact fact) {
      if (cells.empty() || cells.back() != extras_.cell_of(fact))
        cells.push_back(extras_.cell_of(fact));
    });
    return cells;
  }
  template <typename Visit>
  void for_each_piece(Visit visit) const {
    visit(Base::hero());
    facts_.for_each(game_.helpers(), [&](Fact helper) {
      visit(game_.slot_cells()[helper - game_.helpers().first]);
    });
  }

  void face(Direction direction) { extras_.facing.write(state_, index_of(direction) + 1); }
  void use(std::size_t kind) {
    extras_.uses_left[kind].write(state_, extras_.uses_left[kind].read(state_) - 1);
  }
  void set_time(std::uint32_t phase, std::uint32_t spread) {
    extras_.phase.write(state_, phase);
    extras_.fire_left.write(state_, evolution().fire().last_spread() - spread);
  }
  void leave_board() { extras_.has_left.write(state_, 1); }
  void restore_tiles() { facts_.remove_all(extras_.all_form_facts()); }
  void set_tile(Cell cell, TileId tile) {
    const std::span<const TileId> forms = evolution().forms(level().board()[cell]);
    auto form = std::ranges::find(forms, tile) - forms.begin();
    const FactRange digits = extras_.facts_of(cell);
    for (Fact fact = digits.first; fact < digits.end; ++fact, form >>= 1)
      (form & 1) != 0 ? facts_.add(fact) : facts_.remove(fact);
  }
  void replace(Cell cell, TileId tile) {
    set_tile(cell, tile);
    if (game_.rules().tiles[tile].has(Feature::Gem)) facts_.remove(cells_[cell].fact);
  }

 private:
  [[nodiscard]] const Evolution& evolution() const { return *level().evolution(); }
  /// The place of the cell's tile among its forms.
  [[nodiscard]] std::size_t form_of(Cell cell) const {
    if (!Base::has(cell, mechanic::on_leave))
      return evolution().form_at(level().board()[cell], phase());
    return extras_.stored_form(facts_, cell);
  }

  const PackedExtras& extras_;
  Word* state_;
};

}  // namespace tilesolve
