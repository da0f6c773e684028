#include "search/level/refills.hpp"

#include <algorithm>
#include <ranges>

namespace tilesolve {

std::optional<Refills> Refills::of(const CompiledLevel& game) {
  using namespace mechanic;
  const auto is_calm = [&](Cell cell) {
    return game[cell].mechanics.has_only(heal | fence | one_way);
  };
  const auto heal_of = [&](Cell cell) {
    return game.has(cell, heal) ? game.level().tile_at(cell).heal : 0;
  };
  Refills refills(game);
  for (const Cell cell : game.cells_with(heal)) {
    for (const Direction loop : all_directions) {
      if (!is_calm(cell) || !game.is_open(cell, loop)) continue;
      const Cell next = game.ahead(cell, loop);
      if (!is_calm(next) || !game.is_open(next, opposite(loop))) continue;
      const std::int64_t gain = heal_of(cell) + heal_of(next);
      if (gain > refills.gain_) refills.wells_.clear();
      refills.gain_ = std::max(refills.gain_, gain);
      if (gain == refills.gain_) refills.wells_.push_back({cell, loop});
    }
  }
  const bool can_fill = !refills.wells_.empty() && game.root().lives <= game.rules().lives;
  return can_fill ? std::optional(std::move(refills)) : std::nullopt;
}

const Refills::Well* Refills::well_at(Cell cell) const {
  if (!game_->has(cell, mechanic::heal)) return nullptr;
  const auto well = std::ranges::lower_bound(wells_, cell, {}, &Well::cell);
  return well != wells_.end() && well->cell == cell ? &*well : nullptr;
}

std::pair<const Successor&, std::int64_t> Refills::play(LevelSpace& space, Word* before,
                                                        Action action) const {
  const StatePacker& packer = game_->packer();
  const BitField field = game_->refilled_lives();
  const std::int64_t now = packer.lives(before);
  auto refilled = std::max(now, static_cast<std::int64_t>(field.read(before)));
  const auto play_with = [&](std::int64_t lives) {
    packer.set_lives(before, lives);
    return &space.play(before, action);
  };

  const Successor* move = play_with(now);
  std::int64_t loops = 0;
  if (refilled == now) {
    refilled = packer.lives(move->state);
  } else if (move->cost.damage > 0 || packer.lives(move->state) != now) {
    const bool needs_loops = move->ending == Ending::OutOfLives;
    move = play_with(refilled);
    if (!is_playable(move->ending)) return {*move, 0};
    const std::int64_t after = packer.lives(move->state);
    const auto with_loops = [&](std::int64_t count) {
      return play_with(std::min(now + count * gain_, refilled));
    };
    const auto is_too_few = [&](std::int64_t count) { return loses(with_loops(count)->ending); };
    // As many as make up for all the damage are enough, and fewer only if the move heals too.
    loops = needs_loops ? (move->cost.damage - now) / gain_ + 1 : 0;
    if (loops > 1 && move->cost.distance > 1) {
      const auto counts = std::views::iota(std::int64_t{1}, loops + 1);
      loops = *std::ranges::partition_point(counts, is_too_few);
    }
    move = with_loops(loops);
    refilled = after;
  }
  if (well_at(move->to) != nullptr) refilled = *game_->rules().lives;
  field.write(move->state, static_cast<Word>(refilled));
  return {*move, loops};
}

Array<Action> Refills::add_loops(LevelSpace& space, std::span<const Action> route) const {
  // By action, the loops that follow it.
  std::vector<std::int64_t> loops(route.size());
  PackedState state = space.start();
  for (std::size_t index = 0, at_well = 0; index < route.size(); ++index) {
    const auto [move, count] = play(space, state.data(), route[index]);
    loops[at_well] += count;
    if (well_at(move.to) != nullptr) at_well = index;
    copy_words(move.state, state.size(), state.data());
  }

  Array<Action> real(space.budget());
  for (std::size_t index = 0; index < route.size(); ++index) {
    real.push_back(route[index]);
    for (std::int64_t loop = 0; loop < loops[index]; ++loop) {
      space.budget().spend(1);
      const auto [cell, way] = *well_at(route[index + 1].from);
      // A classic level's moves are in the order of the directions.
      real.push_back({cell, static_cast<MoveIndex>(index_of(way))});
      real.push_back({game_->ahead(cell, way), static_cast<MoveIndex>(index_of(opposite(way)))});
    }
  }
  return real;
}

}  // namespace tilesolve
