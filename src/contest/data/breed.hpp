// Makes boards that are like one of a corpus. They are not yet valid.
#pragma once

#include "contest/data/input_space.hpp"

namespace tilesolve::contest {

/// Changes a few cells, numbers or entries, or repeats a row or a column.
DataSet mutated(const InputSpace& space, Random& random, DataSet set);

/// Gives each cell of the board, but for the scarce ones, that of a random cell of the model.
void paint_like(const Palette& palette, Random& random, const DataSet& model, DataSet& set);

}  // namespace tilesolve::contest
