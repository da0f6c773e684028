#include "design/cell_facts.hpp"

#include <set>
#include <utility>

#include "search/breadth_first_states.hpp"
#include "search/engines/engine.hpp"
#include "search/heuristic/crate_distances.hpp"

namespace tilesolve {
namespace {

/// The moves between states, kept by where they lead: 8 bytes each.
class ReverseGraph {
 public:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  explicit ReverseGraph(Budget& budget)
      : budget_(budget), edges_(budget), last_into_(1, none, budget) {}

  void add(StateId from, StateId to) {
    if (to == last_into_.size()) last_into_.push_back(none);
    if (edges_.size() == none) throw LimitReached{Stop::Memory};
    edges_.push_back(
        {from, std::exchange(last_into_[to], static_cast<std::uint32_t>(edges_.size()))});
  }

  /// By state, the fewest moves to one of the targets, or `none`.
  [[nodiscard]] Array<std::uint32_t> moves_to(Array<StateId> queue) const {
    Array<std::uint32_t> moves(last_into_.size(), none, budget_);
    for (const StateId target : queue) moves[target] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      budget_.spend(4);
      for (auto edge = last_into_[queue[next]]; edge != none; edge = edges_[edge].earlier) {
        const StateId from = edges_[edge].from;
        if (moves[from] != none) continue;
        moves[from] = moves[queue[next]] + 1;
        queue.push_back(from);
      }
    }
    return moves;
  }

 private:
  struct Link {
    StateId from;
    std::uint32_t earlier;
  };

  Budget& budget_;
  Array<Link> edges_;
  Array<std::uint32_t> last_into_;
};

void note_rest(CellFacts& cell, std::optional<std::int64_t> moves_to_win) {
  if (!moves_to_win) cell.can_be_stuck = true;
  if (!cell.moves_to_win) cell.moves_to_win = moves_to_win;
}

/// Where every crate is needed, one that cannot get to a target even alone is lost.
void note_dead_cells(LevelContext& context, std::vector<CellFacts>& cells) {
  const CompiledLevel& game = context.game();
  const Level& level = context.level();
  if (!game.allows(technique::crate_distances) || !level.rules().win.targets ||
      level.crates().empty() || level.crates().size() != level.target_count())
    return;
  const auto pushes = lone_pushes_to(game, game.cells_with(mechanic::target), context.budget());
  for (std::size_t slot = 0; slot < game.slot_cells().size(); ++slot) {
    if (pushes[slot] == impossible) cells[game.slot_cells()[slot]].loses_crate = true;
  }
}

}  // namespace

std::vector<CellFacts> list_cell_facts(LevelContext& context) {
  const CompiledLevel& game = context.game();
  LevelSpace space(game, context.budget());
  BreadthFirstStates states(space);
  ReverseGraph graph(context.budget());
  Array<StateId> won(context.budget());
  while (states.advance()) {
    if (states.has_won()) won.push_back(states.id());
    states.add(states.moves(), [&](StateId next) { graph.add(states.id(), next); });
  }

  const auto moves_to_win = graph.moves_to(std::move(won));
  std::vector<CellFacts> cells(game.size());
  std::vector<bool> keeps_crate(game.size());
  for (StateId state = 0; state < moves_to_win.size(); ++state) {
    const bool is_stuck = moves_to_win[state] == ReverseGraph::none;
    note_rest(cells[game.packer().hero(states[state])],
              is_stuck ? std::nullopt : std::optional<std::int64_t>(moves_to_win[state]));
    game.packer().for_each(states[state], game.crates(), [&](Fact crate) {
      const Cell cell = game.slot_cells()[crate - game.crates().first];
      if (!is_stuck) keeps_crate[cell] = true;
      cells[cell].loses_crate = !keeps_crate[cell];
    });
  }
  note_dead_cells(context, cells);
  return cells;
}

void probe_cell_facts(LevelContext& context, std::vector<CellFacts>& cells) {
  cells.resize(context.level().board().size());
  note_dead_cells(context, cells);
  const CompiledLevel& game = context.game();
  LevelSpace space(game, context.budget());
  for (BreadthFirstStates states(space); states.advance(); states.expand()) {
    CellFacts& cell = cells[game.packer().hero(states.state())];
    if (cell.moves_to_win && cell.can_be_stuck) continue;
    const auto solution = search(context, {space.state_after(states.route())});
    note_rest(cell, solution ? std::optional(solution->cost.moves) : std::nullopt);
  }
}

/// It follows the moves that change nothing but the hero's cell.
void find_losing_pushes(LevelContext& context, std::vector<LosingPush>& pushes) {
  const Level& level = context.level();
  if (level.crates().empty() || has_won(level, context.root())) return;
  std::vector<Cell> cells{context.root().cell};
  std::set<Cell> seen{cells.front()};
  const Moves moves = moves_of(level.rules());
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Move move : moves) {
      context.budget().spend(16);
      State before = context.root();
      before.cell = cells[next];
      State after = before;
      const auto [ending, cost] = play(level, after, move);
      if (ending != Ending::Rested) continue;
      before.cell = after.cell;
      if (after == before && seen.insert(after.cell).second) cells.push_back(after.cell);
      if (cost.pushes > 0 && move.legs == 1 && !can_win(context, {after}))
        pushes.push_back({cells[next], move.direction});
    }
  }
}

}  // namespace tilesolve
