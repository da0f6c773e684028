#include <memory>

#include "search/breadth_first_states.hpp"
#include "search/level/level_space.hpp"
#include "tilesolve/analysis.hpp"

namespace tilesolve {
namespace {

/// More than anyone would look at.
constexpr Cell most_cells_to_mark = 20'000;

/// An explanation is an extra, so it may not cost much, and must come out the same on every run.
Limits short_search() { return {.memory_bytes = 64 << 20, .nodes = 200'000}; }

void mark_reached(const Level& level, const Query& query, Budget& budget,
                  std::vector<bool>& reached) {
  const CompiledLevel game(level, query.from, CompiledLevel::Detail::Reduced, budget);
  LevelSpace space(game, budget);
  std::vector<Event> events;
  const Recorder recorder{.events = &events};
  const auto mark_move = [&](const Word* state, Action action) {
    events.clear();
    const Successor& move = space.play(state, action, &recorder);
    const bool dies_there =
        loses(move.ending) && move.ending != Ending::FellOff && move.ending != Ending::NeverStops;
    for (const Event& event : events) {
      const bool is_there = event.is_travel() && !event.is_crate;
      if (is_there && !(dies_there && event.cell == move.to)) reached[event.cell] = true;
    }
  };

  reached[query.from.cell] = true;
  for (const Cell helper : query.from.helpers) reached[helper] = true;
  for (BreadthFirstStates states(space); states.advance() && states.depth() != query.max_moves;
       states.expand()) {
    for (const Cell piece : space.pieces_of(states.state())) {
      for (MoveIndex move = 0; move < game.moves().size(); ++move)
        mark_move(states.state(), {piece, move});
    }
  }
}

std::optional<std::int64_t> best_total(const Level& level, const Query& query) {
  const Outcome outcome = solve(level, query, short_search());
  if (outcome.status != Status::Solved) return std::nullopt;
  return outcome.cost[query.minimize];
}

}  // namespace

Diagnosis diagnose(const Level& level, const Query& query) {
  Diagnosis diagnosis{.reached = std::vector<bool>(level.board().size())};
  diagnosis.reached_is_complete = level.board().size() <= most_cells_to_mark &&
                                  !run_within(short_search(), [&](Budget& budget) {
                                    mark_reached(level, query, budget, diagnosis.reached);
                                  });

  if (query.max_moves) diagnosis.moves_needed = best_total(level, {query.from});
  if (level.rules().lives && level.has([](const Tile& tile) { return tile.damage > 0; })) {
    auto immortal = std::make_shared<Rules>(level.rules());
    immortal->lives.reset();
    Query safest{query.from, query.max_moves, Objective::Damage};
    safest.from.lives = 1;
    diagnosis.damage_needed = best_total(Level(immortal, level.board()), safest);
  }
  return diagnosis;
}

}  // namespace tilesolve
