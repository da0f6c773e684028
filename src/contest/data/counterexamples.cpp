#include "contest/data/counterexamples.hpp"

#include <algorithm>
#include <utility>

#include "contest/data/shrink.hpp"

namespace tilesolve::contest {

namespace {

/// Adds the nodes that its searches take to `nodes`.
bool is_counterexample(const Problem& problem, const Model& model, const DataSet& set,
                       std::uint64_t& nodes) {
  const Instance instance = instance_of(problem, set);
  const Outcome right = solve_for(problem, instance.level, {.nodes = most_model_nodes});
  // A search for gems first builds a table of their subsets, which its nodes do not show.
  nodes += right.nodes + (1U << std::min<std::size_t>(instance.level.gem_count(), 13));
  if (right.status == Status::Unknown) return false;
  const Outcome mistaken = model(set, instance.level);
  nodes += mistaken.nodes;
  if (mistaken.status == Status::Unknown) return false;
  // A program that finds no route where one is promised is wrong, whatever it then prints.
  return foretell(problem, instance, mistaken) != foretell(problem, instance, right);
}

}  // namespace

bool is_counterexample(const Problem& problem, const Model& model, const DataSet& set) {
  std::uint64_t nodes = 0;
  return is_counterexample(problem, model, set, nodes);
}

std::optional<DataSet> find_counterexample(BoardMaker& maker, const Model& model, int tries) {
  const auto most_nodes = static_cast<std::uint64_t>(tries) * 100;
  for (std::uint64_t nodes = 0; tries > 0 && nodes < most_nodes; --tries) {
    if (DataSet set = maker.small(); is_counterexample(maker.space().problem(), model, set, nodes))
      return set;
  }
  return std::nullopt;
}

std::optional<DataSet> find_broad_counterexample(BoardMaker& maker, const Mistake& mistake) {
  std::optional<DataSet> best;
  std::ptrdiff_t most_caught = 0;
  for (int counterexamples = 0; counterexamples < 6 && most_caught < std::ssize(mistake.models);
       ++counterexamples) {
    const auto counterexample =
        find_counterexample(maker, maker.random().pick(mistake.models), 1000);
    // A mistake that the limits leave no room for should not cost six searches.
    if (!counterexample && !best && counterexamples > 0) break;
    if (!counterexample) continue;
    const auto caught = std::ranges::count_if(mistake.models, [&](const Model& model) {
      return is_counterexample(maker.space().problem(), model, *counterexample);
    });
    if (caught > most_caught) best = counterexample;
    most_caught = std::max(most_caught, caught);
  }
  return best;
}

std::optional<DataSet> find_small_counterexample(BoardMaker& maker, const Model& model,
                                                 int counterexamples) {
  const InputSpace& space = maker.space();
  std::optional<DataSet> best;
  for (; counterexamples > 0; --counterexamples) {
    const auto counterexample = find_counterexample(maker, model, 20'000);
    if (!counterexample) break;
    Input small = shrink(space, {*counterexample}, [&](const Input& input) {
      return is_counterexample(space.problem(), model, input.front());
    });
    if (!best || space.complexity_of(small) < space.complexity_of({*best}))
      best = std::move(small.front());
  }
  return best;
}

}  // namespace tilesolve::contest
