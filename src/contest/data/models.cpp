#include "contest/data/models.hpp"

#include <memory>
#include <utility>

namespace tilesolve::contest {

RuleChange for_tiles(bool (*test)(const Tile&), void (*change)(Tile&)) {
  return [=](Rules& rules) {
    for (Tile& tile : rules.tiles) {
      if (test(tile)) change(tile);
    }
  };
}

Level changed(const Level& level, const RuleChange& change) {
  auto rules = std::make_shared<Rules>(level.rules());
  change(*rules);
  return {std::move(rules), level.board()};
}

Model solving_under(const Problem& problem, RuleChange change) {
  return [&problem, change = std::move(change)](const DataSet&, const Level& level) {
    auto rules = std::make_shared<Rules>(level.rules());
    change(*rules);
    if (rules->max_moves == -1) return Outcome{.status = Status::Unsolvable};
    try {
      return solve_for(problem, {rules, level.board()}, {.nodes = most_model_nodes});
    } catch (const InputError&) {
      return Outcome{};  // Such as no lives at all.
    }
  };
}

Model searching(SearchBugs bugs, RuleChange change) {
  return [bugs, change = std::move(change)](const DataSet&, const Level& level) {
    if (!change) return search_with_bugs(bugs, level, most_model_nodes);
    try {
      return search_with_bugs(bugs, changed(level, change), most_model_nodes);
    } catch (const InputError&) {
      return Outcome{};  // Several goals make no start to search back from.
    }
  };
}

bool has_tile(const Problem& problem, const std::function<bool(const Tile&)>& test) {
  return std::ranges::any_of(problem.input.notation.symbols(),
                             [&](char symbol) { return test(problem.tile_of(symbol)); });
}

}  // namespace tilesolve::contest
