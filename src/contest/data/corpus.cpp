#include "contest/data/corpus.hpp"

#include <algorithm>

namespace tilesolve::contest {

void Corpus::add(const DataSet& set, const std::string& answer) {
  constexpr std::size_t most_answers = 256;
  constexpr std::size_t most_sets = 6;
  if (set.weight() > most_weight) return;
  auto group = std::ranges::find(groups_, answer, &Group::answer);
  if (group == groups_.end()) {
    if (groups_.size() == most_answers) return;
    group = groups_.insert(group, {answer});
  }
  ++group->count;
  if (group->sets.size() == most_sets) group->sets.erase(group->sets.begin());
  group->sets.push_back(set);
}

const DataSet& Corpus::pick(Random& random) const {
  // The rarer of two answers is the more likely to have new ones near it.
  const Group& one = groups_[random.below(groups_.size())];
  const Group& other = groups_[random.below(groups_.size())];
  const std::vector<DataSet>& sets = (one.count <= other.count ? one : other).sets;
  return sets[random.below(sets.size())];
}

}  // namespace tilesolve::contest
