#include "search/level/projection.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tilesolve {

Projection::Projection(const CompiledLevel& game, PackedState from, Budget& budget)
    : game_(game), budget_(budget), from_(std::move(from)), untracked_(from_.size()) {
  for (Fact change = game.changes().first; change < game.changes().end; ++change) {
    const Cell cell = game.cell_of(change);
    if (game.has(cell, mechanic::crumbles | mechanic::breakable) &&
        !game.has(cell, mechanic::pickup) && !game.packer().has(from_.data(), change)) {
      set_bit(untracked_.data(), change);
    }
  }
}

bool Projection::choose_again(Word* before, const Successor& move) const {
  const auto try_broken = [&](Cell cell) {
    const bool is_choice = game_.has(cell, mechanic::breakable) && is_untracked(cell) &&
                           !DenseFacts{before}.has(game_[cell].fact);
    if (is_choice) set_bit(before, game_[cell].fact);
    return is_choice;
  };
  return has_choices() && std::ranges::any_of(all_directions, [&](Direction direction) {
           if (!game_.is_open(move.to, direction)) return false;
           const Cell ahead = game_.ahead(move.to, direction);
           const bool was_hit =
               move.ending == Ending::NoMove
                   ? direction == game_.moves().heading_of(move.action.move)
                   : is_untracked(ahead) && DenseFacts{move.state}.has(game_[ahead].fact);
           return was_hit && try_broken(ahead);
         });
}

bool Projection::refine(std::span<const Action> win, Objective objective, std::int64_t total) {
  const StatePacker& packer = game_.packer();
  LevelSpace generator(game_, budget_);
  PackedState state = from_;
  std::vector<Event> events;
  const Recorder recorder{.events = &events};
  std::vector<Cell> suspects;
  std::vector<Cell> culprits;
  bool is_real = true;
  for (std::size_t index = 0; index < win.size(); ++index) {
    events.clear();
    const Successor& move = generator.play(state.data(), win[index], &recorder);
    const bool is_last = index + 1 == win.size();
    const bool goes_right = is_last
                                ? move.ending == Ending::Won
                                : move.ending == Ending::Rested && move.to == win[index + 1].from;
    is_real = is_real && goes_right;
    total -= move.cost[objective];
    for (const Event& event : events) {
      // Crossing a cracked cell for the first time is the same in both games.
      const bool may_differ = is_untracked(event.cell) &&
                              (game_.has(event.cell, mechanic::breakable) ||
                               (move.ending == Ending::FellThrough && event.cell == move.to));
      if (may_differ) (goes_right ? suspects : culprits).push_back(event.cell);
    }
    // Goes on from where the projection did, to find the later faults as well.
    std::copy_n(move.state, state.size(), state.begin());
    if (!is_last) packer.set_hero(state.data(), win[index + 1].from);
    if (loses(move.ending)) packer.set_lives(state.data(), packer.lives(from_.data()));
  }
  if (is_real && total == 0) return false;
  assert(!culprits.empty() || !suspects.empty());
  for (const Cell cell : culprits.empty() ? suspects : culprits) {
    clear_bit(untracked_.data(), game_[cell].fact);
  }
  return true;
}

}  // namespace tilesolve
