#pragma once

#include <string>
#include <vector>

#include "contest/data/data_set.hpp"
#include "support/random.hpp"

namespace tilesolve::contest {

/// Small data sets, by the answers that a reference gave them. Random boards mostly share a few
/// dull answers, so new boards are bred from these, with each answer as likely as any other.
class Corpus {
 public:
  /// A larger data set is not kept.
  static constexpr std::size_t most_weight = 160;

  void add(const DataSet& set, const std::string& answer);

  /// How many different answers it has.
  [[nodiscard]] std::size_t size() const { return groups_.size(); }
  /// The latest data set that had the answer with this index.
  [[nodiscard]] const DataSet& operator[](std::size_t index) const {
    return groups_[index].sets.back();
  }
  /// It must not be empty.
  [[nodiscard]] const DataSet& pick(Random& random) const;

 private:
  struct Group {
    std::string answer;
    std::vector<DataSet> sets;
    /// How often the answer was given.
    std::size_t count = 0;
  };

  std::vector<Group> groups_;
};

}  // namespace tilesolve::contest
