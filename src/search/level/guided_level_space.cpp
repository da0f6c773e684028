#include "search/level/guided_level_space.hpp"

#include <bit>

namespace tilesolve {

GuidedLevelSpace::GuidedLevelSpace(LevelContext& context, const State& from, Objective objective)
    : LevelSpace(context.game(), from, context.budget()),
      context_(context),
      packer_(game().packer()),
      heuristic_(context.heuristic(objective)),
      objective_(objective),
      before_(packer_.words()) {
  if (!game().allows(technique::reserve_dominance)) return;
  const std::int64_t most_lives = std::max(game().rules().lives.value_or(1), game().root().lives);
  auto guard = static_cast<int>(std::bit_width(static_cast<Word>(most_lives)));
  guards_ = std::int64_t{1} << guard;
  const auto add = [&](BitField field) {
    const int next_guard = guard + 1 + std::popcount(field.mask);
    if (field.mask == 0 || next_guard > 62) return;
    reserves_.emplace_back(field, guard + 1);
    guards_ |= std::int64_t{1} << (guard = next_guard);
  };
  add(game().extras().fire_left);
  std::ranges::for_each(game().extras().uses_left, add);
  if (game().refilled_lives().mask == 0) return;
  refills_ = Refills::of(game());
  if (refills_) add(game().refilled_lives());
}

std::optional<Score> GuidedLevelSpace::cost_of_refills(std::int64_t one, std::int64_t other) const {
  const auto lives_in = [shift = reserves_.front().second](std::int64_t all) {
    const std::int64_t now = all & ((std::int64_t{1} << shift) - 1);
    return Refills::Lives{now, std::max(now, all >> shift)};
  };
  const std::optional<std::int64_t> loops =
      refills_->loops_to_cover(lives_in(one), lives_in(other));
  return loops ? std::optional(Score{total_of_steps(2 * *loops), 2 * *loops}) : std::nullopt;
}

Moves GuidedLevelSpace::moves_of(std::span<const Action> route) {
  return refills_ ? LevelSpace::moves_of(refills_->add_loops(*this, route))
                  : LevelSpace::moves_of(route);
}

PackedState GuidedLevelSpace::start() const {
  PackedState state = LevelSpace::start();
  if (projection_ != nullptr) projection_->project(state.data());
  return state;
}

Bound GuidedLevelSpace::inspect(Word* state, Estimate enough) {
  const Bound bound = heuristic_.inspect(state, objective_, enough);
  if (projection_ != nullptr) projection_->project(state);
  return bound;
}

Score GuidedLevelSpace::guess(const Word* state, Strategy strategy, Score so_far, Bound bound,
                              Score least) const {
  const std::int64_t weighted = so_far.moves + std::int64_t{bound.moves} * strategy.weight / 8;
  if (!strategy.is_greedy) return {objective_ == Objective::Moves ? 0 : least.total, weighted};
  const std::int64_t covered = packer_.count(state, game().crates_on_targets());
  // Of very many gems the bound sees only a sample, and would lead the piece past nearer ones.
  const bool is_misled = game().gems_needed() > RequiredPickups::most_listed;
  return {static_cast<std::int64_t>(game().gems_left(state)) - covered + heuristic_.holes_ahead(),
          is_misled ? so_far.moves : weighted};
}

const GuidedLevelSpace::RankedMoves& GuidedLevelSpace::rank_moves(const Word* state) {
  ranked_.clear();
  for (const Successor& move : expand(state))
    ranked_.emplace_back(heuristic_.tie_break(move.state), &move);
  std::ranges::sort(ranked_, std::greater{});
  return ranked_;
}

void GuidedLevelSpace::add_edge_backwards(const Word* parent, Action last,
                                          Route<LevelSpace>& route) {
  route.push_back(last);
  const Cell hero = packer_.hero(parent);
  if (walks().start_at(hero)) walks().add_steps_backwards(parent, last.from, route);
}

template class BestFirstSearch<GuidedLevelSpace>;

}  // namespace tilesolve
