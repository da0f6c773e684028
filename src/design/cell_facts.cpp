#include "design/cell_facts.hpp"

#include <utility>

#include "search/breadth_first_states.hpp"
#include "search/engines/engine.hpp"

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
  for (StateId state = 0; state < moves_to_win.size(); ++state) {
    const bool is_stuck = moves_to_win[state] == ReverseGraph::none;
    note_rest(cells[game.packer().hero(states[state])],
              is_stuck ? std::nullopt : std::optional<std::int64_t>(moves_to_win[state]));
  }
  return cells;
}

void probe_cell_facts(LevelContext& context, std::vector<CellFacts>& cells) {
  cells.resize(context.level().board().size());
  const CompiledLevel& game = context.game();
  LevelSpace space(game, context.budget());
  for (BreadthFirstStates states(space); states.advance(); states.expand()) {
    CellFacts& cell = cells[game.packer().hero(states.state())];
    if (cell.moves_to_win && cell.can_be_stuck) continue;
    const auto solution = search(context, {space.state_after(states.route())});
    note_rest(cell, solution ? std::optional(solution->cost.moves) : std::nullopt);
  }
}

}  // namespace tilesolve
