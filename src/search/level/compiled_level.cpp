#include "search/level/compiled_level.hpp"

#include <algorithm>
#include <string_view>
#include <tuple>

#include "search/level/reduction.hpp"

namespace tilesolve {
namespace {

/// Until the facts are numbered, this marks the cells that will get one.
constexpr Fact unnumbered = 0;

void add_to_range(FactRange& range, Fact fact) {
  if (range.size() == 0) range.first = fact;
  assert(range.end == 0 || range.end == fact);
  range.end = fact + 1;
}

}  // namespace

CompiledLevel::CompiledLevel(const Level& level, const State& root, Detail detail, Budget& budget)
    : level_(level),
      root_(root),
      budget_(budget),
      moves_(level.rules()),
      cells_(budget),
      extras_(budget),
      plates_(level.signals().size()),
      changing_cells_(&budget),
      gems_needed_(level.rules().win.gems ? tilesolve::gems_left(level, root) : 0),
      slots_(budget),
      slot_cells_(&budget) {
  for (const Direction direction : all_directions) {
    strides_[index_of(direction)] = static_cast<Cell>(stride_of(level.board(), direction));
  }
  number_tiles();
  read_cells();
  apply_root();
  mechanics_ = mechanics_of(rules());
  if (detail == Detail::Reduced &&
      budget.tuning().allows(technique::reduction, mechanics_ | tile_mechanics_of(level))) {
    Reduction(*this).run();
  }

  for (const CompiledCell& cell : cells_) mechanics_ |= cell.mechanics;
  const auto most_lives = static_cast<Word>(std::max(rules().lives.value_or(1), root.lives));
  const bool lives_vary = rules().lives && mechanics_.has_any(mechanic::damage | mechanic::heal);
  packer_ = {size(), lives_vary ? most_lives : 0, root.lives, budget.tuning().most_dense_facts};
  // Two numbers of lives must fit in a search's one number of reserves.
  if (lives_vary && mechanics_.has_any(mechanic::heal) && most_lives < 1U << 30 &&
      allows(technique::refills))
    refilled_lives_ = packer_.add_field(most_lives);
  if (!level.is_classic()) extras_.add_fields(level, packer_);
  number_changes();
  if (!level.is_classic()) extras_.add_facts(level, packer_);
  switches_ = packer_.add_facts(level.signals().size());
  for (const Cell cell : cells_with(mechanic::flips)) {
    can_flip_ |= std::uint64_t{1} << signal_of(cell, &Tile::flips);
  }
  holes_ = cells_with(mechanic::fills);
  fills_ = packer_.add_facts(holes_.size());
  for (const Cell plate : cells_with(mechanic::plate)) {
    plates_[level.signal_index(level.tile_at(plate).plate)].push_back(plate);
  }
  if (has_occupants()) number_slots();
  if (!packer_.is_dense()) packer_.make_sets(budget);
}

void CompiledLevel::number_tiles() {
  tiles_.resize(rules().tiles.size());
  std::vector<std::string_view> names;
  for (const TileId id : level_.tiles_used()) {
    const Tile& tile = rules().tiles[id];
    tiles_[id].gate = static_cast<std::uint8_t>(level_.signal_index(tile.gate));
    tiles_[id].flips = static_cast<std::uint8_t>(level_.signal_index(tile.flips));
    if (!tile.has(Feature::Door | Feature::Gives)) continue;
    tiles_[id].item =
        static_cast<std::uint8_t>(std::ranges::find(names, tile.item) - names.begin());
    if (tiles_[id].item < names.size()) continue;
    names.push_back(tile.item);
    items_.push_back({.carried = items_held(level_, root_, tile.item)});
  }
}

void CompiledLevel::read_cells() {
  std::array<CellMechanics, maximum::tiles> by_tile;
  for (const TileId id : level_.tiles_used()) {
    by_tile[id] = mechanics_of(rules().tiles[id]).without(mechanic::occupant);
    if (!rules().tiles[id].becomes_another()) continue;
    for (const TileId form : level_.evolution()->forms(id))
      by_tile[id] |= mechanics_of(rules().tiles[form]).without(mechanic::occupant);
  }
  const Board& board = level_.board();
  cells_.reserve(board.size());
  for (Point point; point.y < board.height(); ++point.y) {
    for (point.x = 0; point.x < board.width(); ++point.x) {
      budget_.spend(2);
      CompiledCell cell{.mechanics = by_tile[board[board.cell_at(point)]]};
      if (cell.mechanics.has_any(mechanic::changes)) cell.fact = unnumbered;
      for (const Direction direction : all_directions) {
        cell.barriers[index_of(direction)] = barrier_ahead(level_, point, direction);
      }
      cells_.push_back(cell);
    }
  }
}

void CompiledLevel::apply_root() {
  using namespace mechanic;
  for (const Cell cell : root_.filled) {
    cells_[cell].mechanics = cells_[cell].mechanics.without(deadly | fills);
  }
  for (const Cell cell : root_.changed) {
    CellMechanics& here = cells_[cell].mechanics;
    if (here.has_any(becomes)) continue;
    const bool has_crumbled = here.has_any(crumbles) && !root_.has_piece_on(cell);
    here = here.without(breakable | door | pickup);
    if (has_crumbled) here = here.without(crumbles | fills) | deadly;
    if (!here.has_any(crumbles)) cells_[cell].fact = no_fact;
  }
  for (const Cell cell : root_.helpers) cells_[cell].mechanics |= helper;
  for (const Cell cell : root_.crates) cells_[cell].mechanics |= crate;
}

/// Orders the facts so that each item's pick-ups, each item's doors, and the gems lie together, and
/// can be counted as ranges.
void CompiledLevel::number_changes() {
  enum class Group : std::uint8_t { Gives, Gem, SpendingDoor, Other };
  const auto group_of = [&](Cell cell) {
    if (has(cell, mechanic::gives)) return Group::Gives;
    if (has(cell, mechanic::gem)) return Group::Gem;
    const bool spends = has(cell, mechanic::door) && level_.tile_at(cell).spends;
    return spends ? Group::SpendingDoor : Group::Other;
  };
  for (Cell cell = 0; cell < size(); ++cell) {
    if (cells_[cell].fact == unnumbered) changing_cells_.push_back(cell);
  }
  if (mechanics_.has_any(mechanic::pickup | mechanic::door)) {
    std::ranges::stable_sort(changing_cells_, {}, [&](Cell cell) {
      budget_.spend(1);
      return std::tuple(group_of(cell), item_of(cell), has(cell, mechanic::gem));
    });
  }

  changes_ = packer_.add_facts(changing_cells_.size());
  Fact fact = changes_.first;
  for (const Cell cell : changing_cells_) {
    cells_[cell].fact = fact;
    const Group group = group_of(cell);
    if (group == Group::Gives) add_to_range(items_[item_of(cell)].pickups, fact);
    if (group == Group::SpendingDoor) add_to_range(items_[item_of(cell)].spending_doors, fact);
    if (rules().win.gems && has(cell, mechanic::gem)) {
      if (has(cell, mechanic::becomes) && !has_gem(level_, root_, cell)) ++gems_needed_;
      if (gems_.empty() || gems_.back().end != fact) gems_.emplace_back();
      add_to_range(gems_.back(), fact);
    }
    ++fact;
  }
}

void CompiledLevel::number_slots() {
  const std::vector<Cell> targets = cells_with(mechanic::target);
  slot_cells_.assign(targets.begin(), targets.end());
  for (Cell cell = 0; cell < size(); ++cell) {
    const bool is_wall = has(cell, mechanic::solid) && !has(cell, mechanic::becomes);
    if (!is_wall && !has(cell, mechanic::target)) slot_cells_.push_back(cell);
  }
  slots_.assign(size(), no_slot);
  std::uint32_t slots = 0;
  for (const Cell cell : slot_cells_) slots_[cell] = slots++;

  helpers_ = packer_.add_facts(mechanics_.has_any(mechanic::helper) ? slots : 0);
  crates_ = packer_.add_facts(mechanics_.has_any(mechanic::crate) ? slots : 0);
  crates_on_targets_ = {
      crates_.first, crates_.first + std::min(static_cast<Fact>(targets.size()), crates_.size())};
}

bool CompiledLevel::is_lethal(Cell cell) const {
  using namespace mechanic;
  if (!has(cell, fire | stops_pieces | deadly | damage) || has(cell, becomes)) return false;
  if (has(cell, fire | stops_pieces) || (has(cell, deadly) && !has(cell, fills))) return true;
  return has(cell, damage) && rules().lives &&
         level_.tile_at(cell).damage >= std::max(*rules().lives, root_.lives);
}

std::vector<Cell> CompiledLevel::cells_with(Mechanics any) const {
  std::vector<Cell> cells;
  if (!mechanics_.has_any(any)) return cells;
  for (Cell cell = 0; cell < size(); ++cell) {
    if (has(cell, any)) cells.push_back(cell);
  }
  return cells;
}

std::size_t CompiledLevel::gems_left(const Word* state) const {
  if (gems_needed_ == 0) return 0;
  std::size_t left = gems_needed_;
  for (const FactRange range : gems_) left -= packer_.count(state, range);
  return left;
}

Fact CompiledLevel::fill_fact(Cell hole) const {
  return fills_.first + static_cast<Fact>(std::ranges::lower_bound(holes_, hole) - holes_.begin());
}

PackedState CompiledLevel::pack(const State& state) const {
  FactList facts;
  for (const Cell cell : state.changed) {
    // A piece may still stand on the cracked cell whose pick-up it took before the root.
    const bool is_whole =
        has(cell, mechanic::crumbles) && !has(cell, mechanic::pickup) && state.has_piece_on(cell);
    if (cells_[cell].fact != no_fact && !is_whole && !has(cell, mechanic::becomes))
      facts.push_back(cells_[cell].fact);
  }
  if (mechanics_.has_any(mechanic::becomes)) {
    for (const Cell cell : changing_cells_) {
      if (has(cell, mechanic::becomes) && !has_gem(level_, state, cell))
        facts.push_back(cells_[cell].fact);
    }
  }
  const std::uint64_t switched = (state.switched & can_flip_) | (root_.switched & ~can_flip_);
  for (Fact signal = 0; signal < switches_.size(); ++signal) {
    if ((switched >> signal & 1U) != 0) facts.push_back(switches_.first + signal);
  }
  for (const Cell cell : state.filled) {
    if (has(cell, mechanic::fills)) facts.push_back(fill_fact(cell));
  }
  for (const Cell cell : state.helpers) facts.push_back(helpers_.first + slots_[cell]);
  for (const Cell cell : state.crates) facts.push_back(crates_.first + slots_[cell]);

  PackedState packed(packer_.words());
  packer_.set_hero(packed.data(), state.cell);
  packer_.set_lives(packed.data(), state.lives);
  if (!level_.is_classic()) extras_.pack(level_, state, packed.data(), facts);
  if (packer_.is_dense()) {
    for (const Fact fact : facts) set_bit(packed.data(), fact);
  } else {
    std::ranges::sort(facts);
    packer_.fact_set(packed.data()) = packer_.sets().toggle(FactSets::empty, facts);
  }
  return packed;
}

}  // namespace tilesolve
