#include "contest/data/test.hpp"

#include <algorithm>
#include <utility>

namespace tilesolve::contest {

Input fill_file(std::size_t count, const std::function<DataSet(std::size_t)>& make) {
  Input input;
  for (std::size_t cells = 0; input.size() < count && cells < most_file_cells;
       cells += input.back().cells.size())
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
    space.checkpoint();
    const Instance instance = instance_of(problem, set, test.input.size());
    const Outcome outcome = solve_for(problem, instance.level, limits);
    // A search that fails counts for more, since the next is likely to fail too.
    nodes += outcome.nodes * (outcome.status == Status::Unknown ? 8 : 1);
    if (outcome.status == Status::Unknown) return false;
    test.answers.push_back(make_answer(problem, instance, outcome));
    test.input.push_back(std::move(set));
    return true;
  };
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
