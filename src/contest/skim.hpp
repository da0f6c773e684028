#pragma once

#include <cstdint>
#include <string_view>

#include "contest/problems/format.hpp"
#include "contest/tokens.hpp"

namespace tilesolve::contest {

struct Skimmed {
  std::int64_t data_sets = 0;
  Extent extent;
};

/// Finds where the whole data sets at the front of the text end, up to `most` of them, by counting
/// tokens and so far sooner than by reading them. Reading that much alone gives the levels, or the
/// error, that reading on would. It stops at anything of which that might not hold.
/// May read Board::padding bytes past the text.
Skimmed skim(std::string_view text, const Format& format, std::int64_t most);

}  // namespace tilesolve::contest
