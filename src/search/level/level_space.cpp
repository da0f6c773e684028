#include "search/level/level_space.hpp"

#include <algorithm>

#include "search/level/packed_world.hpp"

namespace tilesolve {
namespace {

template <typename World, typename Observer>
[[gnu::always_inline]] inline void run_step(const CompiledLevel& game, World& world, Action action,
                                            Observer& observer, Successor& next) {
  const StatePacker& packer = game.packer();
  Step step(world, action.from, game.moves().heading_of(action.move), observer);
  const MoveResult result = step.run();
  packer.set_hero(next.state, world.hero());
  packer.set_lives(next.state, world.lives());
  next = {next.state, action, step.cell(), result.ending, result.cost};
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
      successors_(game.moves().size() * (1 + from.helpers.size())),
      sparse_facts_(&budget) {
  const std::size_t words = game.packer().words();
  words_.resize(successors_.size() * words);
  for (std::size_t i = 0; i < successors_.size(); ++i) successors_[i].state = &words_[i * words];
}

template <bool has_occupants, typename Observer>
[[gnu::always_inline]] inline void LevelSpace::play_dense(const Word* state, Action action,
                                                          Observer& observer,
                                                          Successor& next) const {
  copy_words(state, game_.packer().words(), next.state);
  PackedWorld<DenseFactWriter, has_occupants> world(game_, state, {{next.state}, next.state});
  run_step(game_, world, action, observer, next);
}

void LevelSpace::play_into(const Word* state, Action action, const Recorder* recorder,
                           Successor& next) {
  const StatePacker& packer = game_.packer();
  Unobserved unobserved;
  if (packer.is_dense() && recorder == nullptr) {
    return play_dense<true>(state, action, unobserved, next);
  }
  const Recorder observer = recorder == nullptr ? Recorder{} : *recorder;
  if (packer.is_dense()) return play_dense<true>(state, action, observer, next);

  copy_words(state, packer.words(), next.state);
  sparse_facts_ = *packer.fact_list(state);
  PackedWorld<SparseFactWriter, true> world(game_, state, {{&sparse_facts_}, &sparse_facts_});
  run_step(game_, world, action, observer, next);
  budget_.spend(8 + next.cost.distance + std::ssize(sparse_facts_) / 4);
  if (is_playable(next.ending) && sparse_facts_ != *packer.fact_list(state)) {
    packer.set_fact_list(next.state, game_.intern(sparse_facts_));
  }
}

const Successor& LevelSpace::play(const Word* state, Action action, const Recorder* recorder) {
  budget_.spend(4);
  play_into(state, action, recorder, successors_.front());
  return successors_.front();
}

/// The usual case, one piece and dense states, with the step function inlined.
template <typename Observer>
std::size_t LevelSpace::expand_hero(const Word* state, Observer& observer) {
  const Cell hero = game_.packer().hero(state);
  std::size_t count = 0;
  for (MoveIndex move = 0, moves = game_.moves().size(); move < moves; ++move) {
    play_dense<false>(state, {hero, move}, observer, successors_[count]);
    if (is_playable(successors_[count].ending)) ++count;
  }
  return count;
}

[[gnu::always_inline]] inline std::span<const Successor> LevelSpace::list_moves(const Word* state) {
  std::size_t count = 0;
  if (game_.packer().is_dense() && !game_.has_occupants()) {
    Unobserved unobserved;
    const auto touch = [touched = touched_](const Event& event) { touched[event.cell] = true; };
    count = touched_ == nullptr ? expand_hero(state, unobserved) : expand_hero(state, touch);
  } else {
    const Recorder recorder{touched_};
    for (const Cell piece : pieces_of(state)) {
      for (MoveIndex move = 0; move < game_.moves().size(); ++move) {
        play_into(state, {piece, move}, touched_ == nullptr ? nullptr : &recorder,
                  successors_[count]);
        if (is_playable(successors_[count].ending)) ++count;
      }
    }
  }
  return std::span(successors_).first(count);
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
