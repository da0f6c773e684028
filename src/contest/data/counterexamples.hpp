// A counterexample is a data set that a given mistake gets wrong.
#pragma once

#include <optional>

#include "contest/data/board_maker.hpp"
#include "contest/data/mistakes.hpp"

namespace tilesolve::contest {

bool is_counterexample(const Problem& problem, const Model& model, const DataSet& set);

/// Looks for a counterexample among `tries` small boards, or fewer if they are hard to search.
std::optional<DataSet> find_counterexample(BoardMaker& maker, const Model& model, int tries);

/// Finds a few counterexamples, and returns the one that catches the most forms of the mistake.
std::optional<DataSet> find_broad_counterexample(BoardMaker& maker, const Mistake& mistake);

/// Finds and shrinks `counterexamples` counterexamples, and returns the smallest.
std::optional<DataSet> find_small_counterexample(BoardMaker& maker, const Model& model,
                                                 int counterexamples);

}  // namespace tilesolve::contest
