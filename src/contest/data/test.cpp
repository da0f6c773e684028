#include "contest/data/test.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve::contest {
namespace {

/// Drops the data sets that would take a sum over the whole file past its limit.
void keep_to_totals(const InputFormat& format, Input& input) {
  for (const SumLimit& limit : format.totals) {
    std::int64_t left = limit.bounds.most.constant();
    std::erase_if(input, [&](const DataSet& set) {
      const std::int64_t value = limit.sum(set.numbers);
      if (value > left) return true;
      left -= value;
      return false;
    });
  }
}

/// Answers each query of the data set. Returns nothing if a search reaches a limit. Adds the nodes
/// that the searches take to `nodes`.
std::optional<Answer> answer_by_rules(const InputSpace& space, DataSet set, std::size_t index,
                                      const Limits& limits, std::uint64_t& nodes) {
  const Problem& problem = space.problem();
  const List* queries = problem.input.queries();
  const Numbers entries =
      queries != nullptr ? set.lists[problem.input.index_of(*queries)] : Numbers();
  std::optional<Answer> answer;
  for (std::size_t query = 0; query < (queries != nullptr ? queries->length_of(entries) : 1);
       ++query) {
    space.checkpoint();
    if (queries != nullptr) queries->load(entries, query, set.numbers);
    Instance instance = instance_of(problem, set, index);
    instance.query += static_cast<std::int64_t>(query);
    const Outcome outcome = solve_for(problem, instance.level, limits);
    // A search that fails counts for more, since the next is likely to fail too.
    nodes += outcome.nodes * (outcome.status == Status::Unknown ? 8 : 1);
    if (outcome.status == Status::Unknown) return std::nullopt;
    Answer next = make_answer(problem, instance, outcome);
    if (answer) {
      add_query(*answer, next);
    } else {
      answer = std::move(next);
    }
  }
  return answer;
}

}  // namespace

Input fill_file(std::size_t count, const std::function<DataSet(std::size_t)>& make) {
  Input input;
  for (std::size_t cells = 0; input.size() < count && cells < most_file_cells;
       cells += input.back().weight())
    input.push_back(make(input.size()));
  return input;
}

Test make_test(const InputSpace& space, Input input, bool is_sample) {
  // A file takes no more data sets once its searches have taken this many nodes.
  constexpr std::uint64_t most_nodes = 3'000'000;
  const Problem& problem = space.problem();
  Test test;
  std::uint64_t nodes = 0;
  const auto add = [&](DataSet set, const Limits& limits) {
    if (problem.has_rules) {
      auto answer = answer_by_rules(space, set, test.input.size(), limits, nodes);
      if (!answer) return false;
      test.answers.push_back(std::move(*answer));
    }
    test.input.push_back(std::move(set));
    return true;
  };
  keep_to_totals(space.format(), input);
  for (DataSet& set : input) {
    const Limits limits = is_sample ? Limits{} : test_limits(set);
    if (is_sample || nodes < most_nodes) add(std::move(set), limits);
  }
  while (std::ssize(test.input) < std::max<std::int64_t>(space.format().cases.least, 1)) {
    if (!add(space.smallest(), {}))
      throw InputError("even the smallest board that the limits allow is too hard to answer");
  }
  test.text = write_input(space.format(), test.input);
  return test;
}

}  // namespace tilesolve::contest
