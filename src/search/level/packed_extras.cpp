#include "search/level/packed_extras.hpp"

#include <algorithm>
#include <bit>

#include "game/level_world.hpp"

namespace tilesolve {

void PackedExtras::add_fields(const Level& level, StatePacker& packer) {
  const Rules& rules = level.rules();
  facing = packer.add_field(rules.turns ? all_directions.size() : 0);
  has_left = packer.add_field(rules.edge == Edge::Exit ? 1 : 0);
  for (const MoveKind& kind : rules.movement)
    uses_left.push_back(packer.add_field(static_cast<Word>(kind.uses.value_or(0))));
  const Evolution* evolution = level.evolution();
  if (evolution == nullptr) return;
  phase = packer.add_field(evolution->phases() - 1);
  fire_left = packer.add_field(evolution->fire().last_spread());
  mechanics_.resize(rules.tiles.size());
  for (const TileId first : level.tiles_used()) {
    for (const TileId form : evolution->forms(first)) {
      mechanics_[first].emplace_back(
          mechanics_after_change(rules, rules.tiles[first], rules.tiles[form])
              .without(mechanic::occupant));
    }
  }
}

void PackedExtras::add_facts(const Level& level, StatePacker& packer) {
  if (!tile_mechanics_of(level).has_any(mechanic::on_leave)) return;
  const Evolution& evolution = *level.evolution();
  const Fact first = packer.add_facts(0).first;
  for (Cell cell = 0; cell < level.board().size(); ++cell) {
    form_facts_.push_back(first + static_cast<Fact>(stored_.size()));
    const TileId tile = level.board()[cell];
    if (!evolution.is_stored(tile)) continue;
    const auto bits = static_cast<std::size_t>(std::bit_width(evolution.forms(tile).size() - 1));
    std::fill_n(stored_.extend(bits), bits, cell);
  }
  form_facts_.push_back(packer.add_facts(stored_.size()).end);
}

void PackedExtras::pack(const Level& level, const State& state, Word* packed,
                        FactList& facts) const {
  facing.write(packed, state.facing ? index_of(*state.facing) + 1 : 0);
  has_left.write(packed, state.has_left ? 1 : 0);
  const LevelWorld world(level, state);
  for (std::size_t kind = 0; kind < uses_left.size(); ++kind) {
    const std::int64_t left = level.rules().movement[kind].uses.value_or(0) - world.used(kind);
    uses_left[kind].write(packed, static_cast<Word>(std::max<std::int64_t>(left, 0)));
  }
  const Evolution* evolution = level.evolution();
  if (evolution == nullptr) return;
  phase.write(packed, state.phase);
  const std::uint32_t last_spread = evolution->fire().last_spread();
  fire_left.write(packed, last_spread - std::min(state.spread, last_spread));
  for (const auto [cell, tile] : state.replaced) {
    const std::span<const TileId> forms = evolution->forms(level.board()[cell]);
    auto form = std::ranges::find(forms, tile) - forms.begin();
    for (Fact fact = facts_of(cell).first; form != 0; form >>= 1, ++fact) {
      if ((form & 1) != 0) facts.push_back(fact);
    }
  }
}

}  // namespace tilesolve
