#pragma once

#include <functional>
#include <string>
#include <vector>

#include "contest/data/input_space.hpp"
#include "contest/marking.hpp"

namespace tilesolve::contest {

/// An input with its right answers.
struct Test {
  Input input;
  std::string text;
  std::vector<Answer> answers;
};

/// A made file takes no more data sets once it has this many cells.
inline constexpr std::size_t most_file_cells = 1'500'000;

/// Makes `count` data sets with `make(index)`, or fewer if they fill a file.
Input fill_file(std::size_t count, const std::function<DataSet(std::size_t)>& make);

/// Makes a test of valid data sets. It leaves out those that are too hard to answer, unless
/// they are a sample, and adds the smallest data set if the contest then needs more. A test of a
/// problem with no rules gets no answers.
Test make_test(const InputSpace& space, Input input, bool is_sample = false);

}  // namespace tilesolve::contest
