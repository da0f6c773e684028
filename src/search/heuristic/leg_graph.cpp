#include "search/heuristic/leg_graph.hpp"

#include <algorithm>

#include "search/heuristic/relaxed_game.hpp"

namespace tilesolve {
namespace {

constexpr LegGraph::Node no_rest = ~LegGraph::Node{0};

}  // namespace

LegGraph::LegGraph(const CompiledLevel& game, Budget& budget)
    : game_(game),
      budget_(budget),
      gems_(game.cells_with(mechanic::gem)),
      nodes_(game.size(), no_rest, budget),
      cells_(budget),
      first_leg_(1, 0, budget),
      legs_(budget),
      passed_(budget) {
  add_node(game.root().cell);
  for (const Cell helper : game.root().helpers) add_node(helper);
  for (Node node = 0; node < size(); ++node) {
    for (MoveIndex move = 0; move < game.moves().size(); ++move) {
      const Offset heading = game.moves().heading_of(move);
      if (!heading.is_wait()) add_legs(node, heading);
    }
    first_leg_.push_back(static_cast<std::uint32_t>(legs_.size()));
  }
}

LegGraph::Node LegGraph::add_node(Cell cell) {
  if (nodes_[cell] == no_rest) {
    nodes_[cell] = size();
    cells_.push_back(cell);
  }
  return nodes_[cell];
}

/// One for each cell at which the slide may end.
void LegGraph::add_legs(Node from, Offset heading) {
  const auto first = static_cast<std::uint32_t>(passed_.size());
  // A slide that goes round and round has shown all that it can do after two rounds.
  std::vector<std::pair<Cell, Offset>> turns;
  for (Cell cell = cells_[from]; game_.barrier(cell, heading) == Barrier::None;) {
    budget_.spend(4);
    cell = game_.ahead(cell, heading);
    if (game_.is_lethal(cell)) return;
    if (game_.has(cell, mechanic::gem))
      passed_.push_back(static_cast<Gem>(std::ranges::lower_bound(gems_, cell) - gems_.begin()));
    const auto end = static_cast<std::uint32_t>(passed_.size());
    if (game_.has(cell, mechanic::portal)) cell = game_.level().far_end(cell);

    const bool carries = game_.has(cell, mechanic::carries);
    if (!carries || may_stop(game_, cell, heading))
      legs_.push_back({from, add_node(cell), first, end});
    if (!carries) return;
    if (!game_.has(cell, mechanic::arrow | mechanic::portal)) continue;
    if (const auto arrow = game_.level().tile_at(cell).arrow) heading = *arrow;
    budget_.spend(std::ssize(turns));
    if (std::ranges::count(turns, std::pair(cell, heading)) == 2) return;
    turns.emplace_back(cell, heading);
  }
}

std::vector<bool> LegGraph::implied_gems() const {
  const std::size_t words = gems_.size() / 64 + 1;
  // By gem, those that lie on every leg that passes it.
  Array<Word> with(gems_.size() * words, ~Word{0}, budget_);
  std::vector<bool> is_passed(gems_.size());
  PackedState on_leg;
  for (const Leg& leg : legs_) {
    on_leg.assign(words, 0);
    for (const Gem gem : gems_on(leg)) set_bit(on_leg.data(), gem);
    for (const Gem gem : gems_on(leg)) {
      is_passed[gem] = true;
      for (std::size_t word = 0; word < words; ++word) with[gem * words + word] &= on_leg[word];
    }
    budget_.spend(1 + std::ssize(gems_on(leg)));
  }

  std::vector<bool> is_implied(gems_.size());
  for (Gem gem = 0; gem < gems_.size(); ++gem) {
    if (is_implied[gem] || !is_passed[gem]) continue;
    DenseFacts{&with[gem * words]}.for_each({0, static_cast<Fact>(gems_.size())}, [&](Gem other) {
      if (other != gem) is_implied[other] = true;
    });
  }
  return is_implied;
}

}  // namespace tilesolve
