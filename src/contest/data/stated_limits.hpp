// Whether made inputs reach the greatest values that a problem allows.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "contest/data/board_maker.hpp"

namespace tilesolve::contest {

/// A limit that no input has reached.
struct Shortfall {
  std::string name;
  std::int64_t limit;
  std::int64_t reached;
};

/// Puts them in a sentence, such as "No input reaches the limit on n (2048 of 3000)."
std::string describe_shortfalls(const std::vector<Shortfall>& shortfalls);

/// The greatest values of the problem's numbers, sums, cells, counts and data sets.
class StatedLimits {
 public:
  explicit StatedLimits(const InputSpace& space);

  /// How many limits one data set can reach.
  [[nodiscard]] std::size_t size() const { return limits_.size(); }
  [[nodiscard]] bool is_reached(std::size_t index) const { return limits_[index].is_reached; }
  /// Tries to make a data set that reaches the limit with this index.
  [[nodiscard]] std::optional<DataSet> make_at(std::size_t index, BoardMaker& maker) const;

  void note(const Input& input);
  [[nodiscard]] std::vector<Shortfall> shortfalls() const;

 private:
  /// A data set's greatest value, and the limit that it has there.
  struct Measure {
    std::int64_t value;
    std::int64_t limit;
  };
  struct Limit {
    std::string name;
    std::function<Measure(const DataSet&)> measure;
    /// Changes a data set so that it may reach the limit, once it is repaired.
    std::function<void(DataSet&)> raise = [](DataSet&) {};
    /// The part of the limit that may be missed: few products can be met exactly.
    double slack = 0;
    bool is_reached = false;
    std::optional<Measure> nearest;

    [[nodiscard]] bool is_met_by(Measure found) const {
      return static_cast<double>(found.limit - found.value) <=
             slack * static_cast<double>(found.limit);
    }
  };

  void add_name(std::size_t name);
  void add_count(const SymbolCount& count);

  const InputSpace& space_;
  std::vector<Limit> limits_;
  std::int64_t most_data_sets_ = 0;
};

}  // namespace tilesolve::contest
