#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/level/compiled_level.hpp"

namespace tilesolve {

/// A move as searches know it: by the cell of its piece, since packed states do not number helpers.
struct Action {
  Cell from = 0;
  MoveIndex move = 0;

  bool operator==(const Action&) const = default;
};

/// The move that the action is in this state.
Move move_of(const MoveTable& table, const State& state, Action action);

struct Successor {
  Word* state;
  Action action;
  /// Where the piece ended up.
  Cell to;
  Ending ending;
  Cost cost;
};

/// Where the events of moves go. Either part may be absent.
struct Recorder {
  /// By cell: set if an event names it.
  bool* touched = nullptr;
  std::vector<Event>* events = nullptr;

  void operator()(const Event& event) const {
    if (touched != nullptr) touched[event.cell] = true;
    if (events != nullptr) events->push_back(event);
  }
};

/// A compiled level as a state space. It runs the step function on packed states, and what it
/// returns is valid until its next call.
class LevelSpace {
 public:
  using Action = tilesolve::Action;
  using Successor = tilesolve::Successor;

  /// `from` is the game's root or can follow it, and must outlive the space.
  LevelSpace(const CompiledLevel& game, const State& from, Budget& budget);
  LevelSpace(const CompiledLevel& game, Budget& budget) : LevelSpace(game, game.root(), budget) {}

  [[nodiscard]] const CompiledLevel& game() const { return game_; }
  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] PackedState start() const { return game_.pack(from_); }
  [[nodiscard]] bool starts_won() const { return has_won(game_.level(), from_); }
  [[nodiscard]] static bool wins(const Successor& move) { return move.ending == Ending::Won; }

  /// The hero's moves, and then each helper's.
  std::span<const Successor> expand(const Word* state);
  Action action_between(const Word* state, const Word* next);
  /// One move, however it ends. The state may not be one that this space returned.
  const Successor& play(const Word* state, Action action, const Recorder* recorder = nullptr);
  /// From now on, `expand` marks cells as a `Recorder` does.
  void record_touches(bool* touched) { touched_ = touched; }

  /// The moves that a route from the start is, and the state that it leads to.
  [[nodiscard]] Moves moves_of(std::span<const Action> route) const;
  [[nodiscard]] State state_after(std::span<const Action> route) const;

  /// The cells of the hero and then of each helper.
  std::span<const Cell> pieces_of(const Word* state);

 private:
  bool play_into(const Word* state, Action action, const Recorder* recorder, Successor& next);
  std::size_t expand_pieces(const Word* state);
  template <typename Observer>
  std::size_t expand_hero(const Word* state, Observer& observer);
  std::span<const Successor> list_moves(const Word* state);

  const CompiledLevel& game_;
  const State& from_;
  Budget& budget_;
  bool* touched_ = nullptr;
  /// Room for each move of each piece.
  Array<Word> words_;
  Array<Successor> successors_;
  std::vector<Cell> pieces_;
  FactList toggled_;
};

static_assert(StateSpace<LevelSpace>);

}  // namespace tilesolve
