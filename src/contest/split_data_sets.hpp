#pragma once

#include <cstdint>
#include <string_view>

#include "contest/problem/input_format.hpp"
#include "contest/tokens.hpp"

namespace tilesolve::contest {

struct DataSetSplit {
  std::int64_t data_sets = 0;
  Extent extent;
};

/// Finds the end of the whole data sets at the front of the text, up to `most` of them. It counts
/// tokens, which is far quicker than parsing. It stops before any data set that might be read
/// differently without the text after it. The layout must be plain. May read Board::padding bytes
/// past the text.
DataSetSplit split_data_sets(std::string_view text, const InputFormat& format, std::int64_t most);

}  // namespace tilesolve::contest
