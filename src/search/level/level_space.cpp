#include "search/level/level_space.hpp"

#include <algorithm>

#include "search/level/packed_world.hpp"

namespace tilesolve {
namespace {

/// Returns whether longer moves with the same step would end as this one did.
template <typename World, typename Observer>
[[gnu::always_inline]] inline bool run_step(const CompiledLevel& game, World& world, Action action,
                                            Observer& observer, Successor& next) {
  const StatePacker& packer = game.packer();
  Step step(world, action.from, observer);
  MoveResult result;
  if constexpr (ClassicWorld<World>) {
    result = step.run(static_cast<Direction>(action.move));  // The rows are in that order.
  } else {
    result = step.run(game.moves().move(action.move), game.moves().kind_of(action.move));
  }
  packer.set_hero(next.state, world.hero());
  packer.set_lives(next.state, world.lives());
  next = {next.state, action, step.cell(), result.ending, result.cost};
  return step.is_cut_short();
}

/// The same in the world that suits the level.
template <typename Facts, typename Observer>
bool run_step_on(const CompiledLevel& game, Facts facts, Action action, Observer& observer,
                 Successor& next) {
  if (game.level().is_classic()) {
    PackedWorld<Facts, true> world(game, next.state, facts);
    return run_step(game, world, action, observer, next);
  }
  ExtendedPackedWorld<Facts> world(game, next.state, facts);
  return run_step(game, world, action, observer, next);
}

}  // namespace

Move move_of(const MoveTable& table, const State& state, Action action) {
  std::size_t piece = 0;
  while (!state.helpers.empty() && state.cell_of(piece) != action.from) ++piece;
  return table.move(action.move, piece);
}

LevelSpace::LevelSpace(const CompiledLevel& game, const State& from, Budget& budget)
    : game_(game),
      from_(from),
      budget_(budget),
      words_(budget),
      successors_(game.moves().size() * (1 + from.helpers.size()), {}, budget),
      toggled_(&budget) {
  const std::size_t words = game.packer().words();
  words_.assign(successors_.size() * words, 0);
  for (std::size_t i = 0; i < successors_.size(); ++i) successors_[i].state = &words_[i * words];
}

bool LevelSpace::play_into(const Word* state, Action action, const Recorder* recorder,
                           Successor& next) {
  const StatePacker& packer = game_.packer();
  copy_words(state, packer.words(), next.state);
  const DenseFactWriter dense{{next.state}, next.state};
  Unobserved unobserved;
  if (packer.is_dense() && recorder == nullptr)
    return run_step_on(game_, dense, action, unobserved, next);
  const Recorder observer = recorder == nullptr ? Recorder{} : *recorder;
  if (packer.is_dense()) return run_step_on(game_, dense, action, observer, next);

  toggled_.clear();
  const SparseFactWriter sparse{&packer.sets(), &packer.fact_set(next.state), &toggled_};
  const bool is_cut_short = run_step_on(game_, sparse, action, observer, next);
  budget_.spend(8 + 4 * next.cost.distance);
  if (is_playable(next.ending)) sparse.store();
  return is_cut_short;
}

const Successor& LevelSpace::play(const Word* state, Action action, const Recorder* recorder) {
  budget_.spend(4);
  play_into(state, action, recorder, successors_[0]);
  return successors_[0];
}

/// The usual case, a classic level with one piece and dense states, with the step function inlined.
template <typename Observer>
std::size_t LevelSpace::expand_hero(const Word* state, Observer& observer) {
  const Cell hero = game_.packer().hero(state);
  std::size_t count = 0;
  for (MoveIndex move = 0, moves = game_.moves().size(); move < moves; ++move) {
    Successor& next = successors_[count];
    copy_words(state, game_.packer().words(), next.state);
    PackedWorld<DenseFactWriter, false> world(game_, state, {{next.state}, next.state});
    run_step(game_, world, {hero, move}, observer, next);
    if (is_playable(next.ending)) ++count;
  }
  return count;
}

std::size_t LevelSpace::expand_pieces(const Word* state) {
  const Recorder recorder{touched_};
  const MoveTable& table = game_.moves();
  std::size_t count = 0;
  for (const Cell piece : pieces_of(state)) {
    for (MoveIndex move = 0; move < table.size();) {
      Successor& next = successors_[count];
      const bool is_cut_short =
          play_into(state, {piece, move}, touched_ == nullptr ? nullptr : &recorder, next);
      if (is_playable(next.ending)) ++count;
      if (!game_.level().is_classic()) budget_.spend(next.cost.distance);
      move = is_cut_short ? table.next_step(move) : move + 1;
    }
  }
  return count;
}

[[gnu::always_inline]] inline std::span<const Successor> LevelSpace::list_moves(const Word* state) {
  if (!game_.packer().is_dense() || game_.has_occupants() || !game_.level().is_classic())
    return {successors_.begin(), expand_pieces(state)};
  Unobserved unobserved;
  const auto touch = [touched = touched_](const Event& event) { touched[event.cell] = true; };
  return {successors_.begin(),
          touched_ == nullptr ? expand_hero(state, unobserved) : expand_hero(state, touch)};
}

std::span<const Successor> LevelSpace::expand(const Word* state) {
  budget_.count_node();
  const std::span<const Successor> moves = list_moves(state);
  budget_.spend(4 * std::ssize(successors_));
  return moves;
}

Action LevelSpace::action_between(const Word* state, const Word* next) {
  const auto leads_there = [&](const Successor& move) {
    return std::equal(next, next + game_.packer().words(), move.state);
  };
  return std::ranges::find_if(list_moves(state), leads_there)->action;
}

Moves LevelSpace::moves_of(std::span<const Action> route) const {
  Moves moves;
  moves.reserve(route.size());
  State state = from_;
  for (const Action action : route) {
    moves.push_back(move_of(game_.moves(), state, action));
    if (!state.helpers.empty()) tilesolve::play(game_.level(), state, moves.back());
  }
  return moves;
}

State LevelSpace::state_after(std::span<const Action> route) const {
  State state = from_;
  for (const Action action : route)
    tilesolve::play(game_.level(), state, move_of(game_.moves(), state, action));
  return state;
}

std::span<const Cell> LevelSpace::pieces_of(const Word* state) {
  pieces_.assign(1, game_.packer().hero(state));
  game_.packer().for_each(state, game_.helpers(), [&](Fact helper) {
    pieces_.push_back(game_.slot_cells()[helper - game_.helpers().first]);
  });
  return pieces_;
}

}  // namespace tilesolve
