#pragma once

#include <functional>

#include "contest/data/input_space.hpp"

namespace tilesolve::contest {

/// Takes data sets, floors, rows, columns, entries of lists and obstacles out of an input, and
/// lowers its numbers, for as long as it still fails. `fails` sees only valid inputs, each smaller
/// than the last for which it was true.
Input shrink(const InputSpace& space, Input input, const std::function<bool(const Input&)>& fails);

}  // namespace tilesolve::contest
