// What makes a data set valid. The validator and the makers of test data both ask here.
#pragma once

#include <optional>
#include <string>

#include "contest/data/data_set.hpp"

namespace tilesolve::contest {

/// A broken promise of the contest. It is the fault of a number or a cell, or else of the board.
struct Flaw {
  std::string cause;
  std::optional<std::size_t> name;
  std::optional<Point> cell;
  /// If the name is of a list, the index of the entry.
  std::size_t entry = 0;
};

/// Throws InputError unless each number of the layout has limits, is only a row or a column, or
/// is not written at all.
void require_limits(const Problem& problem);

/// What the contest allows for a number, given those before it.
Interval limits_of(const InputFormat& format, std::size_t name, const Numbers& numbers);

/// How many symbols of the series' first run the board has.
std::int64_t series_length(const Series& series, const DataSet& set);

/// Returns the flaw of the query that the numbers hold, as far as it shows without a search.
std::optional<Flaw> find_query_flaw(const Problem& problem, const Numbers& numbers,
                                    const Board& board);

/// Returns the first flaw of a data set whose numbers are within their limits. `limits` are for the
/// search, where the contest promises a solution.
std::optional<Flaw> find_flaw(const Problem& problem, const DataSet& set, const Limits& limits);

}  // namespace tilesolve::contest
